package planescope.convert;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import planescope.yaml.Lines;
import planescope.yaml.Span;
import planescope.yaml.YamlNode;

/** How one object's YAML is laid out: its indentation, its braces and its comments. */
final class SourceLayout {
  private final String text;
  private final int base;

  /**
   * Counted from {@code base}, so that an object late in a long file costs no more than the first.
   */
  private final BitSet inScalars = new BitSet();

  private final BitSet inBraces = new BitSet();
  private int step = -1;
  private int listStep = -1;

  SourceLayout(String text, YamlNode root) {
    this.text = text;
    this.base = startOfLine(root.span().start());
    survey(root);
  }

  private void survey(YamlNode node) {
    switch (node) {
      case YamlNode.Scalar scalar -> mark(inScalars, scalar.span().start(), scalar.span().end());
      case YamlNode.Sequence list -> list.items().forEach(this::survey);
      case YamlNode.Mapping map -> map.entries().values().forEach(this::survey);
    }
    if (node.value().isContainer() && !isBlock(node)) {
      mark(inBraces, node.span().start() + 1, node.span().end());
    }
  }

  private void survey(YamlNode.Entry entry) {
    var value = entry.value();
    mark(inScalars, entry.key().start(), entry.key().end());
    // An alias stands for a node that has been surveyed already.
    if (value.span().start() < entry.key().start()) {
      return;
    } else if (isBlock(value)) {
      int depth = columnOfContent(value) - column(entry.key().start());
      if (value.value().isArray() && listStep < 0) {
        listStep = depth;
      } else if (value.value().isObject() && step < 0) {
        step = depth;
      }
    }
    survey(value);
  }

  private void mark(BitSet set, int from, int to) {
    set.set(Math.max(0, from - base), Math.max(0, to - base));
  }

  static boolean isBlock(YamlNode node) {
    return (node instanceof YamlNode.Mapping map && !map.flow())
        || (node instanceof YamlNode.Sequence list && !list.flow());
  }

  boolean isInBraces(Span span) {
    return span.start() >= base && inBraces.get(span.start() - base);
  }

  /** How far a map's fields stand to the right of its name. */
  int step() {
    return step > 0 ? step : 2;
  }

  int listStep() {
    return Math.max(0, listStep);
  }

  /** Where a block's names or dashes stand. Its own span may start at an anchor. */
  int columnOfContent(YamlNode block) {
    return switch (block) {
      case YamlNode.Mapping map ->
          column(
              map.entries().values().stream()
                  .mapToInt(entry -> entry.key().start())
                  .max()
                  .orElse(0));
      case YamlNode.Sequence list ->
          column(text.lastIndexOf('-', list.items().getLast().span().start() - 1));
      case YamlNode.Scalar scalar -> column(scalar.span().start());
    };
  }

  int column(int offset) {
    return Lines.charsIntoLine(text, Math.max(0, offset));
  }

  int startOfLine(int offset) {
    return offset - column(offset);
  }

  /** Before any carriage return. */
  int endOfLine(int offset) {
    int end = Lines.endOfLine(text, offset);
    return end > offset && text.charAt(end - 1) == '\r' ? end - 1 : end;
  }

  String marginAt(int offset) {
    return text.substring(startOfLine(offset), offset).replaceFirst("(?s)\\S.*", "");
  }

  String newline() {
    int feed = text.indexOf('\n');
    return feed > 0 && text.charAt(feed - 1) == '\r' ? "\r\n" : "\n";
  }

  /** The comments and the blank lines. */
  List<Span> comments(Span region) {
    var found = new ArrayList<Span>();
    for (int line = region.start(); line < region.end(); line = Lines.endOfLine(text, line) + 1) {
      int end = endOfLine(line);
      if (text.substring(line, end).isBlank() && !inScalars.get(line - base)) {
        found.add(new Span(line, end));
      }
      for (int at = line; at < end; at++) {
        if (text.charAt(at) == '#'
            && !inScalars.get(at - base)
            && (at == line || Character.isWhitespace(text.charAt(at - 1)))) {
          found.add(new Span(at, end));
          break;
        }
      }
    }
    return found;
  }

  String asOwnLine(Span comment) {
    return marginAt(comment.start()) + text.substring(comment.start(), comment.end());
  }
}
