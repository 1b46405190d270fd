package planescope.pause;

import java.util.List;
import java.util.stream.Stream;
import planescope.model.Kind;
import planescope.plane.PlaneObject;

/** Every way to pause that the app knows. */
final class Mechanisms {
  /** An object's first mechanism with a verb is the one that "Pause" uses. */
  static final List<PauseMechanism> ALL =
      Stream.of(
              CrossplaneMechanisms.ALL,
              ClusterApiMechanisms.ALL,
              HostedMechanisms.ALL,
              WorkloadMechanisms.ALL,
              DeliveryMechanisms.ALL)
          .flatMap(List::stream)
          .toList();

  private Mechanisms() {}

  static Stream<PauseMechanism> of(Kind kind) {
    return ALL.stream().filter(mechanism -> mechanism.scope().kinds().test(kind));
  }

  static List<PauseMechanism> of(PlaneObject subject) {
    return ALL.stream().filter(mechanism -> mechanism.scope().covers(subject)).toList();
  }
}
