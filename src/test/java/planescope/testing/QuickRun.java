package planescope.testing;

import org.junit.jupiter.api.Assumptions;

/**
 * {@code scripts/test --quick} leaves out each test at the point where it asks for something slow.
 */
final class QuickRun {
  private QuickRun() {}

  static boolean isOn() {
    return Boolean.getBoolean("quick");
  }

  static void skip(String need) {
    Assumptions.assumeFalse(isOn(), "A quick run has no " + need + ".");
  }
}
