package planescope.action;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.IntConsumer;
import planescope.plane.PlaneException;
import planescope.support.Tasks;

/** Works on several objects at once, but never on so many that a server would suffer. */
public final class Concurrently {
  static final int MAX_AT_ONCE = 8;

  private Concurrently() {}

  /** Blocks. The results are in the inputs' order; {@code progress} hears how many are done. */
  static <T, R> List<R> map(List<T> inputs, Function<T, R> work, IntConsumer progress) {
    return map(inputs, MAX_AT_ONCE, work, progress);
  }

  public static <T, R> List<R> map(
      List<T> inputs, int atOnce, Function<T, R> work, IntConsumer progress) {
    var threads = Tasks.pool("batch", atOnce);
    var done = new AtomicInteger();
    try {
      var futures = new ArrayList<Future<R>>();
      for (var input : inputs) {
        futures.add(
            threads.submit(
                () -> {
                  var result = work.apply(input);
                  progress.accept(done.incrementAndGet());
                  return result;
                }));
      }
      var results = new ArrayList<R>();
      for (var future : futures) {
        results.add(future.get());
      }
      return results;
    } catch (InterruptedException _) {
      throw PlaneException.cancelled();
    } catch (ExecutionException e) {
      throw PlaneException.of(requireNonNull(e.getCause()));
    } finally {
      threads.shutdownNow();
    }
  }
}
