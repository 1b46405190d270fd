package planescope.views.shell;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.input.KeyEvent;
import planescope.action.Question;
import planescope.nav.NamedView;
import planescope.settings.Settings;
import planescope.views.common.Command;
import planescope.views.common.Shortcut;
import planescope.views.common.Tone;
import planescope.views.core.WindowContext;
import planescope.views.forward.ForwardsButton;
import planescope.views.journal.JournalSheet;
import planescope.views.palette.Palette;
import planescope.views.palette.PaletteContext;
import planescope.views.tree.PlaneTreeView;
import planescope.views.write.JobsMenu;

/** Everything that can be done right now: the page's own commands first, then the window's. */
final class Commands {

  private final WindowContext window;
  private final Tabs tabs;
  private final PlaneTreeView tree;
  private final SidebarFrame frame;
  private final Themes themes;
  private final Runnable quit;

  Commands(
      WindowContext window,
      Tabs tabs,
      PlaneTreeView tree,
      SidebarFrame frame,
      Themes themes,
      Runnable quit) {
    this.frame = frame;
    this.window = window;
    this.tabs = tabs;
    this.tree = tree;
    this.themes = themes;
    this.quit = quit;
  }

  Command goTo() {
    return Command.of(
        "Go to…",
        Shortcut.GO_TO,
        () -> {
          var tab = tabs.current();
          var kind = tab.page().kind();
          Palette.open(
              window,
              new PaletteContext(
                  tab.place(), kind, forPalette(), thenFocus(tabs::go), thenFocus(tabs::enter)));
        });
  }

  Command journal() {
    return Command.of(
        "Show the journal of writes", Shortcut.JOURNAL, () -> JournalSheet.open(window));
  }

  Command shortcuts() {
    return Command.of(
        "Show keyboard shortcuts", Shortcut.SHORTCUTS, () -> ShortcutSheet.open(window.overlay()));
  }

  /** The actions on the current plane as a whole; none unless it can be written to. */
  List<Command> onPlane() {
    var tab = tabs.current();
    var catalog = tab.catalog().filter(own -> own.plane().writer().isPresent());
    var namespace =
        tab.place()
            .map(window.workbench().namespaces()::at)
            .filter(names -> names.size() == 1)
            .map(List::getFirst);
    var commands = new ArrayList<Command>();
    for (var action : window.actions().actions()) {
      if (catalog.isPresent() && action.titleOnPlane().isPresent()) {
        var title = action.titleOnPlane().get() + "…";
        Runnable start =
            () ->
                window
                    .actions()
                    .start(
                        action,
                        catalog.get(),
                        List.of(),
                        Map.of(
                            Question.NAMESPACE,
                            namespace.orElse(catalog.get().plane().defaultNamespace())));
        commands.add(
            action.label().verb().equals("Apply")
                ? Command.of(title, Shortcut.APPLY, start)
                : Command.of(title, start));
      }
    }
    return commands;
  }

  List<Command> ofTools() {
    return window.features().windowTools().stream()
        .flatMap(tool -> tool.commands(window, tabs).stream())
        .toList();
  }

  private <T> Consumer<T> thenFocus(Consumer<T> move) {
    return move.andThen(_ -> Platform.runLater(tabs::focusPage));
  }

  void onKey(KeyEvent key) {
    boolean mayBeShortcut =
        key.isControlDown() || key.isMetaDown() || key.isAltDown() || key.getCode().isFunctionKey();
    if (mayBeShortcut
        && !key.getCode().isModifierKey()
        && !window.overlay().isBusy()
        && !tabs.current().page().claims(key)) {
      Stream.concat(Stream.of(goTo()), available().stream())
          .filter(command -> command.keys().filter(keys -> keys.match(key)).isPresent())
          .findFirst()
          .ifPresent(
              command -> {
                key.consume();
                command.action().run();
              });
    }
  }

  /** One that can't be done is listed last, and says why. */
  private List<Command> forPalette() {
    var commands = new ArrayList<>(available());
    var titles =
        commands.stream().map(Command::title).collect(Collectors.toCollection(HashSet::new));
    for (var command : tabs.current().page().commands()) {
      command
          .obstacle()
          .filter(_ -> titles.add(command.title()))
          .ifPresent(
              why ->
                  commands.add(
                      Command.of(command.title(), () -> window.overlay().toast(Tone.INFO, why))
                          .unless(command.obstacle())));
    }
    return commands;
  }

  List<Command> available() {
    var tab = tabs.current();
    // A selected row and its open object offer some of the same.
    var titles = new HashSet<Object>();
    var commands =
        new ArrayList<>(
            tab.page().commands().stream()
                .filter(
                    command ->
                        command.isPossible()
                            && titles.add(List.of(command.title(), command.keys())))
                .toList());
    tab.place()
        .ifPresent(
            here -> {
              commands.add(
                  Command.of(
                      "Show the overview of " + here.plane().name(),
                      Shortcut.OVERVIEW,
                      () -> tabs.go(here.showingOverview())));
              window.workbench().views().stream()
                  .filter(NamedView::isListed)
                  .forEach(
                      view ->
                          commands.add(
                              Command.of(
                                  "Show " + view.title().toLowerCase(Locale.ROOT),
                                  () -> tabs.go(view.from(here)))));
              commands.add(Command.of("Show all kinds", () -> tabs.go(here.showingAllKinds())));
              commands.addAll(new PlaneCommands(window, tabs).on(here.plane()));
            });
    commands.addAll(onPlane());
    commands.addAll(ofTools());
    commands.addAll(JobsMenu.commands(window.jobs()));
    commands.addAll(ForwardsButton.commands(window));
    window.switchSource().ifPresent(commands::add);
    commands.addAll(window.overlay().commands());
    window
        .drafts()
        .unsaved()
        .forEach(
            draft ->
                commands.add(
                    Command.of("Open draft: " + draft.title(), () -> tabs.showDraft(draft))));
    commands.addAll(
        List.of(
            Command.of("Back", Shortcut.BACK, () -> tab.step(false)),
            Command.of("Forward", Shortcut.FORWARD, () -> tab.step(true)),
            Command.of("New tab", Shortcut.NEW_TAB, tabs::openNewTab),
            Command.of("Close tab", Shortcut.CLOSE_TAB, tabs::closeCurrent),
            Command.of("Next tab", Shortcut.NEXT_TAB, () -> tabs.cycle(1)),
            Command.of("Previous tab", Shortcut.PREVIOUS_TAB, () -> tabs.cycle(-1)),
            Command.of(
                "Switch between the tree and the tab",
                Shortcut.TREE,
                () -> {
                  boolean wasInTree = tree.isFocused();
                  frame.setDrawerOpen(!wasInTree);
                  if (wasInTree) {
                    tab.page().focus();
                  } else {
                    tree.requestFocus();
                  }
                }),
            Command.of("Reload the plane tree", () -> tree.refresh(true)),
            Command.of("Use the light theme", () -> themes.choose(Settings.Theme.LIGHT)),
            Command.of("Use the dark theme", () -> themes.choose(Settings.Theme.DARK)),
            Command.of("Use the desktop's theme", () -> themes.choose(Settings.Theme.SYSTEM)),
            Command.of("Show the request log", () -> RequestLogSheet.open(window)),
            journal(),
            shortcuts(),
            Command.of("Quit", Shortcut.QUIT, quit)));
    return commands;
  }
}
