package planescope.validation;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.Problem;
import planescope.model.Remedy;
import planescope.model.Resource;
import planescope.schema.CommonFields;
import planescope.schema.KindSchema;
import planescope.schema.Schema;
import planescope.support.Spelling;
import planescope.support.Words;
import planescope.validation.builtin.BuiltInKinds;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * What the server does as it reads an object: it drops unknown fields and nulls, and fills in
 * defaults.
 */
final class Decoding {
  private static final Set<String> SCALAR_TYPES = Set.of("string", "integer", "number", "boolean");

  private final boolean builtIn;
  private final Findings findings;

  /** Unknown fields go to {@code findings}, as under strict field validation. */
  Decoding(boolean builtIn, Findings findings) {
    this.builtIn = builtIn;
    this.findings = findings;
  }

  ObjectNode decode(Schema root, Resource object) {
    var json = object.copy();
    prune(json, root, FieldPath.ROOT, false);
    if (root.isRuled()) {
      BuiltInKinds.settle(root, json);
    } else if (!builtIn) {
      fillDefaults(json, root);
    }
    return json;
  }

  /** Reports the unknown fields of a value that stands alone. */
  void prune(JsonNode value, Schema schema, FieldPath path) {
    prune(value, schema, path, false);
  }

  private void prune(JsonNode value, Schema schema, FieldPath path, boolean keptFromAbove) {
    boolean keepsUnknown =
        keptFromAbove || schema.keepsUnknownFields() || (builtIn && schema.properties().isEmpty());
    if (value instanceof ArrayNode list && !isScalar(schema)) {
      for (int i = 0; i < list.size(); i++) {
        prune(
            list.path(i),
            schema.items().orElseGet(() -> Schema.of(Json.object())),
            path.index(i),
            !builtIn ? keepsUnknown : schema.items().isEmpty());
      }
    } else if (value instanceof ObjectNode object
        && !isScalar(schema)
        && !schema.type().equals("array")) {
      pruneFields(object, schema, path, keepsUnknown);
    }
  }

  /** A map or list in such a place is one wrong type, not many unknown fields. */
  private boolean isScalar(Schema schema) {
    return schema.isIntOrString() || SCALAR_TYPES.contains(schema.type());
  }

  private void pruneFields(ObjectNode object, Schema schema, FieldPath path, boolean keepsUnknown) {
    boolean wholeObject = path.isRoot() || schema.isEmbeddedResource();
    // In a Go map, null is a zero value.
    boolean keepsNulls = schema.isRuled() && schema.values().isPresent();
    for (var name : List.copyOf(object.propertyNames())) {
      var value = object.path(name);
      var field = schema.field(name);
      if (wholeObject && CommonFields.NAMES.contains(name)) {
        if (name.equals("metadata")) {
          decodeMetadata(
              object,
              field.filter(Schema::isRuled).orElse(CommonFields.METADATA),
              path.field(name));
        }
      } else if (field.isPresent()
          && value.isNull()
          && !keepsNulls
          && (builtIn || (!field.get().isNullable() && field.get().defaultValue().isEmpty()))) {
        object.remove(name);
      } else if (field.isPresent()) {
        if (value.isContainer()) {
          prune(value, field.get(), schema.pathTo(path, name), false);
        }
      } else if (schema.keyword("additionalProperties").isBoolean()
          && schema.keyword("additionalProperties").booleanValue()) {
        prune(value, Schema.of(Json.object()), path.key(name), false);
      } else if (!keepsUnknown) {
        reportUnknown(name, object, KindSchema.fieldsOf(schema, path.isRoot()).keySet(), path);
        object.remove(name);
      }
    }
  }

  /** Metadata is a Go type, even inside a custom resource. */
  private void decodeMetadata(ObjectNode owner, Schema schema, FieldPath path) {
    var metadata = owner.path("metadata");
    new Decoding(true, findings).prune(metadata, schema, path, false);
    if (metadata.isNull()) {
      owner.putObject("metadata");
    }
  }

  private void reportUnknown(String name, ObjectNode parent, Set<String> known, FieldPath path) {
    var absent = known.stream().filter(other -> !parent.has(other)).toList();
    var meant = Spelling.closest(name, absent);
    var advice =
        meant
            .map(other -> " Did you mean " + other + "?")
            .orElse(
                absent.isEmpty()
                    ? ""
                    : " Allowed fields that are not set here: " + Words.either(absent) + ".");
    findings.blocking(
        Problem.error(
                path.field(name), "Unknown field " + Json.brief(Json.string(name)) + "." + advice)
            .with(new Remedy.ChangeKey(meant)));
  }

  private void fillDefaults(JsonNode value, Schema schema) {
    if (value instanceof ObjectNode object) {
      for (var property : schema.properties().entrySet()) {
        var given = property.getValue().defaultValue();
        if (given.isPresent() && isUnset(object.path(property.getKey()), property.getValue())) {
          object.set(property.getKey(), given.get().deepCopy());
        }
      }
      for (var entry : object.properties()) {
        if (entry.getValue().isContainer() || entry.getValue().isNull()) {
          schema
              .field(entry.getKey())
              .ifPresent(field -> entry.setValue(filled(entry.getValue(), field)));
        }
      }
    } else if (value instanceof ArrayNode list) {
      schema
          .items()
          .ifPresent(
              items ->
                  IntStream.range(0, list.size())
                      .forEach(i -> list.set(i, filled(list.path(i), items))));
    }
  }

  private JsonNode filled(JsonNode value, Schema schema) {
    var result =
        value.isNull() && !schema.isNullable()
            ? schema.defaultValue().<JsonNode>map(JsonNode::deepCopy).orElse(value)
            : value;
    fillDefaults(result, schema);
    return result;
  }

  private boolean isUnset(JsonNode value, Schema schema) {
    return value.isMissingNode() || (value.isNull() && !schema.isNullable());
  }
}
