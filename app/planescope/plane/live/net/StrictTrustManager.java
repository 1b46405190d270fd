package planescope.plane.live.net;

import java.net.Socket;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.util.List;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.X509ExtendedTrustManager;
import planescope.support.Words;

/** Accepts a server only if both kubectl's rules and the JDK's do. */
final class StrictTrustManager extends X509ExtendedTrustManager {
  private final X509ExtendedTrustManager jdk;

  StrictTrustManager(X509ExtendedTrustManager jdk) {
    this.jdk = jdk;
  }

  @Override
  public void checkServerTrusted(X509Certificate[] chain, String authType, SSLEngine engine)
      throws CertificateException {
    // These come first, because their refusals name the cause.
    ChainSearch.verify(List.of(chain), List.of(jdk.getAcceptedIssuers()));
    // The engine's peer is the tls-server-name if there is one, and never a proxy.
    checkName(chain[0], engine.getPeerHost());
    jdk.checkServerTrusted(chain, authType, engine);
  }

  private static void checkName(X509Certificate certificate, String host)
      throws CertificateException {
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
    return jdk.getAcceptedIssuers();
  }

  @Override
  public void checkServerTrusted(X509Certificate[] chain, String authType, Socket socket)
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
    return new CertificateException("Only a server behind an SSLEngine can be verified.");
  }
}
