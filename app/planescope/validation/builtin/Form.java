package planescope.validation.builtin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import planescope.model.Json;
import planescope.model.Remedy;
import planescope.validation.syntax.Cidr;
import planescope.validation.syntax.IpAddress;
import planescope.validation.syntax.Names;
import planescope.validation.syntax.Patterns;
import planescope.validation.syntax.Quantity;
import planescope.validation.syntax.Url;
import tools.jackson.databind.JsonNode;

/** What a value must look like. The rules' data names these in lower case, with dashes. */
enum Form {
  LABEL(Names.LABEL::check),
  DNS_1035_LABEL(Names.DNS_1035_LABEL::check),
  SUBDOMAIN(Names.SUBDOMAIN::check),
  SUBDOMAIN_PREFIX(Names.SUBDOMAIN::checkPrefix),
  DOTTED_SUBDOMAIN(text -> Names.SUBDOMAIN.check(text.replaceFirst("\\.\\z", ""))),
  CLASS_NAME(text -> text.isEmpty() ? List.of() : Names.SUBDOMAIN.check(text)),
  LABEL_VALUE(Names.LABEL_VALUE::check),
  PATH_SEGMENT(Names.PATH_SEGMENT::check),
  QUALIFIED(Names::checkQualified),
  ANNOTATION_KEY(text -> Names.checkQualified(text.toLowerCase(Locale.ROOT))),
  KIND(text -> Names.DNS_1035_LABEL.check(text.toLowerCase(Locale.ROOT))),
  NOT_EMPTY("not be empty", text -> !text.isEmpty()),
  TRIMMED("not start or end with a space", text -> text.equals(text.strip())),
  PRINTABLE("consist of printable characters", "[\\pL\\pM\\pN\\pP\\pS ]*"),
  DATA_KEY(
      "be at most 253 letters, digits, '-', '_' and '.', and not be '.' or start with '..'",
      text -> text.matches("[-._a-zA-Z0-9]{1,253}") && !text.equals(".") && !text.startsWith("..")),
  VARIABLE("consist of printable ASCII characters other than '='", "[ -<>-~]+"),
  STRICT_VARIABLE(
      "consist of letters, digits, '_', '-' and '.', and not start with a digit",
      text ->
          text.matches("[-._a-zA-Z][-._a-zA-Z0-9]*")
              && !text.equals(".")
              && !text.startsWith("..")),
  HEADER_NAME("consist of letters, digits and '-'", "[-A-Za-z0-9]+"),
  FINALIZER(
      "have a domain, as example.com/cleanup does",
      text ->
          text.contains("/")
              ? Names.checkQualified(text).isEmpty()
              : text.matches("kubernetes|orphan|foregroundDeletion")),
  DRIVER(
      "be a DNS name of at most 63 characters",
      text -> text.length() <= 63 && isSubdomain(text.toLowerCase(Locale.ROOT))),
  API_GROUP(
      "be a lower-case DNS name with at least one dot",
      text -> isSubdomain(text) && text.contains(".")),
  API_VERSION("be a group and a version, such as apps/v1", "[^/]*(/[^/]*)?"),
  WEBHOOK_NAME(
      "be a lower-case DNS name with at least two dots, such as check.team.example",
      text -> isSubdomain(text) && text.matches(".*\\..*\\..*")),
  DOMAIN_AND_PATH(
      "be a domain and a path, such as team.example/controller",
      text ->
          text.matches("[^/]+/[-A-Za-z0-9/._~%!$&'()*+,;=:]+")
              && isSubdomain(text.substring(0, text.indexOf('/')))),
  UNRESERVED_KEY(
      "not be under kubernetes.io or k8s.io",
      text -> !text.matches("(?is)([^/]*\\.)?(kubernetes|k8s)\\.io(/.*)?")),
  SYSCTL(
      "be a sysctl's name, such as net.core.somaxconn",
      text ->
          text.length() <= 253
              && matches(
                  "([a-z0-9]([-_a-z0-9]*[a-z0-9])?[./])*[a-z0-9]([-_a-z0-9]*[a-z0-9])?", text)),
  ISCSI_NAME(
      "be an iSCSI name that starts with iqn, eui or naa",
      "iqn\\.\\d{4}-\\d{2}\\.[-.[:alnum:]]+:[^,;*&$|\\s]+|eui.[[:alnum:]]{16}|naa.[[:alnum:]]{32}"),
  WINDOWS_USER(
      "be a Windows user's name, with at most one domain and backslash before it",
      Form::isWindowsUser),
  TIME_ZONE(
      "be a name from the time zone database, such as Europe/Oslo",
      text ->
          text.matches("EST|MST|HST|ROC|GMT[-+]0|Factory")
              || (ZoneId.getAvailableZoneIds().contains(text) && !text.startsWith("SystemV"))),

  ABSOLUTE_PATH("be an absolute path", text -> text.startsWith("/")),
  NO_BACKSTEPS("not contain '..'", text -> !hasBackstep(text)),
  RELATIVE_PATH(
      "be a relative path without '..'", text -> !text.startsWith("/") && !hasBackstep(text)),
  VOLUME_PATH(
      "be a relative path that has no '..' and does not start with two dots",
      text -> !text.startsWith("/") && !text.startsWith("..") && !hasBackstep(text)),

  PORT_NAME(
      "be at most 15 lower-case letters, digits and single dashes, with at least one letter and no dash at either end",
      text -> text.length() <= 15 && text.matches("(?=.*[a-z])[a-z0-9]+(-[a-z0-9]+)*")),
  IP("be an IP address", text -> IpAddress.parse(text, true).isPresent()),
  EXTERNAL_IP(
      "be an IP address that is not unspecified, loopback or link-local",
      text -> IpAddress.parse(text, true).filter(address -> !isSpecial(address)).isPresent()),
  CIDR("be a network such as 192.0.2.0/24", text -> Cidr.parse(text, true).isPresent()),
  PADDED_CIDR(
      "be a network such as 192.0.2.0/24", text -> Cidr.parse(text.strip(), true).isPresent()),
  HOSTS_AND_PORTS(
      "be pairs of host:port, separated by commas",
      "(\\[[^\\[\\],]*\\]|[^:\\[\\],]*):[^:\\[\\],]*(,(\\[[^\\[\\],]*\\]|[^:\\[\\],]*):[^:\\[\\],]*)*"),
  SEARCH_DOMAIN(
      "be a DNS name in lower case, or a dot",
      text ->
          text.equals(".")
              || (text.length() <= 254
                  && matches(
                      "(_?[a-z0-9]([-_a-z0-9]*[a-z0-9])?\\.)*_?[a-z0-9]([-_a-z0-9]*[a-z0-9])?\\.?",
                      text))),
  WILDCARD_HOST(
      "be a host name in lower case, which may start with '*.'",
      text -> text.length() <= 253 && isSubdomain(text.replaceFirst("^\\*\\.", ""))),
  INGRESS_HOST(
      text ->
          IpAddress.parse(text, true).isPresent()
              ? List.of("must be a DNS name, not an IP address")
              : WILDCARD_HOST.faults(text)),
  WEBHOOK_URL(
      "be an https URL with a host, and with no user, query or fragment",
      text ->
          Url.parse(text)
                  .filter(
                      url ->
                          url.scheme().equals("https")
                              && !url.host().isEmpty()
                              && url.user().isEmpty()
                              && url.query().isEmpty())
                  .isPresent()
              && !text.matches("(?s).*#.+")),
  WEBHOOK_PATH(
      "start with '/', and have parts that are lower-case DNS names",
      text ->
          text.isEmpty()
              || text.equals("/")
              || (text.startsWith("/")
                  && Arrays.stream(text.substring(1).replaceFirst("/\\z", "").split("/", -1))
                      .allMatch(Form::isSubdomain))),

  VARIABLE_FIELD(
      "be metadata.name, metadata.namespace, metadata.uid, metadata.labels['KEY'], metadata.annotations['KEY'], spec.nodeName, spec.serviceAccountName, status.hostIP(s) or status.podIP(s)",
      text ->
          isOneKey(text)
              || text.matches(
                  "metadata\\.(name|namespace|uid)|spec\\.(nodeName|host|serviceAccountName)|status\\.(host|pod)IPs?")),
  FILE_FIELD(
      "be metadata.name, metadata.namespace, metadata.uid, metadata.labels or metadata.annotations, or one label or annotation",
      text -> isOneKey(text) || text.matches("metadata\\.(name|namespace|uid|labels|annotations)")),
  RESOURCE_FIELD(
      "be limits. or requests. followed by cpu, memory, ephemeral-storage or hugepages-SIZE",
      "(?s)(limits|requests)\\.(cpu|memory|ephemeral-storage|hugepages-.*)"),
  CONTAINER_RESOURCE(
      "be cpu, memory, ephemeral-storage, hugepages-SIZE, or a name with a domain, such as example.com/gpu",
      text ->
          Names.checkQualified(text).isEmpty()
              && (text.contains("/")
                  ? text.contains("kubernetes.io/")
                      || (!text.startsWith("requests.")
                          && Names.checkQualified("requests." + text).isEmpty())
                  : text.matches("cpu|memory|ephemeral-storage|hugepages-.*"))),
  POD_RESOURCE(
      "be cpu, memory or hugepages-SIZE",
      text -> Names.checkQualified(text).isEmpty() && text.matches("cpu|memory|hugepages-[^/]*")),
  POSITIVE("be greater than zero", text -> signOf(text) > 0),
  NOT_NEGATIVE("not be negative", text -> signOf(text) >= 0),
  FILE_MODE(
      "be from 0 to 511, which is 0777 in octal",
      text ->
          !text.matches("-?\\d+") || (text.matches("\\d{1,3}") && Integer.parseInt(text) <= 511)),

  // These three take a number or text, and tell "80" from 80 in check.
  PORT(text -> PORT_NAME.faults(text)),
  NUMBER_OR_PERCENTAGE("be a whole number, or a percentage such as 25%", "\\d+%"),
  SHARE("be a whole number, or a percentage of at most 100%", "0*(\\d{1,2}|100)%");

  private static final List<Cidr> SPECIAL_NETWORKS =
      Stream.of(
              "0.0.0.0/32",
              "::/128",
              "127.0.0.0/8",
              "::1/128",
              "169.254.0.0/16",
              "fe80::/10",
              "224.0.0.0/24",
              "ff02::/16")
          .map(text -> Cidr.parse(text, false).orElseThrow())
          .toList();
  private static final Pattern ONE_KEY =
      Pattern.compile("metadata\\.(labels|annotations)\\['(.*)']");
  private static final Map<String, Form> BY_NAME =
      Arrays.stream(values())
          .collect(
              Collectors.toMap(
                  form -> form.name().toLowerCase(Locale.ROOT).replace('_', '-'), form -> form));

  @SuppressWarnings("ImmutableEnumChecker") // Each is a pure function.
  private final Function<String, List<String>> faults;

  Form(Function<String, List<String>> faults) {
    this.faults = faults;
  }

  Form(String must, Predicate<String> test) {
    this(text -> test.test(text) ? List.of() : List.of("must " + must));
  }

  Form(String must, String pattern) {
    this(must, text -> matches(pattern, text));
  }

  static Form named(String name) {
    return requireNonNull(BY_NAME.get(name), name);
  }

  /** Phrases that start with "must". */
  List<String> faults(String text) {
    return faults.apply(text);
  }

  boolean fits(String text) {
    return faults(text).isEmpty();
  }

  /** Passes over a value that is absent, or whose type is already wrong. */
  void check(Field field) {
    var value = field.value();
    boolean takesBoth = this == PORT || this == NUMBER_OR_PERCENTAGE || this == SHARE;
    if (takesBoth && value.isNumber()) {
      field.refuseIf(
          this == PORT ? field.number() < 1 || field.number() > 65535 : field.number() < 0,
          value
              + (this == PORT
                  ? " is not a port, which goes from 1 to 65535."
                  : " must not be negative."));
    } else if (takesBoth && field.text().matches("\\d{1,9}")) {
      field.refuse(
          "A number in quotes is read as a "
              + (this == PORT ? "port's name" : "percentage")
              + ". Remove the quotes.",
          new Remedy.UseValue(Json.parse(Long.toString(Long.parseLong(field.text())))));
    } else if (value.isString() || (value.isNumber() && this == FILE_MODE)) {
      for (var fault : faults(field.text())) {
        var meant = meantBy(field.text());
        field.refuse(
            Json.brief(value)
                + " "
                + fault
                + "."
                + meant.map(one -> " Use " + Json.text(one) + ".").orElse(""),
            meant.<Remedy>map(Remedy.UseValue::new).orElse(Remedy.NONE));
      }
    }
  }

  /**
   * What the common slips stand for: capitals or underscores in a name, and a mode without its 0.
   */
  private Optional<JsonNode> meantBy(String text) {
    if (this == FILE_MODE) {
      return text.matches("[0-7]{3}")
          ? Optional.of(Json.parse(Integer.toString(Integer.parseInt(text, 8))))
          : Optional.empty();
    }
    var tidied =
        this == TRIMMED ? text.strip() : text.strip().toLowerCase(Locale.ROOT).replace('_', '-');
    return fits(tidied) && tidied.length() < 64
        ? Optional.of(Json.string(tidied))
        : Optional.empty();
  }

  private static boolean matches(String pattern, String text) {
    return Patterns.compile(pattern).matches(text);
  }

  private static boolean isSubdomain(String text) {
    return Names.SUBDOMAIN.check(text).isEmpty();
  }

  private static boolean hasBackstep(String path) {
    return ("/" + path + "/").contains("/../");
  }

  private static boolean isSpecial(IpAddress address) {
    return SPECIAL_NETWORKS.stream().anyMatch(network -> network.contains(address));
  }

  private static boolean isOneKey(String text) {
    var parts = ONE_KEY.matcher(text);
    return parts.matches()
        && (parts.group(1).equals("labels") ? QUALIFIED : ANNOTATION_KEY).fits(parts.group(2));
  }

  /** Text that is no quantity is reported as that alone. */
  private static int signOf(String quantity) {
    return Quantity.of(Json.string(quantity)).map(Quantity::value).orElse(BigDecimal.ONE).signum();
  }

  private static boolean isWindowsUser(String text) {
    int split = text.indexOf('\\');
    var user = text.substring(split + 1);
    var label = "[a-zA-Z0-9]([-a-zA-Z0-9]{0,61}[a-zA-Z0-9])?";
    return !matches("(?s).*[[:cntrl:]].*", text)
        && split < 256
        && user.getBytes(UTF_8).length <= 104
        && !matches("[. ]*", user)
        && matches("[^\"/\\\\:;|=,+*?<>@\\[\\]]+", user)
        && (split < 0
            || matches(
                "[^\\\\/:*?\"<>|.][^\\\\/:*?\"<>|]{0,14}|" + label + "(\\." + label + ")*",
                text.substring(0, split)));
  }
}
