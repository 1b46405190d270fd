package planescope.admission;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.schema.KindSchema;
import planescope.validation.builtin.ServiceRules;
import tools.jackson.databind.JsonNode;

/** The fields of an object whose values only the server knows. */
final class UnknownFields {
  /** By kind, the fields that a server fills in from its own settings or from other objects. */
  private static final Map<String, List<String>> CHOSEN =
      Map.of(
          "Pod", List.of("priority", "preemptionPolicy", "serviceAccount", "serviceAccountName"),
          "PersistentVolumeClaim", List.of("storageClassName"),
          "Ingress", List.of("ingressClassName"));

  private UnknownFields() {}

  /** Their names. {@code json} has what {@link ServerAdditions} adds. */
  static Set<String> in(KindSchema kind, JsonNode json, boolean isUpdate) {
    var names = new TreeSet<String>();
    var spec = json.path("spec");
    if (!kind.isComplete()) { // The defaults of such a kind are not known.
      names.addAll(kind.root().properties().keySet());
      List.of("apiVersion", "kind", "metadata").forEach(names::remove);
    } else if (kind.type().id().equals(KindId.SERVICES)) {
      names.addAll(unallocatedIn(spec));
    }
    if (kind.builtIn() && !isUpdate) {
      if (kind.hasStatusSubresource()) {
        names.add("status");
      }
      CHOSEN.getOrDefault(kind.type().kind(), List.of()).stream()
          .filter(name -> !spec.has(name))
          .forEach(names::add);
    }
    return names;
  }

  private static List<String> unallocatedIn(JsonNode service) {
    var names = new ArrayList<String>();
    if (!Json.text(service, "type").equals("ExternalName")) {
      names.addAll(List.of("clusterIP", "clusterIPs", "ipFamilies", "ipFamilyPolicy"));
    }
    if (ServiceRules.hasHealthCheck(service)) {
      names.add("healthCheckNodePort");
    }
    names.removeIf(service::has);
    if (ServiceRules.getsNodePorts(service)
        && Json.items(service, "ports").stream().anyMatch(port -> !port.has("nodePort"))) {
      names.add("nodePort");
    }
    return names;
  }
}
