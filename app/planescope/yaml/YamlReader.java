package planescope.yaml;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Reads YAML or JSON text into documents, leaving out the empty ones. */
public final class YamlReader {

  private static final Pattern DIRECTIVE = Pattern.compile("(?<![^\\r\\n])%(YAML|TAG) ");

  private YamlReader() {}

  /** Throws the first error, if there is any. */
  public static List<YamlDocument> read(String text) throws YamlException {
    var documents = new ArrayList<YamlDocument>();
    var errors = new ArrayList<YamlException>();
    read(text, documents::add, errors::add);
    if (!errors.isEmpty()) {
      throw errors.getFirst();
    }
    return documents;
  }

  /** Splits the text first, as kubectl does, so that an error costs only its own document. */
  public static void read(
      String text, Consumer<YamlDocument> sink, Consumer<YamlException> onError) {

    for (int start = 0; start < text.length(); ) {
      int end = nextSeparator(text, start + 1);
      if (start == 0 && end < text.length() && DIRECTIVE.matcher(text).region(0, end).find()) {
        // A directive belongs to the document after it.
        end = nextSeparator(text, end + 1);
      }
      var part = text.substring(start, end);
      try {
        var read = SimpleBlocks.read(part, start).map(List::of);
        if (read.isEmpty()) {
          read = new JsonDocuments(part, start).read();
        }
        if (read.isPresent()) {
          read.get().forEach(sink);
        } else {
          new YamlComposer(part, start).read(sink);
        }
      } catch (YamlException e) {
        onError.accept(e);
      }
      start = end;
    }
  }

  /** The start of the next line of "---", or else the text's end. */
  private static int nextSeparator(String text, int from) {
    for (int at = text.indexOf("---", from); at >= 0; at = text.indexOf("---", at + 1)) {
      // Files that were joined with cat may each bring a byte-order mark.
      int start = text.charAt(at - 1) == '\uFEFF' ? at - 1 : at;
      int end = at + "---".length();
      if (start >= from
          && "\r\n".indexOf(text.charAt(start - 1)) >= 0
          && (end == text.length() || " \t\n\u000B\f\r".indexOf(text.charAt(end)) >= 0)) {
        return start;
      }
    }
    return text.length();
  }
}
