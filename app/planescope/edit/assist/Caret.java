package planescope.edit.assist;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import planescope.model.FieldPath;
import planescope.yaml.LineShape;
import planescope.yaml.Span;

/**
 * What can be typed at the caret.
 *
 * @param path for a key, its map; for a value, its field
 * @param presentKeys the other keys of that map, above and below the caret
 * @param word the text that a suggestion replaces
 * @param typed the part of it before the caret, without an opening quote
 * @param emptyBrackets the {} or [] on a line above, which must go for anything to stand here
 */
record Caret(
    Place place,
    FieldPath path,
    Set<String> presentKeys,
    Span word,
    String typed,
    int column,
    Optional<Span> emptyBrackets) {
  private static final Pattern FLOW_TOKEN =
      Pattern.compile(
          "[\\[\\]{},]|:(?= |$)|\"(?:[^\"\\\\]++|\\\\.)*+\"|'[^']*+'|(?:[^\\s\\[\\]{},:]|:(?! |$))++");

  private static final Pattern COMMENT = Pattern.compile("[ \t]#");

  enum Place {
    /** Where a key could start, or else a list's dash or its item's value. */
    LINE_START,
    KEY_BEFORE_COLON,
    /** A key between braces. */
    INLINE_KEY,
    VALUE
  }

  /** An open brace or bracket. */
  private static final class Bracket {
    final FieldPath path;
    final boolean isList;
    final Set<String> keys = new HashSet<>();
    String key = "";
    boolean afterColon;
    int index;

    Bracket(FieldPath path, boolean isList) {
      this.path = path;
      this.isList = isList;
    }

    FieldPath child() {
      return isList ? path.index(index) : path.field(key);
    }
  }

  Caret(Place place, FieldPath path, Set<String> presentKeys, Span word, String typed, int column) {
    this(place, path, presentKeys, word, typed, column, Optional.empty());
  }

  static boolean isQuoteAt(String text, int offset) {
    return text.startsWith("\"", offset) || text.startsWith("'", offset);
  }

  static int wordEnd(String text, int from) {
    int end = from;
    while (end < text.length() && " \t,:[]{}".indexOf(text.charAt(end)) < 0) {
      end++;
    }
    return end;
  }

  /** The caret in what follows a key or a dash, which may open braces and brackets. */
  static Optional<Caret> inValue(FieldPath field, LineShape line, int lineStart, int caret) {
    var text = line.text();
    var inLine = wordAt(text, line.rest(), caret);
    int start = inLine.start();
    // Other text may depend on an anchor or a tag, so neither is replaced.
    if (COMMENT.matcher(text).region(line.rest(), caret).find()
        || text.startsWith("&", start)
        || text.startsWith("!", start)) {
      return Optional.empty();
    }
    var word = new Span(lineStart + start, lineStart + inLine.end());
    var typed = text.substring(Math.min(caret, isQuoteAt(text, start) ? start + 1 : start), caret);
    if (text.substring(line.rest(), start).isBlank()) {
      return Optional.of(new Caret(Place.VALUE, field, Set.of(), word, typed, start));
    }
    var open = new ArrayDeque<Bracket>();
    scan(text.substring(line.rest(), start), field, open);
    if (open.isEmpty()) {
      return Optional.empty();
    }
    var inner = open.getFirst();
    boolean atKey = !inner.isList && !inner.afterColon;
    var place =
        !atKey
            ? Place.VALUE
            : text.startsWith(":", word.end() - lineStart)
                ? Place.KEY_BEFORE_COLON
                : Place.INLINE_KEY;
    var found =
        new Caret(place, atKey ? inner.path : inner.child(), inner.keys, word, typed, start);
    // The rest of the line gives the keys that come after the caret.
    scan(text.substring(word.end() - lineStart), field, open);
    return Optional.of(found);
  }

  private static Span wordAt(String text, int from, int caret) {
    var token = FLOW_TOKEN.matcher(text).region(from, text.length());
    while (token.find() && token.start() <= caret) {
      if (caret < token.end()
          && isQuoteAt(text, token.start())
          && isQuoteAt(text, token.end() - 1)) {
        return new Span(token.start(), token.end());
      }
    }
    int start = caret;
    while (start > from && " \t,[{".indexOf(text.charAt(start - 1)) < 0) {
      start--;
    }
    return new Span(
        start, start == caret && text.startsWith("#", caret) ? caret : wordEnd(text, caret));
  }

  private static void scan(String text, FieldPath field, Deque<Bracket> open) {
    for (var token : FLOW_TOKEN.matcher(text).results().map(MatchResult::group).toList()) {
      var inner = open.peekFirst();
      if (token.equals("{") || token.equals("[")) {
        open.addFirst(new Bracket(inner == null ? field : inner.child(), token.equals("[")));
      } else if (inner == null) {
        return;
      } else if (token.equals("}") || token.equals("]")) {
        open.removeFirst();
      } else if (token.equals(",")) {
        inner.index++;
        inner.afterColon = false;
      } else if (token.equals(":")) {
        inner.afterColon = true;
      } else if (!inner.afterColon) {
        inner.key = token.replaceAll("^[\"']|[\"']$", "");
        inner.keys.add(inner.key);
      }
    }
  }
}
