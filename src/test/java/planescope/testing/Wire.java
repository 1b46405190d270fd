package planescope.testing;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Passes TCP connections on to a loopback port. It counts them, and can let them die unannounced.
 */
public final class Wire implements AutoCloseable {
  private final ServerSocket listener =
      Unchecked.get(() -> new ServerSocket(0, 50, InetAddress.getLoopbackAddress()));
  private final Set<Socket> clients = ConcurrentHashMap.newKeySet();
  private final Set<Socket> dead = ConcurrentHashMap.newKeySet();

  public Wire(int port) {
    ConnectProxy.background(
        () -> {
          while (true) {
            var client = listener.accept();
            clients.add(client);
            ConnectProxy.background(() -> serve(client, port));
          }
        });
  }

  private Object serve(Socket client, int port) throws IOException {
    try (client;
        var server = new Socket(InetAddress.getLoopbackAddress(), port)) {
      client.setTcpNoDelay(true);
      server.setTcpNoDelay(true);
      ConnectProxy.background(
          () -> {
            try {
              return pass(server, client, client);
            } finally {
              if (!dead.contains(client)) {
                client.close();
              }
            }
          });
      return pass(client, server, client);
    } finally {
      clients.remove(client);
    }
  }

  private Object pass(Socket from, Socket to, Socket client) throws IOException {
    var buffer = new byte[1 << 14];
    for (int count = from.getInputStream().read(buffer);
        count >= 0;
        count = from.getInputStream().read(buffer)) {
      if (!dead.contains(client)) {
        to.getOutputStream().write(buffer, 0, count);
      }
    }
    return to;
  }

  public String url() {
    return "https://127.0.0.1:" + listener.getLocalPort();
  }

  /** Those that the client has not closed. */
  public int connections() {
    return clients.size();
  }

  /** The open connections stay open, but carry nothing more, as when a NAT has forgotten them. */
  public void silence() {
    dead.addAll(clients);
  }

  @Override
  public void close() throws IOException {
    listener.close();
    for (var client : clients) {
      client.close();
    }
  }
}
