package planescope.yaml;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.support.Words;
import tools.jackson.databind.JsonNode;

/** Assembles one document's nodes, and holds the limits that keep bad input from hanging us. */
final class NodeBuilder {
  static final int MAX_DEPTH = 200;
  static final long MAX_ALIASED_VALUES = 1_000_000;

  private final List<YamlDocument.Duplicate> duplicates = new ArrayList<>();
  private final List<FieldPath.Step> path = new ArrayList<>();
  private long aliasedValues;

  /** Reads one child of a collection. */
  interface Child {
    YamlNode read() throws YamlException;
  }

  YamlNode below(FieldPath.Step step, int offset, Child child) throws YamlException {
    path.add(step);
    requireDepth(path.size(), offset);
    var node = child.read();
    path.removeLast();
    return node;
  }

  /** Counts what an alias adds, since a few lines of aliases can stand for billions of values. */
  void countAlias(JsonNode target, int offset) throws YamlException {
    count(target, path.size(), offset);
  }

  private void count(JsonNode value, int depth, int offset) throws YamlException {
    requireDepth(depth, offset);
    // Long text weighs more, or one large string could be repeated into gigabytes.
    aliasedValues += 1 + (value.isString() ? value.stringValue().length() / 64 : 0);
    if (aliasedValues > MAX_ALIASED_VALUES) {
      throw new YamlException(
          "Aliases expand past the limit of " + Words.count(MAX_ALIASED_VALUES, "value") + ".",
          offset);
    }
    for (var child : value) {
      count(child, depth + 1, offset);
    }
  }

  private static void requireDepth(int depth, int offset) throws YamlException {
    if (depth > MAX_DEPTH) {
      throw new YamlException(
          "Nesting is deeper than the limit of " + MAX_DEPTH + " levels.", offset);
    }
  }

  void duplicate(String name, YamlNode.Entry earlier, YamlNode.Entry later) {
    duplicates.add(
        new YamlDocument.Duplicate(
            new FieldPath(path).field(name),
            later.key(),
            !earlier.value().value().equals(later.value().value())));
  }

  static YamlNode sequence(Span span, List<YamlNode> items, boolean flow) {
    var value = Json.array();
    items.forEach(item -> value.add(item.value()));
    return new YamlNode.Sequence(span, value, items, flow);
  }

  static YamlNode mapping(Span span, Map<String, YamlNode.Entry> entries, boolean flow) {
    var value = Json.object();
    entries.forEach((name, entry) -> value.set(name, entry.value().value()));
    return new YamlNode.Mapping(span, value, entries, flow);
  }

  YamlDocument document(YamlNode root) {
    return new YamlDocument(root, List.copyOf(duplicates));
  }
}
