package planescope.schema;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.ResourceType;

/**
 * All that is needed to check one version of a kind.
 *
 * @param builtIn whether the server decodes it into a Go type, which follows other rules than a CRD
 * @param source where the schema came from, in words
 */
public record KindSchema(
    ResourceType type,
    Schema root,
    boolean builtIn,
    boolean hasStatusSubresource,
    Optional<Scale> scale,
    String source) {
  /** The fields that a scale subresource stands on. */
  public record Scale(FieldPath specReplicas, FieldPath statusReplicas) {}

  /** Adds what a built-in kind's Go code enforces on a server of this version. */
  public KindSchema forServer(String serverVersion) {
    int minor = BuiltInRules.minor(serverVersion);
    return BuiltInRules.nameFormOf(type)
        .filter(_ -> builtIn)
        .map(
            form ->
                root.ruled(
                    BuiltInRules.forServer(minor),
                    Json.object().put("x-names", form).put("x-server-minor", minor)))
        .map(ruled -> new KindSchema(type, ruled, true, hasStatusSubresource, scale, source))
        .orElse(this);
  }

  /** False for a built-in kind of which only the fields and their types are known. */
  public boolean isComplete() {
    return !builtIn || root.isRuled();
  }

  /** The schema at a path. Unlike {@link #root}, it knows the fields that every object has. */
  public Optional<Schema> at(FieldPath path) {
    var found = Optional.of(root);
    boolean atRoot = true;
    for (var step : path.steps()) {
      boolean parentIsRoot = atRoot;
      found =
          found.flatMap(
              parent ->
                  step instanceof FieldPath.Index
                      ? parent.items()
                      : Optional.ofNullable(fieldsOf(parent, parentIsRoot).get(step.name()))
                          .or(parent::values));
      atRoot = false;
    }
    return found;
  }

  /** Whether the path lies in a part of the object that has no schema, and is kept as it is. */
  public boolean keepsUnchecked(FieldPath path) {
    var known = path;
    while (at(known).isEmpty()) {
      known = known.parent();
    }
    return !known.equals(path) && at(known).filter(Schema::keepsUnknownFields).isPresent();
  }

  /** The named fields of a node, with apiVersion, kind and metadata where it is a whole object. */
  public static Map<String, Schema> fieldsOf(Schema node, boolean isRoot) {
    if (!isRoot && !node.isEmbeddedResource()) {
      return node.properties();
    }
    var fields = new LinkedHashMap<>(CommonFields.SCHEMA.properties());
    node.properties().forEach(fields::putIfAbsent);
    return fields;
  }
}
