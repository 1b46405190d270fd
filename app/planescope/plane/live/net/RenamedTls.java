package planescope.plane.live.net;

import java.security.SecureRandom;
import javax.net.ssl.KeyManager;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLContextSpi;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLServerSocketFactory;
import javax.net.ssl.SSLSessionContext;
import javax.net.ssl.SSLSocketFactory;
import javax.net.ssl.TrustManager;

/**
 * Applies tls-server-name. The JDK's client sends the URL's host name whatever it is told, and
 * accepts a certificate for that host too, so both the engine's peer and its SNI are replaced.
 */
final class RenamedTls extends SSLContextSpi {
  private final SSLContext actual;
  private final String serverName;

  private RenamedTls(SSLContext actual, String serverName) {
    this.actual = actual;
    this.serverName = serverName;
  }

  static SSLContext of(SSLContext actual, String serverName) {
    return new SSLContext(
        new RenamedTls(actual, serverName), actual.getProvider(), actual.getProtocol()) {};
  }

  @Override
  protected SSLEngine engineCreateSSLEngine(String host, int port) {
    return new FixedNameEngine(actual.createSSLEngine(serverName, port));
  }

  @Override
  protected SSLEngine engineCreateSSLEngine() {
    return engineCreateSSLEngine(serverName, -1);
  }

  @Override
  protected SSLParameters engineGetDefaultSSLParameters() {
    return actual.getDefaultSSLParameters();
  }

  @Override
  protected SSLParameters engineGetSupportedSSLParameters() {
    return actual.getSupportedSSLParameters();
  }

  @Override
  protected SSLSessionContext engineGetClientSessionContext() {
    return actual.getClientSessionContext();
  }

  @Override
  protected SSLSessionContext engineGetServerSessionContext() {
    return actual.getServerSessionContext();
  }

  @Override
  protected void engineInit(KeyManager[] keys, TrustManager[] trust, SecureRandom random) {
    throw new UnsupportedOperationException("Already initialised");
  }

  @Override
  protected SSLSocketFactory engineGetSocketFactory() {
    throw new UnsupportedOperationException("A socket would not get the server name");
  }

  @Override
  protected SSLServerSocketFactory engineGetServerSocketFactory() {
    throw new UnsupportedOperationException("For clients only");
  }
}
