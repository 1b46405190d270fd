package planescope.edit.store;

import java.util.Optional;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.ResourceType;
import planescope.plane.Catalog;
import planescope.plane.Plane;
import planescope.plane.PlanePath;
import planescope.plane.tree.PlaneTree;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Where a write went, or a draft will go.
 *
 * @param source the key of the kubeconfig or other source
 * @param address the plane's URL, since a context's name can come to mean another server
 */
public record Destination(String source, PlanePath plane, String address, ResourceType type) {
  public static Destination of(String source, Plane plane, ResourceType type) {
    return new Destination(source, plane.path(), plane.origin().address(), type);
  }

  /** Empty if the context is gone, or now means another server. Dials nothing. */
  public Optional<Catalog> reopen(PlaneTree planes) {
    return planes
        .tryOpen(plane)
        .filter(
            catalog ->
                catalog.plane().knowsAddress()
                    ? catalog.plane().origin().address().equals(address)
                    // Its workspace is learned only by asking. The review names it.
                    : address.startsWith(
                        planes.open(plane.ancestor(0)).plane().origin().address() + "/"));
  }

  /**
   * Whether it is this kind on this plane, in whichever version. Blocks if the address is not
   * known.
   */
  public boolean isAt(String otherSource, Plane other, KindId kind) {
    return source.equals(otherSource)
        && plane.equals(other.path())
        && type.id().equals(kind)
        && address.equals(other.awaitAddress());
  }

  public ObjectNode toJson() {
    var json =
        Json.object().put("source", source).put("root", plane.root()).put("address", address);
    var steps = json.putArray("steps");
    plane
        .steps()
        .forEach(
            step ->
                steps
                    .addObject()
                    .put("role", step.role().name())
                    .put("group", step.group())
                    .put("name", step.name()));
    return json.put("group", type.id().group())
        .put("plural", type.id().plural())
        .put("apiVersion", type.version())
        .put("kind", type.kind())
        .put("namespaced", type.namespaced());
  }

  public static Destination fromJson(JsonNode json) {
    var steps =
        Json.items(json, "steps").stream()
            .map(
                step ->
                    new PlanePath.Step(
                        PlanePath.Role.valueOf(Json.text(step, "role")),
                        Json.text(step, "group"),
                        Json.text(step, "name")))
            .toList();
    var type =
        new ResourceType(
            new KindId(Json.text(json, "group"), Json.text(json, "plural")),
            Json.text(json, "apiVersion"),
            json.required("kind").stringValue(),
            Json.isTrue(json, "namespaced"));
    return new Destination(
        Json.text(json, "source"),
        new PlanePath(json.required("root").stringValue(), steps),
        Json.text(json, "address"),
        type);
  }
}
