package planescope.yaml;

import java.util.BitSet;
import java.util.regex.Pattern;

/** In double quotes, kubectl takes \' and refuses \/. Our parser does the opposite. */
final class Escapes {
  private static final char FIRST_PRIVATE = 0xE000;

  private final String text;

  /** Stands for the backslash before a quote while the text is scanned; empty if there is none. */
  private final String marker;

  Escapes(String text) {
    this.text = text;
    this.marker = text.contains("\\'") ? unusedIn(text) : "";
  }

  /** A character that the text holds neither as itself nor as an escape. */
  private static String unusedIn(String text) {
    var used = new BitSet();
    for (int i = 0; i < text.length(); i++) {
      used.set(text.charAt(i));
    }
    Pattern.compile("\\\\(?:u|U0000)(\\p{XDigit}{4})")
        .matcher(text)
        .results()
        .forEach(escape -> used.set(Integer.parseInt(escape.group(1), 16)));
    return Character.toString(used.nextClearBit(FIRST_PRIVATE));
  }

  /** The same length, so that nothing moves. */
  String scannable() {
    if (marker.isEmpty()) {
      return text;
    }
    var result = new StringBuilder(text);
    for (int i = text.indexOf('\\'); i >= 0; i = text.indexOf('\\', i + 2)) {
      if (text.startsWith("'", i + 1)) {
        result.setCharAt(i, marker.charAt(0));
      }
    }
    return result.toString();
  }

  String restored(String value, boolean isDoubleQuoted) {
    return marker.isEmpty() ? value : value.replace(marker, isDoubleQuoted ? "" : "\\");
  }

  /** Where a double-quoted scalar has \/; negative if nowhere. */
  int escapedSlashIn(int start, int end) {
    for (int i = start; i < end - 1; i++) {
      if (text.charAt(i) == '\\' && text.charAt(++i) == '/') {
        return i - 1;
      }
    }
    return -1;
  }
}
