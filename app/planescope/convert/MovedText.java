package planescope.convert;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import planescope.edit.TextEdit;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.yaml.Span;
import planescope.yaml.YamlDocument;
import planescope.yaml.YamlNode;
import planescope.yaml.YamlWriter;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Writes a converted object from the pieces of its old text. A value keeps its spelling and its
 * comments wherever it moves, and fields keep their order.
 */
public final class MovedText {
  /**
   * {@code at} is where it stood in the old text, or -1, and {@code shift} how far it moved right.
   */
  private record Chunk(String text, int at, int shift) {}

  private final String text;
  private final YamlDocument document;
  private final SourceLayout layout;
  private final Function<FieldPath, Optional<FieldPath>> origin;
  private final List<Chunk> chunks = new ArrayList<>();
  private final BitSet copied = new BitSet();
  private final int start;

  private MovedText(String text, YamlDocument document, Converted converted) {
    this.text = text;
    this.document = document;
    this.layout = new SourceLayout(text, document.root());
    this.origin = converted.origin();
    this.start = layout.startOfLine(document.root().span().start());
  }

  /**
   * The edit that replaces one object of a text. Anchors can make its result mean something else,
   * so the caller must read that again.
   */
  public static TextEdit of(String text, YamlDocument document, Converted converted) {
    var writer = new MovedText(text, document, converted);
    var target = converted.object().json();
    return document.root() instanceof YamlNode.Mapping map && !map.flow()
        ? writer.inBlocks(target)
        : writer.inBraces(target);
  }

  private TextEdit inBraces(JsonNode target) {
    var span = document.root().span();
    var old = text.substring(span.start(), span.end());
    if (!old.matches("(?s)\\{\\s*\".*")) {
      return new TextEdit(span, flow(target, FieldPath.ROOT));
    }
    var ordered = inOldOrder(target, FieldPath.ROOT);
    if (!old.contains("\n")) {
      return new TextEdit(span, ordered.toString());
    }
    var margin = layout.marginAt(span.start());
    var step = layout.marginAt(span.start() + old.indexOf('"')).replaceFirst("^" + margin, "");
    var indenter = new DefaultIndenter(step, layout.newline() + margin);
    var separators =
        Separators.createDefaultInstance()
            .withObjectNameValueSpacing(Separators.Spacing.AFTER)
            .withObjectEmptySeparator("")
            .withArrayEmptySeparator("");
    var printer =
        new DefaultPrettyPrinter(separators)
            .withObjectIndenter(indenter)
            .withArrayIndenter(indenter);
    return new TextEdit(
        span, JsonMapper.shared().writer().with(printer).writeValueAsString(ordered));
  }

  private JsonNode inOldOrder(JsonNode value, FieldPath path) {
    if (value.isObject()) {
      var object = Json.object();
      namesInOldOrder(value, path)
          .forEach(name -> object.set(name, inOldOrder(value.path(name), path.field(name))));
      return object;
    }
    var items = Json.array();
    for (int i = 0; value.isArray() && i < value.size(); i++) {
      items.add(inOldOrder(value.path(i), path.index(i)));
    }
    return value.isArray() ? items : value;
  }

  private TextEdit inBlocks(JsonNode target) {
    var span = document.root().span();
    int end = layout.endOfLine(span.end());
    // In a List, the object's first line starts with a dash.
    writeFields(target, FieldPath.ROOT, text.substring(start, span.start()));
    var lines = new ArrayList<String>();
    var comments = new TreeMap<Integer, List<Span>>();
    var places = chunks.stream().map(Chunk::at).collect(toCollection(TreeSet::new));
    for (var comment : layout.comments(new Span(start, end))) {
      if (!copied.get(comment.start() - start)) {
        int next = requireNonNullElse(places.ceiling(comment.start()), end);
        comments.computeIfAbsent(next, _ -> new ArrayList<>()).add(comment);
      }
    }
    // A comment goes above what came next in the old text, so that of a dropped field stays too.
    for (var chunk : Stream.concat(chunks.stream(), Stream.of(new Chunk("", end, 0))).toList()) {
      for (var comment : requireNonNullElse(comments.remove(chunk.at()), List.<Span>of())) {
        lines.add(shifted(layout.asOwnLine(comment), chunk.shift()));
      }
      lines.add(chunk.text());
    }
    lines.removeLast();
    return new TextEdit(new Span(start, end), String.join(layout.newline(), lines));
  }

  /** {@code lead} is what stands before the first name: spaces, and perhaps a dash. */
  private void writeFields(JsonNode object, FieldPath path, String lead) {
    var before = lead;
    for (var name : namesInOldOrder(object, path)) {
      writeField(name, object.path(name), path.field(name), before);
      before = " ".repeat(lead.length());
    }
  }

  private void writeField(String name, JsonNode value, FieldPath path, String lead) {
    var source = sourceOf(path).orElse(null);
    if (source == null || layout.isInBraces(source.key())) {
      writeAfresh(lead + YamlWriter.inline(Json.string(name)) + ":", value, path, lead.length());
      return;
    }
    var key = source.key();
    var node = source.node();
    var oldName = text.substring(key.start(), key.end());
    var head =
        lead
            + (oldName.replaceAll("^[\"']|[\"']$", "").equals(name)
                ? oldName
                : YamlWriter.inline(Json.string(name)));
    int shift = lead.length() - layout.column(key.start());
    boolean isAlias = node.span().start() < key.start();
    if (node.value().equals(value)) {
      copy(head, key.end(), Math.max(node.span().end(), key.end()), key.start(), shift);
    } else if (isAlias) {
      writeAfresh(head + ":", value, path, lead.length());
    } else if (value.isContainer() && !value.isEmpty() && SourceLayout.isBlock(node)) {
      copy(head, key.end(), key.end(), key.start(), shift);
      int column = layout.columnOfContent(node) + shift;
      writeBlock(
          value,
          path,
          value.isArray() == node.value().isArray() ? column : lead.length() + layout.step());
    } else if (SourceLayout.isBlock(node)) {
      chunks.add(new Chunk(head + ": " + flow(value, path), key.start(), shift));
    } else {
      copy(
          head + ": " + flow(value, path),
          node.span().end(),
          node.span().end(),
          key.start(),
          shift);
    }
  }

  private void writeAfresh(String head, JsonNode value, FieldPath path, int column) {
    boolean wasInBraces =
        sourceOf(path).filter(source -> layout.isInBraces(source.key())).isPresent();
    if (value.isContainer() && !value.isEmpty() && !wasInBraces) {
      chunks.add(new Chunk(head, -1, 0));
      writeBlock(value, path, column + (value.isArray() ? layout.listStep() : layout.step()));
    } else {
      chunks.add(new Chunk(head + " " + flow(value, path), -1, 0));
    }
  }

  private void writeBlock(JsonNode value, FieldPath path, int column) {
    var margin = " ".repeat(column);
    if (value.isObject()) {
      writeFields(value, path, margin);
      return;
    }
    for (int i = 0; i < value.size(); i++) {
      var item = value.path(i);
      var at = path.index(i);
      var node = sourceOf(at).map(YamlDocument.Location::node).orElse(null);
      int dash =
          node == null || layout.isInBraces(node.span())
              ? -1
              : text.lastIndexOf('-', node.span().start() - 1);
      if (node != null && dash >= 0 && node.value().equals(item)) {
        copy(margin, dash, node.span().end(), dash, column - layout.column(dash));
      } else if (item.isObject()
          && !item.isEmpty()
          && (node == null || SourceLayout.isBlock(node))) {
        int first = chunks.size();
        writeFields(item, at, margin + "- ");
        // What stood above the item stays above its dash, even if its first line is new.
        if (chunks.get(first).at() < 0 && dash >= 0) {
          chunks.set(
              first, new Chunk(chunks.get(first).text(), dash, column - layout.column(dash)));
        }
      } else if (node != null && dash >= 0 && !SourceLayout.isBlock(node)) {
        copy(
            margin + "- " + flow(item, at),
            node.span().end(),
            node.span().end(),
            dash,
            column - layout.column(dash));
      } else {
        chunks.add(new Chunk(margin + "- " + flow(item, at), dash, 0));
      }
    }
  }

  /** Copies from {@code from} to the end of the line that {@code to} is in. */
  private void copy(String head, int from, int to, int at, int shift) {
    int end = layout.endOfLine(to);
    copied.set(Math.max(0, from - start), Math.max(0, end - start));
    var lines = text.substring(from, end).split("\n", -1);
    for (int i = 1; i < lines.length; i++) {
      lines[i] = shifted(lines[i], shift);
    }
    chunks.add(new Chunk(head + String.join("\n", lines), at, shift));
  }

  private static String shifted(String line, int shift) {
    if (line.isEmpty() || line.equals("\r")) {
      return line;
    }
    return shift >= 0 ? " ".repeat(shift) + line : line.replaceFirst("^ {1," + -shift + "}", "");
  }

  private String flow(JsonNode value, FieldPath path) {
    var old =
        sourceOf(path).map(YamlDocument.Location::node).filter(node -> node.value().equals(value));
    if (old.isPresent() && layout.isInBraces(old.get().span())) {
      var spelling = text.substring(old.get().span().start(), old.get().span().end());
      if (!spelling.contains("\n") && !spelling.isEmpty()) {
        return spelling;
      }
    }
    if (value.isObject()) {
      return namesInOldOrder(value, path).stream()
          .map(
              name ->
                  YamlWriter.inline(Json.string(name))
                      + ": "
                      + flow(value.path(name), path.field(name)))
          .collect(joining(", ", "{", "}"));
    }
    return !value.isArray()
        ? YamlWriter.inline(value)
        : IntStream.range(0, value.size())
            .mapToObj(i -> flow(value.path(i), path.index(i)))
            .collect(joining(", ", "[", "]"));
  }

  /** A new field stands where the first of its values stood, or else after the field before it. */
  private List<String> namesInOldOrder(JsonNode object, FieldPath path) {
    var places = new LinkedHashMap<String, Integer>();
    int last = -1;
    for (var field : object.properties()) {
      int place = placeOf(field.getValue(), path.field(field.getKey()));
      last = place == Integer.MAX_VALUE ? last : place;
      places.put(field.getKey(), last);
    }
    return places.entrySet().stream()
        .sorted(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .toList();
  }

  private int placeOf(JsonNode value, FieldPath path) {
    var source = sourceOf(path);
    if (source.isPresent()) {
      return source.get().key().start();
    }
    int first = Integer.MAX_VALUE;
    for (var field : value.properties()) {
      first = Math.min(first, placeOf(field.getValue(), path.field(field.getKey())));
    }
    return first;
  }

  private Optional<YamlDocument.Location> sourceOf(FieldPath path) {
    return origin.apply(path).map(document::locate).filter(YamlDocument.Location::exact);
  }
}
