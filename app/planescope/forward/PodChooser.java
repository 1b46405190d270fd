package planescope.forward;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import planescope.model.Condition;
import planescope.model.Json;
import planescope.model.Kind;
import planescope.model.KindId;
import planescope.model.LabelSelector;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.model.ResourceType;
import planescope.plane.PlaneException;
import planescope.plane.PlaneObject;
import planescope.plane.query.Query;
import planescope.trace.Dependents;

/**
 * Finds a running Pod for each connection of a forward. It keeps to one for as long as that runs.
 */
final class PodChooser {
  private final PlaneObject subject;
  private final int port;

  /** For a Pod, the workload that would replace it. */
  private final Optional<PlaneObject> maker;

  private volatile Optional<ObjectName> last;

  /** Blocks. */
  PodChooser(PlaneObject subject, int port) {
    this.subject = subject;
    this.port = port;
    this.last = Optional.of(subject.ref().name()).filter(_ -> is(KindId.PODS));
    // Looked up now, since a rollout may delete the ReplicaSet that leads to it.
    this.maker =
        is(KindId.PODS)
            ? controllerOf(subject)
                .map(
                    owner ->
                        owner.kind().id().equals(KindId.REPLICA_SETS)
                            ? controllerOf(owner).orElse(owner)
                            : owner)
            : Optional.empty();
  }

  private boolean is(KindId kind) {
    return subject.kind().id().equals(kind);
  }

  private static Optional<PlaneObject> controllerOf(PlaneObject owned) {
    var catalog = owned.catalog();
    return owned.object().owners().stream()
        .filter(Resource.Owner::controller)
        .findFirst()
        .flatMap(
            owner ->
                catalog
                    .served(owner.apiVersion().group(), owner.kind())
                    .filter(Kind::namespaced)
                    .flatMap(
                        kind ->
                            PlaneException.findUnlessDenied(
                                () ->
                                    PlaneObject.find(
                                        catalog,
                                        kind,
                                        new ObjectName(
                                            owned.object().namespace(), owner.name())))));
  }

  /** Blocks, and throws if no Pod can take a connection. */
  PodPort choose() {
    var service = is(KindId.SERVICES) ? Optional.of(readService()) : Optional.<Resource>empty();
    var selector = service.map(PodChooser::selectorOf).orElse(Map.of());
    var kept =
        last.flatMap(name -> subject.ref().plane().find(ResourceType.PODS, name))
            .filter(
                pod -> isRunning(pod) && pod.labels().entrySet().containsAll(selector.entrySet()));
    // A Pod that the user chose is wanted even while it is not ready.
    var pod =
        kept.filter(found -> is(KindId.PODS) || isReady(found))
            .or(
                () ->
                    candidates(selector).stream()
                        .filter(PodChooser::isRunning)
                        .max(Comparator.comparing(PodChooser::isReady)))
            .orElseThrow(
                () ->
                    unavailable(
                        is(KindId.PODS)
                            ? subject + " is not running, and no Pod has replaced it."
                            : subject + " has no running Pod."));
    last = Optional.of(pod.objectName());
    return new PodPort(pod.objectName(), service.map(found -> targetPort(found, pod)).orElse(port));
  }

  private Resource readService() {
    return subject.ref().plane().get(subject.type(), subject.ref().name());
  }

  private static Map<String, String> selectorOf(Resource service) {
    var selector = Json.textMap(service.json(), "spec", "selector");
    if (selector.isEmpty()) {
      throw unavailable(service + " has no selector, so it has no Pod to forward to.");
    }
    return selector;
  }

  private List<Resource> candidates(Map<String, String> selector) {
    if (is(KindId.SERVICES)) {
      return subject
          .ref()
          .plane()
          .listAll(
              Query.of(ResourceType.PODS, Query.Form.OBJECTS)
                  .inNamespace(subject.object().namespace())
                  .withLabels(LabelSelector.describe(selector)));
    } else if (!is(KindId.PODS)) {
      return podsOf(subject);
    }
    return maker.stream()
        .flatMap(
            workload ->
                podsOf(workload).stream().filter(pod -> replacesSubject(workload.kind().id(), pod)))
        .toList();
  }

  /** The Pods of a StatefulSet or a DaemonSet can't stand in for each other. */
  private boolean replacesSubject(KindId workload, Resource pod) {
    if (workload.equals(KindId.STATEFUL_SETS)) {
      return pod.name().equals(subject.object().name());
    }
    return !workload.equals(KindId.DAEMON_SETS)
        || pod.text("spec", "nodeName").equals(subject.object().text("spec", "nodeName"));
  }

  private static List<Resource> podsOf(PlaneObject workload) {
    return Dependents.requirePods(workload.ref().read().orElse(workload));
  }

  private int targetPort(Resource service, Resource pod) {
    var target =
        Json.items(service.json(), "spec", "ports").stream()
            .filter(each -> Ports.isTcp(each) && each.path("port").asInt(0) == port)
            .findFirst()
            .orElseThrow(() -> unavailable(service + " has no TCP port " + port + "."))
            .path("targetPort");
    if (!target.isString()) {
      return target.asInt(port);
    }
    return Ports.of(pod).stream()
        .filter(each -> each.name().equals(target.stringValue()))
        .findFirst()
        .orElseThrow(() -> unavailable(pod + " has no port named " + target.stringValue() + "."))
        .number();
  }

  private static boolean isRunning(Resource pod) {
    return pod.text("status", "phase").equals("Running") && !pod.isTerminating();
  }

  private static boolean isReady(Resource pod) {
    return pod.condition("Ready").filter(Condition::isTrue).isPresent();
  }

  private static PlaneException unavailable(String why) {
    return new PlaneException(PlaneException.Reason.UNAVAILABLE, why);
  }
}
