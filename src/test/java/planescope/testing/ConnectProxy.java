package planescope.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;

/** An HTTP proxy that tunnels every CONNECT to one loopback port, whatever host it names. */
public final class ConnectProxy implements AutoCloseable {
  private final ServerSocket listener =
      Unchecked.get(
          () -> new ServerSocket(Ports.free(1).getFirst(), 50, InetAddress.getLoopbackAddress()));
  private final List<Socket> sockets = new CopyOnWriteArrayList<>();
  private final List<String> requests = new CopyOnWriteArrayList<>();

  /** {@code required} is text that a request's head must hold, such as a password. */
  public ConnectProxy(int targetPort, String required) {
    background(
        () -> {
          while (!listener.isClosed()) {
            var client = listener.accept();
            sockets.add(client);
            background(() -> serve(client, targetPort, required));
          }
          return null;
        });
  }

  private Object serve(Socket client, int targetPort, String required) throws IOException {
    try (client) {
      var head = new StringBuilder();
      while (head.indexOf("\r\n\r\n") < 0) {
        head.append((char) new DataInputStream(client.getInputStream()).readUnsignedByte());
      }
      requests.add(head.toString());
      if (head.indexOf(required) < 0) {
        client
            .getOutputStream()
            .write("HTTP/1.1 407 No\r\nContent-Length: 0\r\n\r\n".getBytes(UTF_8));
        return null;
      }
      try (var server = new Socket(InetAddress.getLoopbackAddress(), targetPort)) {
        client.getOutputStream().write("HTTP/1.1 200 OK\r\n\r\n".getBytes(UTF_8));
        background(() -> server.getInputStream().transferTo(client.getOutputStream()));
        return client.getInputStream().transferTo(server.getOutputStream());
      }
    }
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

  @Override
  public void close() throws IOException {
    listener.close();
    for (var socket : sockets) {
      socket.close();
    }
  }
}
