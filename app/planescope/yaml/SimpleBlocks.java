package planescope.yaml;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import planescope.model.Json;

/**
 * Reads the plainest YAML, which most manifests are, several times as fast as the parser: block
 * maps and lists of one-line scalars. It gives up on all else, and on every error, and the parser
 * decides.
 */
final class SimpleBlocks {
  private static final String INDICATORS = "?:,[]{}#&*!|>'\"%@`";
  private static final int MAX_KEY = 1000;
  private static final int END = -1;

  /** It has no stack trace, since it is thrown for every document that is not simple. */
  private static final class NotSimple extends Exception {
    NotSimple() {
      super(null, null, false, false);
    }
  }

  private final String text;
  private final int base;

  /** The next thing to read, its column, and where the content of its line ends. */
  private int at;

  private int column;
  private int lineEnd;
  private int nextLine;

  private SimpleBlocks(String text, int base) {
    this.text = text;
    this.base = base;
  }

  /** {@code text} is one document, which starts at {@code base} in its file. */
  static Optional<YamlDocument> read(String text, int base) {
    var reader = new SimpleBlocks(text, base);
    try {
      reader.advance();
      if (reader.at == 0 && reader.lineEnd == "---".length() && text.startsWith("---")) {
        reader.advance();
      }
      require(reader.column != END);
      var root = reader.mapping(0);
      require(reader.column == END);
      return Optional.of(new YamlDocument(root, List.of()));
    } catch (NotSimple _) {
      return Optional.empty();
    }
  }

  private static void require(boolean isSimple) throws NotSimple {
    if (!isSimple) {
      throw new NotSimple();
    }
  }

  /** Goes to the next line that holds more than a comment. */
  private void advance() throws NotSimple {
    while (nextLine < text.length()) {
      int start = nextLine;
      lineEnd = start;
      while (lineEnd < text.length() && isPrintable(text.charAt(lineEnd))) {
        lineEnd++;
      }
      nextLine = lineEnd + (text.startsWith("\r\n", lineEnd) ? 2 : 1);
      require(nextLine > text.length() || text.charAt(nextLine - 1) == '\n');
      at = skipSpaces(start);
      if (at < lineEnd && text.charAt(at) != '#') {
        column = at - start;
        return;
      }
    }
    column = END;
  }

  private static boolean isPrintable(char next) {
    return (next >= ' ' && next <= '~') || (next > 0xA0 && next < 0x2000);
  }

  private int skipSpaces(int from) {
    while (from < lineEnd && text.charAt(from) == ' ') {
      from++;
    }
    return from;
  }

  private boolean isBlank(int offset) {
    return offset >= lineEnd || text.charAt(offset) == ' ';
  }

  private boolean isItem() {
    return text.charAt(at) == '-' && isBlank(at + 1);
  }

  /** Where a plain scalar stops: at a key's colon, at a comment, or at the line's end. */
  private int endOfPlain() {
    int end = at;
    while (end < lineEnd
        && !(text.charAt(end) == ':' && isBlank(end + 1))
        && !(text.charAt(end) == '#' && text.charAt(end - 1) == ' ')) {
      end++;
    }
    return end;
  }

  private boolean isKey() {
    if (INDICATORS.indexOf(text.charAt(at)) >= 0) {
      return false;
    }
    int end = endOfPlain();
    return end < lineEnd && text.charAt(end) == ':';
  }

  private YamlNode block(int depth) throws NotSimple {
    require(depth < NodeBuilder.MAX_DEPTH);
    return isItem() ? sequence(depth) : mapping(depth);
  }

  private YamlNode mapping(int depth) throws NotSimple {
    int indent = column;
    int start = at;
    int end = base + at;
    var entries = new LinkedHashMap<String, YamlNode.Entry>();
    while (column == indent) {
      int colon = Character.isLetterOrDigit(text.charAt(at)) ? endOfPlain() : lineEnd;
      require(
          colon < lineEnd
              && text.charAt(colon) == ':'
              && text.charAt(colon - 1) != ' '
              && colon - at < MAX_KEY);
      var key = plain(colon);
      var value = valueAfter(colon, indent, depth + 1);
      require(
          !key.value().isNull()
              && entries.put(key.value().asString(), new YamlNode.Entry(key.span(), value))
                  == null);
      end = value.span().end();
    }
    require(column < indent);
    return NodeBuilder.mapping(new Span(base + start, end), entries, false);
  }

  private YamlNode valueAfter(int colon, int indent, int depth) throws NotSimple {
    at = skipSpaces(colon + 1);
    if (at < lineEnd && text.charAt(at) != '#') {
      return restOfLine();
    }
    advance();
    require(column > indent || (column == indent && isItem()));
    return block(depth);
  }

  private YamlNode sequence(int depth) throws NotSimple {
    int indent = column;
    int start = at;
    var items = new ArrayList<YamlNode>();
    while (column == indent && isItem()) {
      int content = skipSpaces(at + 1);
      require(content < lineEnd);
      column += content - at;
      at = content;
      items.add(isKey() ? block(depth + 1) : restOfLine());
    }
    require(column <= indent);
    return NodeBuilder.sequence(new Span(base + start, items.getLast().span().end()), items, false);
  }

  private YamlNode restOfLine() throws NotSimple {
    char first = text.charAt(at);
    YamlNode node;
    if (first == '"' || first == '\'') {
      int close = text.indexOf(first, at + 1, lineEnd);
      require(close > 0 && text.indexOf('\\', at, close) < 0);
      var content = text.substring(at + 1, close);
      node = new YamlNode.Scalar(spanTo(close + 1), Json.string(content), content, false);
    } else if (text.startsWith("{}", at)) {
      node = NodeBuilder.mapping(spanTo(at + 2), new LinkedHashMap<>(), true);
    } else if (text.startsWith("[]", at)) {
      node = NodeBuilder.sequence(spanTo(at + 2), new ArrayList<>(), true);
    } else {
      require(INDICATORS.indexOf(first) < 0 && !isItem());
      int end = endOfPlain();
      while (text.charAt(end - 1) == ' ') {
        end--;
      }
      node = plain(end);
    }
    int rest = skipSpaces(node.span().end() - base);
    require(rest == lineEnd || (text.charAt(rest) == '#' && text.charAt(rest - 1) == ' '));
    advance();
    return node;
  }

  private YamlNode.Scalar plain(int end) throws NotSimple {
    var written = text.substring(at, end);
    var value = PlainScalars.resolve(written);
    require(!value.isDouble() || Double.isFinite(value.doubleValue()));
    return new YamlNode.Scalar(spanTo(end), value, written, true);
  }

  private Span spanTo(int end) {
    return new Span(base + at, base + end);
  }
}
