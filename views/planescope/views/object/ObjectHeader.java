package planescope.views.object;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Cursor;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planescope.async.Lifetime;
import planescope.model.Health;
import planescope.plane.ObjectRef;
import planescope.plane.watch.Freshness;
import planescope.support.Words;
import planescope.views.common.Controls;
import planescope.views.common.Fx;
import planescope.views.common.Icons;
import planescope.views.common.Tone;
import planescope.views.common.WrappingRow;
import planescope.views.core.DetailTab;
import planescope.views.core.WindowContext;

/** The bar above an object: its name and health, its tabs, and its actions. */
final class ObjectHeader extends WrappingRow {
  private static final double MIN_TITLE_WIDTH = 340;

  private final DetailLayout layout;
  private final ObjectCommands actions;
  private final Lifetime lifetime = Fx.lifetime();
  private final TabSwitch tabs;
  private final HBox badge = Controls.row("object-badge");
  private final Label stale = Tone.WARNING.badge("Stale", Feather.WIFI_OFF);
  private final ActionBar actionBar;
  private final Button enter;

  ObjectHeader(
      WindowContext window,
      ObjectRef ref,
      boolean namesPlane,
      DetailLayout layout,
      ObjectCommands actions,
      Consumer<Optional<DetailTab>> onTab,
      Runnable onClose) {
    super("toolbar");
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
    lifetime.onClose(window.actions().rights().onAnswer(actionBar::update));
    this.enter =
        Controls.button(
            "Enter",
            Feather.LOG_IN,
            () -> actions.enter().ifPresent(command -> command.action().run()),
            Styles.SMALL);

    badge.setId("object-badges");
    badge.setCursor(Cursor.HAND);
    badge.setOnMouseClicked(
        _ ->
            onTab.accept(
                window.features().detailTabs().stream()
                    .filter(DetailTab::explainsHealth)
                    .findFirst()));
    var namespace = ref.name().namespace();
    getStyleClass().add("object-header");
    var name = Controls.label(ref.name().name(), "heading");
    name.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
    var where =
        Controls.label(
            ref.type().kind() + (namespace.isEmpty() ? "" : " in " + namespace), "muted");
    var plane =
        Tone.INFO.badge(
            Words.shortenInTheMiddle(ref.plane().path().toString(), 40),
            Icons.of(ref.plane().path()));
    Controls.show(plane, namesPlane);
    var buttons =
        Controls.row(
            "object-buttons",
            Controls.menuButton("Compare, or copy a command", Feather.COPY, actions::tools),
            actionBar,
            expandButton(),
            Controls.iconButton("Close", Feather.X, onClose));
    // Neither width depends on the name or the health, so the tabs stay put from one row to the
    // next.
    var title =
        Controls.grow(new WrappingRow("object-title", name, where, plane, badge, stale, enter));
    title.setMinWidth(MIN_TITLE_WIDTH);
    title.prefWidthProperty().bind(widthProperty());
    var tools =
        Controls.unshrinkable(
            Controls.grow(new WrappingRow("object-tools", tabs, Controls.spacer(), buttons)));
    getChildren().addAll(title, tools);
  }

  private boolean isTabbing() {
    return tabs.isFocusVisible();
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
    // A paused object's health and its pause may say the same.
    boolean hasPause = all.stream().skip(1).anyMatch(flag -> flag.level() == Health.Level.PAUSED);
    badge
        .getChildren()
        .setAll(
            all.stream()
                .skip(hasPause && all.getFirst().level() == Health.Level.PAUSED ? 1 : 0)
                .distinct()
                .map(Tone::badge)
                .toList());
  }

  void show(ObjectViewModel.State state) {
    Controls.show(badge, state instanceof ObjectViewModel.Present);
    Controls.show(stale, state instanceof ObjectViewModel.Present(_, _, Freshness.Stale _));
    Controls.show(enter, actions.enter().isPresent());
    actionBar.update();
  }

  void close() {
    lifetime.close();
  }
}
