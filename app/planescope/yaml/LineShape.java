package planescope.yaml;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The block structure of one line, told without parsing the document.
 *
 * @param dashes the column of each list dash that leads the line
 * @param content the column after the indentation and the dashes
 * @param keyEnd where the key ends; -1 if the line has none
 * @param rest the column after the key's colon, or {@code content}
 */
public record LineShape(
    String text, int indent, List<Integer> dashes, int content, int keyEnd, int rest) {

  private static final Pattern KEY =
      Pattern.compile(
          "(\"(?:[^\"\\\\]++|\\\\.)*+\"|'[^']*+'|[^\\s#\"'\\[{&*!|>](?:[^: ]++|:(?![ \t]|$)| (?!#))*+) *+:(?=[ \t]|$)");
  private static final Pattern BLOCK_HEADER =
      Pattern.compile("[ \t]*+(?:[&!]\\S*+ ++)*+[|>][-+0-9]*+(?: *+| ++#.*)");

  public static LineShape of(String text) {
    int content = 0;
    var dashes = new ArrayList<Integer>(0);
    for (; content < text.length(); content++) {
      if (text.charAt(content) == '-'
          && (content + 1 == text.length() || text.charAt(content + 1) == ' ')) {
        dashes.add(content);
      } else if (text.charAt(content) != ' ') {
        break;
      }
    }
    var key = KEY.matcher(text).region(content, text.length());
    boolean hasKey = key.lookingAt();
    return new LineShape(
        text,
        dashes.isEmpty() ? content : dashes.getFirst(),
        dashes,
        content,
        hasKey ? key.end(1) : -1,
        hasKey ? key.end() : content);
  }

  public boolean hasKey() {
    return keyEnd >= 0;
  }

  /** Without its quotes. */
  public String key() {
    var key = text.substring(content, keyEnd).strip();
    return key.startsWith("\"") || key.startsWith("'") ? key.substring(1, key.length() - 1) : key;
  }

  /** Lines indented deeper than this column are block text; -1 if this line opens none. */
  public int blockTextOwner() {
    return (text.indexOf('|', rest) < 0 && text.indexOf('>', rest) < 0)
            || !BLOCK_HEADER.matcher(text).region(rest, text.length()).matches()
        ? -1
        : hasKey() || dashes.isEmpty() ? content : dashes.getLast();
  }

  /** Whether this line lies in block text whose owner stands at {@code owner}. */
  public boolean continuesBlockText(int owner) {
    return owner >= 0 && (indent > owner || text.isBlank());
  }
}
