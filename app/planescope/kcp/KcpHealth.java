package planescope.kcp;

import java.util.Optional;
import planescope.health.Assessment;
import planescope.health.HealthCheck;
import planescope.health.Readiness;
import planescope.health.Relative;
import planescope.model.Health;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.plane.Catalog;

/** The health of kcp's own kinds. A Workspace's includes its mount. */
public record KcpHealth(Addresses addresses) implements HealthCheck {
  @Override
  public Optional<Assessment> assess(KindId kind, Resource object) {
    if (kind.equals(Kcp.BINDINGS)) {
      return Optional.of(Assessment.of(Optional.of(new Binding(object).readiness())));
    } else if (!kind.equals(Kcp.WORKSPACES)) {
      return KcpStates.of(kind, object).map(found -> Assessment.of(Optional.of(found)));
    }
    var workspace = new Workspace(object);
    return Optional.of(
        workspace.mount().isEmpty()
            ? Assessment.of(workspace.readiness())
            : Assessment.of(
                workspace.readiness(),
                neighbours ->
                    Optional.of(
                        neighbours.remember(
                            object, () -> ofMount(workspace, neighbours.catalog())))));
  }

  private Readiness ofMount(Workspace workspace, Catalog parent) {
    var chain = MountChain.follow(addresses, parent, workspace).orElseThrow();
    var own =
        workspace
            .readinessAt(parent.plane().now())
            .filter(found -> found.health().needsAttention());
    if (chain.state().isBroken() || chain.state() == MountChain.State.CONNECTING) {
      return new Readiness(chain.state().health(), chain.why())
          .causedBy(
              chain
                  .object()
                  .map(
                      object ->
                          new Relative(
                              object.apiVersion().group(), object.kind(), object.objectName())));
    }
    return own.orElse(
        chain.state() == MountChain.State.UNKNOWN
            ? new Readiness(Health.neutral("Mount not readable"), chain.why())
            : Readiness.good("Ready"));
  }
}
