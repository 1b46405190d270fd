package planescope.plane.live.net;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import javax.net.SocketFactory;

/** Gives OkHttp sockets that it connects itself. */
final class NewSockets extends SocketFactory {
  /** Makes one that is not connected. */
  interface Maker {
    Socket make() throws IOException;
  }

  private final Maker maker;

  NewSockets(Maker maker) {
    this.maker = maker;
  }

  @Override
  public Socket createSocket() throws IOException {
    var socket = maker.make();
    // As in Go. Otherwise the first request after a TLS handshake waits for a delayed ACK.
    socket.setTcpNoDelay(true);
    return socket;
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
}
