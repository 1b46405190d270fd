package planescope.plane.live.net;

import static java.util.Objects.requireNonNullElse;

import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import planescope.support.Words;

/**
 * What Go's crypto/x509 asks of each certificate in a chain, in isValid, CheckSignatureFrom and
 * checkChainForKeyUsage. The JDK asks none of it of a certificate that is in the trust store.
 */
final class ChainRules {
  private static final int CERTIFICATE_SIGNING = 5;

  /** serverAuth, and any usage. */
  private static final Set<String> SERVER_USAGES = Set.of("1.3.6.1.5.5.7.3.1", "2.5.29.37.0");

  /** Those that Go's processExtensions lets be critical. */
  private static final Set<String> KNOWN_EXTENSIONS =
      Set.of(
          "2.5.29.15", // key usage
          CertificateName.ALTERNATIVE_NAMES,
          "2.5.29.19", // basic constraints
          NameConstraints.EXTENSION,
          "2.5.29.31", // CRL distribution points
          "2.5.29.32", // policies
          "2.5.29.33", // policy mappings
          "2.5.29.36", // policy constraints
          "2.5.29.37", // extended key usage
          "2.5.29.54"); // inhibit any policy

  private static final String SIGNATURES = "SHA(256|384|512)with(RSA|ECDSA)|RSASSA-PSS|Ed25519";

  private ChainRules() {}

  /** The chain starts with the server's certificate, and ends with one that is trusted. */
  static void check(List<X509Certificate> chain) throws CertificateException {
    checkAlone(chain.getFirst(), "its certificate");
    for (int i = 1; i < chain.size(); i++) {
      var authority = chain.get(i);
      var name =
          "its authority \""
              + Words.shorten(Words.oneLine(authority.getSubjectX500Principal().getName()), 80)
              + "\"";
      checkAlone(authority, name);
      checkAuthority(authority, name, chain.subList(0, i));
    }
  }

  private static void checkAlone(X509Certificate certificate, String name)
      throws CertificateException {
    var now = Instant.now();
    var start = certificate.getNotBefore().toInstant();
    var end = certificate.getNotAfter().toInstant();
    require(!now.isBefore(start), name + " is not valid before " + start + ".");
    require(!now.isAfter(end), name + " expired at " + end + ".");
    require(certificate.getSerialNumber().signum() >= 0, name + " has a negative serial number.");
    var usages = certificate.getExtendedKeyUsage();
    require(
        usages == null || !Collections.disjoint(usages, SERVER_USAGES),
        "the extended key usage of " + name + " does not allow servers.");
    for (var extension :
        requireNonNullElse(certificate.getCriticalExtensionOIDs(), Set.<String>of())) {
      require(
          KNOWN_EXTENSIONS.contains(extension),
          name + " has the unknown critical extension " + extension + ".");
      require(
          !extension.equals(NameConstraints.EXTENSION)
              || !NameConstraints.of(certificate).hasUnknownForms(),
          name + " has critical name constraints of a form that can't be checked.");
    }
  }

  private static void checkAuthority(
      X509Certificate authority, String name, List<X509Certificate> below)
      throws CertificateException {
    // Before version 3 a certificate could not say that it is an authority's.
    if (authority.getVersion() >= 3) {
      require(authority.getBasicConstraints() >= 0, name + " is not a certificate authority.");
      require(
          below.size() - 1 <= authority.getBasicConstraints(),
          "the path length of " + name + " allows fewer intermediate authorities.");
    }
    var usage = authority.getKeyUsage();
    require(
        usage == null || usage[CERTIFICATE_SIGNING],
        "the key usage of " + name + " does not allow signing certificates.");
    var algorithm = below.getLast().getSigAlgName();
    require(
        algorithm.matches(SIGNATURES),
        name + " signed with " + algorithm + ", which is not accepted.");
    var constraints = NameConstraints.of(authority);
    for (var certificate : below) {
      constraints.check(certificate, name);
    }
  }

  private static void require(boolean holds, String otherwise) throws CertificateException {
    if (!holds) {
      throw new CertificateException(otherwise);
    }
  }
}
