package planescope.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** Stands in for a node's kubelet on loopback. The real API server comes to it for logs. */
public final class Kubelet implements AutoCloseable {
  private record Line(Instant time, String text) {}

  private final Front front = new Front("127.0.0.1");
  private final Map<String, List<Line>> logs = new ConcurrentHashMap<>();
  private final AtomicInteger written = new AtomicInteger();
  private final AtomicInteger restarts = new AtomicInteger();
  private final Instant start = Instant.parse("2026-01-01T00:00:00Z");
  private final String node = Admin.unique("node");

  public Kubelet(Admin admin) {
    front.when(_ -> true, this::serve);
    admin.createWithStatus(
        Values.resource(
            "{apiVersion: v1, kind: Node, metadata: {name: %s}, status: {addresses: [{type: InternalIP, address: 127.0.0.1}], daemonEndpoints: {kubeletEndpoint: {Port: %d}}}}"
                .formatted(node, front.port())));
  }

  public String node() {
    return node;
  }

  public Front front() {
    return front;
  }

  /** {@code source} is POD/CONTAINER, with " previous" behind it for the run before. */
  public synchronized void write(String source, String text) {
    logs.computeIfAbsent(source, _ -> new ArrayList<>())
        .add(new Line(start.plusMillis(written.incrementAndGet()), text));
    notifyAll();
  }

  /** Ends the logs that are being followed, as a container's end does. */
  public synchronized void restart() {
    restarts.incrementAndGet();
    notifyAll();
  }

  private synchronized Optional<Line> next(String source, int index, boolean follow, int run)
      throws InterruptedIOException {
    try {
      while (follow
          && run == restarts.get()
          && logs.getOrDefault(source, List.of()).size() <= index) {
        wait();
      }
    } catch (InterruptedException _) {
      throw new InterruptedIOException();
    }
    return logs.getOrDefault(source, List.of()).stream()
        .skip(index)
        .findFirst()
        .filter(_ -> run == restarts.get());
  }

  private void serve(HttpExchange exchange) throws IOException {
    var query = exchange.getRequestURI().getQuery();
    var source =
        exchange.getRequestURI().getPath().replaceFirst("/containerLogs/[^/]+/", "")
            + (query.contains("previous=true") ? " previous" : "");
    if (source.endsWith(" previous") && !logs.containsKey(source)) {
      Front.answer(400, "previous terminated container not found").handle(exchange);
      return;
    }
    int run = restarts.get();
    exchange.sendResponseHeaders(200, 0);
    var out = exchange.getResponseBody();
    out.flush();
    for (int index = 0;
        next(source, index, query.contains("follow=true"), run).orElse(null)
            instanceof Line(var time, var text);
        index++) {
      out.write(
          ((query.contains("timestamps=true") ? time + " " : "") + text + "\n").getBytes(UTF_8));
      out.flush();
    }
  }

  @Override
  public void close() {
    front.close();
  }
}
