package planescope.validation.builtin;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import planescope.model.Json;
import planescope.validation.syntax.Patterns;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.BooleanNode;
import tools.jackson.databind.node.ObjectNode;

/** The defaults that depend on other fields. The rest are data. */
final class Defaults {
  private Defaults() {}

  /** The type's fixed defaults are in place, and those of the types below it are not yet. */
  static void fill(String goType, ObjectNode value) {
    switch (goType) {
      case "Container", "EphemeralContainer" ->
          value.putIfAbsent(
              "imagePullPolicy",
              Json.string(isLatest(Json.text(value, "image")) ? "Always" : "IfNotPresent"));
      case "Volume" -> {
        if (value.propertyNames().stream().allMatch("name"::equals)) {
          value.putObject("emptyDir");
        }
      }
      case "Namespace" -> {
        if (value.path("metadata") instanceof ObjectNode metadata
            && metadata.path("name").isString()
            && (!metadata.has("labels") || metadata.path("labels").isObject())) {
          Json.child(metadata, "labels").set("kubernetes.io/metadata.name", metadata.path("name"));
        }
      }
      case "Pod" -> ofPod(value.path("spec"));
      case "PodSpec" -> {
        value
            .optional("serviceAccount")
            .ifPresent(name -> value.putIfAbsent("serviceAccountName", name));
        value.optional("serviceAccountName").ifPresent(name -> value.set("serviceAccount", name));
      }
      case "DeploymentStrategy" -> fillRollingUpdate(value);
      case "StatefulSetUpdateStrategy" -> {
        if (value.putIfAbsent("type", Json.string("RollingUpdate")) == null) {
          value.putIfAbsent("rollingUpdate", Json.object());
        }
      }
      case "StatefulSetSpec" ->
          Json.items(value, "volumeClaimTemplates")
              .forEach(
                  claim -> {
                    if (claim instanceof ObjectNode typed) {
                      typed.put("apiVersion", "v1").put("kind", "PersistentVolumeClaim");
                    }
                  });
      case "ReplicationControllerSpec" ->
          Json.at(value, "template", "metadata")
              .optional("labels")
              .ifPresent(labels -> value.putIfAbsent("selector", labels.deepCopy()));
      case "ReplicationController" -> takeTemplateLabels(value);
      case "Job" -> {
        takeTemplateLabels(value);
        ofJob(value.path("spec"));
      }
      case "DaemonSetUpdateStrategy" -> {
        boolean rolls = fillRollingUpdate(value);
        if (value.path("rollingUpdate") instanceof ObjectNode rolling) {
          rolling.putIfAbsent("maxUnavailable", Json.number(rolls ? 1 : 0));
        }
      }
      case "CustomResourceDefinitionNames" -> {
        var kind = Json.text(value, "kind");
        // A kind that is no name is reported once.
        if (Form.KIND.fits(kind)) {
          value.putIfAbsent("singular", Json.string(kind.toLowerCase(Locale.ROOT)));
          value.putIfAbsent("listKind", Json.string(kind + "List"));
        }
      }
      case "ServiceSpec" -> ofService(value);
      case "ServicePort" -> {
        if (Json.text(value, "targetPort").isEmpty()
            ? !value.path("targetPort").isContainer()
            : value.path("targetPort").equals(Json.number(0))) {
          // A port that is out of range is reported once.
          value.remove("targetPort");
          value
              .optional("port")
              .filter(port -> port.isLong() && port.longValue() > 0 && port.longValue() < 65536)
              .ifPresent(port -> value.set("targetPort", port));
        }
      }
      case "NetworkPolicySpec" ->
          value.putIfAbsent(
              "policyTypes",
              value.has("egress")
                  ? Json.array().add("Ingress").add("Egress")
                  : Json.array().add("Ingress"));
      case "Subject" -> {
        if (Json.text(value, "kind").matches("User|Group")) {
          value.putIfAbsent("apiGroup", Json.string(AccessRules.GROUP));
        }
      }
      case "MutatingWebhook", "ValidatingWebhook" ->
          List.of("namespaceSelector", "objectSelector")
              .forEach(name -> value.putIfAbsent(name, Json.object()));
      default -> {}
    }
  }

  /** An image with neither a tag nor a digest is the latest. One that can't be read is not. */
  private static boolean isLatest(String image) {
    return Patterns.compile(
            "([-.a-zA-Z0-9]+(:\\d+)?/)?[a-z0-9]+(([._/]|__|-+)[a-z0-9]+)*(:latest(@.+)?)?")
        .matches(image);
  }

  private static void ofPod(JsonNode spec) {
    for (var container :
        Stream.of("containers", "initContainers")
            .flatMap(list -> Json.items(spec, list).stream())
            .toList()) {
      if (container.path("resources") instanceof ObjectNode resources
          && !(resources.has("requests") && !resources.path("requests").isObject())) {
        resources
            .path("limits")
            .properties()
            .forEach(
                limit ->
                    Json.child(resources, "requests")
                        .putIfAbsent(limit.getKey(), limit.getValue()));
      }
      for (var port :
          Json.isTrue(spec, "hostNetwork") ? Json.items(container, "ports") : List.<JsonNode>of()) {
        if (port instanceof ObjectNode own && own.has("containerPort")) {
          own.putIfAbsent("hostPort", own.path("containerPort"));
        }
      }
    }
  }

  /** Returns whether the strategy is a rolling update. */
  private static boolean fillRollingUpdate(ObjectNode strategy) {
    boolean rolls = Json.text(strategy, "type").equals("RollingUpdate");
    if (rolls) {
      strategy.putIfAbsent("rollingUpdate", Json.object());
    }
    return rolls;
  }

  private static void takeTemplateLabels(ObjectNode workload) {
    if (workload.path("metadata") instanceof ObjectNode metadata
        && Json.at(workload, "spec", "template", "metadata", "labels") instanceof ObjectNode labels
        // A label that is wrong is reported once.
        && labels
            .propertyStream()
            .allMatch(
                label ->
                    Form.QUALIFIED.fits(label.getKey())
                        && label.getValue().isString()
                        && Form.LABEL_VALUE.fits(label.getValue().stringValue()))) {
      metadata.putIfAbsent("labels", labels.deepCopy());
    }
  }

  private static void ofJob(JsonNode value) {
    if (value instanceof ObjectNode spec) {
      if (!spec.has("parallelism")) {
        spec.put("parallelism", 1L).putIfAbsent("completions", Json.number(1));
      }
      spec.putIfAbsent(
          "backoffLimit", Json.number(spec.has("backoffLimitPerIndex") ? Integer.MAX_VALUE : 6));
      spec.putIfAbsent(
          "podReplacementPolicy",
          Json.string(spec.has("podFailurePolicy") ? "Failed" : "TerminatingOrFailed"));
    }
  }

  private static void ofService(ObjectNode spec) {
    var type = Json.text(spec, "type");
    if (Json.text(spec, "sessionAffinity").equals("None")) {
      spec.remove("sessionAffinityConfig");
    } else {
      Json.child(Json.child(spec, "sessionAffinityConfig"), "clientIP");
    }
    if (ServiceRules.isExternal(spec)) {
      spec.putIfAbsent("externalTrafficPolicy", Json.string("Cluster"));
    }
    if (!type.equals("ExternalName")) {
      spec.putIfAbsent("internalTrafficPolicy", Json.string("Cluster"));
    }
    if (type.equals("LoadBalancer")) {
      spec.putIfAbsent("allocateLoadBalancerNodePorts", BooleanNode.TRUE);
    }
  }
}
