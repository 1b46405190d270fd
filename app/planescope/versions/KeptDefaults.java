package planescope.versions;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.schema.KindSchema;
import planescope.schema.Schema;
import planescope.validation.Validator;
import planescope.versions.map.Field;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Writes the old version's defaults into a migrated object, where the new version's differ. */
final class KeptDefaults {
  /** A field, map value or list item that the object leaves unset. */
  private record Unset(FieldPath path, Schema schema) {}

  private final ObjectNode object;
  private final JsonNode meant;
  private final String from;
  private final String to;
  private final KindSchema target;

  /**
   * Prepares to change {@code object}.
   *
   * @param meant the same object, migrated after the defaults of version {@code from} were filled
   *     in
   */
  KeptDefaults(ObjectNode object, JsonNode meant, String from, KindSchema target) {
    this.object = object;
    this.meant = meant;
    this.from = from;
    this.to = target.type().version();
    this.target = target;
  }

  /** Returns a sentence for each value that it wrote, and for each default that is new. */
  List<String> writeOut() {
    var unaided = asRead();
    var written = new ArrayList<FieldPath>();
    // A parent that is written out brings its fields' defaults into play, so each level is a round.
    List<FieldPath> round;
    do {
      round = writeDiffering();
      written.addAll(round);
    } while (!round.isEmpty());

    var remarks = new ArrayList<String>();
    for (var path : written) {
      if (written.stream().noneMatch(other -> other.parent().equals(path))) {
        remarks.add(describeWritten(path, path.in(unaided)));
      }
    }
    var read = asRead();
    for (var unset : unset()) {
      var value = unset.path().in(read);
      if (isSet(value) && !isSet(unset.path().in(meant))) {
        remarks.add(
            "%s is unset in %s, but %s defaults it to %s."
                .formatted(unset.path(), from, to, Json.brief(value)));
      }
    }
    return remarks;
  }

  private List<FieldPath> writeDiffering() {
    var read = asRead();
    var written = new ArrayList<FieldPath>();
    for (var unset : unset()) {
      var path = unset.path();
      var value = path.in(meant);
      if (isSet(value) && !value.equals(path.in(read))) {
        // Of an object with named fields, only the fields that differ need to be written.
        boolean byField =
            value.isObject()
                && unset.schema().properties().keySet().containsAll(value.propertyNames());
        set(path, byField ? Json.object() : value.deepCopy());
        written.add(path);
      }
    }
    return written;
  }

  private String describeWritten(FieldPath path, JsonNode otherwise) {
    var value = path.in(object);
    var start =
        "%s is written out as %s, its default in %s".formatted(path, Json.brief(value), from);
    if (!isSet(otherwise)) {
      return start + ", because " + to + " would leave it unset.";
    }
    return otherwise.equals(value)
        ? start + "."
        : start + ", because " + to + " defaults it to " + Json.brief(otherwise) + ".";
  }

  private JsonNode asRead() {
    return Validator.decoded(target, new Resource(object.deepCopy())).json();
  }

  private void set(FieldPath path, JsonNode value) {
    var step = path.steps().getLast();
    var parent = path.parent().in(object);
    if (step instanceof FieldPath.Index(int index)) {
      ((ArrayNode) parent).set(index, value);
    } else {
      ((ObjectNode) parent).set(step.name(), value);
    }
  }

  private List<Unset> unset() {
    var found = new ArrayList<Unset>();
    target
        .root()
        .properties()
        .forEach(
            (name, field) -> {
              // The server ignores the status in a manifest, where that is a subresource.
              if (!Field.isCommon(name)
                  && !(name.equals("status") && target.hasStatusSubresource())) {
                collect(object.path(name), field, FieldPath.ROOT.field(name), found);
              }
            });
    return found;
  }

  private void collect(JsonNode value, Schema schema, FieldPath path, List<Unset> found) {
    if (!isSet(value)) {
      found.add(new Unset(path, schema));
    } else if (value.isArray()) {
      for (int i = 0; i < value.size(); i++) {
        collect(value.path(i), schema.items().orElse(Schema.ANY), path.index(i), found);
      }
    } else if (value.isObject()) {
      var names = new LinkedHashSet<>(schema.properties().keySet());
      names.addAll(value.propertyNames());
      names.addAll(path.in(meant).propertyNames());
      for (var name : names) {
        collect(
            value.path(name),
            schema.field(name).orElse(Schema.ANY),
            schema.pathTo(path, name),
            found);
      }
    }
  }

  private static boolean isSet(JsonNode value) {
    return !value.isMissingNode() && !value.isNull();
  }
}
