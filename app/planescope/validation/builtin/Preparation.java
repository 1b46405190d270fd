package planescope.validation.builtin;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import planescope.model.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;

/** What the server's storage and its standard admission plugins change before the rules run. */
final class Preparation {
  private static final List<String> NODE_FAULTS =
      List.of("node.kubernetes.io/not-ready", "node.kubernetes.io/unreachable");

  private Preparation() {}

  static void apply(String kind, ObjectNode object, Optional<JsonNode> stored) {
    if (object.path("spec") instanceof ObjectNode spec) {
      var old = stored.map(json -> json.path("spec")).orElse(MissingNode.getInstance());
      switch (kind) {
        case "Service" -> ofService(spec, old);
        case "Namespace" -> stored.ifPresent(_ -> spec.remove("finalizers"));
        case "Pod" -> ofPod(spec, old);

        case "PersistentVolumeClaim" -> ofClaim(spec, old);
        default -> {}
      }
    }
  }

  private static void keep(ObjectNode spec, JsonNode old, String... names) {
    for (var name : names) {
      old.optional(name).ifPresent(value -> spec.putIfAbsent(name, value));
    }
  }

  /** The server clears what a new type has no use for, unless the user changed it. */
  private static void dropIfUnchanged(ObjectNode spec, JsonNode old, String... names) {
    if (Arrays.stream(names).allMatch(name -> spec.path(name).equals(old.path(name)))) {
      spec.remove(List.of(names));
    }
  }

  private static void ofService(ObjectNode spec, JsonNode old) {
    boolean hadAddress = old.isObject() && !Json.text(old, "type").equals("ExternalName");
    boolean hasAddress = !Json.text(spec, "type").equals("ExternalName");
    if (hadAddress && hasAddress) {
      keep(spec, old, "clusterIP", "clusterIPs", "ipFamilyPolicy");
    }
    if (!spec.has("clusterIPs")
        || (!spec.path("clusterIP").equals(old.path("clusterIP"))
            && spec.path("clusterIPs").equals(old.path("clusterIPs")))) {
      spec.remove("clusterIPs");
      spec.optional("clusterIP").ifPresent(address -> spec.putArray("clusterIPs").add(address));
    }
    if (hadAddress && !hasAddress) {
      dropIfUnchanged(spec, old, "clusterIP", "clusterIPs");
      dropIfUnchanged(spec, old, "ipFamilies");
      dropIfUnchanged(spec, old, "ipFamilyPolicy");
    }
    if (ServiceRules.hasNodePorts(old)
        && !ServiceRules.hasNodePorts(spec)
        && nodePortsOf(old).containsAll(nodePortsOf(spec))) {
      Json.items(spec, "ports")
          .forEach(
              port -> {
                if (port instanceof ObjectNode own) {
                  own.remove("nodePort");
                }
              });
    }
    if (ServiceRules.hasHealthCheck(old) && ServiceRules.hasHealthCheck(spec)) {
      keep(spec, old, "healthCheckNodePort");
    } else if (ServiceRules.hasHealthCheck(old)) {
      dropIfUnchanged(spec, old, "healthCheckNodePort");
    }
    if (Json.text(old, "type").equals("LoadBalancer")
        && !Json.text(spec, "type").equals("LoadBalancer")) {
      dropIfUnchanged(spec, old, "allocateLoadBalancerNodePorts");
      dropIfUnchanged(spec, old, "loadBalancerClass");
    }
    if (ServiceRules.isExternal(old) && !ServiceRules.isExternal(spec)) {
      dropIfUnchanged(spec, old, "externalTrafficPolicy");
    }
  }

  private static Set<JsonNode> nodePortsOf(JsonNode spec) {
    return Json.items(spec, "ports").stream()
        .flatMap(port -> port.optional("nodePort").stream())
        .collect(Collectors.toSet());
  }

  /** An update gets the tolerations that the stored Pod has, since the plugin may be off. */
  private static void ofPod(ObjectNode spec, JsonNode old) {
    keep(spec, old, "priority", "preemptionPolicy");
    for (var key : NODE_FAULTS) {
      if ((old.isMissingNode()
              || Json.items(old, "tolerations").stream()
                  .anyMatch(kept -> Json.text(kept, "key").equals(key)))
          && !(spec.has("tolerations") && !spec.path("tolerations").isArray())
          && Json.items(spec, "tolerations").stream()
              .noneMatch(
                  own ->
                      List.of("", key).contains(Json.text(own, "key"))
                          && Json.text(own, "effect").matches("|NoExecute"))) {
        spec.withArrayProperty("tolerations")
            .addObject()
            .put("key", key)
            .put("operator", "Exists")
            .put("effect", "NoExecute")
            .put("tolerationSeconds", 300L);
      }
    }
  }

  private static void ofClaim(ObjectNode spec, JsonNode old) {
    var source =
        Json.text(spec, "dataSource", "apiGroup") + "/" + Json.text(spec, "dataSource", "kind");
    if (!old.has("dataSource")
        && !spec.has("dataSourceRef")
        && !source.matches("/PersistentVolumeClaim|snapshot\\.storage\\.k8s\\.io/VolumeSnapshot")) {
      spec.remove("dataSource");
    }
    spec.optional("dataSource").ifPresent(given -> spec.putIfAbsent("dataSourceRef", given));
    spec.optional("dataSourceRef")
        .filter(given -> !given.has("namespace"))
        .ifPresent(given -> spec.putIfAbsent("dataSource", given));
  }

  /** A claim template takes the place of a volume with its name. */
  static void ofStatefulSet(ObjectNode spec) {
    var claimed =
        Json.items(spec, "volumeClaimTemplates").stream()
            .map(claim -> Json.text(claim, "metadata", "name"))
            .collect(Collectors.toSet());
    for (var volume : Json.items(spec, "template", "spec", "volumes")) {
      var name = Json.text(volume, "name");
      if (volume instanceof ObjectNode own && claimed.contains(name)) {
        own.retain("name").putObject("persistentVolumeClaim").put("claimName", name);
      }
    }
  }
}
