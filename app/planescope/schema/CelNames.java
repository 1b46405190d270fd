package planescope.schema;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.regex.Pattern;

/** How a rule spells a field whose name is no CEL identifier. */
public final class CelNames {
  private static final Pattern ESCAPE = Pattern.compile("__([a-z]+)__");

  private CelNames() {}

  public static String unescape(String name) {
    return !name.contains("__")
        ? name
        : ESCAPE
            .matcher(name)
            .replaceAll(
                escape ->
                    switch (escape.group(1)) {
                      case "underscores" -> "__";
                      case "dot" -> ".";
                      case "dash" -> "-";
                      case "slash" -> "/";
                      default -> escape.group(1);
                    });
  }

  public static String escape(String name) {
    return name.replace("__", "__underscores__")
        .replace(".", "__dot__")
        .replace("-", "__dash__")
        .replace("/", "__slash__");
  }

  static String unescapePath(String dotted) {
    return Arrays.stream(dotted.split("\\."))
        .map(name -> "[" + unescape(name) + "]")
        .collect(joining());
  }
}
