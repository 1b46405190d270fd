package planescope.forward;

import java.util.List;
import java.util.stream.Stream;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.plane.PlaneException;
import tools.jackson.databind.JsonNode;

/** The TCP ports that an object declares. */
public final class Ports {
  /** {@code name} may be empty. */
  public record Declared(int number, String name) {}

  private Ports() {}

  /** Of a Service, a Pod or a workload with a Pod template. */
  public static List<Declared> of(Resource object) {
    var spec = object.json().path("spec");
    var ports =
        object.kind().equals("Service")
            ? Json.items(spec, "ports")
            : ofContainers(spec.has("template") ? Json.at(spec, "template", "spec") : spec);
    return ports.stream()
        .filter(Ports::isTcp)
        .map(
            port ->
                new Declared(
                    port.path(port.has("port") ? "port" : "containerPort").asInt(0),
                    Json.text(port, "name")))
        .distinct()
        .toList();
  }

  private static List<JsonNode> ofContainers(JsonNode podSpec) {
    return Stream.of("containers", "initContainers")
        .flatMap(list -> Json.items(podSpec, list).stream())
        .flatMap(container -> Json.items(container, "ports").stream())
        .toList();
  }

  static boolean isTcp(JsonNode port) {
    return List.of("", "TCP").contains(Json.text(port, "protocol"));
  }

  /** Reads a port that the user typed. {@code what} begins the error's sentence. */
  public static int parse(String text, String what) {
    int port = text.matches("\\d{1,5}") ? Integer.parseInt(text) : 0;
    if (port < 1 || port > 65_535) {
      throw new PlaneException(
          PlaneException.Reason.INVALID, what + " must be a number from 1 to 65535.");
    }
    return port;
  }
}
