package planescope.spaces;

import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import planescope.health.Conventions;
import planescope.health.Readiness;
import planescope.model.Health;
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
import planescope.pause.Composition;
import planescope.pause.Pauses;
import planescope.plane.Catalog;
import planescope.plane.Discovery;
import planescope.plane.PlaneObject;
import planescope.support.Words;

/** The Crossplane packages of a plane, and whether they run. */
public record ProvidersBoard(Pauses pauses) implements Board, CountedView {

  @Override
  public String id() {
    return "providers";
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
  public boolean suits(Discovery kinds) {
    return kinds.find(Composition.PACKAGES.getFirst()).isPresent();
  }

  @Override
  public boolean counts(KindId kind, Resource object) {
    return Composition.PACKAGES.contains(kind);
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
                            new Intent.Open(Place.of(catalog.plane().path()).showingAllKinds())))))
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
    var readiness =
        Conventions.of(object)
            .map(own -> own.at(pack.catalog().plane().now()))
            .orElse(new Readiness(Health.neutral("Unknown"), ""));
    return List.of(
        Cell.link(object.name(), Place.of(pack)),
        Cell.of(readiness.health()),
        Cell.of((object.text("spec", "package") + "\n" + readiness.why()).strip()),
        pauses.cell(all),
        // The badge is the same whether its pods have stopped or only its upgrades.
        Cell.of(
            all.stream()
                .filter(pause -> pause.stage().isAsked())
                .map(pause -> pause.effects().stops().getFirst())
                .collect(Collectors.joining("\n"))));
  }
}
