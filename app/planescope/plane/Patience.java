package planescope.plane;

import java.util.function.Supplier;

/** How long a read waits for a server that asks for time. */
public final class Patience {
  private static final ScopedValue<Boolean> BRIEF = ScopedValue.newInstance();

  private Patience() {}

  /**
   * For work that tries again by itself and says why meanwhile, as a live view does. Its reads fail
   * early.
   */
  public static void briefDuring(Runnable work) {
    ScopedValue.where(BRIEF, true).run(work);
  }

  public static <T> T briefFor(Supplier<T> work) {
    return ScopedValue.where(BRIEF, true).call(work::get);
  }

  public static boolean isBrief() {
    return BRIEF.isBound();
  }
}
