package planescope.plane.live.net;

import java.security.GeneralSecurityException;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Looks for one chain to a root that keeps the {@link ChainRules}, as buildChains of Go's
 * crypto/x509 does. A bundle may hold an expired root beside its renewal.
 */
final class ChainSearch {
  /** Go's maxChainSignatureChecks. */
  private static final int MAX_SIGNATURE_CHECKS = 100;

  private final List<X509Certificate> roots;
  private final List<X509Certificate> candidates;
  private int signatureChecks;
  private @Nullable CertificateException refusal;

  private ChainSearch(List<X509Certificate> roots, List<X509Certificate> presented) {
    this.roots = roots;
    this.candidates = new ArrayList<>(roots);
    candidates.addAll(presented);
  }

  /** {@code presented} starts with the server's own certificate. */
  static void verify(List<X509Certificate> presented, List<X509Certificate> roots)
      throws CertificateException {
    var search = new ChainSearch(roots, presented);
    if (!search.leadsToRoot(List.of(presented.getFirst()))) {
      throw search.refusal != null
          ? search.refusal
          : new CertificateException("its certificate is not signed by a trusted authority.");
    }
  }

  private boolean leadsToRoot(List<X509Certificate> chain) {
    if (roots.contains(chain.getLast())) {
      try {
        ChainRules.check(chain);
        return true;
      } catch (CertificateException e) {
        refusal = refusal == null ? e : refusal;
        return false;
      }
    }
    for (var issuer : candidates) {
      if (!chain.contains(issuer) && hasSigned(issuer, chain.getLast())) {
        var longer = new ArrayList<>(chain);
        longer.add(issuer);
        if (leadsToRoot(longer)) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean hasSigned(X509Certificate issuer, X509Certificate certificate) {
    // Go compares the names byte for byte.
    if (!Arrays.equals(
            issuer.getSubjectX500Principal().getEncoded(),
            certificate.getIssuerX500Principal().getEncoded())
        || ++signatureChecks > MAX_SIGNATURE_CHECKS) {
      return false;
    }
    try {
      certificate.verify(issuer.getPublicKey());
      return true;
    } catch (GeneralSecurityException _) {
      return false;
    }
  }
}
