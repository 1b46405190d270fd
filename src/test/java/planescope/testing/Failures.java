package planescope.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.Arrays;
import planescope.plane.PlaneException;

/** Checks how a request fails. */
public final class Failures {
  private Failures() {}

  public static void assertFails(Runnable request, PlaneException.Reason reason, String... parts) {
    var failure = catchThrowableOfType(PlaneException.class, request::run);
    assertThat(failure).as("a failure").isNotNull();
    assertThat(failure.reason()).as(failure.getMessage()).isEqualTo(reason);
    Arrays.stream(parts).forEach(part -> assertThat(failure).hasMessageContaining(part));
  }
}
