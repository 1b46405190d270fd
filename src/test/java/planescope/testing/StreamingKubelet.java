package planescope.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URLDecoder;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import planescope.model.Json;

/**
 * Stands in for a kubelet on loopback, where the real API server passes shells and port forwards
 * on. Its shell echoes, and ends at "exit N". A forwarded port sends "POD:PORT" and then echoes.
 */
public final class StreamingKubelet implements AutoCloseable {
  /** Nothing listens on this port of any Pod. */
  public static final int CLOSED_PORT = 9;

  public static final String RUNNING =
      "{phase: Running, conditions: [{type: Ready, status: 'True'}], containerStatuses: [{name: app, image: i, imageID: '', ready: true, restartCount: 0, state: {running: {}}}]}";

  private final ServerSocket listener =
      Unchecked.get(
          () ->
              Pki.SHARED
                  .tls(Pki.SHARED.server("127.0.0.1"))
                  .getServerSocketFactory()
                  .createServerSocket(0, 50, InetAddress.getLoopbackAddress()));
  private final Admin admin;
  private final String node = Admin.unique("streaming");
  private final List<String> requests = new CopyOnWriteArrayList<>();
  private final List<String> sizes = new CopyOnWriteArrayList<>();
  private final List<String> keys = new CopyOnWriteArrayList<>();
  private final Set<Socket> open = ConcurrentHashMap.newKeySet();
  private volatile ChannelSocket shell;

  public StreamingKubelet(Admin admin) {
    this.admin = admin;
    admin.createWithStatus(
        Values.resource(
            "{apiVersion: v1, kind: Node, metadata: {name: %s}, status: {addresses: [{type: InternalIP, address: 127.0.0.1}], daemonEndpoints: {kubeletEndpoint: {Port: %d}}}}"
                .formatted(node, listener.getLocalPort())));
    ConnectProxy.background(
        () -> {
          while (true) {
            var socket = listener.accept();
            open.add(socket);
            ConnectProxy.background(() -> serve(socket));
          }
        });
  }

  /** The spec of a Pod on this node, whose container app has the port 8080, named http. */
  public String podSpec() {
    return "{nodeName: %s, containers: [{name: app, image: i, ports: [{name: http, containerPort: 8080}]}]}"
        .formatted(node);
  }

  /** Creates a running Pod, and returns its path. */
  public String runPod(String namespace, String name) {
    return admin.createWithStatus(
        Values.resource(
            "{apiVersion: v1, kind: Pod, metadata: {name: %s, namespace: %s}, spec: %s, status: %s}"
                .formatted(name, namespace, podSpec(), RUNNING)));
  }

  private Object serve(Socket socket) throws IOException {
    try (socket) {
      var channels = new ChannelSocket(socket);
      var target = URLDecoder.decode(channels.target, UTF_8);
      if (target.startsWith("/containerLogs/")) {
        socket
            .getOutputStream()
            .write("HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n".getBytes(UTF_8));
        return socket;
      }
      requests.add(target);
      channels.accept();
      if (target.startsWith("/exec/")) {
        runShell(channels, target);
      } else {
        forward(
            channels,
            target.replaceFirst(".*/(.*)\\?.*", "$1"),
            Integer.parseInt(target.replaceFirst(".*port=", "")));
      }
      channels.end();
      // A socket that closes with unread input is reset, which could take the last output with it.
      return socket.getInputStream().readNBytes(1);
    } finally {
      open.remove(socket);
    }
  }

  private void runShell(ChannelSocket channels, String target) throws IOException {
    if (target.contains("command=absent")) {
      channels.send(
          3,
          Values.yaml(
                  "{status: Failure, reason: InternalError, message: 'absent: executable file not found'}")
              .toString()
              .getBytes(UTF_8));
      return;
    }
    shell = channels;
    channels.send(1, "$ ".getBytes(UTF_8));
    var input = new StringBuilder();
    for (var message = channels.receive(); message.isPresent(); message = channels.receive()) {
      var text = new String(message.get().data(), UTF_8);
      if (message.get().channel() == 4) {
        sizes.add(
            Json.text(Json.parse(text), "Width") + "x" + Json.text(Json.parse(text), "Height"));
        continue;
      }
      keys.add(text);
      channels.send(1, text.replace("\r", "\r\n$ ").getBytes(UTF_8));
      var exit = Pattern.compile("exit (\\d+)\r").matcher(input.append(text));
      if (exit.find()) {
        channels.send(
            3,
            Values.yaml(
                    "{status: Failure, reason: NonZeroExitCode, details: {causes: [{reason: ExitCode, message: '%s'}]}}"
                        .formatted(exit.group(1)))
                .toString()
                .getBytes(UTF_8));
        return;
      }
    }
  }

  private static void forward(ChannelSocket channels, String pod, int port) throws IOException {
    for (int channel : List.of(0, 1)) {
      channels.send(channel, new byte[] {(byte) port, (byte) (port >> 8)});
    }
    if (port == CLOSED_PORT) {
      channels.send(1, "dial tcp4 127.0.0.1:9: connect: connection refused".getBytes(UTF_8));
      return;
    }
    channels.send(0, (pod + ":" + port + "\n").getBytes(UTF_8));
    for (var message = channels.receive(); message.isPresent(); message = channels.receive()) {
      channels.send(0, message.get().data());
    }
  }

  /** Connects to a forward, and returns the line that names its Pod; empty if none came. */
  public static String greetingAt(int localPort) {
    return Unchecked.get(
        () -> {
          try (var socket = new Socket(InetAddress.getLoopbackAddress(), localPort)) {
            socket.setSoTimeout(60_000);
            return Objects.requireNonNullElse(
                new java.io.BufferedReader(
                        new java.io.InputStreamReader(socket.getInputStream(), UTF_8))
                    .readLine(),
                "");
          }
        });
  }

  /** Writes to the terminal of the newest shell. */
  public void print(byte[] output) throws IOException {
    shell.send(1, output);
  }

  public List<String> requests() {
    return List.copyOf(requests);
  }

  /** All that the shells were sent. */
  public String typed() {
    return String.join("", keys);
  }

  /** Each size that a terminal has had, as COLUMNSxROWS. */
  public List<String> sizes() {
    return List.copyOf(sizes);
  }

  public int connections() {
    return open.size();
  }

  public void cutConnections() throws IOException {
    for (var socket : open) {
      socket.close();
    }
  }

  @Override
  public void close() throws IOException {
    listener.close();
    cutConnections();
    admin.delete("/api/v1/nodes/" + node);
  }
}
