package planescope.versions;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import planescope.model.Health;
import planescope.model.Kind;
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
import planescope.plane.PlanePath;
import planescope.plane.tree.Coverage;
import planescope.schema.Definition;
import planescope.support.Words;

/** Every kind that has several versions, the risky ones first. */
public final class VersionsBoard implements Board {
  private static final int KINDS_AT_ONCE = 6;

  private record Entry(
      Kind kind, Health risk, List<String> remarks, Optional<KindVersions> versions) {}

  private final Function<Catalog, List<Panel>> morePanels;

  /** {@code morePanels} may block. They go below the kinds. */
  public VersionsBoard(Function<Catalog, List<Panel>> morePanels) {
    this.morePanels = morePanels;
  }

  @Override
  public String id() {
    return "versions";
  }

  @Override
  public String title() {
    return "Versions";
  }

  @Override
  public String icon() {
    return "shuffle";
  }

  @Override
  public boolean suits(Discovery kinds) {
    return true;
  }

  @Override
  public List<Panel> read(Catalog catalog, Consumer<List<Panel>> early) {
    var kinds = catalog.all();
    var here = catalog.plane().path();
    var entries =
        kinds.kinds().stream()
            .filter(kind -> KindVersions.hasSeveral(catalog, kind))
            .gather(
                Gatherers.mapConcurrent(
                    KINDS_AT_ONCE,
                    kind -> {
                      try {
                        return assess(kind, KindVersions.of(catalog, kind));
                      } catch (PlaneException e) {
                        return new Entry(
                            kind,
                            Health.warning("Unreadable"),
                            List.of(e.getMessage()),
                            Optional.empty());
                      }
                    }))
            .sorted(
                Comparator.comparing((Entry entry) -> entry.risk().level())
                    .reversed()
                    .thenComparing(entry -> entry.kind().id().toString()))
            .toList();
    long lossy =
        entries.stream().filter(entry -> entry.risk().level() == Health.Level.ERROR).count();
    var gaps = Coverage.unreadIn(kinds, here);
    var panels = new ArrayList<Panel>();
    panels.add(
        entries.isEmpty()
            ? Panel.of("Each kind here has one version")
            : Panel.of(
                    Words.count(entries.size(), "kind")
                        + " with several versions"
                        + (lossy == 0 ? "" : ", " + lossy + " losing data"),
                    new Block.Grid(
                        List.of("Kind", "Risk", "Versions", "Conversion"),
                        entries.stream().map(entry -> row(here, entry)).toList(),
                        List.of(30, 20, 30, 20),
                        true))
                .detailed("Choose a kind to compare its versions"));
    panels.addAll(morePanels.apply(catalog));
    panels.add(Panel.of(new Coverage(List.of(here), 0, gaps), "plane"));
    return panels;
  }

  private static Entry assess(Kind kind, KindVersions versions) {
    var losses = versions.losses();
    var remarks =
        losses.stream().map(loss -> explain(versions, loss)).collect(toCollection(ArrayList::new));
    var stale = versions.staleStored();
    if (!stale.isEmpty()) {
      remarks.add("Objects may still be stored as " + Words.all(stale) + ".");
      for (var version : versions.strategy() == Strategy.NONE ? stale : List.<String>of()) {
        var hidden = versions.droppedByNone(version, versions.storage().orElse(version));
        if (!hidden.isEmpty()) {
          remarks.add("Any write to such an object drops " + Words.all(hidden) + ".");
        }
      }
    }
    var deprecated =
        versions.served().stream()
            .flatMap(
                version ->
                    versions
                        .deprecation(version)
                        .map(warning -> (version + " is deprecated. " + warning).strip())
                        .stream())
            .toList();
    remarks.addAll(deprecated);
    boolean isUnknown = versions.strategy() == Strategy.UNKNOWN;
    if (isUnknown) {
      remarks.add(
          "The kind's definition can't be read, so its strategy, storedVersions and deprecations"
              + (versions.storage().isEmpty() ? ", and its storage version," : "")
              + " are unknown.");
    }
    var risk =
        !losses.isEmpty()
            ? isUnknown ? Health.warning("May lose data") : Health.error("Loses data")
            : !stale.isEmpty()
                ? Health.warning("Stale storage")
                : !deprecated.isEmpty()
                    ? Health.busy("Deprecated")
                    : isUnknown || versions.strategy() == Strategy.WEBHOOK
                        ? Health.neutral("Unknown")
                        : Health.good("Safe");
    return new Entry(kind, risk, remarks, Optional.of(versions));
  }

  public static String explain(KindVersions versions, KindVersions.Loss loss) {
    return Stream.of(
            loss.onReading().isEmpty() ? "" : "erases " + Words.all(loss.onReading()),
            loss.onWriting().isEmpty() ? "" : "drops " + Words.all(loss.onWriting()))
        .filter(part -> !part.isEmpty())
        .collect(joining(" and ", "Saving as " + versions.describe(loss.version()) + " ", "."));
  }

  private static List<Cell> row(PlanePath here, Entry entry) {
    var versions = entry.versions();
    return List.of(
        Cell.link(entry.kind().name(), Place.of(here).showingVersionsOf(entry.kind().id()))
            .over(entry.kind().id().group()),
        Cell.of(entry.risk()),
        Cell.of(
                versions
                    .map(known -> known.all().stream().map(known::describe).collect(joining("\n")))
                    .orElse(String.join("\n", entry.kind().versions())))
            .over(
                versions
                    .flatMap(KindVersions::definition)
                    .map(Definition::storedVersions)
                    .filter(stored -> !stored.isEmpty())
                    .map(stored -> "storedVersions: " + String.join(", ", stored))
                    .orElse("")),
        versions.map(known -> strategyCell(here, known)).orElse(Cell.EMPTY),
        Cell.of(String.join("\n", entry.remarks())));
  }

  private static Cell strategyCell(PlanePath here, KindVersions versions) {
    var cell = Cell.of(versions.strategy().title());
    var migrate =
        new PanelButton(
            "Migrate…", new Intent.Open(Place.of(here).showingMigrationOf(versions.kind().id())));
    return versions.staleStored().isEmpty() ? cell : cell.offering(List.of(migrate));
  }
}
