package planescope.validation.syntax;

import static java.util.stream.Collectors.joining;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An IPv4 or IPv6 address. {@code bits} is 32 or 128. */
public record IpAddress(BigInteger value, int bits) {
  private static final Pattern STRICT_OCTET = Pattern.compile("0|[1-9]\\d{0,2}");
  private static final Pattern SLOPPY_OCTET = Pattern.compile("0*\\d{1,3}");
  private static final Pattern STRICT_GROUP = Pattern.compile("\\p{XDigit}{1,4}");
  private static final Pattern SLOPPY_GROUP = Pattern.compile("0*\\p{XDigit}{1,4}");

  /** {@code sloppy} allows leading zeros, as Kubernetes' older parser does. */
  public static Optional<IpAddress> parse(String text, boolean sloppy) {
    return text.contains(":") ? parseV6(text, sloppy) : parseV4(text, sloppy);
  }

  private static Optional<IpAddress> parseV4(String text, boolean sloppy) {
    var octets = text.split("\\.", -1);
    long value = 0;
    for (var octet : octets) {
      if (octets.length != 4
          || !(sloppy ? SLOPPY_OCTET : STRICT_OCTET).matcher(octet).matches()
          || Integer.parseInt(octet) > 255) {
        return Optional.empty();
      }
      value = value << 8 | Integer.parseInt(octet);
    }
    return Optional.of(new IpAddress(BigInteger.valueOf(value), 32));
  }

  private static Optional<IpAddress> parseV6(String written, boolean sloppy) {
    var text = written;
    if (text.contains(".")) {
      int tail = text.lastIndexOf(':') + 1;
      var embedded =
          parseV4(text.substring(tail), sloppy).map(address -> address.value().longValue());
      if (embedded.isEmpty()) {
        return Optional.empty();
      }
      text =
          text.substring(0, tail)
              + Long.toHexString(embedded.get() >> 16)
              + ":"
              + Long.toHexString(embedded.get() & 0xFFFF);
    }
    var halves =
        Arrays.stream(text.split("::", -1))
            .map(half -> half.isEmpty() ? List.<String>of() : List.of(half.split(":", -1)))
            .toList();
    int given = halves.stream().mapToInt(List::size).sum();
    if (halves.size() > 2
        || (halves.size() == 2 ? given > 7 : given != 8)
        || !halves.stream()
            .flatMap(List::stream)
            .allMatch((sloppy ? SLOPPY_GROUP : STRICT_GROUP).asMatchPredicate())) {
      return Optional.empty();
    }
    var groups =
        Stream.of(
                halves.getFirst(),
                Collections.nCopies(8 - given, "0"),
                halves.size() == 2 ? halves.getLast() : List.<String>of())
            .flatMap(List::stream);
    return Optional.of(
        new IpAddress(
            groups
                .map(group -> new BigInteger(group, 16))
                .reduce(BigInteger.ZERO, (high, low) -> high.shiftLeft(16).or(low)),
            128));
  }

  /** Whether this is an IPv4 address written inside an IPv6 one, as in ::ffff:192.0.2.1. */
  public boolean isMappedV4() {
    return bits == 128 && value.shiftRight(32).equals(BigInteger.valueOf(0xFFFF));
  }

  /** The canonical form of RFC 5952. */
  @Override
  public String toString() {
    if (bits == 32) {
      return IntStream.of(24, 16, 8, 0)
          .mapToObj(shift -> Integer.toString(value.shiftRight(shift).intValue() & 0xFF))
          .collect(joining("."));
    }
    var full =
        IntStream.range(0, 8)
            .mapToObj(i -> Integer.toHexString(value.shiftRight(112 - 16 * i).intValue() & 0xFFFF))
            .collect(joining(":", ":", ":"));
    for (int zeros = 8; zeros >= 2; zeros--) {
      int at = full.indexOf(":0".repeat(zeros) + ":");
      if (at >= 0) {
        full = full.substring(0, at) + "::" + full.substring(at + 2 * zeros + 1);
        break;
      }
    }
    return full.substring(
        full.startsWith("::") ? 0 : 1, full.length() - (full.endsWith("::") ? 0 : 1));
  }
}
