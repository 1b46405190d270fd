package planescope.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import planescope.model.Json;
import planescope.testing.Front;

/**
 * A kcp that costs nothing but its latency, with up to 1,000 workspaces. A real server on the same
 * two cores would be what is measured.
 */
final class StandInKcp implements AutoCloseable {
  static final int WORKSPACES = 1000;
  static final int IMPORTS = 600;
  static final String LIST = "/apis/tenancy.kcp.io/v1alpha1/workspaces";

  static final List<Integer> LARGE = List.of(10, 9, 10, 0);
  static final List<Integer> SMALL = List.of(2, 0);
  private static final Pattern REQUEST = Pattern.compile("/clusters/([^/]+)(/.*)");

  /** kcp has classic discovery, which takes a request for each of about twenty groups. */
  private static final List<String> GROUPS =
      Stream.concat(
              Stream.of("tenancy.kcp.io", "multicluster.x-k8s.io"),
              IntStream.range(0, 18).mapToObj(i -> "g" + i + ".demo.test"))
          .toList();

  private final Front front = new Front("127.0.0.1");
  private final Duration latency;

  private final List<Integer> childrenByLevel;

  StandInKcp(List<Integer> childrenByLevel, Duration latency) {
    this.childrenByLevel = childrenByLevel;
    this.latency = latency;
    front.when(_ -> true, this::handle);
  }

  String url() {
    return front.url() + "/clusters/root";
  }

  int requests() {
    return front.seen().size();
  }

  private void handle(HttpExchange exchange) throws IOException {
    Puppet.rest(latency);
    var request = REQUEST.matcher(exchange.getRequestURI().getPath());
    var query = requireNonNullElse(exchange.getRequestURI().getQuery(), "");
    if (query.contains("watch=true")) {
      exchange.sendResponseHeaders(200, 0);
      exchange.getResponseBody().flush();
      Puppet.rest(
          Duration.ofSeconds(
              Long.parseLong(query.replaceFirst(".*timeoutSeconds=(\\d+).*", "$1"))));
      return;
    }
    boolean table =
        String.valueOf(exchange.getRequestHeaders().getFirst("Accept")).contains("as=Table");
    var reply =
        request.matches()
            ? reply(request.group(1), request.group(2), table)
            : Optional.<String>empty();
    var body = reply.orElse("not found").getBytes(UTF_8);
    exchange.sendResponseHeaders(reply.isPresent() ? 200 : 404, body.length);
    exchange.getResponseBody().write(body);
  }

  private Optional<String> reply(String workspace, String path, boolean table) {
    return Optional.ofNullable(
        switch (path) {
          case "/version" -> "{\"gitVersion\": \"v1.34.0\"}";
          case "/apis" ->
              GROUPS.stream()
                  .map(
                      group ->
                          "{\"name\": \"%s\", \"versions\": [{\"version\": \"v1alpha1\"}]}"
                              .formatted(group))
                  .collect(joining(",", "{\"kind\": \"APIGroupList\", \"groups\": [", "]}"));
          case "/apis/tenancy.kcp.io/v1alpha1" -> kind("workspaces", "Workspace", false);
          case "/apis/multicluster.x-k8s.io/v1alpha1" ->
              kind("serviceimports", "ServiceImport", true);
          case "/apis/multicluster.x-k8s.io/v1alpha1/serviceimports" ->
              list(IntStream.range(0, IMPORTS).mapToObj(Imports::object), table);
          case LIST ->
              list(
                  IntStream.range(0, childrenByLevel.get(workspace.split(":", -1).length - 1))
                      .mapToObj(i -> workspace(workspace, "w" + i)),
                  table);
          default -> path.matches("/apis/[^/]+/v1alpha1") ? kind("widgets", "Widget", true) : null;
        });
  }

  private static String kind(String plural, String name, boolean namespaced) {
    return "{\"resources\": [{\"name\": \"%s\", \"kind\": \"%s\", \"namespaced\": %s, \"verbs\": [\"get\", \"list\", \"watch\"]}]}"
        .formatted(plural, name, namespaced);
  }

  private static String workspace(String parent, String name) {
    return """
        {"apiVersion": "tenancy.kcp.io/v1alpha1", "kind": "Workspace", "spec": {"type": {"name": "team"}}, "status": {"phase": "Ready"},
         "metadata": {"name": "%s", "uid": "%s:%s", "creationTimestamp": "2026-01-01T00:00:00Z"}}"""
        .formatted(name, parent, name);
  }

  private static String list(Stream<String> objects, boolean table) {
    var head = "{\"metadata\": {\"resourceVersion\": \"1\"}, ";
    return table
        ? objects
            .map(
                object ->
                    "{\"cells\": [\"%s\"], \"object\": %s}"
                        .formatted(Json.text(Json.parse(object), "metadata", "name"), object))
            .collect(
                joining(
                    ",",
                    head
                        + "\"kind\": \"Table\", \"columnDefinitions\": [{\"name\": \"Name\", \"type\": \"string\"}], \"rows\": [",
                    "]}"))
        : objects.collect(joining(",", head + "\"items\": [", "]}"));
  }

  @Override
  public void close() {
    front.close();
  }
}
