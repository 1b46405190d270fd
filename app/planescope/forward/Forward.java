package planescope.forward;

import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetSocketAddress;
import java.net.StandardProtocolFamily;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import planescope.plane.ObjectRef;
import planescope.plane.PlaneException;
import planescope.plane.PlaneObject;
import planescope.support.Tasks;
import planescope.support.Words;

/** A port on 127.0.0.1 that leads to a Pod. Any thread may use it. */
public final class Forward implements AutoCloseable {
  private static final String HOST = "127.0.0.1";

  /**
   * How the last connection went.
   *
   * @param failure empty unless it failed
   */
  public record Status(PodPort target, int connections, String failure) {}

  private final ObjectRef subject;
  private final int remotePort;
  private final PodChooser pods;
  private final ServerSocketChannel listener;
  private final int localPort;
  private final Set<SocketChannel> connections = ConcurrentHashMap.newKeySet();
  private final Runnable onChange;
  private volatile PodPort target;
  private volatile String failure = "";

  /**
   * Blocks, and throws if no Pod is running or the local port is taken.
   *
   * @param localPort if empty, the remote port's number where that is free, and else any
   * @param onChange is called on any thread
   */
  Forward(PlaneObject subject, int remotePort, Optional<Integer> localPort, Runnable onChange) {
    this.subject = subject.ref();
    this.remotePort = remotePort;
    this.onChange = onChange;
    this.pods = new PodChooser(subject, remotePort);
    this.target = pods.choose();
    this.listener = listen(localPort.map(List::of).orElse(List.of(remotePort, 0)));
    this.localPort = listener.socket().getLocalPort();
  }

  private static ServerSocketChannel listen(List<Integer> choices) {
    var reason = "";
    for (int port : choices) {
      try {
        return bind(port);
      } catch (IOException e) {
        reason = Words.reason(e);
      }
    }
    throw new PlaneException(
        PlaneException.Reason.INVALID,
        "The local port " + choices.getFirst() + " can't be used: " + Words.sentence(reason));
  }

  private static ServerSocketChannel bind(int port) throws IOException {
    var channel = ServerSocketChannel.open(StandardProtocolFamily.INET);
    try {
      return channel.bind(new InetSocketAddress(Inet4Address.ofLiteral(HOST), port));
    } catch (IOException e) {
      channel.close();
      throw e;
    }
  }

  void start() {
    Tasks.start(
        "forward",
        () -> {
          try {
            while (true) {
              var connection = listener.accept();
              connections.add(connection);
              Tasks.start("forwarded connection", () -> serve(connection));
            }
          } catch (IOException e) {
            failure = "The local port is closed: " + Words.sentence(Words.reason(e));
            close();
            onChange.run();
          }
        });
  }

  private void serve(SocketChannel connection) {
    try {
      var chosen = pods.choose();
      target = chosen;
      failure = "";
      onChange.run();
      subject.plane().streams().forward(chosen.pod(), chosen.port(), connection);
    } catch (RuntimeException e) {
      failure = PlaneException.of(e).getMessage();
    } finally {
      closeQuietly(connection);
      connections.remove(connection);
      onChange.run();
    }
  }

  public ObjectRef subject() {
    return subject;
  }

  public int remotePort() {
    return remotePort;
  }

  public int localPort() {
    return localPort;
  }

  /** Such as "127.0.0.1:8080". */
  public String address() {
    return HOST + ":" + localPort;
  }

  public Status status() {
    return new Status(target, connections.size(), failure);
  }

  @Override
  public void close() {
    closeQuietly(listener);
    connections.forEach(Forward::closeQuietly);
  }

  private static void closeQuietly(java.nio.channels.Channel channel) {
    try {
      channel.close();
    } catch (IOException _) {
      // The system lets go of the socket either way.
    }
  }
}
