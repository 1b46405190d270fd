package planescope.model;

import java.util.List;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** A place in an object, such as {@code spec.ports[0].port} or {@code metadata.labels[tier]}. */
public record FieldPath(List<Step> steps) {
  public static final FieldPath ROOT = new FieldPath(List.of());
  private static final Pattern STEP = Pattern.compile("\\[([^\\]]*)]|([^.\\[]+)");
  private static final Pattern PLAIN_NAME = Pattern.compile("[^.\\[\\]/\\s]+");
  private static final Pattern DIGITS = Pattern.compile("\\d{1,9}");

  /** One step down. */
  public sealed interface Step {
    /** The key or index, as a mapping would spell it. */
    String name();
  }

  /** A field that a schema names. */
  public record Field(String name) implements Step {}

  /** A key of a free-form map. */
  public record Key(String name) implements Step {}

  /** A position in a list. */
  public record Index(int index) implements Step {
    @Override
    public String name() {
      return Integer.toString(index);
    }
  }

  public FieldPath {
    steps = List.copyOf(steps);
  }

  /** Reads a path as this class and the API server print it. */
  public static FieldPath parse(String text) {
    return new FieldPath(
        STEP.matcher(text)
            .results()
            .<Step>map(
                step -> {
                  if (step.group(1) == null) {
                    return new Field(step.group(2));
                  }
                  return DIGITS.matcher(step.group(1)).matches()
                      ? new Index(Integer.parseInt(step.group(1)))
                      : new Key(step.group(1));
                })
            .toList());
  }

  public FieldPath field(String name) {
    return then(new Field(name));
  }

  public FieldPath key(String name) {
    return then(new Key(name));
  }

  public FieldPath index(int index) {
    return then(new Index(index));
  }

  public FieldPath then(Step step) {
    var longer = steps.toArray(new Step[steps.size() + 1]);
    longer[steps.size()] = step;
    return new FieldPath(List.of(longer));
  }

  /** The root is its own parent. */
  public FieldPath parent() {
    return isRoot() ? this : new FieldPath(steps.subList(0, steps.size() - 1));
  }

  /** The value at this place, or a missing node. */
  public JsonNode in(JsonNode root) {
    var node = root;
    for (var step : steps) {
      node =
          step instanceof Index(int index) && node.isArray()
              ? node.path(index)
              : node.path(step.name());
    }
    return node;
  }

  /**
   * Puts a value at this place in a tree that is not shared yet, and makes the maps above it. Does
   * nothing where a list item or a scalar is in the way.
   */
  public void set(JsonNode root, JsonNode value) {
    var name = steps.getLast().name();
    if (parent().in(root).isMissingNode() && !(steps.getLast() instanceof Index)) {
      parent().set(root, Json.object());
    }
    var holder = parent().in(root);
    if (holder instanceof ObjectNode map) {
      map.set(name, value);
    } else if (holder instanceof ArrayNode list
        && steps.getLast() instanceof Index(int index)
        && index < list.size()) {
      list.set(index, value);
    }
  }

  /** The names of the steps, which are the same however a map's keys are spelt. */
  public List<String> names() {
    return steps.stream().map(Step::name).toList();
  }

  public boolean isRoot() {
    return steps.isEmpty();
  }

  @Override
  public String toString() {
    var text = new StringBuilder();
    for (var step : steps) {
      if (step instanceof Field(var name) && PLAIN_NAME.matcher(name).matches()) {
        text.append(text.isEmpty() ? "" : ".").append(name);
      } else {
        text.append('[').append(step.name()).append(']');
      }
    }
    return text.toString();
  }
}
