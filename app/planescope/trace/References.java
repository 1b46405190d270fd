package planescope.trace;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import planescope.model.ApiVersion;
import planescope.model.Json;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.pause.Composition;
import tools.jackson.databind.JsonNode;

/** The objects that another names in its spec, other than its owners. */
final class References {
  private static final String GATEWAYS = "gateway.networking.k8s.io";
  private static final ApiVersion CORE = new ApiVersion("", "v1");

  private References() {}

  /** A route's parents and backends, and what a Pod can't start without. */
  static List<Composition.Reference> of(Resource object) {
    var found = new LinkedHashSet<Composition.Reference>();
    var spec = object.json().path("spec");
    var group = object.apiVersion().group();
    if (group.isEmpty() && object.kind().equals("Pod")) {
      addOfPod(spec, object.namespace(), found);
    } else if (group.equals(GATEWAYS) && object.kind().endsWith("Route")) {
      for (var parent : Json.items(spec, "parentRefs")) {
        found.add(ofRoute(parent, GATEWAYS, "Gateway", object.namespace()));
      }
      for (var rule : Json.items(spec, "rules")) {
        Json.items(rule, "backendRefs")
            .forEach(backend -> found.add(ofRoute(backend, "", "Service", object.namespace())));
      }
    } else if (group.equals("networking.k8s.io") && object.kind().equals("Ingress")) {
      spec.findValues("service")
          .forEach(service -> add("Service", service, "name", object.namespace(), found));
    }
    return List.copyOf(found);
  }

  private static Composition.Reference ofRoute(
      JsonNode reference, String group, String kind, String namespace) {
    return new Composition.Reference(
        new ApiVersion(reference.path("group").asString(group), ""),
        reference.path("kind").asString(kind),
        new ObjectName(
            reference.path("namespace").asString(namespace), Json.text(reference, "name")));
  }

  private static void addOfPod(JsonNode spec, String namespace, Set<Composition.Reference> found) {
    for (var volume : Json.items(spec, "volumes")) {
      add("ConfigMap", volume.path("configMap"), "name", namespace, found);
      add("Secret", volume.path("secret"), "secretName", namespace, found);
      add(
          "PersistentVolumeClaim",
          volume.path("persistentVolumeClaim"),
          "claimName",
          namespace,
          found);
      for (var source : Json.items(volume, "projected", "sources")) {
        add("ConfigMap", source.path("configMap"), "name", namespace, found);
        add("Secret", source.path("secret"), "name", namespace, found);
      }
    }
    for (var list : List.of("initContainers", "containers")) {
      for (var container : Json.items(spec, list)) {
        for (var source : Json.items(container, "envFrom")) {
          add("ConfigMap", source.path("configMapRef"), "name", namespace, found);
          add("Secret", source.path("secretRef"), "name", namespace, found);
        }
        for (var variable : Json.items(container, "env")) {
          add(
              "ConfigMap",
              Json.at(variable, "valueFrom", "configMapKeyRef"),
              "name",
              namespace,
              found);
          add("Secret", Json.at(variable, "valueFrom", "secretKeyRef"), "name", namespace, found);
        }
      }
    }
  }

  private static void add(
      String kind,
      JsonNode reference,
      String field,
      String namespace,
      Set<Composition.Reference> found) {
    var name = Json.text(reference, field);
    if (!name.isEmpty() && !Json.isTrue(reference, "optional")) {
      found.add(new Composition.Reference(CORE, kind, new ObjectName(namespace, name)));
    }
  }
}
