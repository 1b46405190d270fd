package planescope.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import planescope.model.Json;
import planescope.model.Resource;
import tools.jackson.databind.node.ArrayNode;

/**
 * kcp's APIExport virtual workspaces, on two shards. The first shard answers on the router's host,
 * and the second on a host of its own. An object that is stored as NAME--CLUSTER is served as NAME,
 * so that consumers can use the same names.
 */
public final class VirtualWorkspaces implements AutoCloseable {
  private static final String SERVICES = KcpRouter.PREFIX + "/services/apiexport/";
  private static final Pattern REQUEST =
      Pattern.compile(SERVICES + "([^/]+)/([^/]+)/clusters/([^/]+)(/.*)");
  private static final Pattern RESOURCE =
      Pattern.compile("/(?:api|apis/[^/]+)/[^/]+(/namespaces/[^/]+(?=/))?/([^/]+)(/[^/]+)?");
  private static final String APIS = "/apis/apis.kcp.io/v1alpha2/";

  private final ApiServer server;
  private final KcpRouter router;
  private final Front first;
  private final Front second = new Front("127.0.0.1");
  private final Set<String> onSecondShard = ConcurrentHashMap.newKeySet();

  VirtualWorkspaces(ApiServer server, Front first, KcpRouter router) {
    this.server = server;
    this.first = first;
    this.router = router;
    for (var shard : List.of(first, second)) {
      shard.when(
          request -> request.url().startsWith(SERVICES), exchange -> handle(shard, exchange));
    }
  }

  public Front secondShard() {
    return second;
  }

  public void moveToSecondShard(String path) {
    onSecondShard.add(router.nameOf(path));
  }

  /** Makes the export's endpoint slice, which lists the shards that are in use. */
  public void publish(String provider, String export) {
    var endpoints =
        (onSecondShard.isEmpty() ? Stream.of(first) : Stream.of(first, second))
            .map(
                shard ->
                    "{url: '"
                        + shard.url()
                        + SERVICES
                        + router.nameOf(provider)
                        + "/"
                        + export
                        + "'}")
            .toList();
    router.create(
        provider,
        "{apiVersion: apis.kcp.io/v1alpha1, kind: APIExportEndpointSlice, metadata: {name: %s}, spec: {export: {name: %1$s}}, status: {endpoints: %s, conditions: [{type: APIExportValid, status: 'True', lastTransitionTime: '2026-01-01T00:00:00Z'}]}}"
            .formatted(export, endpoints));
  }

  /** The name under which to store an object that several consumers call {@code name}. */
  public String storedName(String path, String name) {
    return name + "--" + router.nameOf(path);
  }

  private void handle(Front shard, HttpExchange exchange) throws IOException {
    var request = REQUEST.matcher(exchange.getRequestURI().getPath());
    if (router.refusesLogin(exchange, "")) {
      return;
    }
    if (!request.matches() || request.group(3).contains(":")) {
      Front.status(404, "not found").handle(exchange);
      return;
    }
    var cluster = request.group(3);
    var consumers = consumers(shard, request.group(1), request.group(2));
    var served = served(request.group(2));
    var resource = RESOURCE.matcher(request.group(4));
    boolean reads = exchange.getRequestMethod().equals("GET");
    if (!cluster.equals("*") && !consumers.contains(cluster)) {
      Front.status(403, "access denied").handle(exchange);
    } else if (!resource.matches()) {
      discover(exchange, request.group(4), served);
    } else if (!served.contains(resource.group(2))) {
      Front.status(404, "not found").handle(exchange);
    } else if (cluster.equals("*")
        && (resource.group(1) != null || resource.group(3) != null || !reads)) {
      Front.status(400, "a wildcard request can only list and watch, in all namespaces")
          .handle(exchange);
    } else if (!reads && resource.group(2).equals("apibindings")) {
      Front.status(405, "apibindings are read-only here").handle(exchange);
    } else {
      serve(shard, exchange, cluster.equals("*") ? consumers : Set.of(cluster), resource);
    }
  }

  private Set<String> consumers(Front shard, String provider, String export) {
    return Json.items(server.admin().get(APIS + "apibindings").json(), "items").stream()
        .map(Resource::new)
        .filter(
            binding ->
                binding.text("status", "apiExportClusterName").equals(provider)
                    && binding.text("spec", "reference", "export", "name").equals(export))
        .map(binding -> binding.annotation("kcp.io/cluster"))
        .filter(cluster -> onSecondShard.contains(cluster) == shard.equals(second))
        .collect(Collectors.toSet());
  }

  /** The plurals of the bound kinds, the claimed kinds and APIBindings. */
  private Set<String> served(String export) {
    var spec = server.admin().get(APIS + "apiexports/" + export).json().path("spec");
    var served = new HashSet<>(Set.of("apibindings"));
    Json.items(spec, "resources").forEach(each -> served.add(Json.text(each, "name")));
    Json.items(spec, "permissionClaims").forEach(each -> served.add(Json.text(each, "resource")));
    return served;
  }

  private void discover(HttpExchange exchange, String path, Set<String> served) throws IOException {
    var reply = server.admin().send("GET", path, "");
    if (reply.status() != 200) {
      Front.answer(reply.status(), reply.body()).handle(exchange);
      return;
    }
    var json = Json.parse(reply.body());
    if (json.path("resources") instanceof ArrayNode resources) {
      resources.removeIf(each -> !served.contains(Json.text(each, "name")));
    }
    Front.answer(200, json.toString()).handle(exchange);
  }

  private void serve(Front shard, HttpExchange exchange, Set<String> clusters, Matcher resource)
      throws IOException {
    var path = resource.group();
    var query = requireNonNullElse(exchange.getRequestURI().getRawQuery(), "");
    var body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
    if (resource.group(3) == null) {
      var own = "labelSelector=" + KcpRouter.LABEL + "+in+(" + String.join(",", clusters) + ")";
      query =
          query.contains("labelSelector=")
              ? query.replace("labelSelector=", own + ",")
              : own + "&" + query;
      query =
          clusters.size() == 1
              ? query.replaceFirst(
                  "(fieldSelector=metadata.name(=|%3D)[^&]+)", "$1--" + clusters.iterator().next())
              : query;
    } else if (!resource.group(2).equals("apibindings")) {
      var suffix = "--" + clusters.iterator().next();
      var name = "\"name\":\"" + resource.group(3).substring(1);
      path += suffix;
      body = body.replace(name + "\"", name + suffix + "\"");
    }
    var suffixes = Pattern.compile("--(" + String.join("|", clusters) + ")\\b");
    shard.relay(
        exchange,
        shard.ask(exchange, server.url() + path + "?" + query, body.getBytes(UTF_8), true),
        line -> suffixes.matcher(line).replaceAll(""));
  }

  @Override
  public void close() {
    second.close();
  }
}
