package planescope.bench;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Labeled;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;
import javafx.scene.shape.Rectangle;
import javafx.stage.Stage;
import javafx.stage.Window;
import planescope.views.common.Controls;

/**
 * Works the window of this JVM by mouse and keyboard, and tells when things are on screen. It uses
 * no test library, which would add to the memory that is measured.
 */
final class Puppet {
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  private final Scene scene;
  private final Robot robot;
  private final Thread fxThread;

  /** Waits for the window. */
  Puppet() {
    await(
        () ->
            Thread.getAllStackTraces().keySet().stream()
                .anyMatch(thread -> thread.getName().equals("JavaFX Application Thread")));
    await(() -> onFx(() -> !Window.getWindows().isEmpty()));
    scene =
        onFx(
            () ->
                Window.getWindows().stream()
                    .filter(Stage.class::isInstance)
                    .toList()
                    .getLast()
                    .getScene());
    robot = onFx(Robot::new);
    fxThread = onFx(Thread::currentThread);
  }

  static <T> T onFx(Supplier<T> work) {
    return CompletableFuture.supplyAsync(work, Platform::runLater).join();
  }

  static void doOnFx(Runnable work) {
    CompletableFuture.runAsync(work, Platform::runLater).join();
  }

  static void rest(Duration time) {
    for (long end = System.nanoTime() + time.toNanos(); System.nanoTime() < end; ) {
      LockSupport.parkNanos(end - System.nanoTime());
    }
  }

  static void await(BooleanSupplier condition) {
    for (long end = System.nanoTime() + PATIENCE.toNanos();
        !condition.getAsBoolean();
        rest(Duration.ofMillis(10))) {
      if (System.nanoTime() > end) {
        throw new IllegalStateException("The window never got there.");
      }
    }
  }

  /** Waits until the app has nothing to do, as it has while a person looks at it. */
  static void settle() {
    settle(Duration.ofMillis(500));
  }

  private static void settle(Duration quiet) {
    Supplier<Duration> used = () -> ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    await(
        () -> {
          var before = used.get();
          rest(quiet);
          return used.get().minus(before).compareTo(quiet.dividedBy(4)) < 0;
        });
  }

  /** Call it on the FX thread. */
  <T> Optional<T> lookup(String selector, Class<T> type) {
    return Optional.ofNullable(scene.lookup(selector)).map(type::cast);
  }

  <T> T find(String selector, Class<T> type) {
    await(() -> onFx(() -> lookup(selector, type).isPresent()));
    return onFx(() -> lookup(selector, type).orElseThrow());
  }

  /** Waits for a control, by its text or its accessible name. */
  private Node named(String selector, String name) {
    Supplier<Optional<Node>> target =
        () ->
            scene.getRoot().lookupAll(selector).stream()
                .filter(
                    node ->
                        Controls.isShown(node)
                            && node instanceof Labeled control
                            && (name.equals(control.getText())
                                || name.equals(control.getAccessibleText())))
                .findFirst();
    await(() -> onFx(target).isPresent());
    return onFx(target).orElseThrow();
  }

  void pointAt(String selector, String name) {
    var node = named(selector, name);
    settle();
    doOnFx(
        () -> {
          var bounds = node.localToScreen(node.getLayoutBounds());
          robot.mouseMove(bounds.getCenterX(), bounds.getCenterY());
        });
    settle();
  }

  /** Works the buttons with these texts, one after the other. */
  void fire(String selector, String... names) {
    for (var name : names) {
      doOnFx(((ButtonBase) named(selector, name))::fire);
      settle(Duration.ofMillis(150));
    }
  }

  /** Returns the time just before the click. */
  long click() {
    long now = System.nanoTime();
    doOnFx(() -> robot.mouseClick(MouseButton.PRIMARY));
    return now;
  }

  void press(KeyCode... keys) {
    doOnFx(
        () -> {
          List.of(keys).forEach(robot::keyPress);
          List.of(keys).reversed().forEach(robot::keyRelease);
        });
  }

  /** The time at which the first frame that meets {@code condition} has been drawn. */
  CompletableFuture<Long> painted(BooleanSupplier condition) {
    var drawn = new CompletableFuture<Long>();
    doOnFx(
        () ->
            scene.addPostLayoutPulseListener(
                new Runnable() {
                  @Override
                  public void run() {
                    if (condition.getAsBoolean()) {
                      scene.removePostLayoutPulseListener(this);
                      Platform.runLater(
                          () -> {
                            // The one render thread takes this job only after the frame.
                            new Rectangle(1, 1).snapshot(null, null);
                            drawn.complete(System.nanoTime());
                          });
                    }
                  }
                }));
    doOnFx(Platform::requestNextPulse);
    return drawn.orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS);
  }

  long fxThreadNanos() {
    return ManagementFactory.getThreadMXBean().getThreadCpuTime(fxThread.threadId());
  }

  static <T> void sort(TableView<T> table, String heading) {
    var column =
        table.getColumns().stream()
            .filter(each -> each.getText().equals(heading))
            .findFirst()
            .orElseThrow();
    column.setSortType(TableColumn.SortType.DESCENDING);
    table.getSortOrder().setAll(List.of(column));
  }

  /** Ends the process, or the window would stay open for ever. */
  static void giveUp(Thread thread, Throwable failure) {
    System.err.println(
        thread.getName() + ": " + failure + " at " + Arrays.toString(failure.getStackTrace()));
    Runtime.getRuntime().halt(1);
  }
}
