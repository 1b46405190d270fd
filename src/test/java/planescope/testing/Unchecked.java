package planescope.testing;

import java.util.concurrent.Callable;

/** Runs set-up code whose checked exceptions can only fail the test. */
public final class Unchecked {
  private Unchecked() {}

  public static <T> T get(Callable<T> work) {
    try {
      return work.call();
    } catch (RuntimeException e) {
      throw e;
    } catch (Exception e) {
      throw new IllegalStateException(e);
    }
  }
}
