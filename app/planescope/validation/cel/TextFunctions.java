package planescope.validation.cel;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import planescope.validation.syntax.Format;
import planescope.validation.syntax.Names;
import planescope.validation.syntax.Patterns;

/** Kubernetes' regex and format libraries, and Go's way of splitting text. */
final class TextFunctions {
  /** Several times the largest object that a server takes. */
  private static final int MAX_REPLACED_LENGTH = 1 << 24;

  /** What format.dns1123Label() and its kin give. */
  private record NamedFormat(Function<String, List<String>> faults) {}

  private static final Map<String, NamedFormat> FORMATS =
      Map.ofEntries(
          format("dns1123Label", Names.LABEL::check),
          format("dns1123Subdomain", Names.SUBDOMAIN::check),
          format("dns1035Label", Names.DNS_1035_LABEL::check),
          format("dns1123LabelPrefix", Names.LABEL::checkPrefix),
          format("dns1123SubdomainPrefix", Names.SUBDOMAIN::checkPrefix),
          format("dns1035LabelPrefix", Names.DNS_1035_LABEL::checkPrefix),
          format("qualifiedName", Names::checkQualified),
          format("labelValue", Names.LABEL_VALUE::check),
          schemaFormat("uri"),
          schemaFormat("uuid"),
          schemaFormat("byte"),
          schemaFormat("date"),
          schemaFormat("datetime"));

  private TextFunctions() {}

  private static Map.Entry<String, NamedFormat> format(
      String name, Function<String, List<String>> faults) {
    return Map.entry(name, new NamedFormat(faults));
  }

  private static Map.Entry<String, NamedFormat> schemaFormat(String name) {
    var format = Format.named(name).orElseThrow();
    return format(
        name,
        text -> format.test().test(text) ? List.of() : List.of("must be " + format.description()));
  }

  static void define(Functions functions) {
    List<Class<?>> withLimit = List.of(String.class, String.class, Long.class);
    functions.add(
        "matches",
        String.class,
        String.class,
        (text, regex) -> Patterns.compile(regex).matcher(new TimedText(text)).find());
    functions.add(
        "find",
        String.class,
        String.class,
        (text, regex) -> findAll(text, regex, 1).stream().findFirst().orElse(""));
    functions.add("findAll", String.class, String.class, (text, regex) -> findAll(text, regex, -1));
    functions.add(
        "findAll",
        withLimit,
        args -> findAll((String) args.get(0), (String) args.get(1), (Long) args.get(2)));
    functions.add(
        "split", String.class, String.class, (text, separator) -> split(text, separator, -1));
    functions.add(
        "split",
        withLimit,
        args -> split((String) args.get(0), (String) args.get(1), (Long) args.get(2)));

    functions.add(
        "contains",
        String.class,
        String.class,
        (text, part) -> new TimedText(text).indexOf(part, 0) >= 0);
    functions.add(
        "replace",
        List.of(String.class, String.class, String.class),
        args -> replace((String) args.get(0), (String) args.get(1), (String) args.get(2), -1));
    functions.add(
        "replace",
        List.of(String.class, String.class, String.class, Long.class),
        args ->
            replace(
                (String) args.get(0),
                (String) args.get(1),
                (String) args.get(2),
                (Long) args.get(3)));
    for (var name : List.of("indexOf", "lastIndexOf")) {
      boolean last = name.equals("lastIndexOf");
      functions.add(
          name,
          String.class,
          String.class,
          (text, part) ->
              position(text, part, last ? Math.max(0, length(text) - length(part)) : 0, last));
      functions.add(
          name,
          withLimit,
          args -> position((String) args.get(0), (String) args.get(1), (Long) args.get(2), last));
    }

    FORMATS.forEach((name, format) -> functions.add("format." + name, List.of(), _ -> format));
    functions.add("format.named", String.class, name -> Optional.ofNullable(FORMATS.get(name)));
    functions.add(
        "validate",
        NamedFormat.class,
        String.class,
        (format, text) ->
            Optional.of(format.faults().apply(text)).filter(faults -> !faults.isEmpty()));
  }

  private static List<String> findAll(String text, String regex, long most) {
    var found = new ArrayList<String>();
    var match = Patterns.compile(regex).matcher(new TimedText(text));
    for (int previousEnd = -1; found.size() != most && match.find(); previousEnd = match.end()) {
      // Go skips an empty match that touches the one before it.
      boolean insideACharacter =
          match.start() < text.length() && Character.isLowSurrogate(text.charAt(match.start()));
      if (match.end() > previousEnd && !insideACharacter) {
        found.add(match.group());
      }
    }
    return found;
  }

  /** Go's strings.Replace. An empty {@code old} matches before each code point, and at the end. */
  private static String replace(String text, String old, String replacement, long most) {
    var timed = new TimedText(text);
    var result = new StringBuilder();
    int copied = 0;
    int at = timed.indexOf(old, 0);
    for (long done = 0; at >= 0 && done != most; done++) {
      result.append(text, copied, at).append(replacement);
      if (result.length() > MAX_REPLACED_LENGTH) {
        throw Budget.stop();
      }
      copied = at + old.length();
      if (!old.isEmpty()) {
        at = timed.indexOf(old, copied);
      } else {
        at = at < text.length() ? text.offsetByCodePoints(at, 1) : -1;
      }
    }
    return result.append(text, copied, text.length()).toString();
  }

  private static long length(String text) {
    return text.codePointCount(0, text.length());
  }

  /** Positions count code points. */
  private static long position(String text, String part, long from, boolean backwards) {

    if (from < 0) {
      throw Functions.error("the index " + from + " is out of range");
    } else if (part.isEmpty() || from >= length(text)) {
      return part.isEmpty() ? from : -1;
    }
    int start = text.offsetByCodePoints(0, (int) from);
    var timed = new TimedText(text);
    int found = backwards ? timed.lastIndexOf(part, start) : timed.indexOf(part, start);
    return found < 0 ? -1 : text.codePointCount(0, found);
  }

  private static List<String> split(String text, String separator, long most) {
    var parts = new ArrayList<String>();
    if (most == 0 || (text.isEmpty() && separator.isEmpty())) {
      return parts;
    }
    int start = 0;
    while (parts.size() != most - 1) {
      int end =
          separator.isEmpty()
              ? text.offsetByCodePoints(start, 1)
              : new TimedText(text).indexOf(separator, start);
      if (end < 0 || end == text.length()) {
        break;
      }
      parts.add(text.substring(start, end));
      start = end + separator.length();
    }
    parts.add(text.substring(start));
    return parts;
  }
}
