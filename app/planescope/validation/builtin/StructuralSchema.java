package planescope.validation.builtin;

import com.google.re2j.PatternSyntaxException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import planescope.model.Problem;
import planescope.schema.Schema;
import planescope.validation.syntax.Patterns;

/**
 * What a server demands of the schema in a definition. Each {@code node} is a part of that schema.
 */
final class StructuralSchema {
  private static final List<String> TYPES =
      List.of("string", "integer", "number", "boolean", "array", "object");
  private static final List<String> UNSUPPORTED =
      List.of(
          "id",
          "$schema",
          "$ref",
          "patternProperties",
          "dependencies",
          "additionalItems",
          "definitions");
  private static final List<String> NOT_IN_BRANCHES =
      List.of(
          "type",
          "additionalProperties",
          "default",
          "title",
          "description",
          "nullable",
          "x-kubernetes-preserve-unknown-fields",
          "x-kubernetes-embedded-resource",
          "x-kubernetes-int-or-string",
          "x-kubernetes-list-map-keys",
          "x-kubernetes-list-type",
          "x-kubernetes-map-type",
          "x-kubernetes-validations");
  private static final List<String> NOT_AT_ROOT_WITH_STATUS =
      List.of(
          "default",
          "enum",
          "maxProperties",
          "minProperties",
          "allOf",
          "oneOf",
          "anyOf",
          "not",
          "x-kubernetes-embedded-resource",
          "x-kubernetes-int-or-string",
          "x-kubernetes-map-type");

  private static final Pattern PATH_STEP =
      Pattern.compile("\\G(?:\\.([^.\\[\\]]+)|\\['((?:[^'\\\\]|\\\\.)*+)'])");

  /** The Go type of every node. */
  private final Schema shape;

  private StructuralSchema(Schema shape) {
    this.shape = shape;
  }

  static void check(Field root, boolean hasStatus) {
    int before = root.check().problems().size();
    root.at("type")
        .refuseIf(
            root.has("type") && !root.at("type").is("object"),
            "The root of a schema must be an object.");
    Stream.of("additionalProperties", "nullable")
        .filter(name -> isGiven(root.child(name)))
        .forEach(name -> root.child(name).forbid("The root of a schema can't have " + name + "."));
    if (hasStatus) {
      NOT_AT_ROOT_WITH_STATUS.stream()
          .map(root::child)
          .filter(StructuralSchema::isGiven)
          .forEach(
              keyword ->
                  keyword.forbid(
                      "With the status subresource, the root can't have " + keyword.name() + "."));
    }
    checkRootMetadata(root);
    branchesOf(root).forEach(branch -> requireDeclared(branch, root));
    new StructuralSchema(root.schema()).checkNode(root, true);
    // Defaults and rules can be judged only by a schema that is sound.
    if (root.check().problems().subList(before, root.check().problems().size()).stream()
        .noneMatch(Problem::isError)) {
      SchemaContents.check(root);
    }
  }

  /** The schema at a path such as .spec['a.b']. */
  static Optional<Schema> follow(Schema schema, String path) {
    var found = Optional.of(schema);
    int end = 0;
    for (var step : PATH_STEP.matcher(path).results().toList()) {
      var name = step.group(1) != null ? step.group(1) : step.group(2).replaceAll("\\\\(.)", "$1");
      found = found.flatMap(node -> node.field(name));
      end = step.end();
    }
    return end == path.length() ? found : Optional.empty();
  }

  /** Whether Go holds more than a zero value for this keyword. */
  private static boolean isGiven(Field keyword) {
    var value = keyword.value();
    boolean isPointer =
        keyword
            .name()
            .matches(
                "default|additionalProperties|additionalItems|not|\\$ref|x-kubernetes-(list|map)-type");
    return keyword.isSet()
        && !value.isNull()
        && (isPointer
            || !(keyword.isFalse()
                || (keyword.is("") && !value.isContainer())
                || (value.isContainer() && value.isEmpty())));
  }

  static List<Field> childrenOf(Field node) {
    var children = new ArrayList<>(node.child("properties").children());
    Stream.of("items", "additionalProperties")
        .map(node::child)
        .filter(child -> child.value().isObject())
        .forEach(children::add);
    return children;
  }

  private static List<Field> branchesOf(Field node) {
    return Stream.concat(
            Stream.of("allOf", "anyOf", "oneOf").flatMap(name -> node.child(name).items().stream()),
            Stream.of(node.child("not")).filter(StructuralSchema::isGiven))
        .toList();
  }

  private static void checkRootMetadata(Field root) {
    var metadata = root.at("properties.metadata");
    Stream.concat(
            metadata.children().stream()
                .filter(
                    keyword ->
                        !keyword.name().matches("type|properties|default|example|externalDocs")
                            && isGiven(keyword)),
            metadata.child("properties").children().stream()
                .filter(field -> !field.name().matches("name|generateName")))
        .forEach(
            field ->
                field.forbid("Of metadata, a schema can describe only name and generateName."));
    Stream.of(
            "metadata",
            "metadata.properties.name",
            "metadata.properties.generateName",
            "kind",
            "apiVersion")
        .map(name -> root.at("properties." + name + ".default"))
        .filter(StructuralSchema::isGiven)
        .forEach(
            field ->
                field.forbid(
                    "The object's own metadata, kind and apiVersion can't have a default."));
  }

  private void checkNode(Field node, boolean isRoot) {
    checkKeywords(node);
    var type = node.at("type");
    boolean isEmbedded = node.child("x-kubernetes-embedded-resource").isTrue();
    boolean isIntOrString = node.child("x-kubernetes-int-or-string").isTrue();
    boolean keepsUnknown = node.child("x-kubernetes-preserve-unknown-fields").isTrue();
    if (!isGiven(type)) {
      node.refuseIf(
          isEmbedded || !(isIntOrString || keepsUnknown), "This part of the schema needs a type.");
    } else if (type.is("array")) {
      node.at("items").require("in the schema of a list");
      node.at("items")
          .refuseIf(
              node.at("items").value().isValueNode() && node.has("items"),
              "This must be one schema.");
    } else {
      type.requireAmong(TYPES, "type");
    }
    node.refuseIf(
        isIntOrString && (keepsUnknown || isEmbedded),
        "An int-or-string can't keep unknown fields or be an embedded resource.");
    if (isEmbedded) {
      type.refuseIf(isGiven(type) && !type.is("object"), "An embedded resource must be an object.");
      node.at("additionalProperties")
          .forbid("An embedded resource can't have additionalProperties.");
      node.refuseIf(
          !keepsUnknown && !isGiven(node.at("properties")),
          "An embedded resource needs properties, or x-kubernetes-preserve-unknown-fields.");
    }
    if (isRoot || isEmbedded) {
      Map.of("kind", "string", "apiVersion", "string", "metadata", "object")
          .forEach(
              (name, wanted) -> {
                var field = node.at("properties").child(name);
                field.refuseIf(
                    field.isSet() && !field.at("type").is(wanted),
                    "The type of " + name + " must be " + wanted + ".");
              });
    }
    checkTopology(node);
    for (var branch : branchesOf(node)) {
      boolean isFirstOfAll = branch.path().equals(node.at("allOf").item(0).path());
      if (!(branch.path().parent().equals(node.at("anyOf").path())
          && isIntOrString(node.at("anyOf")))) {
        checkBranch(branch, isFirstOfAll && isIntOrString(branch.at("anyOf")));
      }
    }
    childrenOf(node).forEach(child -> checkNode(child, false));
  }

  /** What holds in a branch too. */
  private void checkKeywords(Field node) {
    // OpenAPI gives these two no shape, since each may be one of several things.
    for (var child : List.of(node.child("items"), node.child("additionalProperties"))) {
      if (child.value().isObject()) {
        node.check()
            .problems()
            .addAll(node.check().values().checkTypes(shape, child.value(), child.path()));
      } else if (isGiven(child)
          && (child.name().equals("items")
              ? child.value().isArray()
              : !child.value().isBoolean())) {
        child.refuse(
            "This must be one schema"
                + (child.name().equals("items") ? "." : ", or true or false."));
      }
    }
    UNSUPPORTED.stream()
        .map(node::child)
        .filter(StructuralSchema::isGiven)
        .forEach(
            keyword -> keyword.forbid("A definition's schema can't use " + keyword.name() + "."));
    node.at("uniqueItems")
        .refuseIf(
            node.at("uniqueItems").isTrue(),
            "uniqueItems is not supported. Use x-kubernetes-list-type: set.");
    var extra = node.at("additionalProperties");
    extra.refuseIf(
        isGiven(extra) && !extra.isTrue() && isGiven(node.at("properties")),
        "A schema can't have both properties and additionalProperties.");
    var keeps = node.child("x-kubernetes-preserve-unknown-fields");
    keeps.refuseIf(keeps.isFalse(), "This must be true, or left out.");
    try {
      Patterns.compile(node.at("pattern").text());
    } catch (PatternSyntaxException e) {
      node.at("pattern").refuse("This is not an RE2 pattern: " + e.getDescription() + ".");
    }
  }

  private void checkBranch(Field branch, boolean isIntOrString) {
    checkKeywords(branch);
    NOT_IN_BRANCHES.stream()
        .map(branch::child)
        .filter(keyword -> isGiven(keyword) && !keyword.isFalse())
        .forEach(
            keyword ->
                keyword.forbid(
                    "In a structural schema, "
                        + keyword.name()
                        + " can't be used inside allOf, anyOf, oneOf or not."));
    branch.at("properties.metadata").forbid("A branch can't describe metadata.");
    Stream.concat(childrenOf(branch).stream(), branchesOf(branch).stream())
        .filter(
            inner -> !(isIntOrString && inner.path().parent().equals(branch.at("anyOf").path())))
        .forEach(inner -> checkBranch(inner, false));
  }

  /** The server asks this only of the root's branches. */
  private static void requireDeclared(Field branch, Field node) {
    if (!node.isSet()) {
      branch.refuse("A field that a branch describes must be described outside the branch too.");
      return;
    }
    branchesOf(branch).forEach(inner -> requireDeclared(inner, node));
    branch
        .at("properties")
        .children()
        .forEach(field -> requireDeclared(field, node.at("properties").child(field.name())));
    if (branch.has("items")) {
      requireDeclared(branch.at("items"), node.at("items"));
    }
  }

  private static void checkTopology(Field node) {
    var mapType = node.child("x-kubernetes-map-type");
    if (isGiven(mapType)) {
      mapType.requireAmong(List.of("atomic", "granular"), "map type");
      mapType.refuseIf(!node.at("type").is("object"), "Only an object can have a map type.");
    }
    var listType = node.child("x-kubernetes-list-type");
    if (isGiven(listType)) {
      listType.requireAmong(List.of("atomic", "set", "map"), "list type");
      listType.refuseIf(!node.at("type").is("array"), "Only an array can have a list type.");
    }
    var keys = node.child("x-kubernetes-list-map-keys");
    keys.refuseIf(
        isGiven(keys) != listType.is("map"),
        "x-kubernetes-list-map-keys and x-kubernetes-list-type: map need each other.");
    var items = node.at("items");
    items
        .at("nullable")
        .refuseIf(
            listType.is("set", "map") && items.at("nullable").isTrue(),
            "The items of a set or a keyed list can't be nullable.");
    if (listType.is("set")) {
      items.refuseIf(
          items.at("type").is("object")
              ? !items.child("x-kubernetes-map-type").is("atomic")
              : items.child("x-kubernetes-list-type").is("set", "map"),
          "The items of a set must be scalars, or be marked atomic.");
    } else if (listType.is("map") && items.isSet()) {
      items.refuseIf(!items.at("type").is("object"), "The items of a keyed list must be objects.");
      Field.requireUnique(keys.items(), Field::text, "This key is given twice.");
      for (var key : keys.items()) {
        var field = items.at("properties").child(key.text());
        key.requireAmong(items.at("properties").value().propertyNames(), "field of the items");
        key.refuseIf(
            field.at("type").is("array", "object") || field.at("nullable").isTrue(),
            "A key must be a scalar that is not nullable.");
        key.refuseIf(
            field.isSet()
                && !isGiven(field.at("default"))
                && !items.at("required").texts().contains(key.text()),
            "A key must be required, or have a default.");
      }
    }
  }

  /** The one use of types in branches that the server allows. */
  private static boolean isIntOrString(Field branches) {
    return branches.items().stream()
        .map(
            branch ->
                branch.children().stream()
                    .filter(StructuralSchema::isGiven)
                    .map(keyword -> keyword.name() + "=" + keyword.text())
                    .toList())
        .toList()
        .equals(List.of(List.of("type=integer"), List.of("type=string")));
  }
}
