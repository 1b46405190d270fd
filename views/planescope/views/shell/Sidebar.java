package planescope.views.shell;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import planescope.async.Lifetime;
import planescope.nav.NamedView;
import planescope.nav.Place;
import planescope.plane.Catalog;
import planescope.plane.Discovery;
import planescope.plane.PlanePath;
import planescope.views.common.Controls;
import planescope.views.common.Fx;
import planescope.views.common.Icons;
import planescope.views.core.WindowContext;
import planescope.views.tree.PlaneTreeView;

/** The plane tree, with pinned planes above it and the views of the current plane below. */
final class Sidebar extends VBox {
  private final WindowContext window;
  private final Tabs tabs;
  private final VBox pinnedPlanes = Controls.column("links");
  private final VBox views = Controls.column("links");
  private final Label pinnedCaption = Controls.label("PINNED", "caption");
  private final Lifetime followingKinds = Fx.lifetime();

  /** Each link's way to show whether it is the current one, and whether it leads anywhere. */
  private final List<Runnable> updates = new ArrayList<>();

  Sidebar(WindowContext window, Tabs tabs, PlaneTreeView tree) {
    this.window = window;
    this.tabs = tabs;
    getStyleClass().add("sidebar");
    getChildren()
        .addAll(
            pinnedCaption,
            scrolling(pinnedPlanes, 150),
            Controls.label("PLANES", "caption"),
            Controls.grow(tree),
            Controls.label("VIEWS", "caption"),
            scrolling(views, 325));
    window.pins().onChange(this::build);
    tabs.onMoved(
        () -> {
          followingKinds.close();
          tabs.current()
              .catalog()
              .ifPresentOrElse(
                  catalog -> followingKinds.follow(catalog, this::update), this::update);
        });
    build();
  }

  private static ScrollPane scrolling(VBox links, double mostHeight) {
    var pane = new ScrollPane(links);
    pane.setFitToWidth(true);
    pane.setMinHeight(USE_PREF_SIZE);
    pane.setMaxHeight(USE_PREF_SIZE);
    pane.setPrefHeight(mostHeight);
    links
        .layoutBoundsProperty()
        .subscribe(bounds -> pane.setPrefHeight(Math.min(mostHeight, bounds.getHeight())));
    return pane;
  }

  private void build() {
    updates.clear();
    var pins = window.pins();
    Controls.show(pinnedCaption, !pins.planes().isEmpty());
    pinnedPlanes.getChildren().setAll(pins.planes().stream().map(this::planeLink).toList());
    views.getChildren().clear();
    window.workbench().views().stream()
        .filter(view -> view.prominence() != NamedView.Prominence.NEVER)
        .forEach(view -> views.getChildren().add(link(view)));
    for (var pinned : pins.kinds()) {
      var link =
          dimmedLink(
              pinned.title(),
              Feather.STAR,
              place -> place.showing(pinned.id()),
              kinds -> kinds.find(pinned.id()).isPresent());
      link.setContextMenu(new ContextMenu(Controls.item("Unpin", () -> pins.toggle(pinned))));
      views.getChildren().add(link);
    }
    views.getChildren().add(viewLink("All kinds", Feather.GRID, Place::showingAllKinds));
    if (!tabs.getTabs().isEmpty()) {
      update();
    }
  }

  private Button link(NamedView view) {
    var link = dimmedLink(view.title(), Icons.named(view.icon()), view::from, view::suits);
    if (view.prominence() == NamedView.Prominence.WHERE_SUITED) {
      Controls.show(link, false);
      updates.add(
          () ->
              Controls.show(
                  link,
                  tabs.current()
                      .catalog()
                      .flatMap(Catalog::known)
                      .filter(view::suits)
                      .isPresent()));
    }
    return link;
  }

  private Button planeLink(PlanePath plane) {
    var link = link(plane.name(), Icons.of(plane), () -> tabs.enter(plane));
    Controls.name(link, plane.join(" › "));
    link.setContextMenu(new ContextMenu(Controls.item("Unpin", () -> window.pins().toggle(plane))));
    return link;
  }

  /** A link that is dimmed where the plane has nothing for it. */
  private Button dimmedLink(
      String title, Ikon icon, UnaryOperator<Place> target, Predicate<Discovery> suits) {
    var link = viewLink(title, icon, target);
    updates.add(
        () ->
            link.pseudoClassStateChanged(
                PseudoClass.getPseudoClass("absent"),
                tabs.current()
                    .catalog()
                    .flatMap(Catalog::known)
                    .filter(suits.negate())
                    .isPresent()));
    return link;
  }

  private Button viewLink(String title, Ikon icon, UnaryOperator<Place> target) {
    var link = link(title, icon, () -> tabs.current().place().map(target).ifPresent(tabs::go));
    updates.add(
        () -> {
          var here = tabs.current().place();
          link.setDisable(here.isEmpty());
          link.pseudoClassStateChanged(
              PseudoClass.getPseudoClass("current"),
              tabs.current().draft().isEmpty()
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

  private static Button link(String title, Ikon icon, Runnable action) {
    var link = Controls.button(title, icon, action, Styles.FLAT, "side-link");
    link.setMinWidth(0);
    link.setMaxWidth(Double.MAX_VALUE);
    return link;
  }

  private void update() {
    updates.forEach(Runnable::run);
  }

  void close() {
    followingKinds.close();
  }
}
