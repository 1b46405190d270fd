package planescope.plane.live.net;

import java.net.Socket;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.util.List;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.X509ExtendedTrustManager;
import planescope.support.Words;

/**
 * Accepts a server by kubectl's rules. Being an extended one, it is not wrapped in the JDK's own,
 * which refuse some certificates that Go takes.
 */
final class StrictTrustManager extends X509ExtendedTrustManager {
  private final String host;
  private final List<Trust> trusts;

  StrictTrustManager(String host, List<Trust> trusts) {
    this.host = host;
    this.trusts = trusts;
  }

  @Override
  public void checkServerTrusted(X509Certificate[] chain, String authType, Socket socket)
      throws CertificateException {
    if (trusts.stream().noneMatch(Trust::acceptsAnything)) {
      ChainSearch.verify(
          List.of(chain), trusts.stream().flatMap(trust -> trust.roots().stream()).toList());
      checkName(chain[0]);
    }
  }

  private void checkName(X509Certificate certificate) throws CertificateException {
    var names =
        CertificateName.claimedBy(certificate).stream()
            .filter(
                name ->
                    name.form() == CertificateName.Form.DNS
                        || name.form() == CertificateName.Form.IP)
            .toList();
    if (names.stream().noneMatch(name -> name.isFor(host))) {
      var listed = Words.all(names.stream().map(CertificateName::toString).toList());
      throw new CertificateException(
          "its certificate is not for "
              + host
              + ". Its subject alternative names hold "
              + (names.isEmpty() ? "no host" : Words.shorten(listed, 300))
              + ", and the Common Name does not count.");
    }
  }

  @Override
  public X509Certificate[] getAcceptedIssuers() {
    return new X509Certificate[0];
  }

  @Override
  public void checkServerTrusted(X509Certificate[] chain, String authType, SSLEngine engine)
      throws CertificateException {
    throw unused();
  }

  @Override
  public void checkServerTrusted(X509Certificate[] chain, String authType)
      throws CertificateException {
    throw unused();
  }

  @Override
  public void checkClientTrusted(X509Certificate[] chain, String authType, SSLEngine engine)
      throws CertificateException {
    throw unused();
  }

  @Override
  public void checkClientTrusted(X509Certificate[] chain, String authType, Socket socket)
      throws CertificateException {
    throw unused();
  }

  @Override
  public void checkClientTrusted(X509Certificate[] chain, String authType)
      throws CertificateException {
    throw unused();
  }

  private static CertificateException unused() {
    return new CertificateException("Only a server behind a socket can be verified.");
  }
}
