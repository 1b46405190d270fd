package planescope.health;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import planescope.model.Condition;
import planescope.model.Health;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.LabelSelector;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.model.ResourceType;
import tools.jackson.databind.JsonNode;

/** A Service says nothing itself. It works when one of its endpoints is ready. */
public final class ServiceCheck implements HealthCheck {
  public static final String SERVICE_LABEL = "kubernetes.io/service-name";

  /** {@code unready} is a Pod behind an endpoint that is not ready. */
  private record Slice(
      long ready, long total, Optional<Relative> unready, Optional<Instant> changed) {}

  private static final Relation<Slice> SLICES =
      new Relation<>(ResourceType.ENDPOINT_SLICES, ServiceCheck::index);

  private record Unaddressed(ObjectName name, Map<String, String> labels, boolean isReady) {}

  /** By namespace, the Pods that have no IP address, and so are in no slice. */
  private static final Relation<Unaddressed> UNADDRESSED =
      new Relation<>(
          ResourceType.PODS,
          pod ->
              !pod.text("status", "podIP").isEmpty()
                      || Conventions.hasEnded(pod)
                      || pod.isTerminating()
                  ? Optional.empty()
                  : Optional.of(
                      Map.entry(
                          new ObjectName(pod.namespace(), ""),
                          new Unaddressed(
                              pod.objectName(),
                              pod.labels(),
                              pod.condition("Ready").filter(Condition::isTrue).isPresent()))));

  /**
   * By namespace, the labels that the Pods of a workload would have, had it not been scaled to
   * zero.
   */
  private static final List<Relation<Map<String, String>>> AT_ZERO =
      List.of(atZero("deployments", "Deployment"), atZero("statefulsets", "StatefulSet"));

  private static Relation<Map<String, String>> atZero(String plural, String kind) {
    return new Relation<>(
        new ResourceType(new KindId("apps", plural), "v1", kind, true),
        workload ->
            !workload.text("spec", "replicas").equals("0")
                ? Optional.empty()
                : Optional.of(
                    Map.entry(
                        new ObjectName(workload.namespace(), ""),
                        Json.textMap(workload.json(), "spec", "template", "metadata", "labels"))));
  }

  /** An endpoint that does not say is ready. */
  public static boolean isReady(JsonNode endpoint) {
    return !Json.text(endpoint, "conditions", "ready").equals("false");
  }

  private static Optional<Map.Entry<ObjectName, Slice>> index(Resource slice) {
    var service = slice.text("metadata", "labels", SERVICE_LABEL);
    var endpoints = Json.items(slice.json(), "endpoints");
    var unready =
        endpoints.stream()
            .filter(each -> !isReady(each) && Json.text(each, "targetRef", "kind").equals("Pod"))
            .map(
                each ->
                    Relative.pod(
                        new ObjectName(slice.namespace(), Json.text(each, "targetRef", "name"))))
            .findFirst();
    return service.isEmpty()
        ? Optional.empty()
        : Optional.of(
            Map.entry(
                new ObjectName(slice.namespace(), service),
                new Slice(
                    endpoints.stream().filter(ServiceCheck::isReady).count(),
                    endpoints.size(),
                    unready,
                    Times.lastWrite(slice))));
  }

  @Override
  public List<Relation<?>> relations() {
    return Stream.<Relation<?>>concat(Stream.of(SLICES, UNADDRESSED), AT_ZERO.stream()).toList();
  }

  @Override
  public Optional<Assessment> assess(KindId kind, Resource service) {
    if (!kind.equals(KindId.SERVICES)) {
      return Optional.empty();
    }
    var type = service.text("spec", "type");
    var own = Conventions.of(service).filter(Readiness::isProblem);
    if (type.equals("ExternalName") || own.isPresent()) {
      return Optional.of(Assessment.of(own));
    }
    var name = service.objectName();
    var selector = Json.textMap(service.json(), "spec", "selector");
    var created = service.created();
    var working =
        type.equals("LoadBalancer")
                && created.isPresent()
                && Json.items(service.json(), "status", "loadBalancer", "ingress").isEmpty()
            ? Readiness.busy(
                "Pending", "Its load balancer has no address.", Times.lastWrite(service))
            : Readiness.good("Ready");
    return Optional.of(
        Assessment.of(
            own,
            neighbours ->
                neighbours
                    .find(SLICES, name)
                    // The controller gives each selector a slice, so files without one say nothing.
                    .filter(slices -> !slices.isEmpty())
                    .map(
                        slices ->
                            slices.stream().anyMatch(slice -> slice.ready() > 0)
                                ? working
                                : withoutReadyEndpoint(slices, name, selector, neighbours))));
  }

  private static Readiness withoutReadyEndpoint(
      List<Slice> slices, ObjectName service, Map<String, String> selector, Neighbours neighbours) {
    long total = slices.stream().mapToLong(Slice::total).max().orElse(0);
    var since =
        slices.stream().flatMap(slice -> slice.changed().stream()).max(Comparator.naturalOrder());
    if (total == 0) {
      return withoutEndpoints(service, selector, neighbours).startedAt(since);
    }
    return Readiness.error(
            "None ready",
            total == 1
                ? "Its one endpoint is not ready."
                : "None of its " + total + " endpoints is ready.")
        .startedAt(since)
        .causedBy(slices.stream().flatMap(slice -> slice.unready().stream()).findFirst());
  }

  private static Readiness withoutEndpoints(
      ObjectName service, Map<String, String> selector, Neighbours neighbours) {
    if (selector.isEmpty()) {
      return Readiness.warning("No endpoints", "Its EndpointSlices are empty.");
    }
    var namespace = new ObjectName(service.namespace(), "");
    var unaddressed = neighbours.find(UNADDRESSED, namespace);
    var matching =
        unaddressed.orElse(List.of()).stream()
            .filter(pod -> pod.labels().entrySet().containsAll(selector.entrySet()))
            .toList();
    if (matching.isEmpty()
        && AT_ZERO.stream()
            .flatMap(relation -> neighbours.find(relation, namespace).orElse(List.of()).stream())
            .anyMatch(labels -> labels.entrySet().containsAll(selector.entrySet()))) {
      return new Readiness(
          Health.neutral("Scaled to 0"), "The workload behind it has no replicas.");
    } else if (unaddressed.isEmpty()) {
      return Readiness.warning(
          "No endpoints",
          "Its selector, " + LabelSelector.describe(selector) + ", gives it no endpoints.");
    } else if (matching.isEmpty()) {
      return Readiness.warning(
          "No endpoints", "No Pod matches its selector, " + LabelSelector.describe(selector) + ".");
    } else if (matching.stream().anyMatch(Unaddressed::isReady)) {
      // Neither the Service nor its Pods are at fault, but nothing shows that it works.
      return new Readiness(
          Health.neutral("No addresses"), "Its Pods are ready, but report no IP address.");
    }
    return Readiness.warning("No endpoints", "None of its Pods has started.")
        .causedBy(Optional.of(Relative.pod(matching.getFirst().name())));
  }
}
