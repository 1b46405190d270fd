package planescope.views.object;

import atlantafx.base.theme.Styles;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Side;
import javafx.scene.Cursor;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planescope.model.Health;
import planescope.model.Readiness;
import planescope.model.Resource;
import planescope.plane.Freshness;
import planescope.views.common.Controls;
import planescope.views.common.Lifetime;
import planescope.views.common.Tone;
import planescope.views.draft.Desk;
import planescope.views.object.ObjectView.Face;

/** The bar above an object: its name and health, a tab for each face, and its actions. */
final class ObjectHeader extends HBox {
  private final Desk desk;
  private final ObjectView.Target target;
  private final ObjectView.Layout layout;
  private final ObjectActions actions;
  private final Consumer<Face> onFace;
  private final Lifetime lifetime = new Lifetime();
  private final Map<Face, ToggleButton> tabs = new EnumMap<>(Face.class);
  private final HBox badge = Controls.row("object-badge");
  private final HBox flags = Controls.row("object-badge");
  private final ObjectProperty<Optional<String>> whyNotDelete;
  private final Button enter;

  ObjectHeader(
      Desk desk,
      ObjectView.Target target,
      ObjectView.Layout layout,
      ObjectActions actions,
      Consumer<Face> onFace,
      Runnable onClose) {
    this.desk = desk;
    this.target = target;
    this.layout = layout;
    this.actions = actions;
    this.onFace = onFace;
    this.whyNotDelete = new SimpleObjectProperty<>(actions.whyNotDelete());
    this.enter =
        Controls.button(
            "Enter",
            Feather.LOG_IN,
            () -> actions.enter().ifPresent(command -> command.action().run()),
            Styles.SMALL);
    var delete = Controls.iconButton("Delete…", Feather.TRASH_2, actions::delete);
    badge.setCursor(Cursor.HAND);
    badge.setOnMouseClicked(_ -> onFace.accept(Face.TRACE));
    var namespace = target.name().namespace();
    getStyleClass().addAll("row", "toolbar", "object-header");
    getChildren()
        .addAll(
            Controls.label(target.name().name(), "heading"),
            Controls.label(
                target.type().kind() + (namespace.isEmpty() ? "" : " in " + namespace), "muted"),
            badge,
            flags,
            Controls.spacer(),
            enter,
            Controls.unshrinkable(
                Controls.row(
                    "pills",
                    tab("Overview", Face.OVERVIEW, Styles.LEFT_PILL),
                    tab("Trace", Face.TRACE, Styles.CENTER_PILL),
                    tab("Logs", Face.LOGS, Styles.CENTER_PILL),
                    tab("YAML", Face.YAML, Styles.CENTER_PILL),
                    tab("Versions", Face.VERSIONS, Styles.CENTER_PILL),
                    tab("Owners", Face.OWNERS, Styles.RIGHT_PILL))),
            handOffButton(),
            // Disabled rather than hidden, so that it does not appear under a click meant for
            // another.
            Controls.guarded(delete, whyNotDelete),
            expandButton(),
            Controls.iconButton("Close", Feather.X, onClose));
    Controls.show(delete, target.kind().can("delete"));
  }

  private ToggleButton tab(String title, Face face, String shape) {
    var tab = new ToggleButton(title);
    tab.getStyleClass().addAll(Styles.SMALL, shape);
    lifetime.onClose(layout.face().subscribe(shown -> tab.setSelected(shown == face))::unsubscribe);
    tab.setOnAction(
        _ -> {
          tab.setSelected(true);
          onFace.accept(face);
        });
    tabs.put(face, tab);
    return tab;
  }

  private Button handOffButton() {
    var menu =
        new ContextMenu(
            actions.handOff().stream()
                .map(command -> Controls.item(command.title(), command.action()))
                .toArray(MenuItem[]::new));
    var button = Controls.iconButton("Copy a command for this object", Feather.TERMINAL, () -> {});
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

  void offer(Face face, boolean offered) {
    Controls.show(Objects.requireNonNull(tabs.get(face)), offered);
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
    whyNotDelete.set(actions.whyNotDelete());
  }

  private Optional<Health> healthOf(Resource object) {
    return desk.workbench()
        .viewOf(target.kind().id())
        .map(view -> view.health(object))
        .orElseGet(
            () ->
                Health.ofReady(object)
                    .filter(Health::needsAttention)
                    .filter(_ -> !object.kind().equals("Pod"))
                    .or(() -> Readiness.of(object).map(Readiness::health)));
  }

  void close() {
    lifetime.close();
  }
}
