package planescope.edit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import planescope.model.Json;
import planescope.yaml.Lines;
import planescope.yaml.Span;
import planescope.yaml.YamlDocument;
import planescope.yaml.YamlNode;
import planescope.yaml.YamlWriter;
import tools.jackson.databind.JsonNode;

/** Works out the edits that make a text mean another value, leaving all else as it was written. */
public final class TextPatch {
  private final String text;
  private final List<TextEdit> edits = new ArrayList<>();

  private TextPatch(String text) {
    this.text = text;
  }

  /** Empty where the text is too unusual to be patched, as it can be with anchors. */
  public static Optional<List<TextEdit>> toward(
      JsonNode target, YamlDocument document, String text) {
    var patch = new TextPatch(text);
    if (!patch.patchInPlace(document.root(), target)) {
      return Optional.empty();
    }
    return patch
        .joined()
        .filter(
            edits ->
                DraftText.read(TextEdit.applyAll(text, edits))
                    .object()
                    .filter(result -> result.json().equals(target))
                    .isPresent());
  }

  /** Returns false if the node has to be written anew, and then adds no edit. */
  private boolean patchInPlace(YamlNode node, JsonNode target) {
    if (node.value().equals(target)) {
      return true;
    }
    return switch (node) {
      case YamlNode.Mapping map when !map.flow() && target.isObject() && !target.isEmpty() ->
          patchMap(map, target);
      case YamlNode.Sequence list when !list.flow() && target.isArray() && !target.isEmpty() ->
          patchList(list, target);
      case YamlNode.Mapping map when map.flow() && !map.entries().isEmpty() ->
          replace(node.span(), target.toString());
      case YamlNode.Sequence list when list.flow() && !list.items().isEmpty() ->
          replace(node.span(), target.toString());
      case YamlNode.Scalar scalar
          when target.isValueNode()
              && scalar.span().end() > scalar.span().start()
              && !Json.text(target).contains("\n") ->
          replace(node.span(), YamlWriter.inline(target));
      default -> false;
    };
  }

  private boolean patchMap(YamlNode.Mapping map, JsonNode target) {
    var first = map.entries().entrySet().iterator().next();
    int column = column(first.getValue().key().start());
    boolean followsDash =
        !text.substring(first.getValue().key().start() - column, first.getValue().key().start())
            .isBlank();
    if (followsDash && !target.has(first.getKey())) {
      return false;
    }
    map.entries()
        .forEach(
            (name, entry) -> {
              var span =
                  new Span(
                      entry.key().start(),
                      Math.max(
                          entry.value().span().end(), text.indexOf(':', entry.key().end()) + 1));
              if (!target.has(name)) {
                removeLines(span);
              } else if (!patchInPlace(entry.value(), target.path(name))) {
                replace(span, block(Json.object().set(name, target.path(name)), column).strip());
              }
            });
    var added = Json.object();
    target.properties().stream()
        .filter(field -> !map.entries().containsKey(field.getKey()))
        .forEach(field -> added.set(field.getKey(), field.getValue()));
    if (!added.isEmpty()) {
      insertLines(nextLine(map.span().end()), block(added, column));
    }
    return true;
  }

  private boolean patchList(YamlNode.Sequence list, JsonNode target) {
    var items = list.items();
    var wanted = Json.items(target);
    int column = column(list.span().start());
    if (!text.substring(list.span().start() - column, list.span().start()).isBlank()) {
      return false;
    }

    var values = items.stream().map(YamlNode::value).toList();
    for (var hunk : LineDiff.hunks(values, wanted)) {
      var added = hunk.added();
      int next = 0;
      for (int i = hunk.from(); i < hunk.to(); i++) {
        var item = items.get(i);
        var span = new Span(dashOf(item), item.span().end());
        // Positive if more items come than go, so that this one may have moved down.
        int spare = (added.size() - next) - (hunk.to() - i);
        if (spare < 0
            && (next == added.size()
                || mostAlike(added.get(next), values.subList(i, i - spare + 1)) > 0)) {
          removeLines(span);
          continue;
        }
        int at =
            next + (spare > 0 ? mostAlike(item.value(), added.subList(next, next + spare + 1)) : 0);
        insertItems(list, i, added.subList(next, at));
        if (!patchInPlace(item, added.get(at))) {
          replace(span, block(Json.array().add(added.get(at)), column).strip());
        }
        next = at + 1;
      }
      insertItems(list, hunk.to(), added.subList(next, added.size()));
    }
    return true;
  }

  /** The first of the candidates that share most with the item. A shared name counts above all. */
  private static int mostAlike(JsonNode item, List<JsonNode> candidates) {
    var scores =
        candidates.stream()
            .map(
                other ->
                    item.propertyStream()
                        .filter(field -> field.getValue().equals(other.path(field.getKey())))
                        .mapToInt(field -> field.getKey().equals("name") ? item.size() : 1)
                        .sum())
            .toList();
    return scores.indexOf(Collections.max(scores));
  }

  private void insertItems(YamlNode.Sequence list, int index, List<JsonNode> added) {
    if (!added.isEmpty()) {
      int column = column(list.span().start());
      int at =
          index == 0
              ? list.span().start() - column
              : nextLine(list.items().get(index - 1).span().end());
      insertLines(at, block(Json.array().addAll(added), column));
    }
  }

  private int dashOf(YamlNode item) {
    return Math.max(0, text.lastIndexOf('-', item.span().start() - 1));
  }

  private int column(int offset) {
    return Lines.charsIntoLine(text, offset);
  }

  private int nextLine(int offset) {
    return Math.min(Lines.endOfLine(text, offset) + 1, text.length());
  }

  private static String block(JsonNode value, int column) {
    return YamlWriter.write(value).indent(column);
  }

  private boolean replace(Span span, String replacement) {
    return edits.add(new TextEdit(span, replacement));
  }

  private void removeLines(Span span) {
    replace(new Span(span.start() - column(span.start()), nextLine(span.end())), "");
  }

  private void insertLines(int at, String lines) {
    replace(new Span(at, at), (at == text.length() && !text.endsWith("\n") ? "\n" : "") + lines);
  }

  /**
   * Edits that touch become one, in the order they were made: the inner block's before the outer's.
   */
  private Optional<List<TextEdit>> joined() {
    var joined = new ArrayList<TextEdit>();
    for (var edit :
        edits.stream()
            .sorted(
                Comparator.<TextEdit>comparingInt(one -> one.span().start())
                    .thenComparingInt(one -> one.span().end()))
            .toList()) {
      int gap = joined.isEmpty() ? 1 : edit.span().start() - joined.getLast().span().end();
      if (gap < 0) {
        return Optional.empty();
      }
      var before = gap == 0 ? joined.removeLast() : new TextEdit(edit.span(), "");
      joined.add(
          new TextEdit(
              new Span(before.span().start(), edit.span().end()),
              before.replacement() + edit.replacement()));
    }
    return Optional.of(joined);
  }
}
