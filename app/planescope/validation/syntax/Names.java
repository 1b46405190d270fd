package planescope.validation.syntax;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.re2j.Pattern;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The forms that Kubernetes demands of names. */
public enum Names {
  LABEL(
      63,
      "[a-z0-9]([-a-z0-9]*[a-z0-9])?",
      "lower-case letters, digits and '-', with a letter or digit at each end"),
  DNS_1035_LABEL(
      63,
      "[a-z]([-a-z0-9]*[a-z0-9])?",
      "lower-case letters, digits and '-', starting with a letter and ending with a letter or digit"),
  SUBDOMAIN(
      253,
      "[a-z0-9]([-a-z0-9]*[a-z0-9])?(\\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*",
      "lower-case letters, digits, '-' and '.', with a letter or digit at each end and around each dot"),
  LABEL_VALUE(
      63,
      "(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?",
      "letters, digits, '-', '_' and '.', with a letter or digit at each end"),
  PATH_SEGMENT(
      Integer.MAX_VALUE, "[^/%]*", "characters other than '/' and '%', and not be '.' or '..'");

  private final int longest;
  private final Pattern pattern;
  private final String description;

  Names(int longest, String pattern, String description) {
    this.longest = longest;
    this.pattern = Pattern.compile(pattern);
    this.description = description;
  }

  /** What is wrong with a name, as phrases that start with "must"; empty if nothing is. */
  public List<String> check(String name) {
    var faults = new ArrayList<String>();
    if (name.getBytes(UTF_8).length > longest) {
      faults.add("must be at most " + longest + " characters long");
    }
    if (!((isLowerCaseWord(name) && this != DNS_1035_LABEL) || pattern.matches(name))
        || name.equals(".")
        || name.equals("..")) {
      faults.add("must consist of " + description);
    }
    return faults;
  }

  /** Most names are, and are spared the pattern, which costs ten times as much. */
  private static boolean isLowerCaseWord(String name) {
    for (int i = 0; i < name.length(); i++) {
      char next = name.charAt(i);
      if (!((next >= 'a' && next <= 'z')
          || (next >= '0' && next <= '9')
          || (next == '-' && i > 0 && i < name.length() - 1))) {
        return false;
      }
    }
    return !name.isEmpty();
  }

  /** For the start of a name, which may end in a dash. */
  public List<String> checkPrefix(String prefix) {
    if (this == PATH_SEGMENT) {
      return check(prefix + "a");
    }
    // The server drops the character before the dash as well.
    return check(
        prefix.length() > 1 && prefix.endsWith("-")
            ? prefix.substring(0, prefix.length() - 2) + "a"
            : prefix);
  }

  /** For a key such as example.com/tier. */
  public static List<String> checkQualified(String key) {
    var parts = key.split("/", -1);
    if (parts.length > 2) {
      return List.of("must have at most one '/'");
    }
    var name = parts[parts.length - 1];
    var ofPrefix =
        parts.length == 2
            ? SUBDOMAIN.check(parts[0]).stream()
                .map(fault -> fault.replaceFirst("must", "must, before the '/',"))
            : Stream.<String>empty();
    return Stream.concat(
            ofPrefix,
            name.isEmpty() ? Stream.of("must end in a name") : LABEL_VALUE.check(name).stream())
        .toList();
  }
}
