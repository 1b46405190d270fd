package planescope.data;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import planescope.model.Health;
import planescope.support.Ages;
import planescope.support.Words;

/** What a certificate is for, and when it is valid. Anyone who connects is shown as much. */
public record CertificateSummary(String subject, Instant notBefore, Instant notAfter) {
  private static final Duration SOON = Duration.ofDays(14);
  private static final Pattern PEM =
      Pattern.compile("-----BEGIN CERTIFICATE-----[\\w+/=\\s]*+-----END CERTIFICATE-----");
  private static final int DER_SEQUENCE = 0x30;

  /** The certificates of a value in PEM, which may hold a key too, or in DER. */
  static List<CertificateSummary> in(byte[] value) {
    var blocks =
        PEM.matcher(new String(value, StandardCharsets.ISO_8859_1))
            .results()
            .map(block -> block.group().getBytes(StandardCharsets.ISO_8859_1))
            .toList();
    boolean mayBeDer = value.length > 1 && value[0] == DER_SEQUENCE && value[1] < 0;
    return (mayBeDer ? List.of(value) : blocks)
        .stream().flatMap(block -> parse(block).stream()).toList();
  }

  private static Optional<CertificateSummary> parse(byte[] encoded) {
    try {
      var certificate =
          (X509Certificate)
              CertificateFactory.getInstance("X.509")
                  .generateCertificate(new ByteArrayInputStream(encoded));
      return Optional.of(
          new CertificateSummary(
              subjectOf(certificate),
              certificate.getNotBefore().toInstant(),
              certificate.getNotAfter().toInstant()));
    } catch (CertificateException _) {
      return Optional.empty();
    }
  }

  /** Many have no subject, and only alternative names. */
  private static String subjectOf(X509Certificate certificate) throws CertificateException {
    var subject = certificate.getSubjectX500Principal().toString();
    var others = certificate.getSubjectAlternativeNames();
    return subject.isEmpty() && others != null
        ? Words.all(others.stream().map(name -> String.valueOf(name.get(1))).toList())
        : subject;
  }

  public Health health(Instant now) {
    if (notAfter.isBefore(now)) {
      return Health.error("Expired");
    } else if (notBefore.isAfter(now)) {
      return Health.error("Not valid yet");
    }
    // Neutral, since its signature and its chain are not checked.
    return notAfter.isBefore(now.plus(SOON))
        ? Health.warning("Expires soon")
        : Health.neutral("Certificate");
  }

  public String describe(Instant now) {
    return Words.oneLine(subject)
        + (notAfter.isBefore(now) ? " expired on " : " expires on ")
        + Ages.stamp(notAfter, now)
        + ".";
  }
}
