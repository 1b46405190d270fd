package planescope.yaml;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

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
  private static final Pattern LEAD = Pattern.compile(" *+(?:-(?: ++|$))*+");
  private static final Pattern KEY =
      Pattern.compile(
          "(\"(?:[^\"\\\\]++|\\\\.)*+\"|'[^']*+'|[^\\s#\"'\\[{&*!|>](?:[^: ]++|:(?![ \t]|$)| (?!#))*+) *+:(?=[ \t]|$)");
  private static final Pattern BLOCK_HEADER =
      Pattern.compile("[ \t]*+(?:[&!]\\S*+ ++)*+[|>][-+0-9]*+(?: *+| ++#.*)");

  public static LineShape of(String text) {
    var lead = LEAD.matcher(text);
    int content = lead.lookingAt() ? lead.end() : 0;
    var dashes = IntStream.range(0, content).filter(i -> text.charAt(i) == '-').boxed().toList();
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
    return text.substring(content, keyEnd).strip().replaceFirst("^([\"'])(.*)\\1$", "$2");
  }

  /** Lines indented deeper than this column are block text; -1 if this line opens none. */
  public int blockTextOwner() {
    return !BLOCK_HEADER.matcher(text).region(rest, text.length()).matches()
        ? -1
        : hasKey() || dashes.isEmpty() ? content : dashes.getLast();
  }

  /** Whether this line lies in block text whose owner stands at {@code owner}. */
  public boolean continuesBlockText(int owner) {
    return owner >= 0 && (indent > owner || text.isBlank());
  }
}
