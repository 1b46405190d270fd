package planescope.validation.syntax;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A semantic version. Build metadata counts for nothing, so it is not kept. */
public record Semver(List<BigInteger> numbers, List<String> preRelease)
    implements Comparable<Semver> {
  private static final Pattern FORM =
      Pattern.compile("(\\d+)\\.(\\d+)\\.(\\d+)(?:-([-.0-9A-Za-z]+))?(?:\\+([-.0-9A-Za-z]+))?");
  private static final Pattern NUMBER = Pattern.compile("\\d+");

  /** {@code normalize} also takes a leading v, leading zeros, and a missing minor or patch. */
  public static Optional<Semver> parse(String text, boolean normalize) {
    var parts = FORM.matcher(normalize ? normalized(text) : text);
    if (!parts.matches()) {
      return Optional.empty();
    }
    var numbers = List.of(parts.group(1), parts.group(2), parts.group(3));
    var preRelease = identifiers(parts.group(4));
    boolean valid =
        Stream.concat(numbers.stream(), preRelease.stream()).allMatch(Semver::isIdentifier)
            && !identifiers(parts.group(5)).contains("");
    return valid
        ? Optional.of(new Semver(numbers.stream().map(BigInteger::new).toList(), preRelease))
        : Optional.empty();
  }

  private static List<String> identifiers(@Nullable String dotted) {
    return dotted == null ? List.of() : List.of(dotted.split("\\.", -1));
  }

  private static boolean isIdentifier(String text) {
    return NUMBER.matcher(text).matches()
        ? !text.matches("0.+") && new BigInteger(text).bitLength() <= Long.SIZE
        : !text.isEmpty();
  }

  private static String normalized(String text) {
    var parts = new ArrayList<String>();
    for (var part : text.replaceFirst("^v", "").split("\\.", 3)) {
      parts.add(
          part.length() > 1 ? part.replaceFirst("^0+", "").replaceFirst("^(?!\\d)", "0") : part);
    }
    if (parts.size() < 3 && parts.getLast().matches(".*[-+].*")) {
      return "";
    }
    parts.addAll(Collections.nCopies(3 - parts.size(), "0"));
    return String.join(".", parts);
  }

  @Override
  public int compareTo(Semver other) {
    int byNumbers =
        Arrays.compare(
            numbers.toArray(BigInteger[]::new), other.numbers.toArray(BigInteger[]::new));
    if (byNumbers != 0 || preRelease.isEmpty() || other.preRelease.isEmpty()) {
      return byNumbers != 0
          ? byNumbers
          : Boolean.compare(preRelease.isEmpty(), other.preRelease.isEmpty());
    }
    return Arrays.compare(
        preRelease.toArray(String[]::new),
        other.preRelease.toArray(String[]::new),
        Semver::compareIdentifiers);
  }

  private static int compareIdentifiers(String a, String b) {
    boolean aIsNumber = NUMBER.matcher(a).matches();
    boolean bIsNumber = NUMBER.matcher(b).matches();
    return aIsNumber && bIsNumber
        ? new BigInteger(a).compareTo(new BigInteger(b))
        : aIsNumber != bIsNumber ? (aIsNumber ? -1 : 1) : a.compareTo(b);
  }
}
