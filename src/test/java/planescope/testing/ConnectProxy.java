package planescope.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;

/** A proxy that tunnels every connection to one loopback port, whatever host it names. */
public final class ConnectProxy implements AutoCloseable {
  private final ServerSocket listener;
  private final List<Socket> sockets = new CopyOnWriteArrayList<>();
  private final List<String> requests = new CopyOnWriteArrayList<>();

  /** {@code required} is text that a request's head must hold, such as a password. */
  public ConnectProxy(int targetPort, String required) {
    this("http", targetPort, required);
  }

  /**
   * {@code scheme} is http, https or socks5. With socks5, {@code required} is user:password or
   * empty.
   */
  public ConnectProxy(String scheme, int targetPort, String required) {
    var factory =
        scheme.equals("https")
            ? Pki.SHARED.tls(Pki.SHARED.server("127.0.0.1")).getServerSocketFactory()
            : javax.net.ServerSocketFactory.getDefault();
    listener =
        Unchecked.get(
            () ->
                factory.createServerSocket(
                    Ports.free(1).getFirst(), 50, InetAddress.getLoopbackAddress()));
    background(
        () -> {
          while (!listener.isClosed()) {
            var client = listener.accept();
            sockets.add(client);
            background(() -> serve(client, scheme.equals("socks5"), targetPort, required));
          }
          return null;
        });
  }

  private Object serve(Socket client, boolean isSocks, int targetPort, String required)
      throws IOException {
    try (client) {
      var in = new DataInputStream(client.getInputStream());
      var out = client.getOutputStream();
      if (!(isSocks ? admitsSocks(in, out, required) : admitsConnect(in, out, required))) {
        return null;
      }
      try (var server = new Socket(InetAddress.getLoopbackAddress(), targetPort)) {
        out.write(
            isSocks
                ? new byte[] {5, 0, 0, 1, 0, 0, 0, 0, 0, 0}
                : "HTTP/1.1 200 OK\r\n\r\n".getBytes(UTF_8));
        background(() -> server.getInputStream().transferTo(out));
        return in.transferTo(server.getOutputStream());
      }
    }
  }

  private boolean admitsConnect(DataInputStream in, OutputStream out, String required)
      throws IOException {
    var head = new StringBuilder();
    while (head.indexOf("\r\n\r\n") < 0) {
      head.append((char) in.readUnsignedByte());
    }
    requests.add(head.toString());
    if (head.indexOf(required) < 0) {
      out.write("HTTP/1.1 407 No\r\nContent-Length: 0\r\n\r\n".getBytes(UTF_8));
      return false;
    }
    return true;
  }

  private boolean admitsSocks(DataInputStream in, OutputStream out, String required)
      throws IOException {
    in.skipNBytes(1);
    in.skipNBytes(in.readUnsignedByte());
    out.write(new byte[] {5, (byte) (required.isEmpty() ? 0 : 2)});
    if (!required.isEmpty()) {
      in.skipNBytes(1);
      boolean isRight = (counted(in) + ":" + counted(in)).equals(required);
      out.write(new byte[] {1, (byte) (isRight ? 0 : 1)});
      if (!isRight) {
        return false;
      }
    }
    in.skipNBytes(3);
    var host =
        in.readUnsignedByte() == 3
            ? counted(in)
            : InetAddress.getByAddress(in.readNBytes(4)).getHostAddress();
    requests.add("SOCKS " + host + ":" + in.readUnsignedShort());
    return true;
  }

  private static String counted(DataInputStream in) throws IOException {
    return new String(in.readNBytes(in.readUnsignedByte()), UTF_8);
  }

  /** A closed socket is how each of these ends, so a failure is not reported. */
  static void background(Callable<?> work) {
    Thread.startVirtualThread(new FutureTask<>(work));
  }

  public String address() {
    return "127.0.0.1:" + listener.getLocalPort();
  }

  public List<String> requests() {
    return requests;
  }

  /** Resets every open connection, as a load balancer does when it restarts. */
  public void reset() throws IOException {
    for (var socket : sockets) {
      if (!socket.isClosed()) {
        socket.setSoLinger(true, 0);
        socket.close();
      }
    }
  }

  @Override
  public void close() throws IOException {
    listener.close();
    for (var socket : sockets) {
      socket.close();
    }
  }
}
