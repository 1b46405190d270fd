package planescope.views.object;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.geometry.Side;
import javafx.scene.Cursor;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planescope.async.Lifetime;
import planescope.health.Readiness;
import planescope.model.Health;
import planescope.model.Kind;
import planescope.model.Resource;
import planescope.plane.ObjectRef;
import planescope.plane.watch.Freshness;
import planescope.views.common.Controls;
import planescope.views.common.Fx;
import planescope.views.common.Tone;
import planescope.views.core.DetailTab;
import planescope.views.core.WindowContext;

/** The bar above an object: its name and health, its tabs, and its actions. */
final class ObjectHeader extends HBox {
  private final WindowContext window;
  private final Kind kind;
  private final DetailLayout layout;
  private final ObjectCommands actions;
  private final Lifetime lifetime = Fx.lifetime();
  private final TabSwitch tabs;
  private final HBox badge = Controls.row("object-badge");
  private final HBox flags = Controls.row("object-badge");
  private final ActionBar actionBar;
  private final Button enter;

  ObjectHeader(
      WindowContext window,
      ObjectRef ref,
      Kind kind,
      DetailLayout layout,
      ObjectCommands actions,
      Consumer<Optional<DetailTab>> onTab,
      Runnable onClose) {
    this.window = window;
    this.kind = kind;
    this.layout = layout;
    this.actions = actions;
    // The keyboard stays on the tabs while it moves through them.
    this.tabs =
        new TabSwitch(
            tab ->
                (isTabbing() ? (Consumer<Optional<DetailTab>>) layout.tab()::set : onTab)
                    .accept(tab));
    lifetime.onClose(layout.tab().subscribe(tabs::select)::unsubscribe);
    this.actionBar = new ActionBar(actions);
    this.enter =
        Controls.button(
            "Enter",
            Feather.LOG_IN,
            () -> actions.enter().ifPresent(command -> command.action().run()),
            Styles.SMALL);

    badge.setCursor(Cursor.HAND);
    badge.setOnMouseClicked(
        _ ->
            onTab.accept(
                window.features().detailTabs().stream()
                    .filter(DetailTab::explainsHealth)
                    .findFirst()));
    var namespace = ref.name().namespace();
    getStyleClass().addAll("row", "toolbar", "object-header");
    getChildren()
        .addAll(
            Controls.label(ref.name().name(), "heading"),
            Controls.label(
                ref.type().kind() + (namespace.isEmpty() ? "" : " in " + namespace), "muted"),
            badge,
            flags,
            Controls.spacer(),
            enter,
            tabs,
            handoverButton(),
            actionBar,
            expandButton(),
            Controls.iconButton("Close", Feather.X, onClose));
  }

  private boolean isTabbing() {
    return tabs.isFocusVisible();
  }

  private Button handoverButton() {
    var menu =
        new ContextMenu(
            actions.handover().stream()
                .map(command -> Controls.item(command.title(), command.action()))
                .toArray(MenuItem[]::new));
    var button = Controls.iconButton("Copy a command for this object", Feather.COPY, () -> {});
    button.setOnAction(_ -> menu.show(button, Side.BOTTOM, 0, 0));
    lifetime.onClose(menu::hide);
    return button;
  }

  private Button expandButton() {
    var button =
        Controls.iconButton("Expand or shrink", Feather.MAXIMIZE_2, layout::toggleExpanded);
    lifetime.onClose(
        layout
                .expanded()
                .subscribe(
                    expanded ->
                        button.setGraphic(
                            new FontIcon(expanded ? Feather.MINIMIZE_2 : Feather.MAXIMIZE_2)))
            ::unsubscribe);
    return button;
  }

  void offer(List<DetailTab> offered) {
    tabs.offer(offered);
  }

  void showFlags(List<Health> all) {
    flags.getChildren().setAll(all.stream().map(Tone::badge).toList());
  }

  void show(ObjectViewModel.State state) {
    badge.getChildren().clear();
    if (state instanceof ObjectViewModel.Present(var object, _, var freshness)) {
      healthOf(object).ifPresent(health -> badge.getChildren().add(Tone.badge(health)));
      if (freshness instanceof Freshness.Stale) {
        badge.getChildren().add(Tone.WARNING.badge("Stale", Feather.WIFI_OFF));
      }
    }
    Controls.show(enter, actions.enter().isPresent());
    actionBar.update();
  }

  private Optional<Health> healthOf(Resource object) {
    return window
        .workbench()
        .viewOf(kind.id())
        .map(view -> view.health(object))
        .orElseGet(() -> Readiness.badgeOf(object));
  }

  void close() {
    lifetime.close();
  }
}
