package planescope.views.shell;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import planescope.async.Lifetime;
import planescope.nav.KindGroup;
import planescope.nav.NamedView;
import planescope.nav.Place;
import planescope.overview.PlaneSummary;
import planescope.overview.Spread;
import planescope.overview.Survey;
import planescope.plane.Catalog;
import planescope.plane.Discovery;
import planescope.support.Words;
import planescope.views.common.Command;
import planescope.views.common.Controls;
import planescope.views.common.Fx;
import planescope.views.common.Icons;
import planescope.views.core.WindowContext;
import planescope.views.tree.PlaneTreeView;

/** The pins, which stay in view, over the plane tree and the current plane's views and kinds. */
final class Sidebar extends VBox {
  static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");
  private static final double MAX_PINS_HEIGHT = 176;

  private final WindowContext window;
  private final Tabs tabs;
  private final ObservableValue<Survey> survey;
  private final VBox pins = Controls.column("links");
  private final Label pinsCaption = Controls.label("PINNED", "caption");
  private final Label kindsCaption = Controls.label("KINDS", "caption");
  private final KindLinks kinds;
  private final Lifetime followingKinds = Fx.lifetime();

  /** Each link's way to show whether it is the current one, and whether it leads anywhere. */
  private final List<Runnable> viewUpdates = new ArrayList<>();

  private final List<Runnable> pinUpdates = new ArrayList<>();

  Sidebar(WindowContext window, Tabs tabs, PlaneTreeView tree, ObservableValue<Survey> survey) {
    this.window = window;
    this.tabs = tabs;
    this.survey = survey;
    this.kinds = new KindLinks(tabs);
    getStyleClass().add("sidebar");
    var views =
        Controls.column(
            "links", placeLink("Overview", Feather.ACTIVITY, Place::showingOverview, viewUpdates));
    window.workbench().views().stream()
        .filter(NamedView::isListed)
        .forEach(view -> views.getChildren().add(viewLink(view)));
    views
        .getChildren()
        .addAll(
            kindsCaption,
            placeLink("All kinds", Feather.GRID, Place::showingAllKinds, viewUpdates),
            kinds);
    views.setPadding(new Insets(6));
    var scroller = new ScrollPane(views);
    scroller.setId("views");
    scroller.setFitToWidth(true);
    scroller.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
    scroller.setMinHeight(90);
    var split = new TreeSplit(tree, scroller);
    getChildren()
        .addAll(pinsCaption, Controls.scrolling(pins, MAX_PINS_HEIGHT), Controls.grow(split));
    window.pins().onChange(this::showPins);
    tree.expandedItemCountProperty()
        .addListener(
            (_, _, _) -> {
              if (!tabs.getTabs().isEmpty()) {
                update();
              }
            });
    survey.addListener((_, _, _) -> updateLinks());
    tabs.onMoved(
        () -> {
          followingKinds.close();
          tabs.catalog()
              .ifPresentOrElse(
                  catalog -> followingKinds.follow(catalog, this::update), this::update);
        });
    showPins();
  }

  private void showPins() {
    var pinned = window.pins();
    pinUpdates.clear();
    pins.getChildren().clear();
    for (var plane : pinned.planes()) {
      var link = link(plane.name(), Icons.of(plane), () -> tabs.enter(plane));
      Controls.name(link, plane.join(" › "));
      Controls.contextMenu(link, () -> List.of(Command.of("Unpin", () -> pinned.toggle(plane))));
      pins.getChildren().add(link);
    }
    for (var kind : pinned.kinds()) {
      var link =
          placeLink(kind.title(), Feather.STAR, place -> place.showing(kind.id()), pinUpdates);
      pinUpdates.add(
          () ->
              link.pseudoClassStateChanged(
                  PseudoClass.getPseudoClass("absent"),
                  known().filter(served -> served.find(kind.id()).isEmpty()).isPresent()));
      Controls.contextMenu(link, () -> List.of(Command.of("Unpin", () -> pinned.toggle(kind))));
      pins.getChildren().add(link);
    }
    Controls.show(pinsCaption, !pins.getChildren().isEmpty());
    updateLinks();
  }

  private Optional<Discovery> known() {
    return tabs.catalog().flatMap(Catalog::known);
  }

  /** Present where the view has nothing to show in the current plane, but has below it. */
  private Optional<Spread> onlyBelow(NamedView view) {
    return tabs.current()
        .place()
        .filter(_ -> !view.coversBelow())
        .filter(
            here ->
                survey
                    .getValue()
                    .of(here.plane())
                    .filter(own -> own.progress() != PlaneSummary.Progress.READING)
                    .isPresent())
        .map(here -> survey.getValue().spreadOf(view, here.plane()))
        .filter(Spread::isOnlyBelow);
  }

  /** Some objects are of a kind that every plane serves, as a vCluster is. */
  private boolean isCountedHere(NamedView view) {
    return tabs.current()
        .place()
        .flatMap(here -> survey.getValue().of(here.plane()))
        .filter(summary -> summary.tallies().containsKey(view.id()))
        .isPresent();
  }

  private Node viewLink(NamedView view) {
    var link = placeLink(view.title(), Icons.named(view.icon()), view::from, viewUpdates);
    link.setOnAction(
        _ ->
            onlyBelow(view)
                .ifPresentOrElse(
                    spread -> tabs.goToOneOf(spread.places(), window.overlay()),
                    () -> tabs.current().place().map(view::from).ifPresent(tabs::go)));
    var note = Controls.label("", "side-note");
    note.setMouseTransparent(true);
    var line = new StackPane(link, note);
    StackPane.setAlignment(note, Pos.CENTER_RIGHT);
    Controls.show(line, view.suits(new Discovery(List.of(), List.of(), Set.of())));
    viewUpdates.add(
        () -> {
          var below = onlyBelow(view);
          note.setText(
              below.map(spread -> Words.number(spread.sum().total()) + " below").orElse(""));
          link.setAccessibleHelp(note.getText());
          // A link goes only once all is known, so that it does not go and come back.
          known()
              .ifPresent(
                  served ->
                      Controls.show(
                          line,
                          view.suits(served)
                              || below.isPresent()
                              || isCountedHere(view)
                              || (line.isVisible() && !served.pending().isEmpty())));
        });
    return line;
  }

  private Button placeLink(
      String title, Ikon icon, UnaryOperator<Place> target, List<Runnable> updates) {
    var link = link(title, icon, () -> tabs.current().place().map(target).ifPresent(tabs::go));
    updates.add(
        () -> {
          var here = tabs.current().place();
          link.setDisable(here.isEmpty());
          link.pseudoClassStateChanged(
              CURRENT,
              tabs.current().showsPlace()
                  && here.filter(
                          place ->
                              target
                                  .apply(place)
                                  .sharesPageWith(
                                      place instanceof Place.Table table
                                          ? table.includingBelow(false)
                                          : place))
                      .isPresent());
        });
    return link;
  }

  static Button link(String title, Ikon icon, Runnable action) {
    var link = Controls.button(title, icon, action, Styles.FLAT, "side-link");
    link.setMinWidth(0);
    link.setMaxWidth(Double.MAX_VALUE);
    return link;
  }

  private void update() {
    var here = tabs.current().place();
    here.filter(this::needsSurvey)
        .ifPresent(place -> window.workbench().monitor().focusOn(place.plane()));
    boolean isUnknown =
        here.isEmpty() || tabs.catalog().filter(catalog -> catalog.failure().isEmpty()).isEmpty();
    known()
        .map(KindGroup::of)
        .or(() -> Optional.of(List.<KindGroup>of()).filter(_ -> isUnknown))
        .ifPresent(kinds::show);
    updateLinks();
  }

  /**
   * Only a look below tells where the views lead. A table across planes is taking one, and a
   * command line that names a kind asked for none.
   */
  private boolean needsSurvey(Place place) {
    var workbench = window.workbench();
    boolean isBusyOrAsked =
        place instanceof Place.Table table
            && (table.spansPlanes() || workbench.start().filter(table::sharesPageWith).isPresent());
    return place instanceof Place.Overview
        || (!isBusyOrAsked
            && !workbench.planes().lastSeenBelow(place.plane()).orElse(List.of()).isEmpty());
  }

  private void updateLinks() {
    if (!tabs.getTabs().isEmpty()) {
      viewUpdates.forEach(Runnable::run);
      pinUpdates.forEach(Runnable::run);
    }
  }

  void close() {
    followingKinds.close();
  }
}
