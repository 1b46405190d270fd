package planescope.multicluster;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import planescope.health.Assessment;
import planescope.health.HealthCheck;
import planescope.health.Neighbours;
import planescope.health.Readiness;
import planescope.health.Relation;
import planescope.health.Relative;
import planescope.model.Health;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.model.ResourceType;

/**
 * The health of ServiceExports, and of ServiceImports with their endpoints and their export's
 * conflict.
 */
public final class MulticlusterHealth implements HealthCheck {
  private static final Map<KindId, Relation<String>> CONFLICTS =
      Map.of(
          ServiceImport.KIND,
          conflictsOf(ServiceExport.KIND, "v1alpha1"),
          ServiceImport.OF_GKE,
          conflictsOf(ServiceExport.OF_GKE, "v1"));

  private static Relation<String> conflictsOf(KindId kind, String version) {
    return new Relation<>(
        new ResourceType(kind, version, "ServiceExport", true),
        object -> {
          var export = new ServiceExport(object);
          return export
              .conflict()
              .flatMap(_ -> export.trouble())
              .map(why -> Map.entry(object.objectName(), why));
        });
  }

  @Override
  public List<Relation<?>> relations() {
    return Stream.<Relation<?>>concat(Stream.of(Slice.ALL), CONFLICTS.values().stream()).toList();
  }

  @Override
  public Optional<Assessment> assess(KindId kind, Resource object) {
    if (ServiceExport.KINDS.contains(kind)) {
      return Optional.of(Assessment.of(Optional.of(new ServiceExport(object).readiness())));
    }
    var conflicts = CONFLICTS.get(kind);
    if (conflicts == null) {
      return Optional.empty();
    }
    var own = new ServiceImport(object).own();
    return Optional.of(
        Assessment.of(own.readiness(), neighbours -> inContext(kind, own, conflicts, neighbours)));
  }

  private static Optional<Readiness> inContext(
      KindId kind, ImportState.Own own, Relation<String> conflicts, Neighbours neighbours) {
    var state = new ImportState(own, neighbours);
    var found = state.readiness();
    if (found.filter(readiness -> readiness.health().level() == Health.Level.ERROR).isPresent()) {
      return found;
    }
    var reasons = neighbours.find(conflicts, own.name()).orElse(List.of());
    if (reasons.isEmpty()) {
      return found;
    }
    var ready =
        state
            .endpoints()
            .map(all -> ", " + all.ready() + " of " + all.total() + " ready")
            .orElse("");
    return Optional.of(
        Readiness.warning("Conflict" + ready, reasons.getFirst())
            .causedBy(Optional.of(new Relative(kind.group(), "ServiceExport", own.name()))));
  }
}
