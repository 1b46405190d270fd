package planescope.bench;

import static java.util.stream.Collectors.joining;
import static planescope.bench.Puppet.doOnFx;
import static planescope.bench.Puppet.onFx;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListView;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.fxmisc.richtext.StyledTextArea;
import planescope.cli.Main;
import planescope.support.Words;

/**
 * The app with a stopwatch beside it. It takes one order a line on standard input, and answers each
 * with a line of times in nanoseconds.
 */
public final class Probe {
  private static final Duration BETWEEN_KEYS = Duration.ofMillis(70);
  private static final Duration BETWEEN_WORDS = Duration.ofMillis(700);

  private final Puppet window = new Puppet();

  private Probe() {}

  public static void main(String[] args) {
    listen();
    Main.main(args);
  }

  static void listen() {
    Thread.ofPlatform()
        .daemon()
        .uncaughtExceptionHandler(Puppet::giveUp)
        .start(
            () -> {
              var probe = new Probe();
              for (var order = IO.readln(); order != null; order = IO.readln()) {
                var words = order.split(" ", -1);
                IO.println(
                    probe.obey(words[0], Integer.parseInt(words[1])).stream()
                        .map(String::valueOf)
                        .collect(joining(" ")));
              }
              System.exit(0);
            });
  }

  private List<Long> obey(String order, int amount) {
    return switch (order) {
      case "open" -> open(amount);
      case "start" -> start();
      case "arrange" -> arrange();
      case "stalls" -> stalls(Duration.ofSeconds(amount));
      case "type" -> type(edit(), amount);
      case "floor-type" -> type(focusedArea(), amount);
      case "floor-open" -> openFloor();
      case "floor-filter" -> filterFloor();
      case "check" -> check(amount);
      case "walk" -> walk(amount);
      case "overview" -> overview();
      default -> throw new IllegalArgumentException(order);
    };
  }

  /** Answers once the window's content is on screen. */
  private List<Long> start() {
    return List.of(
        window.painted(() -> window.lookup("#home .count-tile", Node.class).isPresent()).join());
  }

  /** It runs in every frame, so it searches the scene only when it must. */
  private BooleanSupplier counts(int rows) {
    var wanted = Words.number(rows) + " ·";
    var count = new AtomicReference<>(new Label());
    return () -> {
      if (count.get().getScene() == null) {
        window.lookup("#count", Label.class).ifPresent(count::set);
      }
      return count.get().getText().startsWith(wanted) && !count.get().getText().endsWith("loading");
    };
  }

  /** From the click to the first rows, and to all of them. */
  private List<Long> open(int rows) {
    window.pointAt(".side-link", "Service imports");
    var first = window.painted(this::showsRows);
    var all = window.painted(counts(rows));
    long clicked = window.click();
    return List.of(first.join() - clicked, all.join() - clicked);
  }

  private boolean showsRows() {
    return window
        .lookup("#rows .table-cell.name-cell", Labeled.class)
        .filter(cell -> cell.getText() != null && !cell.getText().isEmpty())
        .isPresent();
  }

  private List<Long> openFloor() {
    window.pointAt(".side-link", "Service imports");
    var first = window.painted(this::showsRows);
    long clicked = window.click();
    return List.of(first.join() - clicked);
  }

  private List<Long> filterFloor() {
    var filter = window.find("#filter", TextField.class);
    return timeEach(
        window.find("#rows", TableView.class),
        IntStream.range(10, 21)
            .<Runnable>mapToObj(team -> () -> filter.setText("team-" + team))
            .toList());
  }

  /** From each change of the filter or the order to the new rows on screen. */
  private List<Long> arrange() {
    TableView<?> table = window.find("#rows", TableView.class);
    var filter = window.find("#filter", TextField.class);
    var changes = new ArrayList<Runnable>();
    Stream.of("team-7", "service-0001", "9090 team-12", "2001:db8::0:1", "")
        .forEach(text -> changes.add(() -> filter.setText(text)));
    Stream.of("Name", "Namespace", "IP", "Type", "Name")
        .forEach(heading -> changes.add(() -> Puppet.sort(table, heading)));
    changes.add(() -> table.getSortOrder().clear());
    return timeEach(table, changes);
  }

  private List<Long> timeEach(TableView<?> table, List<Runnable> changes) {
    var times = new ArrayList<Long>();
    for (var change : changes) {
      Puppet.settle();
      var before = onFx(() -> glimpse(table));
      var drawn = window.painted(() -> !glimpse(table).equals(before));
      long started = System.nanoTime();
      doOnFx(change);
      times.add(drawn.join() - started);
    }
    return times;
  }

  private static List<?> glimpse(TableView<?> table) {
    return List.of(table.getItems().size(), table.getItems().stream().limit(20).toList());
  }

  /** How long a task waits for the FX thread. Tasks go on being sent while others wait. */
  private List<Long> stalls(Duration time) {
    var waits = new ArrayList<Long>();
    for (long end = System.nanoTime() + time.toNanos();
        System.nanoTime() < end;
        Puppet.rest(Duration.ofMillis(5))) {
      long sent = System.nanoTime();
      Platform.runLater(() -> waits.add(System.nanoTime() - sent));
    }
    return onFx(() -> waits);
  }

  /** Opens the editor, with the caret behind the word "here". */
  private StyledTextArea<?, ?> edit() {
    window.pointAt(".toggle-label", "YAML");
    window.click();
    window.find("#yaml", StyledTextArea.class);
    window.pointAt(".icon-button", "Expand or shrink");
    window.click();
    return focusedArea();
  }

  private StyledTextArea<?, ?> focusedArea() {
    StyledTextArea<?, ?> area = window.find("#yaml", StyledTextArea.class);
    Puppet.settle();
    doOnFx(
        () -> {
          area.requestFocus();
          area.moveTo(area.getText().indexOf("here") + "here".length());
          area.requestFollowCaret();
        });
    Puppet.settle();
    return area;
  }

  /** All that the FX thread does between one key and the next, checks and frames included. */
  private List<Long> type(StyledTextArea<?, ?> area, int keys) {
    int length = onFx(area::getLength);
    var pressed = new AtomicLong();
    doOnFx(
        () ->
            area.getScene()
                .getWindow()
                .addEventFilter(KeyEvent.KEY_PRESSED, _ -> pressed.set(window.fxThreadNanos())));
    var times = new ArrayList<Long>();
    for (int i = 1; i <= keys; i++) {
      window.press(
          i % 20 == 0 || i % 20 > 10
              ? KeyCode.BACK_SPACE
              : KeyCode.getKeyCode(Character.toString('A' + i % 26)));
      Puppet.rest(BETWEEN_KEYS);
      times.add(window.fxThreadNanos() - pressed.get());
      if (i % 10 == 0) {
        Puppet.rest(BETWEEN_WORDS);
        if (onFx(area::getLength) != length + i % 20) {
          throw new IllegalStateException("Keys were lost.");
        }
      }
    }
    return times;
  }

  /** From a key that breaks or mends a CEL rule to the new list of problems. */
  private List<Long> check(int keys) {
    var area = edit();
    ListView<?> problems = window.find("#problems", ListView.class);
    var typed = new AtomicLong();
    var times = new LinkedBlockingQueue<Long>();
    doOnFx(
        () -> {
          area.plainTextChanges().subscribe(_ -> typed.set(System.nanoTime()));
          problems
              .visibleProperty()
              .addListener((_, _, _) -> times.add(System.nanoTime() - typed.get()));
        });
    for (int i = 0; i < keys; i++) {
      int before = times.size();
      window.press(i % 2 == 0 ? KeyCode.SLASH : KeyCode.BACK_SPACE);
      Puppet.await(() -> times.size() > before);
      Puppet.rest(Duration.ofMillis(300));
    }
    return List.copyOf(times);
  }

  /** From the click to the first line of what needs attention. */
  private List<Long> overview() {
    window.pointAt(".side-link", "Overview");
    var first = window.painted(() -> window.lookup("#attention .line", Node.class).isPresent());
    long clicked = window.click();
    return List.of(first.join() - clicked);
  }

  /** From the click that includes the workspaces below to all of them in the table. */
  private List<Long> walk(int rows) {
    window.pointAt(".icon-button", "Include or leave out the workspaces below");
    var all = window.painted(counts(rows));
    long clicked = window.click();
    return List.of(all.join() - clicked);
  }
}
