package planescope.admission;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.schema.KindSchema;
import planescope.secret.Secrets;
import planescope.validation.Validator;
import planescope.validation.builtin.ServiceRules;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What a server adds to an object after its defaults, and before it asks the policies. */
final class ServerAdditions {
  /** No policy can depend on which UID a new object gets. */
  private static final String NEW_UID = "00000000-0000-4000-8000-000000000000";

  private static final Set<String> COUNT_GENERATIONS =
      Set.of(
          "CronJob",
          "CustomResourceDefinition",
          "DaemonSet",
          "Deployment",
          "Ingress",
          "IngressClass",
          "Job",
          "MutatingWebhookConfiguration",
          "NetworkPolicy",
          "Pod",
          "PodDisruptionBudget",
          "PodTemplate",
          "ReplicaSet",
          "ReplicationController",
          "StatefulSet",
          "ValidatingWebhookConfiguration");

  private ServerAdditions() {}

  /** {@code stored} has its defaults already. */
  static ObjectNode apply(KindSchema kind, Resource submitted, Optional<Resource> stored) {
    var json = Validator.decoded(kind, submitted).copy();
    Validator.prepare(kind, json, stored);
    if (kind.type().id().equals(KindId.SECRETS)) {
      Secrets.encodeStringData(json);
    }
    if (stored.isPresent()) {
      update(kind, json, stored.get());
    } else {
      create(kind, submitted, json);
    }
    return json;
  }

  /** A manifest leaves these out, and an update does not give them up. */
  private static void keepAllocated(ObjectNode service, JsonNode old) {
    if (service.path("clusterIPs").equals(old.path("clusterIPs"))) {
      old.optional("ipFamilies").ifPresent(families -> service.putIfAbsent("ipFamilies", families));
    }
    var taken = Json.items(service, "ports").stream().map(port -> port.path("nodePort")).toList();
    for (var port :
        ServiceRules.getsNodePorts(service) ? Json.items(service, "ports") : List.<JsonNode>of()) {
      for (var before : Json.items(old, "ports")) {
        if (before.has("nodePort")
            && before.path("name").equals(port.path("name"))
            && !taken.contains(before.path("nodePort"))) {
          port.asObject().putIfAbsent("nodePort", before.path("nodePort"));
        }
      }
    }
  }

  private static void update(KindSchema kind, ObjectNode json, Resource stored) {
    var metadata = Json.child(json, "metadata");
    var old = stored.json().path("metadata");
    for (var name : List.of("uid", "creationTimestamp", "resourceVersion")) {
      old.optional(name).ifPresent(value -> metadata.putIfAbsent(name, value));
    }
    if (kind.type().id().equals(KindId.SERVICES) && json.path("spec") instanceof ObjectNode spec) {
      keepAllocated(spec, stored.json().path("spec"));
    }
    if (kind.type().id().equals(KindId.NAMESPACES)) {
      stored.json().optional("spec").ifPresent(spec -> json.set("spec", spec));
    }
    if (old.has("generation")) {
      var outside = List.of("metadata", "status");
      boolean isSame =
          json.deepCopy().without(outside).equals(stored.copy().without(outside))
              // A Deployment hands its annotations on to its ReplicaSets.
              && (!kind.type().id().equals(KindId.DEPLOYMENTS)
                  || metadata.path("annotations").equals(old.path("annotations")));
      metadata.put("generation", old.path("generation").asLong(0) + (isSame ? 0 : 1));
    }
  }

  private static void create(KindSchema kind, Resource submitted, ObjectNode json) {
    var metadata =
        Json.child(json, "metadata")
            .put("uid", NEW_UID)
            .put("creationTimestamp", Instant.now().truncatedTo(ChronoUnit.SECONDS).toString());
    if (Json.text(metadata, "name").isEmpty()) {
      metadata.put("name", Validator.nameFrom(Json.text(metadata, "generateName")));
    }
    if (!kind.builtIn() || COUNT_GENERATIONS.contains(kind.type().kind())) {
      metadata.put("generation", 1L);
    }
    var spec = json.path("spec") instanceof ObjectNode given ? given : Json.object();
    switch (kind.builtIn() ? kind.type().kind() : "") {
      case "DaemonSet" ->
          Json.child(metadata, "annotations").put("deprecated.daemonset.template.generation", "1");
      case "Job" -> addSelector(metadata, spec, !submitted.labels().isEmpty());
      case "Namespace" -> addOnce(Json.child(json, "spec"), "kubernetes");
      case "PersistentVolume" -> addOnce(metadata, "kubernetes.io/pv-protection");
      case "PersistentVolumeClaim" -> addOnce(metadata, "kubernetes.io/pvc-protection");
      case "Pod" -> addLabelKeys(metadata, spec);
      case "StatefulSet" -> spec.putIfAbsent("serviceName", Json.string(""));
      default -> {}
    }
  }

  private static void addOnce(ObjectNode owner, String finalizer) {
    if (!Json.texts(owner, "finalizers").contains(finalizer)) {
      owner.withArrayProperty("finalizers").add(finalizer);
    }
  }

  private static void addSelector(ObjectNode metadata, ObjectNode spec, boolean hasOwnLabels) {
    if (Json.isTrue(spec, "manualSelector")) {
      return;
    }
    var labels = Json.child(Json.child(Json.child(spec, "template"), "metadata"), "labels");
    // Labels that a Job took from its template are the same Go map, and so gain these too.
    if (!hasOwnLabels && metadata.has("labels")) {
      metadata.set("labels", labels);
    }
    for (var prefix : List.of("", "batch.kubernetes.io/")) {
      labels
          .put(prefix + "job-name", Json.text(metadata, "name"))
          .put(prefix + "controller-uid", NEW_UID);
    }
    Json.child(Json.child(spec, "selector"), "matchLabels")
        .put("batch.kubernetes.io/controller-uid", NEW_UID);
  }

  /** A term's matchLabelKeys become requirements of its selector. */
  private static void addLabelKeys(JsonNode metadata, JsonNode spec) {
    var terms = new ArrayList<>(Json.items(spec, "topologySpreadConstraints"));
    for (var side : List.of("podAffinity", "podAntiAffinity")) {
      var affinity = Json.at(spec, "affinity", side);
      terms.addAll(Json.items(affinity, "requiredDuringSchedulingIgnoredDuringExecution"));
      Json.items(affinity, "preferredDuringSchedulingIgnoredDuringExecution")
          .forEach(weighted -> terms.add(weighted.path("podAffinityTerm")));
    }
    var labels = Json.textMap(metadata, "labels");
    for (var term : terms) {
      for (var list : List.of("matchLabelKeys", "mismatchLabelKeys")) {
        for (var key : Json.texts(term, list)) {
          if (labels.containsKey(key)
              && term.path("labelSelector") instanceof ObjectNode selector) {
            selector
                .withArrayProperty("matchExpressions")
                .addObject()
                .put("key", key)
                .put("operator", list.startsWith("match") ? "In" : "NotIn")
                .putArray("values")
                .add(labels.get(key));
          }
        }
      }
    }
  }
}
