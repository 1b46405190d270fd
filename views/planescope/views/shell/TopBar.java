package planescope.views.shell;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Tooltip;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planescope.nav.Place;
import planescope.plane.Origin;
import planescope.plane.PlanePath;
import planescope.settings.Settings;
import planescope.support.Words;
import planescope.views.common.Command;
import planescope.views.common.Controls;
import planescope.views.common.Crumbs;
import planescope.views.common.Icons;
import planescope.views.common.Pins;
import planescope.views.common.Shortcut;
import planescope.views.common.Tone;
import planescope.views.core.WindowContext;
import planescope.views.draft.Drafts;
import planescope.views.forward.ForwardsButton;
import planescope.views.write.JobsMenu;
import planescope.workbench.Workbench;

/**
 * Back and forward, where the user is, Go to, running jobs, unsaved drafts, and what mode the
 * window is in.
 */
final class TopBar extends HBox {
  private final Tabs tabs;
  private final Pins pins;
  private final Button back;
  private final Button forward;
  private final Crumbs<PlanePath> crumbs;
  private final Button pin =
      Controls.iconButton("Pin or unpin this plane", Feather.STAR, this::togglePin);

  TopBar(WindowContext window, Tabs tabs, Commands commands, Themes themes, SidebarFrame frame) {
    var goTo = commands.goTo();
    this.tabs = tabs;
    this.pins = window.pins();
    this.back = Controls.iconButton("Back", Feather.ARROW_LEFT, () -> tabs.current().step(false));
    this.forward =
        Controls.iconButton("Forward", Feather.ARROW_RIGHT, () -> tabs.current().step(true));
    getStyleClass().addAll("row", "top-bar");
    var logo = new ImageView(Icons.app(64));
    logo.setFitWidth(22);
    logo.setFitHeight(22);
    var search = Controls.button("", goTo.action(), "go-to");
    search.setAccessibleText(goTo.title());
    var prompt =
        Controls.row(
            "go-to-content",
            new FontIcon(Feather.SEARCH),
            Controls.label(goTo.title(), "muted"),
            Controls.spacer(),
            Controls.label(goTo.keysText(), "chip", "muted"));
    var apply =
        Controls.iconButton(
            "Apply a file…",
            Feather.UPLOAD,
            () ->
                commands.onPlane().stream()
                    .filter(command -> command.keys().isPresent())
                    .findFirst()
                    .ifPresent(command -> command.action().run()));
    var obstacle = new SimpleObjectProperty<Optional<String>>(Optional.empty());
    tabs.onMoved(
        () -> {
          var plane = tabs.current().place().map(Place::plane);
          obstacle.set(
              plane
                  .map(window.workbench()::whyReadOnly)
                  .orElse(Optional.of("Open a context first.")));
          var colour =
              plane
                  .map(
                      path ->
                          window
                              .workbench()
                              .settings()
                              .current()
                              .markingOf(
                                  window.workbench().planes().source().contextOf(path.root()))
                              .colour())
                  .orElse(Settings.Colour.NONE);
          for (var each : Settings.Colour.values()) {
            pseudoClassStateChanged(
                PseudoClass.getPseudoClass(each.name().toLowerCase(Locale.ROOT)), each == colour);
          }
        });
    this.crumbs =
        new Crumbs<>(
            path -> path.last().map(step -> String.join("/", step.names())).orElse(path.root()),
            tabs::enter);
    crumbs.getStyleClass().add("crumbs");
    var brand =
        Controls.unshrinkable(Controls.row("brand", logo, Controls.label("Planescope", "heading")));
    var drawer = Controls.iconButton("Show or hide the sidebar", Feather.MENU, frame::toggleDrawer);
    var switchTheme = Command.of("Switch between light and dark", themes::toggle);
    var tools =
        Controls.unshrinkable(
            Controls.row(
                "top-tools",
                Controls.iconButton(
                    "Open a file or a folder…",
                    Feather.FOLDER,
                    () ->
                        commands.ofTools().stream()
                            .filter(
                                command ->
                                    command.keys().equals(Optional.of(Shortcut.OPEN_FILES.keys())))
                            .forEach(command -> command.action().run())),
                Controls.guarded(apply, obstacle),
                Controls.iconButton(
                    commands.journal().title(), Feather.CLOCK, commands.journal().action()),
                Controls.iconButton(switchTheme.title(), Feather.MOON, switchTheme.action()),
                Controls.iconButton(
                    commands.shortcuts().title() + " (" + commands.shortcuts().keysText() + ")",
                    Feather.HELP_CIRCLE,
                    commands.shortcuts().action())));
    var more =
        Controls.menuButton(
            "More",
            Feather.MORE_VERTICAL,
            () ->
                Stream.of(
                        commands.ofTools(),
                        commands.onPlane(),
                        List.of(commands.journal(), switchTheme, commands.shortcuts()))
                    .flatMap(List::stream)
                    .toList());
    getChildren()
        .addAll(
            drawer,
            brand,
            back,
            forward,
            crumbs,
            pin,
            Controls.spacer(),
            new JobsMenu(window.jobs()),
            new ForwardsButton(window),
            draftsMenu(window.drafts()));
    getChildren().addAll(modeBadges(window.workbench()));
    getChildren().addAll(search, tools, more);
    setMinWidth(0);
    frame
        .narrowProperty()
        .subscribe(
            narrow -> {
              Stream.of(drawer, more).forEach(node -> Controls.show(node, narrow));
              Stream.of(brand, tools).forEach(node -> Controls.show(node, !narrow));
              search.setGraphic(narrow ? new FontIcon(Feather.SEARCH) : prompt);
            });
    tabs.onMoved(this::showPlace);
    pins.onChange(this::showPlace);
  }

  private static List<Node> modeBadges(Workbench workbench) {
    var badges = new ArrayList<Node>();
    var type =
        workbench.planes().source().contents().roots().stream()
            .findFirst()
            .map(root -> root.origin().type())
            .orElse(Origin.Type.SERVER);
    if (type == Origin.Type.SAMPLE) {
      var sample = Tone.INFO.badge("Sample data");
      sample.setTooltip(
          new Tooltip("A made-up company. Edits stay in memory, and no controller acts on them."));
      badges.add(sample);
    }
    if (workbench.readOnly() || type == Origin.Type.FILES) {
      badges.add(
          Tone.WARNING.badge(
              type == Origin.Type.FILES ? "Files, read-only" : "Read-only", Feather.LOCK));
    }
    return badges;
  }

  private Node draftsMenu(Drafts drafts) {
    var menu = Controls.unshrinkable(new MenuButton("", Tone.WARNING.icon(Feather.EDIT_3)));
    menu.setId("drafts");
    menu.getStyleClass().add(Styles.FLAT);
    Runnable update =
        () -> {
          Controls.show(menu, !drafts.unsaved().isEmpty());
          menu.setText(Words.count(drafts.unsaved().size(), "unsaved draft"));
          menu.getItems()
              .setAll(
                  drafts.unsaved().stream()
                      .map(
                          draft ->
                              Controls.item(
                                  draft.title() + " in " + draft.plane().path().name(),
                                  () -> tabs.showDraft(draft)))
                      .toList());
        };
    drafts.unsaved().subscribe(update);
    update.run();
    return menu;
  }

  private void showPlace() {
    var tab = tabs.current();
    var plane = tab.place().map(Place::plane);
    back.setDisable(!tab.canStep(false));
    forward.setDisable(!tab.canStep(true));
    Controls.show(pin, plane.isPresent());
    pin.pseudoClassStateChanged(
        PseudoClass.getPseudoClass("pinned"), plane.filter(pins.planes()::contains).isPresent());
    crumbs.show(
        plane
            .map(
                path ->
                    IntStream.rangeClosed(0, path.steps().size()).mapToObj(path::ancestor).toList())
            .orElse(List.of()));
  }

  private void togglePin() {
    tabs.current().place().map(Place::plane).ifPresent(pins::toggle);
  }
}
