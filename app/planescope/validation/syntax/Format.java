package planescope.validation.syntax;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.re2j.Pattern;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A string format that the server checks. It ignores all others. */
public record Format(String description, Predicate<String> test) {
  private static final String HEX = "[0-9a-fA-F]";
  private static final String HOST_CHAR = "[a-zA-Z0-9\\p{S}\\p{L}]";
  private static final String ATOM = "[-A-Za-z0-9!#$%&'*+/=?^_`{|}~\\x{80}-\\x{10FFFF}]+";
  private static final String DOT_ATOM = ATOM + "(\\." + ATOM + ")*";
  private static final String QUOTED = "\"([^\"\\\\\\x00-\\x08\\x0A-\\x1F\\x7F]|\\\\.)+\"";
  private static final String MAILBOX =
      "(" + DOT_ATOM + "|" + QUOTED + ")@[ \\t]*(" + DOT_ATOM + "|\\[[0-9a-fA-F:.]+\\])";
  private static final String BYTE = "\\s*(0|[1-9]\\d?|1\\d\\d|2[0-4]\\d|25[0-5])\\s*";
  private static final Pattern CARD =
      Pattern.compile(
          "4\\d{12}(\\d{3})?|5[1-5]\\d{14}|6(011|5\\d\\d)\\d{12}|3[47]\\d{13}|3(0[0-5]|[68]\\d)\\d{11}|(2131|1800|35\\d{3})\\d{11}");

  private static final Map<String, Format> KNOWN =
      Map.ofEntries(
          Map.entry("bsonobjectid", new Format("24 hexadecimal digits", matching(HEX + "{24}"))),
          Map.entry("uri", new Format("a URL with a scheme, or an absolute path", Url::isValid)),
          Map.entry(
              "email",
              new Format(
                  "an email address",
                  matching(
                      "[ \\t]*("
                          + MAILBOX
                          + "|(("
                          + ATOM
                          + "|\\.|"
                          + QUOTED
                          + ")[ \\t]*)*<[ \\t]*"
                          + MAILBOX
                          + ">)[ \\t]*(\\([^()]*\\)[ \\t]*)*"))),
          Map.entry("hostname", new Format("a host name", hostname())),
          Map.entry(
              "ipv4",
              new Format(
                  "an IPv4 address",
                  text -> text.contains(".") && IpAddress.parse(text, true).isPresent())),
          Map.entry(
              "ipv6",
              new Format(
                  "an IPv6 address",
                  text -> text.contains(":") && IpAddress.parse(text, false).isPresent())),
          Map.entry(
              "cidr",
              new Format(
                  "a network such as 192.0.2.0/24", text -> Cidr.parse(text, true).isPresent())),
          Map.entry(
              "mac",
              new Format(
                  "a MAC address",
                  matching(
                      Stream.of(6, 8, 20)
                          .flatMap(
                              bytes ->
                                  Stream.of(
                                      groups(2, ":", bytes),
                                      groups(2, "-", bytes),
                                      groups(4, "\\.", bytes / 2)))
                          .collect(joining("|"))))),
          Map.entry("uuid", uuid("a UUID", HEX, HEX)),
          Map.entry("uuid3", uuid("a version 3 UUID", "3", HEX)),
          Map.entry("uuid4", uuid("a version 4 UUID", "4", "[89abAB]")),
          Map.entry("uuid5", uuid("a version 5 UUID", "5", "[89abAB]")),
          Map.entry("isbn", new Format("an ISBN", text -> isIsbn10(text) || isIsbn13(text))),
          Map.entry("isbn10", new Format("an ISBN-10", Format::isIsbn10)),
          Map.entry("isbn13", new Format("an ISBN-13", Format::isIsbn13)),
          Map.entry("creditcard", new Format("a credit card number", Format::isCard)),
          Map.entry(
              "ssn",
              new Format("a US social security number", matching("\\d{3}[- ]\\d{2}[- ]\\d{4}"))),
          Map.entry(
              "hexcolor",
              new Format(
                  "a colour such as #1f6feb", matching("#?(" + HEX + "{3}|" + HEX + "{6})"))),
          Map.entry(
              "rgbcolor",
              new Format(
                  "a colour such as rgb(31,111,235)",
                  matching("rgb\\(" + BYTE + "," + BYTE + "," + BYTE + "\\)"))),
          Map.entry("byte", new Format("base64", text -> !text.isEmpty() && isBase64(text))),
          Map.entry("password", new Format("text", _ -> true)),
          Map.entry(
              "date",
              new Format("a date such as 2031-03-04", text -> Times.date(text).isPresent())),
          Map.entry(
              "duration",
              new Format("a duration such as 1h30m", text -> Times.duration(text).isPresent())),
          Map.entry(
              "datetime", new Format("a time such as 2031-03-04T05:06:07Z", Times::isDateTime)));

  /** A format of a CRD's schema. Dashes in its name mean nothing. */
  public static Optional<Format> named(String name) {
    return name.isEmpty()
        ? Optional.empty()
        : Optional.ofNullable(KNOWN.get(name.replace("-", "")));
  }

  /** A format that 1.34 knows of, but does not yet enforce. */
  public static Optional<Names> upcoming(String name) {
    return Optional.ofNullable(
        Map.of("k8s-short-name", Names.LABEL, "k8s-long-name", Names.SUBDOMAIN).get(name));
  }

  /** A format of a built-in kind, where only what Go's JSON decoder checks counts. */
  public static Optional<Format> decoded(String name) {
    return named(name)
        .flatMap(
            format ->
                switch (name) {
                  case "byte" ->
                      Optional.of(
                          new Format(
                              format.description(),
                              text -> isBase64(text.replace("\n", "").replace("\r", ""))));
                  case "date-time" ->
                      Optional.of(
                          new Format(
                              format.description(), text -> Times.timestamp(text).isPresent()));
                  default -> Optional.empty();
                });
  }

  /** Compiled on first use, as most runs need few of them. */
  private static Predicate<String> matching(String regex) {
    return text -> Patterns.compile(regex).matches(text);
  }

  private static String groups(int digits, String separator, int count) {
    return "%s{%d}(%s%s{%d}){%d}".formatted(HEX, digits, separator, HEX, digits, count - 1);
  }

  private static Format uuid(String description, String version, String variant) {
    return new Format(
        description,
        matching(
            "H{8}-?H{4}-?%sH{3}-?%sH{3}-?H{12}".formatted(version, variant).replace("H", HEX)));
  }

  /** A name with no dot may have a dash only as its second character. */
  private static Predicate<String> hostname() {
    var form = matching("C-?C*|(C((C|-)*C)?\\.)+[a-zA-Z\\p{L}]{2,}".replace("C", HOST_CHAR));
    return text ->
        text.getBytes(UTF_8).length <= 255
            && form.test(text)
            && Arrays.stream(text.split("\\."))
                .allMatch(label -> label.getBytes(UTF_8).length <= 63);
  }

  private static boolean isBase64(String text) {
    int data = text.length() - (text.endsWith("==") ? 2 : text.endsWith("=") ? 1 : 0);
    return text.length() % 4 == 0
        && text.chars()
            .limit(data)
            .allMatch(c -> c == '+' || c == '/' || (c < 128 && Character.isLetterOrDigit(c)));
  }

  private static boolean isIsbn10(String text) {
    var digits = text.replaceAll("[\\s-]", "");
    return digits.matches("\\d{9}[\\dX]")
        && IntStream.range(0, 10)
                    .map(i -> (i + 1) * (digits.charAt(i) == 'X' ? 10 : digits.charAt(i) - '0'))
                    .sum()
                % 11
            == 0;
  }

  private static boolean isIsbn13(String text) {
    var digits = text.replaceAll("[\\s-]", "");
    return digits.matches("\\d{13}")
        && IntStream.range(0, 13).map(i -> (i % 2 == 0 ? 1 : 3) * (digits.charAt(i) - '0')).sum()
                % 10
            == 0;
  }

  private static boolean isCard(String text) {
    var digits = text.replaceAll("\\D", "");
    return CARD.matches(digits)
        && IntStream.range(0, digits.length())
                    .map(i -> (digits.charAt(digits.length() - 1 - i) - '0') << (i % 2))
                    .map(value -> value > 9 ? value - 9 : value)
                    .sum()
                % 10
            == 0;
  }
}
