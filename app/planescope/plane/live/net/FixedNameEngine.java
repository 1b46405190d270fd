package planescope.plane.live.net;

import java.nio.ByteBuffer;
import java.util.List;
import javax.net.ssl.SNIHostName;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLEngineResult;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSession;
import org.jspecify.annotations.Nullable;

/** An engine that keeps the server name it was made with. Everything else is passed on. */
final class FixedNameEngine extends SSLEngine {
  private final SSLEngine actual;

  FixedNameEngine(SSLEngine actual) {
    super(actual.getPeerHost(), actual.getPeerPort());
    this.actual = actual;
  }

  @Override
  public void setSSLParameters(SSLParameters parameters) {
    var name = getPeerHost();
    boolean isAddress = name.contains(":") || name.matches("[\\d.]+");
    parameters.setServerNames(isAddress ? List.of() : List.of(new SNIHostName(name)));
    actual.setSSLParameters(parameters);
  }

  @Override
  public SSLEngineResult wrap(ByteBuffer[] sources, int offset, int length, ByteBuffer target)
      throws SSLException {
    return actual.wrap(sources, offset, length, target);
  }

  @Override
  public SSLEngineResult unwrap(ByteBuffer source, ByteBuffer[] targets, int offset, int length)
      throws SSLException {
    return actual.unwrap(source, targets, offset, length);
  }

  @Override
  public @Nullable Runnable getDelegatedTask() {
    return actual.getDelegatedTask();
  }

  @Override
  public void closeInbound() throws SSLException {
    actual.closeInbound();
  }

  @Override
  public boolean isInboundDone() {
    return actual.isInboundDone();
  }

  @Override
  public void closeOutbound() {
    actual.closeOutbound();
  }

  @Override
  public boolean isOutboundDone() {
    return actual.isOutboundDone();
  }

  @Override
  public String[] getSupportedCipherSuites() {
    return actual.getSupportedCipherSuites();
  }

  @Override
  public String[] getEnabledCipherSuites() {
    return actual.getEnabledCipherSuites();
  }

  @Override
  public void setEnabledCipherSuites(String[] suites) {
    actual.setEnabledCipherSuites(suites);
  }

  @Override
  public String[] getSupportedProtocols() {
    return actual.getSupportedProtocols();
  }

  @Override
  public String[] getEnabledProtocols() {
    return actual.getEnabledProtocols();
  }

  @Override
  public void setEnabledProtocols(String[] protocols) {
    actual.setEnabledProtocols(protocols);
  }

  @Override
  public SSLSession getSession() {
    return actual.getSession();
  }

  @Override
  public @Nullable SSLSession getHandshakeSession() {
    return actual.getHandshakeSession();
  }

  @Override
  public void beginHandshake() throws SSLException {
    actual.beginHandshake();
  }

  @Override
  public SSLEngineResult.HandshakeStatus getHandshakeStatus() {
    return actual.getHandshakeStatus();
  }

  @Override
  public void setUseClientMode(boolean mode) {
    actual.setUseClientMode(mode);
  }

  @Override
  public boolean getUseClientMode() {
    return actual.getUseClientMode();
  }

  @Override
  public void setNeedClientAuth(boolean need) {
    actual.setNeedClientAuth(need);
  }

  @Override
  public boolean getNeedClientAuth() {
    return actual.getNeedClientAuth();
  }

  @Override
  public void setWantClientAuth(boolean want) {
    actual.setWantClientAuth(want);
  }

  @Override
  public boolean getWantClientAuth() {
    return actual.getWantClientAuth();
  }

  @Override
  public void setEnableSessionCreation(boolean enable) {
    actual.setEnableSessionCreation(enable);
  }

  @Override
  public boolean getEnableSessionCreation() {
    return actual.getEnableSessionCreation();
  }

  @Override
  public SSLParameters getSSLParameters() {
    return actual.getSSLParameters();
  }

  @Override
  public @Nullable String getApplicationProtocol() {
    return actual.getApplicationProtocol();
  }
}
