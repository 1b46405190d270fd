package planescope.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import planescope.cli.Main;

/**
 * Fails a test during which any thread threw, or the app logged an error of its own. JUnit finds it
 * as a service, so it applies to every test.
 */
public final class UnexpectedErrors implements BeforeEachCallback, AfterEachCallback {
  private static final Logger LOGGER = Logger.getLogger("planescope");
  private static final List<String> TRACES = new CopyOnWriteArrayList<>();
  private static final List<Class<?>> EXPECTED = new CopyOnWriteArrayList<>();

  static {
    LOGGER.addHandler(
        new Handler() {
          @Override
          public void publish(LogRecord entry) {
            TRACES.add(entry.getMessage());
          }

          @Override
          public void flush() {}

          @Override
          public void close() {}
        });
  }

  /** For a test that provokes this error on purpose. It then fails unless the error comes. */
  public static void expect(Class<? extends Throwable> type) {
    EXPECTED.add(type);
  }

  @Override
  public void beforeEach(ExtensionContext context) {
    Thread.setDefaultUncaughtExceptionHandler(UnexpectedErrors::onUncaught);
  }

  static void onUncaught(Thread thread, Throwable failure) {
    // The app's log leaves the message out.
    System.err.println("Uncaught in " + thread + ": " + failure);
    Main.onUncaught(thread, failure);
  }

  @Override
  public void afterEach(ExtensionContext context) {
    var traces = List.copyOf(TRACES);
    var expected = EXPECTED.stream().map(Class::getName).toList();
    TRACES.clear();
    EXPECTED.clear();
    assertThat(traces.stream().map(trace -> trace.lines().findFirst().orElseThrow()).distinct())
        .as("errors on other threads, or in the app's log:%n%s", String.join("\n", traces))
        .containsExactlyInAnyOrderElementsOf(expected);
  }
}
