package planescope.model;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Any Kubernetes object, as a JSON tree. What it lacks reads as empty.
 *
 * @param qualifier as in {@link ObjectName}; only a plane's list gives one
 */
public record Resource(JsonNode json, String qualifier) {
  /** kcp notes the logical cluster on every object. */
  public static final String CLUSTER_ANNOTATION = "kcp.io/cluster";

  public Resource(JsonNode json) {
    this(json, "");
  }

  /** An entry of {@code metadata.ownerReferences}. */
  public record Owner(
      ApiVersion apiVersion,
      String kind,
      String name,
      String uid,
      boolean controller,
      boolean blocksDeletion) {}

  public String text(String... path) {
    return Json.text(json, path);
  }

  public ApiVersion apiVersion() {
    return ApiVersion.parse(text("apiVersion"));
  }

  public String kind() {
    return text("kind");
  }

  public String name() {
    return text("metadata", "name");
  }

  public String namespace() {
    return text("metadata", "namespace");
  }

  public ObjectName objectName() {
    return new ObjectName(namespace(), name(), qualifier);
  }

  public String uid() {
    return text("metadata", "uid");
  }

  public String resourceVersion() {
    return text("metadata", "resourceVersion");
  }

  public Optional<Instant> created() {
    return Json.instant(json, "metadata", "creationTimestamp");
  }

  public boolean isTerminating() {
    return !text("metadata", "deletionTimestamp").isEmpty();
  }

  public Map<String, String> labels() {
    return Json.textMap(json, "metadata", "labels");
  }

  public Map<String, String> annotations() {
    return Json.textMap(json, "metadata", "annotations");
  }

  public String annotation(String key) {
    return text("metadata", "annotations", key);
  }

  public List<String> finalizers() {
    return Json.texts(json, "metadata", "finalizers");
  }

  public List<Owner> owners() {
    return Json.items(json, "metadata", "ownerReferences").stream()
        .map(
            owner ->
                new Owner(
                    ApiVersion.parse(Json.text(owner, "apiVersion")),
                    Json.text(owner, "kind"),
                    Json.text(owner, "name"),
                    Json.text(owner, "uid"),
                    Json.isTrue(owner, "controller"),
                    Json.isTrue(owner, "blockOwnerDeletion")))
        .toList();
  }

  public List<Condition> conditions() {
    return Json.items(json, "status", "conditions").stream().map(Condition::of).toList();
  }

  public Optional<Condition> condition(String type) {
    return conditions().stream().filter(condition -> condition.type().equals(type)).findFirst();
  }

  public Resource withStatusOf(Resource other) {
    var json = copy();
    other
        .json
        .optional("status")
        .ifPresentOrElse(status -> json.set("status", status), () -> json.remove("status"));
    return new Resource(json);
  }

  public boolean hasController() {
    return owners().stream().anyMatch(Owner::controller);
  }

  /** A copy of the tree that the caller may change. */
  public ObjectNode copy() {
    return json instanceof ObjectNode object ? object.deepCopy() : Json.object();
  }

  /** Leaves the content out, since it may be a Secret's. */
  @Override
  public String toString() {
    return kind() + " " + objectName();
  }
}
