package planescope.support;

import java.util.ArrayDeque;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Function;

/** Works on all cores, and gives the results in the order of the input. */
public final class InParallel {
  /** Enough that one slow item does not idle the other cores, and few enough to bound memory. */
  private static final int AHEAD = 8 * Runtime.getRuntime().availableProcessors();

  private InParallel() {}

  /**
   * {@code sink} runs on this thread. The first failure in the input's order is thrown as it is.
   */
  public static <T, R> void map(List<T> items, Function<T, R> work, Consumer<R> sink) {
    var pool = Tasks.busyPool("work");
    try {
      var started = new ArrayDeque<Future<R>>();
      var rest = items.iterator();
      while (rest.hasNext() || !started.isEmpty()) {
        while (rest.hasNext() && started.size() < AHEAD) {
          var item = rest.next();
          started.add(pool.submit(() -> work.apply(item)));
        }
        sink.accept(started.remove().get());
      }
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException failure
          ? failure
          : new IllegalStateException(e);
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      throw new java.util.concurrent.CancellationException();
    } finally {
      pool.shutdownNow();
    }
  }
}
