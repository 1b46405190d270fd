package planescope.plane.live.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.security.GeneralSecurityException;
import java.util.List;
import java.util.Optional;
import javax.net.ssl.KeyManager;
import javax.net.ssl.SNIServerName;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.SSLSocketFactory;
import javax.net.ssl.StandardConstants;
import javax.net.ssl.TrustManager;
import javax.net.ssl.X509TrustManager;
import planescope.plane.Authority;

/** TLS to a peer whose certificate must have one name, whatever address is dialled. */
final class Tls {
  static {
    // Go's maxHandshakeCertificateMsg, and no limit on a chain but that.
    System.setProperty("jdk.tls.maxHandshakeMessageSize", "262144");
    System.setProperty("jdk.tls.client.maxInboundCertificateChainLength", "1000");
    NamelessCertificate.install();
  }

  private final String name;
  private final X509TrustManager trustManager;
  private final SSLSocketFactory actual;

  /** One of {@code trusts} must accept the peer. */
  Tls(String name, List<Trust> trusts, Optional<ClientCertificate> certificate) {
    this.name = name;
    this.trustManager = new StrictTrustManager(name, trusts);
    try {
      var context = SSLContext.getInstance("TLS");
      context.init(
          certificate.map(ClientCertificate::keyManager).stream().toArray(KeyManager[]::new),
          new TrustManager[] {trustManager},
          null);
      this.actual = context.getSocketFactory();
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }

  X509TrustManager trustManager() {
    return trustManager;
  }

  Socket unconnected() throws IOException {
    return named(actual.createSocket());
  }

  /** Not an SNIHostName, which refuses an underscore. As in Go, an address is not sent. */
  private Socket named(Socket socket) {
    var parameters = ((SSLSocket) socket).getSSLParameters();
    parameters.setServerNames(
        Authority.literal(name).isPresent()
            ? List.of()
            : List.of(
                new SNIServerName(
                    StandardConstants.SNI_HOST_NAME,
                    name.replaceFirst("\\.$", "").getBytes(UTF_8)) {}));
    ((SSLSocket) socket).setSSLParameters(parameters);
    return socket;
  }

  SSLSocketFactory sockets() {
    return new SSLSocketFactory() {
      @Override
      public Socket createSocket(Socket connected, String host, int port, boolean autoClose)
          throws IOException {
        // For the handshake. OkHttp lifts it afterwards.
        connected.setSoTimeout((int) Transport.CONNECT_TIMEOUT.toMillis());
        return named(actual.createSocket(connected, name, port, autoClose));
      }

      @Override
      public String[] getDefaultCipherSuites() {
        return actual.getDefaultCipherSuites();
      }

      @Override
      public String[] getSupportedCipherSuites() {
        return actual.getSupportedCipherSuites();
      }

      @Override
      public Socket createSocket(String host, int port) {
        throw new UnsupportedOperationException();
      }

      @Override
      public Socket createSocket(String host, int port, InetAddress local, int localPort) {
        throw new UnsupportedOperationException();
      }

      @Override
      public Socket createSocket(InetAddress host, int port) {
        throw new UnsupportedOperationException();
      }

      @Override
      public Socket createSocket(InetAddress host, int port, InetAddress local, int localPort) {
        throw new UnsupportedOperationException();
      }
    };
  }
}
