package planescope.plane.live.net;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.net.InetAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import planescope.plane.Authority;

/** A subject alternative name, or a name constraint, matched as Go's crypto/x509 matches them. */
final class CertificateName {
  static final String ALTERNATIVE_NAMES = "2.5.29.17";

  /** The forms of a GeneralName that Go knows. */
  enum Form {
    EMAIL,
    DNS,
    URI,
    IP
  }

  private final Form form;

  /** For a constraint on addresses, an address and then its mask. */
  private final byte[] bytes;

  private CertificateName(Form form, byte[] bytes) {
    this.form = form;
    this.bytes = bytes;
  }

  /** Empty for a form that Go does not know. */
  static Optional<CertificateName> of(Der name) {
    var form =
        switch (name.tag()) {
          case 1 -> Form.EMAIL;
          case 2 -> Form.DNS;
          case 6 -> Form.URI;
          case 7 -> Form.IP;
          default -> null;
        };
    return Optional.ofNullable(form).map(known -> new CertificateName(known, name.content()));
  }

  static List<CertificateName> claimedBy(X509Certificate certificate) throws CertificateException {
    var names = new ArrayList<CertificateName>();
    for (var item : Der.itemsOf(certificate, ALTERNATIVE_NAMES)) {
      of(item).ifPresent(names::add);
    }
    return names;
  }

  Form form() {
    return form;
  }

  /** Go's VerifyHostname. A wildcard stands for the whole first label, and nothing else. */
  boolean isFor(String host) {
    var address = Authority.literal(host);
    if (address.isPresent()) {
      return form == Form.IP && address.equals(address(bytes));
    }
    var wanted = lower(host).replaceFirst("\\.$", "");
    var own = lower(text());
    return form == Form.DNS
        && (own.equals(wanted) || (own.startsWith("*.") && parentOf(own).equals(parentOf(wanted))));
  }

  /** Whether a constraint of the same form covers this name. Throws if that can't be told. */
  boolean isWithin(CertificateName constraint) throws CertificateException {
    var limit = constraint.text();
    return switch (form) {
      case IP -> isInRange(constraint.bytes);
      case DNS -> isInDomain(text(), limit);
      case URI -> isInDomain(hostOfUri(), limit);
      case EMAIL ->
          limit.contains("@")
              ? text().equalsIgnoreCase(limit)
              : isInDomain(text().substring(text().lastIndexOf('@') + 1), limit);
    };
  }

  /** Whether this is a wildcard that can stand for the constraint's name. */
  boolean canStandFor(CertificateName constraint) {
    return form == Form.DNS
        && text().startsWith("*.")
        && parentOf(lower(text())).equals(parentOf(lower(constraint.text())));
  }

  private boolean isInRange(byte[] range) {
    if (range.length != 2 * bytes.length) {
      return false;
    }
    for (int i = 0; i < bytes.length; i++) {
      if (((bytes[i] ^ range[i]) & range[bytes.length + i]) != 0) {
        return false;
      }
    }
    return true;
  }

  /** Go's matchDomainConstraint. A leading dot asks for at least one more label. */
  private boolean isInDomain(String name, String domain) throws CertificateException {
    if (Arrays.stream(name.split("\\.", -1)).anyMatch(label -> !label.matches("[!-~]+"))) {
      throw unmatchable();
    }
    return domain.isEmpty()
        || name.equalsIgnoreCase(domain)
        || lower(name).endsWith(lower(domain.startsWith(".") ? domain : "." + domain));
  }

  private String hostOfUri() throws CertificateException {
    try {
      return Optional.ofNullable(new URI(text()).getHost())
          .filter(host -> Authority.literal(host).isEmpty())
          .orElseThrow(this::unmatchable);
    } catch (URISyntaxException _) {
      throw unmatchable();
    }
  }

  private CertificateException unmatchable() {
    return new CertificateException(
        "the name " + this + " can't be checked against its authority's name constraints.");
  }

  private static String parentOf(String name) {
    return name.contains(".") ? name.substring(name.indexOf('.')) : "";
  }

  private static String lower(String name) {
    return name.toLowerCase(Locale.ROOT);
  }

  private static Optional<InetAddress> address(byte[] bytes) {
    try {
      return Optional.of(InetAddress.getByAddress(bytes));
    } catch (UnknownHostException _) {
      return Optional.empty();
    }
  }

  private String text() {
    return new String(bytes, ISO_8859_1);
  }

  @Override
  public String toString() {
    return form == Form.IP
        ? address(bytes).map(InetAddress::getHostAddress).orElse("(a malformed address)")
        : text().replaceAll("[^ -~]", "?");
  }
}
