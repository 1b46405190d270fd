package planescope.spaces;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import planescope.health.Judge;
import planescope.hosted.HostedPanels;
import planescope.hosted.HostedTypes;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.nav.CountedView;
import planescope.nav.Place;
import planescope.panel.Block;
import planescope.panel.Board;
import planescope.panel.Cell;
import planescope.panel.Intent;
import planescope.panel.Panel;
import planescope.panel.PanelButton;
import planescope.pause.PauseAction;
import planescope.pause.Pauses;
import planescope.plane.Catalog;
import planescope.plane.Discovery;
import planescope.plane.PlaneException;
import planescope.plane.PlaneObject;
import planescope.plane.tree.PlaneTree;
import planescope.support.Words;

/** A Space's control planes by group, and then those of every other project. */
public record ControlPlanesBoard(Pauses pauses, Judge judge) implements Board, CountedView {
  private static final KindId SIMULATIONS = new KindId("spaces.upbound.io", "simulations");

  @Override
  public String id() {
    return "control-planes";
  }

  @Override
  public String title() {
    return "Control planes";
  }

  @Override
  public String icon() {
    return "cpu";
  }

  @Override
  public boolean suits(Discovery kinds) {
    return kinds.find(ControlPlaneFinder.KIND).isPresent() || HostedTypes.areServedBy(kinds);
  }

  @Override
  public List<String> selectionVerbs() {
    return List.of(PauseAction.verb(true), PauseAction.verb(false));
  }

  @Override
  public boolean counts(KindId kind, Resource object) {
    return kind.equals(ControlPlaneFinder.KIND) || HostedTypes.of(kind, object).isPresent();
  }

  @Override
  public List<Panel> read(Catalog catalog, Consumer<List<Panel>> early) {
    var panels = new ArrayList<Panel>();
    panels.addAll(Panel.unlessFailed("Spaces control planes", () -> groups(catalog)));
    panels.addAll(new HostedPanels(pauses, judge).read(catalog));
    return panels.isEmpty()
        ? List.of(Panel.of("", Block.Note.plain("This plane hosts no control planes.")))
        : panels;
  }

  private List<Panel> groups(Catalog catalog) {
    var groups =
        catalog.served(ControlPlaneFinder.KIND).isEmpty()
            ? Map.<String, List<PlaneObject>>of()
            : ControlPlaneFinder.byGroup(catalog);
    var simulations = PlaneException.unlessDenied(() -> catalog.objects(SIMULATIONS));
    var table = Place.of(catalog.plane().path()).showing(ControlPlaneFinder.KIND);
    return groups.entrySet().stream()
        .map(
            group ->
                Panel.of(
                        group.getKey(),
                        group.getValue().isEmpty()
                            ? Block.Note.plain("This group has no control planes.")
                            : new Block.Grid(
                                List.of(
                                    "Control plane",
                                    "Health",
                                    "Pause state",
                                    "Crossplane",
                                    "Restores and simulations",
                                    ""),
                                group.getValue().stream()
                                    .map(each -> row(each, simulations))
                                    .toList(),
                                HostedPanels.PERCENTS))
                    .detailed("Spaces group")
                    .offering(
                        List.of(
                            new PanelButton(
                                "Table of " + group.getKey(),
                                new Intent.Open(table.inNamespace(group.getKey()))))))
        .toList();
  }

  private List<Cell> row(PlaneObject controlPlane, Optional<List<Resource>> simulations) {
    var object = controlPlane.object();
    var inner = controlPlane.catalog().plane().path().then(ControlPlaneFinder.step(object));
    var channel = object.text("spec", "crossplane", "autoUpgrade", "channel");
    var source = Json.at(object.json(), "spec", "restore", "source");
    var restore =
        source.isMissingNode()
            ? ""
            : "From " + Json.text(source, "kind") + " " + Json.text(source, "name") + "\n";
    return List.of(
        Cell.link(object.name(), Place.of(controlPlane)).selecting(controlPlane.ref()),
        ControlPlaneFinder.health(controlPlane).map(Cell::of).orElse(Cell.EMPTY),
        pauses.cell(controlPlane),
        Cell.of(object.text("spec", "crossplane", "version"))
            .over(
                channel.isEmpty()
                    ? ""
                    : channel.equals("None") ? "no upgrades" : channel + " channel"),
        Cell.of(
            (restore
                    + simulations
                        .map(all -> describe(object, all))
                        .orElse("Simulations can't be read."))
                .strip()),
        Cell.EMPTY.offering(
            PlaneTree.isLeaf(inner.parent())
                ? List.of()
                : List.of(new PanelButton("Enter", new Intent.Open(Place.of(inner))))));
  }

  private static String describe(Resource controlPlane, List<Resource> simulations) {
    return simulations.stream()
        .filter(each -> each.namespace().equals(controlPlane.namespace()))
        .flatMap(
            each -> {
              var state =
                  each.condition("AcceptingChanges")
                      .map(
                          condition ->
                              condition
                                  .reason()
                                  .replaceFirst("^Simulation", "")
                                  .toLowerCase(Locale.ROOT))
                      .orElse("pending");
              if (each.text("spec", "controlPlaneName").equals(controlPlane.name())) {
                return Stream.of(
                    each.name()
                        + ": "
                        + state
                        + ", "
                        + Words.count(
                            Json.items(each.json(), "status", "changes").size(), "change"));
              }
              return each.text("status", "simulatedControlPlaneName").equals(controlPlane.name())
                  ? Stream.of("Simulates " + each.text("spec", "controlPlaneName"))
                  : Stream.empty();
            })
        .collect(joining("\n"));
  }
}
