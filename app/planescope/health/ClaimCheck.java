package planescope.health;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import planescope.model.Health;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.model.ResourceType;

/**
 * A pending PersistentVolumeClaim may be waiting for its first Pod, or for a class that is not
 * there.
 */
public final class ClaimCheck implements HealthCheck {
  private static final Relation<String> BINDING_MODES =
      new Relation<>(
          new ResourceType(
              new KindId("storage.k8s.io", "storageclasses"), "v1", "StorageClass", false),
          storageClass ->
              Optional.of(
                  Map.entry(storageClass.objectName(), storageClass.text("volumeBindingMode"))));

  @Override
  public List<Relation<?>> relations() {
    return List.of(BINDING_MODES);
  }

  @Override
  public Optional<Assessment> assess(KindId kind, Resource claim) {
    if (!kind.equals(KindId.CLAIMS) || !claim.text("status", "phase").equals("Pending")) {
      return Optional.empty();
    }
    var created = claim.created();
    var own = Optional.of(Readiness.busy("Pending", "No volume is bound to the claim.", created));
    var className = claim.text("spec", "storageClassName");
    boolean hasConsumer = !claim.annotation("volume.kubernetes.io/selected-node").isEmpty();
    if (className.isEmpty()) {
      return Optional.of(Assessment.of(own));
    }
    return Optional.of(
        Assessment.of(
            own,
            neighbours ->
                neighbours
                    .find(BINDING_MODES, new ObjectName("", className))
                    .flatMap(
                        modes -> {
                          if (modes.isEmpty()
                              && neighbours.catalog().plane().server().isPresent()) {
                            return Optional.of(
                                Readiness.warning(
                                        "Pending",
                                        "No volume is bound to the claim, and its StorageClass "
                                            + className
                                            + " does not exist.")
                                    .startedAt(created));
                          }
                          return modes.contains("WaitForFirstConsumer") && !hasConsumer
                              ? Optional.of(new Readiness(Health.neutral("Waiting for a Pod"), ""))
                              : Optional.empty();
                        })));
  }
}
