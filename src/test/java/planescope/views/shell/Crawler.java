package planescope.views.shell;

import static org.assertj.core.api.Assertions.assertThat;
import static planescope.testing.Waiting.eventually;

import atlantafx.base.controls.ToggleLabel;
import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Control;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ProgressIndicator;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.layout.Pane;
import planescope.nav.Place;
import planescope.testing.App;
import planescope.testing.Waiting;
import planescope.views.common.Overlay;

/**
 * Fires every command, button, link, toggle and menu item that the window offers, and those of each
 * dialog that opens.
 */
final class Crawler {
  /** The first two open the system's own dialogs, and the others close the window. */
  private static final Set<String> LEFT_ALONE =
      Set.of("Browse…", "Folder…", "Quit", "Look around the sample");

  /** Each of these leads to an object whose "bad" twin, of the same kind, is opened too. */
  private static final Pattern TWINS = Pattern.compile("(?i)(Link|Button) › .*\\bgood.*");

  private final App app;
  private final Map<String, String> answers;
  private final Set<String> fired = new TreeSet<>();
  private final BooleanSupplier isDone;

  /** {@code answers} are typed into the fields of dialogs, by the field's id. */
  Crawler(App app, Map<String, String> answers, BooleanSupplier isDone) {
    this.app = app;
    this.answers = answers;
    this.isDone = isDone;
  }

  Set<String> fired() {
    return fired;
  }

  /** Tries all that is new at a place, once {@code prepare} has run there. */
  void explore(Place place, Runnable prepare) {
    var tabs = (Tabs) app.find("", "#tabs");
    List<Runnable> way = List.of(() -> App.doOnFx(() -> tabs.go(place)), prepare);
    follow(way);
    exploreFrom(way);
  }

  /** Quits, and discards the drafts that can't be kept if it is asked about them. */
  void quit() {
    closeDialogs();
    App.doOnFx(
        () ->
            app.shell().commands().stream()
                .filter(command -> command.title().equals("Quit"))
                .findFirst()
                .orElseThrow()
                .action()
                .run());
    eventually(
        () ->
            assertThat(
                    App.onFx(
                        () -> {
                          offered()
                              .forEach(
                                  (name, action) -> {
                                    if (name.endsWith("Discard and quit")) {
                                      action.run();
                                    }
                                  });
                          return app.stage().isShowing();
                        }))
                .isFalse());
  }

  private void follow(List<Runnable> way) {
    closeDialogs();
    for (var step : way) {
      step.run();
      settle();
    }
  }

  private void closeDialogs() {
    App.doOnFx(() -> dialogs().reversed().forEach(overlay()::close));
  }

  /** Comes back by the same way whenever an action has led elsewhere. */
  private void exploreFrom(List<Runnable> way) {
    var first = App.onFx(this::offered);
    var waiting = new ArrayDeque<>(first.keySet());
    while (!waiting.isEmpty() && !isDone.getAsBoolean()) {
      var name = waiting.remove();
      if (fired.contains(name) || TWINS.matcher(name).matches()) {
        continue;
      } else if (name.startsWith("Link › ")
          && first.containsKey(name)
          && App.onFx(this::dialogs).isEmpty()) {
        // A link works the same once its page is gone, which spares the way back for each.
        fired.add(name);
        App.doOnFx(first.get(name));
        settle();
        closeDialogs();
        continue;
      } else if (!App.onFx(this::offered).containsKey(name)) {
        follow(way);
      }
      var before = App.onFx(this::dialogs);
      Runnable step = () -> fire(name);
      step.run();
      settle();
      var after = App.onFx(this::dialogs);
      if (!before.containsAll(after)) {
        exploreFrom(Stream.concat(way.stream(), Stream.of(step)).toList());
        closeDialogs();
      } else if (!after.isEmpty()) {
        waiting.addAll(
            App.onFx(this::offered).keySet().stream().filter(more -> !more.equals(name)).toList());
      }
    }
  }

  private void fire(String name) {
    App.doOnFx(
        () ->
            Optional.ofNullable(offered().get(name))
                .ifPresent(
                    action -> {
                      fired.add(name);
                      action.run();
                    }));
    // A closed window still answers, but nothing behind it works, so it would prove nothing.
    assertThat(App.onFx(app.stage()::isShowing)).as("the window is open after %s", name).isTrue();
  }

  private Overlay overlay() {
    return (Overlay) app.stage().getScene().getRoot();
  }

  private List<Node> dialogs() {
    return overlay().getChildren().stream()
        .filter(layer -> layer.getStyleClass().contains("backdrop"))
        .map(layer -> ((Pane) layer).getChildren().getFirst())
        .toList();
  }

  private Map<String, Runnable> offered() {
    var actions = new LinkedHashMap<String, Runnable>();
    var dialog = dialogs().isEmpty() ? "" : dialogs().getLast().getAccessibleText() + " › ";
    if (dialogs().isEmpty()) {
      app.shell().commands().stream()
          .filter(command -> !LEFT_ALONE.contains(command.title()))
          .forEach(command -> actions.put(command.title(), command.action()));
    }
    for (var node : app.reachable()) {
      if (node instanceof TextField field && answers.containsKey(String.valueOf(field.getId()))) {
        field.setText(answers.get(field.getId()));
      } else if (node instanceof MenuButton menu && !node.isDisabled()) {
        addItems(dialog, menu.getItems(), actions);
      } else if (node instanceof ToggleLabel tab) {
        actions.put("Tab › " + tab.getText(), () -> tab.setSelected(true));
      } else if (node instanceof ButtonBase button
          && !node.isDisabled()
          && !LEFT_ALONE.contains(App.nameOf(node))) {
        var sort =
            button instanceof Hyperlink
                ? "Link"
                : button instanceof ToggleButton ? "Toggle" : "Button";
        actions.put((dialog.isEmpty() ? sort + " › " : dialog) + App.nameOf(node), button::fire);
      }
      if (node instanceof Control control) {
        addItems(dialog, contextMenuOf(control), actions);
      }
    }
    return actions;
  }

  /** Menus are made when they are asked for. The request is stopped before one opens. */
  private static List<MenuItem> contextMenuOf(Control control) {
    EventHandler<ContextMenuEvent> stop = Event::consume;
    control.addEventFilter(ContextMenuEvent.CONTEXT_MENU_REQUESTED, stop);
    Event.fireEvent(
        control,
        new ContextMenuEvent(ContextMenuEvent.CONTEXT_MENU_REQUESTED, 0, 0, 0, 0, false, null));
    control.removeEventFilter(ContextMenuEvent.CONTEXT_MENU_REQUESTED, stop);
    return control.getContextMenu() == null
        ? List.of()
        : List.copyOf(control.getContextMenu().getItems());
  }

  private static void addItems(String dialog, List<MenuItem> items, Map<String, Runnable> actions) {
    for (var item : items) {
      if (item instanceof Menu menu) {
        addItems(dialog, menu.getItems(), actions);
      } else if (!item.isDisable()
          && item.getText() != null
          && !LEFT_ALONE.contains(item.getText())) {
        actions.put(dialog + "Menu › " + item.getText(), item::fire);
      }
    }
  }

  /** Waits until no request is on its way, and the window has stopped changing. */
  private void settle() {
    var log = app.workbench().planes().source().requests();
    var last = new AtomicReference<Object>();
    Waiting.promptly(
        () -> {
          var requests = log.entries();
          var now = List.of(requests.size(), app.texts());
          assertThat(last.getAndSet(now)).isEqualTo(now);
          assertThat(requests).noneMatch(request -> request.outcome().equals("waiting"));
          assertThat(App.onFx(app::reachable))
              .noneMatch(
                  node ->
                      node instanceof ProgressIndicator
                          || node.getStyleClass().contains("loading"));
        });
  }
}
