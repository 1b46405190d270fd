package planescope.yaml;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Reads YAML or JSON text into documents, leaving out the empty ones. */
public final class YamlReader {
  /** Files that were joined with cat may each bring a byte-order mark. */
  private static final Pattern SEPARATOR = Pattern.compile("(?<![^\\r\\n])\\uFEFF?---(?=\\s|\\z)");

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
    var separator = SEPARATOR.matcher(text);
    for (int start = 0; start < text.length(); ) {
      int end = separator.find(start + 1) ? separator.start() : text.length();
      if (start == 0 && end < text.length() && DIRECTIVE.matcher(text).region(0, end).find()) {
        // A directive belongs to the document after it.
        end = separator.find() ? separator.start() : text.length();
      }
      var part = text.substring(start, end);
      try {
        var json = new JsonDocuments(part, start).read();
        if (json.isPresent()) {
          json.get().forEach(sink);
        } else {
          new YamlComposer(part, start).read(sink);
        }
      } catch (YamlException e) {
        onError.accept(e);
      }
      start = end;
    }
  }
}
