package planescope.yaml;

import java.util.List;
import java.util.stream.Stream;
import planescope.model.FieldPath;
import planescope.model.Problem;
import planescope.model.Remedy;
import tools.jackson.databind.JsonNode;

/** One document that is not empty. Of a key given twice it holds the last, as kubectl does. */
public record YamlDocument(YamlNode root, List<Duplicate> duplicates) {
  /** The later use of a repeated key. */
  public record Duplicate(FieldPath path, Span key, boolean losesValue) {
    public Problem problem() {
      if (!losesValue) {
        return Problem.warning(path, "This key is given twice, with the same value.");
      }
      return Problem.error(
          path, "This key is given twice. kubectl would silently keep the last value.");
    }
  }

  /**
   * Where a path leads.
   *
   * @param key the key of {@code node}; for a list item or the root, where the node starts
   * @param exact false if the path goes on below the last node that exists
   */
  public record Location(Span key, YamlNode node, boolean exact) {
    /** The text to mark for a problem here: a scalar itself, or else its key. */
    public Span mark() {
      return exact && node instanceof YamlNode.Scalar && node.span().end() > node.span().start()
          ? node.span()
          : key;
    }
  }

  /** The repeated keys whose earlier value differs, and is lost. */
  public List<Duplicate> conflicts() {
    return duplicates.stream().filter(Duplicate::losesValue).toList();
  }

  public JsonNode value() {
    return root.value();
  }

  /** The text that a problem is about. */
  public Span spanOf(Problem problem) {
    var found = locate(problem.path());
    return problem.remedy() instanceof Remedy.ChangeKey ? found.key() : found.mark();
  }

  public Location locate(FieldPath path) {
    var found = new Location(head(root), root, true);
    var steps = path.steps();
    for (int i = 0; i < steps.size(); i++) {
      var step = steps.get(i);
      int index = indexOf(step, found.node().value());
      if (found.node() instanceof YamlNode.Sequence list
          && index >= 0
          && index < list.items().size()) {
        var item = list.items().get(index);
        found = new Location(head(item), item, true);
        continue;
      }
      YamlNode.Entry entry = null;
      if (found.node() instanceof YamlNode.Mapping map) {
        // The server prints a map key that holds dots as if it were several fields.
        var name = step.name();
        entry = map.entries().get(name);
        while (entry == null && i + 1 < steps.size()) {
          name += "." + steps.get(++i).name();
          entry = map.entries().get(name);
        }
      }
      if (entry == null) {
        return new Location(found.key(), found.node(), false);
      }
      found = new Location(entry.key(), entry.value(), true);
    }
    return found;
  }

  /**
   * A conflict of a server-side apply names an item by its keys, as in [name="web"]. Negative for
   * none.
   */
  private static int indexOf(FieldPath.Step step, JsonNode list) {
    if (step instanceof FieldPath.Index(int index)) {
      return index;
    }
    for (int i = 0; list.isArray() && i < list.size(); i++) {
      var item = list.path(i);
      var keys =
          Stream.of(step.name().split(",", -1))
              .map(key -> key.split("=", 2))
              .filter(key -> key.length == 2 && item.has(key[0]))
              .toList();
      if (!keys.isEmpty()
          && keys.stream().allMatch(key -> item.path(key[0]).toString().equals(key[1]))) {
        return i;
      }
    }
    return -1;
  }

  private static Span head(YamlNode node) {
    return switch (node) {
      case YamlNode.Scalar scalar -> scalar.span();
      case YamlNode.Mapping map when !map.flow() && !map.entries().isEmpty() ->
          map.entries().values().iterator().next().key();
      default -> new Span(node.span().start(), node.span().start() + 1);
    };
  }
}
