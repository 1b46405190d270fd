package planescope.validation.cel;

import com.google.common.primitives.UnsignedLong;
import java.time.Duration;
import java.util.List;

/**
 * A guess at the sum of an empty list. The server knows the items' type from its type check; here,
 * each zero is tried until the rule's operators take it.
 */
final class EmptySum {
  static final List<Object> ZEROS = List.of(0L, 0.0, Duration.ZERO, UnsignedLong.ZERO);
  static final ScopedValue<EmptySum> CURRENT = ScopedValue.newInstance();

  private final Object zero;
  private boolean used;

  EmptySum(Object zero) {
    this.zero = zero;
  }

  Object use() {
    used = true;
    return zero;
  }

  boolean wasUsed() {
    return used;
  }
}
