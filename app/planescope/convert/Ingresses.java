package planescope.convert;

import java.util.List;
import java.util.Optional;
import planescope.model.ApiVersion;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.Resource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Follows pkg/apis/networking/v1beta1, in conversion.go and defaults.go. */
final class Ingresses {
  static final ApiVersion V1 = new ApiVersion("networking.k8s.io", "v1");

  private Ingresses() {}

  static Converted toV1(Resource ingress) {
    var json = ingress.copy().put("apiVersion", V1.toString());
    if (json.path("spec") instanceof ObjectNode spec) {
      if (spec.path("backend") instanceof ObjectNode backend) {
        spec.remove("backend");
        spec.set("defaultBackend", backend);
        nestService(backend);
      }
      for (var rule : Json.items(spec, "rules")) {
        for (var path : Json.items(rule, "http", "paths")) {
          if (path instanceof ObjectNode own) {
            nestService(own.path("backend"));
            if (!own.hasNonNull("pathType")) {
              own.put("pathType", "ImplementationSpecific");
            }
          }
        }
      }
    }
    return new Converted(new Resource(json), List.of(), false, true, Ingresses::origin);
  }

  private static void nestService(JsonNode node) {
    if (!(node instanceof ObjectNode backend)
        || !(backend.has("serviceName") || backend.has("servicePort"))) {
      return;
    }
    var name = backend.remove("serviceName");
    var port = backend.remove("servicePort");
    var service = backend.putObject("service");
    if (name != null) {
      service.set("name", name);
    }
    var nested = service.putObject("port");
    if (port != null) {
      nested.set(port.isString() ? "name" : "number", port);
    }
  }

  private static Optional<FieldPath> origin(FieldPath path) {
    var text = path.toString();
    return Optional.of(
        !text.startsWith("spec.")
            ? path
            : FieldPath.parse(
                text.replace("defaultBackend", "backend")
                    .replaceFirst("service\\.name$", "serviceName")
                    .replaceFirst("service\\.port\\.(name|number)$", "servicePort")));
  }
}
