package planescope.multicluster;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import planescope.health.Assessment;
import planescope.health.HealthCheck;
import planescope.health.Relation;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.model.ResourceType;

/** The health of ServiceExports, and of ServiceImports with their endpoints. */
public final class MulticlusterHealth implements HealthCheck {
  private static final Relation<Resource> SLICES =
      new Relation<>(
          ResourceType.ENDPOINT_SLICES,
          slice ->
              Optional.of(slice.text("metadata", "labels", Endpoints.SERVICE_LABEL))
                  .filter(service -> !service.isEmpty())
                  .map(service -> Map.entry(new ObjectName(slice.namespace(), service), slice)));

  @Override
  public List<Relation<?>> relations() {
    return List.of(SLICES);
  }

  @Override
  public Optional<Assessment> assess(KindId kind, Resource object) {
    if (kind.equals(ServiceExport.KIND)) {
      return Optional.of(Assessment.of(Optional.of(new ServiceExport(object).readiness())));
    } else if (!kind.equals(ServiceImport.KIND)) {
      return Optional.empty();
    }
    var imported = new ServiceImport(object);
    var own = imported.readiness();
    var name = object.objectName();
    var clusters = imported.clusters();
    return Optional.of(
        Assessment.of(
            own,
            neighbours ->
                neighbours
                    .find(SLICES, name)
                    .flatMap(
                        slices ->
                            ServiceImport.byEndpoints(
                                own, clusters, Endpoints.byCluster(slices)))));
  }
}
