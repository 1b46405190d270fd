package planescope.multicluster;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import planescope.health.Readiness;
import planescope.model.Condition;
import planescope.model.Health;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.support.Words;

/** A typed reading of a ServiceExport. */
public record ServiceExport(Resource resource) {
  public static final KindId KIND = new KindId("multicluster.x-k8s.io", "serviceexports");

  public static final KindId OF_GKE = new KindId("net.gke.io", "serviceexports");
  public static final List<KindId> KINDS = List.of(KIND, OF_GKE);

  /** The kind that goes with a kind of import. */
  public static KindId kindFor(KindId imports) {
    return new KindId(imports.group(), KIND.plural());
  }

  /** True is the bad state here. */
  public Optional<Condition> conflict() {
    return resource.condition("Conflict").filter(Condition::isTrue);
  }

  private Optional<Condition> failure() {
    return Stream.of("Valid", "Ready", "Exported")
        .flatMap(type -> resource.condition(type).stream())
        .filter(Condition::isFalse)
        .findFirst();
  }

  public Health health() {
    if (conflict().isPresent()) {
      return Health.error("Conflict");
    }
    // Karmada never writes an export's status.
    if (resource.conditions().isEmpty() && Implementation.of(resource) == Implementation.KARMADA) {
      return Health.neutral("Declared");
    }
    return failure()
        .map(
            condition ->
                List.of("Pending", "AwaitingExport").contains(condition.reason())
                    ? Health.busy("Pending")
                    : Health.warning(condition.type().equals("Valid") ? "Invalid" : "Failed"))
        .orElse(
            resource
                    .condition("Ready")
                    .map(Condition::isTrue)
                    .orElseGet(() -> resource.conditions().stream().anyMatch(Condition::isTrue))
                ? Health.good("Exported")
                : Health.busy("Pending"));
  }

  Readiness readiness() {
    return new Readiness(
            health(),
            trouble()
                .orElse(health().needsAttention() ? "No controller has confirmed the export." : ""))
        .startedAt(resource.created());
  }

  /** What is wrong, in sentences; empty if nothing is. */
  public Optional<String> trouble() {
    return conflict()
        .map(ServiceExport::explain)
        .or(
            () ->
                failure()
                    .map(
                        condition ->
                            switch (condition.reason()) {
                              case "NoService" ->
                                  "No Service has this name, so nothing is exported.";
                              case "InvalidServiceType" ->
                                  "A Service of this type, such as ExternalName, can't be exported.";
                              default -> Words.sentence(condition.explanation());
                            }));
  }

  /**
   * Reasons are names such as PortConflict or, from Submariner, ConflictingPorts, joined by commas.
   */
  private static String explain(Condition conflict) {
    var subjects =
        Arrays.stream(conflict.reason().split(","))
            .map(String::strip)
            .filter(reason -> reason.matches(".+Conflict|Conflicting.+"))
            .map(
                reason ->
                    reason
                        .replaceFirst("Conflict$|^Conflicting", "")
                        .replaceAll("(?<=.)(?=[A-Z][a-z])", " ")
                        .toLowerCase(Locale.ROOT)
                        .replaceFirst("^ip ", "IP ")
                        .replaceFirst("^port$", "ports"))
            .toList();
    return ("The exporting clusters disagree"
            + (subjects.isEmpty() ? "" : " on " + String.join(" and ", subjects))
            + ". The oldest export wins, and ports are merged. "
            + conflict.message())
        .strip();
  }
}
