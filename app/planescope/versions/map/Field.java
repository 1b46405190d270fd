package planescope.versions.map;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import planescope.model.FieldPath;
import planescope.schema.CommonFields;
import planescope.schema.Schema;

/** One node of a schema, with its place. Two fields are equal only if they are the same. */
public final class Field {
  /** The name of a list's items. */
  public static final String ITEMS = "[]";

  /** The name of a map's values. */
  public static final String VALUES = "[*]";

  /** OpenAPI's types can refer to each other in circles. */
  private static final int MAX_DEPTH = 24;

  private static final int MAX_FIELDS = 100_000;
  private static final Pattern POSITION = Pattern.compile("\\[\\d+]");

  private final String name;
  private final Schema schema;
  private final @Nullable Field parent;
  private final String path;
  private final SortedMap<String, Field> children = new TreeMap<>();

  private Field(String name, Schema schema, @Nullable Field parent) {
    this.name = name;
    this.schema = schema;
    this.parent = parent;
    this.path =
        parent == null
            ? ""
            : isElement()
                ? parent.path + name
                : !name.matches("[^.\\[\\]/\\s]+")
                    ? parent.path + "[" + name + "]"
                    : parent.path.isEmpty() ? name : parent.path + "." + name;
  }

  /** Leaves out apiVersion, kind and metadata, which no conversion changes. */
  public static Field treeOf(Schema schema) {
    var root = new Field("", schema, null);
    var waiting = new ArrayDeque<>(List.of(root));
    for (int made = 0; !waiting.isEmpty() && made < MAX_FIELDS; made++) {
      var field = waiting.remove();
      var below = new HashMap<>(field.schema.properties());
      below.keySet().removeIf(name -> field.parent == null && isCommon(name));
      field.schema.items().ifPresent(items -> below.put(ITEMS, items));
      field.schema.values().ifPresent(values -> below.put(VALUES, values));
      if (field.depth() < MAX_DEPTH) {
        below.forEach((name, child) -> field.children.put(name, new Field(name, child, field)));
      }
      waiting.addAll(field.children.values());
    }
    return root;
  }

  public static boolean isCommon(String name) {
    return CommonFields.NAMES.contains(name);
  }

  /** A value's path without its list positions, so that objects can be counted by it. */
  public static String pathOf(FieldPath value) {
    var text = value.toString();
    return text.indexOf('[') < 0 ? text : POSITION.matcher(text).replaceAll(ITEMS);
  }

  public String name() {
    return name;
  }

  public Schema schema() {
    return schema;
  }

  /** Such as {@code spec.ports[].name}. */
  public String path() {
    return path;
  }

  public Optional<Field> parent() {
    return Optional.ofNullable(parent);
  }

  public Collection<Field> children() {
    return Collections.unmodifiableCollection(children.values());
  }

  public Optional<Field> child(String childName) {
    return Optional.ofNullable(children.get(childName));
  }

  /** The field that a value's step leads to. */
  public Optional<Field> child(FieldPath.Step step) {
    return step instanceof FieldPath.Index
        ? child(ITEMS)
        : child(step.name()).or(() -> child(VALUES));
  }

  public boolean isElement() {
    return name.equals(ITEMS) || name.equals(VALUES);
  }

  Field root() {
    return parent == null ? this : parent.root();
  }

  public int depth() {
    return parent == null ? 0 : parent.depth() + 1;
  }

  public boolean isRequired() {
    return parent != null && parent.schema.required().contains(name);
  }

  /**
   * The nearest list item or map value around it, or the root. A value can move only within that.
   */
  public Field scope() {
    return parent == null ? this : parent.isElement() ? parent : parent.scope();
  }

  /** The names that lead here from its scope. */
  public List<String> namesInScope() {
    return parent == null
        ? List.of()
        : Stream.concat(
                parent.isElement() ? Stream.empty() : parent.namesInScope().stream(),
                Stream.of(name))
            .toList();
  }

  public boolean isWithin(Field other) {
    return this == other || (parent != null && parent.isWithin(other));
  }

  boolean isBelowAny(Set<Field> others) {
    return parent != null && (others.contains(parent) || parent.isBelowAny(others));
  }

  /** The names of the list items and map values that it lies in, from the outside in. */
  List<String> elements() {
    var names = parent == null ? new ArrayList<String>() : parent.elements();
    if (isElement()) {
      names.add(name);
    }
    return names;
  }

  /** Itself, and then all below it. */
  public Stream<Field> all() {
    return Stream.concat(Stream.of(this), children.values().stream().flatMap(Field::all));
  }

  public String type() {
    if (schema.isIntOrString()) {
      return "int-or-string";
    }
    return schema.values().isPresent()
        ? "map"
        : schema.type().isEmpty()
            ? children.isEmpty() ? "any" : "object"
            : schema.type().replace("array", "list");
  }

  @Override
  public String toString() {
    return path;
  }
}
