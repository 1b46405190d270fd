package planescope.spaces;

import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import planescope.model.Condition;
import planescope.model.Health;
import planescope.model.KindId;
import planescope.nav.Place;
import planescope.panel.Block;
import planescope.panel.Board;
import planescope.panel.Cell;
import planescope.panel.Intent;
import planescope.panel.Panel;
import planescope.panel.PanelButton;
import planescope.pause.Composition;
import planescope.pause.Pauses;
import planescope.plane.Catalog;
import planescope.plane.Discovery;
import planescope.plane.PlaneObject;
import planescope.plane.PlanePath;
import planescope.support.Words;

/** The Crossplane packages of a plane, and whether they run. */
public record ProvidersBoard(Pauses pauses) implements Board {
  static final String ID = "providers";

  @Override
  public String id() {
    return ID;
  }

  @Override
  public String title() {
    return "Providers";
  }

  @Override
  public String icon() {
    return "box";
  }

  @Override
  public Prominence prominence() {
    return Prominence.WHERE_SUITED;
  }

  @Override
  public boolean suits(Discovery kinds) {
    return kinds.find(Composition.PACKAGES.getFirst()).isPresent();
  }

  @Override
  public boolean isHomeOf(PlanePath plane) {
    return plane.is(PlanePath.Role.CONTROL_PLANE);
  }

  @Override
  public List<Panel> read(Catalog catalog, Consumer<List<Panel>> early) {
    var panels =
        Composition.PACKAGES.stream()
            .flatMap(
                id -> Panel.unlessFailed("The " + id.plural(), () -> list(catalog, id)).stream())
            .toList();
    return panels.isEmpty()
        ? List.of(
            Panel.of("No providers", Block.Note.plain("No Crossplane package is installed here."))
                .offering(
                    List.of(
                        new PanelButton(
                            "Browse its kinds",
                            new Intent.Open(Place.of(catalog.plane().path()))))))
        : panels;
  }

  private List<Panel> list(Catalog catalog, KindId id) {
    var objects = catalog.objects(id);
    return catalog
        .served(id)
        .filter(_ -> !objects.isEmpty())
        .map(
            kind ->
                Panel.of(
                    Words.count(objects.size(), kind.name().toLowerCase(Locale.ROOT)),
                    new Block.Grid(
                        List.of("Name", "Health", "Package", "Pause state", "What stops"),
                        objects.stream()
                            .map(object -> row(new PlaneObject(catalog, kind, object)))
                            .toList())))
        .stream()
        .toList();
  }

  private List<Cell> row(PlaneObject pack) {
    var object = pack.object();
    var all = pauses.of(pack);
    var failing =
        Stream.of("Installed", "Healthy")
            .flatMap(type -> object.condition(type).stream())
            .filter(Condition::isFalse)
            .findFirst();
    var health =
        failing
            .map(
                condition ->
                    condition.reason().equals("AwaitingActivation")
                        ? Health.neutral("Awaiting activation")
                        : Health.warning(
                            condition.type().equals("Healthy") ? "Unhealthy" : "Not installed"))
            .orElse(
                object.condition("Healthy").filter(Condition::isTrue).isPresent()
                    ? Health.good("Healthy")
                    : Health.neutral("Unknown"));
    return List.of(
        Cell.link(object.name(), Place.of(pack)),
        Cell.of(health),
        Cell.of(
            object.text("spec", "package")
                + failing.map(condition -> "\n" + condition.explanation()).orElse("")),
        pauses.cell(all),
        // The badge is the same whether its pods have stopped or only its upgrades.
        Cell.of(
            all.stream()
                .filter(pause -> pause.stage().isAsked())
                .map(pause -> pause.effects().stops().getFirst())
                .collect(Collectors.joining("\n"))));
  }
}
