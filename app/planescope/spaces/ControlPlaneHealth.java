package planescope.spaces;

import java.util.Optional;
import planescope.health.Assessment;
import planescope.health.Conventions;
import planescope.health.HealthCheck;
import planescope.health.Readiness;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.support.Words;

/** The health of a Space's ControlPlanes. */
public final class ControlPlaneHealth implements HealthCheck {
  @Override
  public Optional<Assessment> assess(KindId kind, Resource object) {
    return kind.equals(ControlPlaneFinder.KIND)
        ? Optional.of(Assessment.of(of(object)))
        : Optional.empty();
  }

  /** Empty for a manifest. */
  static Optional<Readiness> of(Resource controlPlane) {
    if (controlPlane.isTerminating()) {
      return Conventions.of(controlPlane);
    }
    var failedRestore =
        controlPlane
            .condition("Restored")
            .filter(each -> each.isFalse() && each.reason().equals("Failed"));
    var ready = controlPlane.condition("Ready");
    if (failedRestore.isPresent()) {
      return failedRestore.map(
          each ->
              Readiness.error("Restore failed", Words.sentence(each.explanation()))
                  .startedAt(each.since()));
    } else if (ready.filter(each -> each.reason().equals("RestorePending")).isPresent()) {
      return ready.map(
          each ->
              Readiness.busy(
                  "Restoring", "The control plane is being restored from a backup.", each.since()));
    }
    var own = Conventions.of(controlPlane);
    if (ready.isEmpty()
        && own.filter(Readiness::isProblem).isEmpty()
        && !controlPlane.uid().isEmpty()) {
      return Optional.of(
          Readiness.warning(
                  "No status", "No controller has reported whether the control plane is ready.")
              .startedAt(controlPlane.created()));
    }
    return own;
  }
}
