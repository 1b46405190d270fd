package planescope.yaml;

import java.util.regex.Pattern;

/**
 * Tells a text's documents apart by their lines alone, so that it works while they are being typed.
 */
public final class Documents {
  private static final Pattern SEPARATOR = Pattern.compile("(?m)^---(?=\\s|\\z)");

  private Documents() {}

  /** The text of the document that holds the offset. */
  public static String around(String text, int offset) {
    var separator = SEPARATOR.matcher(text);
    int start = 0;
    while (separator.find()) {
      if (separator.start() > offset) {
        return text.substring(start, separator.start());
      }
      start = separator.start();
    }
    return text.substring(start);
  }

  /** The value of a one-word field at the margin, such as the kind; empty if there is none. */
  public static String topField(String document, String name) {
    var field =
        Pattern.compile(
                "(?m)^(?:[\"']?|[ \\t]{1,4}\")" + name + "[\"']?[ \\t]*:[ \\t]*[\"']?([\\w./-]+)")
            .matcher(document);
    return field.find() ? field.group(1) : "";
  }
}
