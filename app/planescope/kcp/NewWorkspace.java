package planescope.kcp;

import java.util.Optional;
import java.util.function.Predicate;
import planescope.edit.Edit;
import planescope.model.ApiVersion;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.model.ResourceType;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import tools.jackson.databind.node.ObjectNode;

/** Makes the objects that the guides to a new workspace send for review. */
public final class NewWorkspace {
  private static final ApiVersion VERSION = new ApiVersion(Kcp.WORKSPACES.group(), "v1alpha1");

  private NewWorkspace() {}

  /** Empty if kcp takes this name. */
  public static String checkName(String name) {
    if (!name.matches("[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?")) {
      return "A name must be at most 63 lower-case letters, digits and dashes, with no dash at either end.";
    }
    return "";
  }

  public static Edit typed(String name, Optional<TypeName> type) {
    return new Edit.Create(new Resource(start(name, type)), "");
  }

  private static ObjectNode start(String name, Optional<TypeName> type) {
    var json = Json.object().put("apiVersion", VERSION.toString()).put("kind", "Workspace");
    json.putObject("metadata").put("name", name);
    var spec = json.putObject("spec");
    type.ifPresent(
        chosen -> spec.putObject("type").put("name", chosen.name()).put("path", chosen.path()));
    return json;
  }

  /** Blocks. Uses the newest shape that the parent's schema has room for. */
  public static Edit mounted(
      Addresses addresses, Catalog parent, String name, ResourceType kind, ObjectName object) {
    var schema = parent.schema(VERSION, "Workspace");
    Predicate<String> has =
        field -> schema.map(known -> known.at(FieldPath.parse(field)).isPresent()).orElse(true);
    var ref = Json.object().put("name", object.name());
    if (kind.namespaced()) {
      ref.put("namespace", object.namespace());
    }
    if (!has.test("spec.mount.ref") && has.test("spec.mount")) {
      var json =
          start(
              name,
              Optional.of(
                  typeThatMounts(
                      new WorkspaceTypes(addresses, parent.plane().path()), kind.kind())));
      Json.child(json, "spec").set("mount", ref);
      return new Edit.Create(new Resource(json), "");
    }
    var json = start(name, Optional.empty());
    var mount =
        Json.object().set("ref", ref.put("apiVersion", kind.apiVersion()).put("kind", kind.kind()));
    if (has.test("spec.mount.ref")) {
      Json.child(json, "spec").set("mount", mount);
    } else {
      Json.child(json, "metadata")
          .putObject("annotations")
          .put(Mount.ANNOTATION, Json.object().set("spec", mount).toString());
    }
    return new Edit.Create(new Resource(json), "");
  }

  private static TypeName typeThatMounts(WorkspaceTypes types, String kind) {
    return types.forChildren().allowed().stream()
        .filter(type -> types.mountedKind(type).equals(kind))
        .findFirst()
        .orElseThrow(
            () ->
                new PlaneException(
                    PlaneException.Reason.INVALID,
                    "This server takes a mount's kind from its WorkspaceType, and no type allowed here mounts "
                        + kind
                        + "."));
  }
}
