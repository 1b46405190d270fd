package planescope.kcp;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import planescope.edit.Edit;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.LabelSelector;
import planescope.model.Resource;
import planescope.nav.CountedView;
import planescope.nav.Place;
import planescope.panel.Block;
import planescope.panel.Board;
import planescope.panel.Cell;
import planescope.panel.Intent;
import planescope.panel.Panel;
import planescope.panel.PanelButton;
import planescope.plane.Catalog;
import planescope.plane.Discovery;
import planescope.plane.PlaneException;
import planescope.plane.PlaneObject;
import planescope.plane.PlanePath;
import planescope.plane.Write;
import planescope.plane.tree.Coverage;
import planescope.plane.tree.PlaneWalk;
import planescope.support.Words;

/** kcp's shards, each with its URLs, its partitions and the workspaces that it holds. */
public record ShardsBoard(Addresses addresses) implements Board, CountedView {
  private static final List<Integer> PERCENTS = List.of(45, 20, 35);

  /** What a walk finds in the workspaces. */
  private record Found(
      Queue<PlaneObject> workspaces,
      Queue<PlaneObject> partitions,
      Queue<PlaneObject> migrations,
      Queue<Coverage.Unread> unread) {
    Found() {
      this(
          new ConcurrentLinkedQueue<>(),
          new ConcurrentLinkedQueue<>(),
          new ConcurrentLinkedQueue<>(),
          new ConcurrentLinkedQueue<>());
    }

    void read(Catalog catalog) {
      Map.of(Kcp.WORKSPACES, workspaces, Kcp.PARTITIONS, partitions, Kcp.MIGRATIONS, migrations)
          .forEach(
              (id, objects) -> {
                try {
                  catalog
                      .served(id)
                      .ifPresent(
                          kind ->
                              catalog
                                  .objects(id)
                                  .forEach(
                                      object ->
                                          objects.add(new PlaneObject(catalog, kind, object))));
                } catch (PlaneException e) {
                  e.rethrowIfCancelled();
                  unread.add(
                      new Coverage.Unread(catalog.plane().path(), id.toString(), e.getMessage()));
                }
              });
    }
  }

  @Override
  public String id() {
    return "shards";
  }

  @Override
  public String title() {
    return "Shards";
  }

  @Override
  public String icon() {
    return "hard-drive";
  }

  @Override
  public boolean suits(Discovery kinds) {
    return kinds.find(Kcp.SHARDS).isPresent();
  }

  @Override
  public boolean counts(KindId kind, Resource object) {
    return kind.equals(Kcp.SHARDS);
  }

  @Override
  public List<Panel> read(Catalog catalog, Consumer<List<Panel>> early) {
    var shards =
        catalog.objects(Kcp.SHARDS).stream()
            .map(Shard::new)
            .sorted(Comparator.comparing(shard -> shard.resource().name()))
            .toList();
    if (shards.isEmpty()) {
      return List.of(
          Panel.of(
              "",
              Block.Note.plain("This plane has no Shards. kcp keeps them in the workspace root.")));
    }
    var found = new Found();
    Function<Coverage, List<Panel>> draw =
        coverage -> draw(catalog, shards, found, coverage.with(found.unread()));
    early.accept(draw.apply(Coverage.STARTING));
    var walk = new PlaneWalk(addresses.planes(), true, plane -> plane.is(PlanePath.Role.WORKSPACE));
    return draw.apply(
        walk.run(
            catalog.plane().path(), found::read, coverage -> early.accept(draw.apply(coverage))));
  }

  private List<Panel> draw(Catalog catalog, List<Shard> shards, Found found, Coverage coverage) {
    // A mount has no logical cluster, and so no shard.
    var byShard =
        found.workspaces().stream()
            .filter(each -> !new Workspace(each.object()).isMounted())
            .sorted(Comparator.comparing(this::pathOf))
            .collect(
                Collectors.groupingBy(
                    each -> Shard.nameFor(each.object(), () -> shards),
                    TreeMap::new,
                    Collectors.toList()));
    long cordoned = shards.stream().filter(Shard::isCordoned).count();
    var panels = new ArrayList<Panel>();
    panels.add(
        Panel.of(
            Words.count(shards.size(), "shard")
                + (cordoned == 0 ? "" : ", " + cordoned + " cordoned")));
    for (var shard : shards) {
      panels.add(
          panelOf(
              catalog,
              shard,
              List.copyOf(found.partitions()),
              Optional.ofNullable(byShard.remove(shard.resource().name())).orElse(List.of())));
    }
    byShard.forEach(
        (name, workspaces) ->
            panels.add(
                Panel.of(
                    name.isEmpty() ? "On no known shard" : "On " + name + ", which is not listed",
                    table(workspaces))));
    if (!found.migrations().isEmpty()) {
      panels.add(
          Panel.of(
              "Migrations",
              new Block.Grid(
                  List.of("Migration", "State", "Logical cluster", "From", "To", "Entries copied"),
                  found.migrations().stream()
                      .sorted(Comparator.comparing(this::pathOf))
                      .map(ShardsBoard::rowOfMigration)
                      .toList())));
    }
    panels.add(Panel.of(coverage, "workspace"));
    return panels;
  }

  private Panel panelOf(
      Catalog catalog, Shard shard, List<PlaneObject> partitions, List<PlaneObject> workspaces) {
    var object = shard.resource();
    var own =
        partitions.stream()
            .filter(
                each ->
                    LabelSelector.matches(
                        Json.at(each.object().json(), "spec", "selector"), object.labels()))
            .map(this::pathOf)
            .sorted()
            .toList();
    var facts =
        Block.Facts.NONE
            .and("State", Cell.of(shard.readiness().health()))
            .and("Labels", LabelSelector.describe(object.labels()).replace(",", ", "))
            .and("Base URL", shard.url("baseURL"))
            .and("External URL", shard.url("externalURL"))
            .and("Virtual workspace URL", shard.url("virtualWorkspaceURL"))
            .and("Partitions", own.isEmpty() ? "None" : Words.all(own));
    var patch = Json.object();
    patch
        .putObject("metadata")
        .putObject("annotations")
        .put(Shard.CORDON, shard.isCordoned() ? null : "true");
    var here = catalog.plane().path();
    var cordon =
        new Edit.Patch(
            catalog.typeOf(catalog.served(Kcp.SHARDS).orElseThrow()), object, patch, Write.MANAGER);
    return Panel.of(
            object.name(),
            workspaces.isEmpty() ? List.of(facts) : List.of(facts, table(workspaces)))
        .detailed(Words.count(workspaces.size(), "workspace"))
        .offering(
            List.of(
                new PanelButton(
                    (shard.isCordoned() ? "Uncordon " : "Cordon ") + object.name() + "…",
                    new Intent.Change(here, cordon)),
                new PanelButton(
                    "Open " + object.name(),
                    new Intent.Open(Place.of(here, Kcp.SHARDS, object.objectName())))));
  }

  private String pathOf(PlaneObject object) {
    return addresses.of(object.plane()) + ":" + object.object().name();
  }

  private Block table(List<PlaneObject> workspaces) {
    return new Block.Grid(
        List.of("Workspace", "Phase", "Logical cluster"),
        workspaces.stream()
            .map(
                each ->
                    List.of(
                        Cell.link(pathOf(each), Place.of(each)),
                        new Workspace(each.object())
                            .readinessAt(each.catalog().plane().now())
                            .map(own -> Cell.of(own.health()))
                            .orElse(Cell.EMPTY),
                        Cell.of(each.object().text("spec", "cluster"))))
            .toList(),
        PERCENTS);
  }

  private static List<Cell> rowOfMigration(PlaneObject migration) {
    var cells =
        new ArrayList<>(
            List.of(
                Cell.link(migration.object().name(), Place.of(migration)),
                KcpStates.of(Kcp.MIGRATIONS, migration.object())
                    .map(own -> Cell.of(own.at(migration.catalog().plane().now()).health()))
                    .orElse(Cell.EMPTY)));
    KcpColumns.MIGRATIONS
        .extras()
        .forEach(extra -> cells.add(Cell.of(extra.cell().apply(migration.object()))));
    return cells;
  }
}
