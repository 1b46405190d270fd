package planescope.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import planescope.model.Json;
import planescope.model.Resource;
import tools.jackson.databind.JsonNode;

/**
 * Stands in for kcp's front proxy before a real kube-apiserver. A label on each object says which
 * logical cluster it is in, so names must be unique across clusters. CRDs carry no label, and so
 * are hidden as a bound kind's are.
 */
public final class KcpRouter implements AutoCloseable {
  /** Something to lose if paths are joined wrongly. */
  public static final String PREFIX = "/edge";

  static final String LABEL = "router.test/cluster";
  private static final Pattern REQUEST = Pattern.compile(PREFIX + "(?:/clusters/([^/]+))?(/.*)");
  private static final Pattern RESOURCE =
      Pattern.compile("/(?:api|apis/[^/]+)/[^/]+(?:/namespaces/[^/]+(?=/))?/[^/]+(/[^/]+)?");
  private static final String WORKSPACES = "/apis/tenancy.kcp.io/v1alpha1/workspaces/";

  private record Cluster(String name, String path, String type) {}

  private final ApiServer server;
  private final Front front = new Front("127.0.0.1");
  private final Map<String, Cluster> clusters = new ConcurrentHashMap<>();
  private final Map<String, String> mounts = new ConcurrentHashMap<>();
  private final Map<String, HttpHandler> refusals = new ConcurrentHashMap<>();
  private final List<String> made = new CopyOnWriteArrayList<>();
  private final AtomicInteger homeRequests = new AtomicInteger();
  private final Map<String, String> localLogins = new ConcurrentHashMap<>();
  private final VirtualWorkspaces virtual;
  private volatile String accountsWorkspace = "";

  public KcpRouter(ApiServer server) {
    this.server = server;
    register("root", "root:root");
    front.when(_ -> true, this::handle);
    virtual = new VirtualWorkspaces(server, front, this);
  }

  public Front front() {
    return front;
  }

  public VirtualWorkspaces virtual() {
    return virtual;
  }

  public Admin admin() {
    return server.admin();
  }

  /** A kubeconfig whose context, "test", starts at this path. */
  public Path kubeconfig(Path folder, String path) {
    return Kubeconfigs.write(
        folder, front.url() + PREFIX + "/clusters/" + path, server.token("admin"));
  }

  /**
   * A kubeconfig whose URL has no /clusters/. Its token counts as that of a service account in the
   * workspace at {@code path}, which is where kcp sends such requests.
   */
  public Path accountKubeconfig(Path folder, String path) {
    accountsWorkspace = path;
    return Kubeconfigs.write(folder, front.url() + PREFIX, server.token("admin"));
  }

  /** Makes a logical cluster that no Workspace stands for. Returns its name. */
  public String register(String path, String type) {
    var cluster = new Cluster(Admin.unique("c"), path, type);
    clusters.put(path, cluster);
    clusters.put(cluster.name(), cluster);
    return cluster.name();
  }

  public String nameOf(String path) {
    return clusters.get(path).name();
  }

  /** Makes a ready workspace, and returns the URL path of its object on the server. */
  public String workspace(String path, String type) {
    var cluster = register(path, "root:" + type);
    return workspace(
        path,
        "{type: {name: %s, path: root}, cluster: %s, URL: 'https://shard.demo.test/clusters/%s'}"
            .formatted(type, cluster, path),
        "{phase: Ready}");
  }

  public String workspace(String path, String spec, String status) {
    int colon = path.lastIndexOf(':');
    return create(
        path.substring(0, colon),
        "{apiVersion: tenancy.kcp.io/v1alpha1, kind: Workspace, metadata: {name: %s}, spec: %s, status: %s}"
            .formatted(path.substring(colon + 1), spec, status));
  }

  /** Creates an object, status included, in the workspace at {@code path}. */
  public String create(String path, String yaml) {
    made.add(
        admin().createWithStatus(new Resource(placed(Values.resource(yaml), clusters.get(path)))));
    return made.getLast();
  }

  public JsonNode placedIn(String path, Resource object) {
    return placed(object, clusters.get(path));
  }

  private static JsonNode placed(Resource object, Cluster cluster) {
    var json = object.copy();
    Json.child(Json.child(json, "metadata"), "labels").put(LABEL, cluster.name());
    Json.child(Json.child(json, "metadata"), "annotations").put("kcp.io/cluster", cluster.name());
    if (object.kind().equals("APIBinding")) {
      Json.child(Json.child(json, "metadata"), "annotations").put("kcp.io/path", cluster.path());
    }
    return json;
  }

  /** Lookup stops at {@code path}, and the cluster at {@code target} answers. */
  public void mount(String path, String target) {
    mounts.put(path, target);
  }

  /** The bindings that kcp makes in every universal workspace. Their exports claim nothing. */
  public void bindDefaults(String path) {
    for (var export : List.of("tenancy.kcp.io", "topology.kcp.io")) {
      create(
          path,
          "{apiVersion: apis.kcp.io/v1alpha2, kind: APIBinding, metadata: {name: %s}, spec: {reference: {export: {name: %s, path: root}}}, status: {phase: Bound, apiExportClusterName: root}}"
              .formatted(Admin.unique(export), export));
    }
  }

  /** As for a token from a workspace's own issuer: it gets 401 everywhere else. */
  public void acceptOnlyIn(String path, String token) {
    localLogins.put("Bearer " + token, path);
  }

  boolean refusesLogin(HttpExchange exchange, String path) throws IOException {
    var login = requireNonNullElse(exchange.getRequestHeaders().getFirst("Authorization"), "");
    if (localLogins.getOrDefault(login, path).equals(path)) {
      return false;
    }
    Front.status(401, "Unauthorized").handle(exchange);
    return true;
  }

  /** From now on a user needs the verb access on /, as in kcp. */
  public void requireAccess() {
    front.when(
        _ -> true,
        front.ifAllowed(server, "{nonResourceAttributes: {path: /, verb: access}}", this::handle));
  }

  public void forbid(String path) {
    refusals.put(
        path, Front.status(403, "forbidden: User \"admin\" cannot get path \"/\": access denied"));
  }

  /** Keeps the workspace's answers back until {@code release} opens. */
  public void hold(String path, CountDownLatch release) {
    front.when(request -> request.url().contains(path + "/"), Front.after(release, this::handle));
  }

  public void makeUnavailable(String path) {
    refusals.put(path, Front.answer(503, "Not available."));
  }

  public int homeRequests() {
    return homeRequests.get();
  }

  private void handle(HttpExchange exchange) throws IOException {
    var request = REQUEST.matcher(exchange.getRequestURI().getRawPath());
    var asked = request.matches() ? requireNonNullElse(request.group(1), accountsWorkspace) : "";
    var first = clusters.get(asked.replaceFirst(":.*", ""));
    var path = first == null ? asked : asked.replaceFirst("[^:]*", first.path());
    var target =
        mounts.entrySet().stream()
            .filter(mount -> (path + ":").startsWith(mount.getKey() + ":"))
            .map(Map.Entry::getValue)
            .findFirst()
            .orElse(path);
    if (refusesLogin(exchange, path)) {
      return;
    } else if (path.isEmpty()) {
      Front.status(403, "forbidden: User \"kcp-admin\" cannot get path \"/api\": access denied")
          .handle(exchange);
    } else if (refusals.containsKey(path)) {
      refusals.get(path).handle(exchange);
    } else if (!clusters.containsKey(target)) {
      Front.status(
              403, "forbidden: User \"\" cannot get path \"/\": workspace access not permitted")
          .handle(exchange);
    } else if (request.group(2).equals(WORKSPACES + "~")
        || request.group(2).equals(WORKSPACES + "%7E")) {
      answerHome(exchange);
    } else if (request.group(2).endsWith("/logicalclusters/cluster")) {
      var cluster = clusters.get(target);
      Front.answer(
              200,
              Values.yaml(
                      "{apiVersion: core.kcp.io/v1alpha1, kind: LogicalCluster, metadata: {name: cluster, annotations: {kcp.io/path: '%s', internal.tenancy.kcp.io/type: '%s'}}}"
                          .formatted(cluster.path(), cluster.type()))
                  .toString())
          .handle(exchange);
    } else {
      serve(exchange, clusters.get(target), request.group(2));
    }
  }

  private void answerHome(HttpExchange exchange) throws IOException {
    if (homeRequests.getAndIncrement() == 0) {
      register("user:admin", "root:home");
      exchange.getResponseHeaders().add("Retry-After", "1");
      Front.status(429, "Creating the home workspace").handle(exchange);
    } else {
      Front.answer(
              200,
              Values.yaml(
                      "{kind: Workspace, metadata: {name: cluster}, spec: {cluster: %s}}"
                          .formatted(nameOf("user:admin")))
                  .toString())
          .handle(exchange);
    }
  }

  private void serve(HttpExchange exchange, Cluster cluster, String path) throws IOException {
    var query = requireNonNullElse(exchange.getRequestURI().getRawQuery(), "");
    var body = exchange.getRequestBody().readAllBytes();
    var resource = RESOURCE.matcher(path);
    if (!resource.matches()) {
      // Asked with no Accept header, the server gives legacy discovery, which is all that kcp has.
      front.relay(exchange, front.ask(exchange, server.url() + path + "?" + query, body, false));
      return;
    } else if (resource.group(1) != null) {
      var stored = admin().send("GET", path, "");
      if (stored.status() == 200 && !cluster.name().equals(stored.ok().labels().get(LABEL))) {
        Front.status(404, path.substring(path.lastIndexOf('/') + 1) + " not found")
            .handle(exchange);
        return;
      }
    } else if (exchange.getRequestMethod().equals("POST")) {
      var object = new Resource(Json.parse(new String(body, UTF_8)));
      body = placed(object, cluster).toString().getBytes(UTF_8);
      made.add(path + "/" + object.name());
    } else {
      var own = "labelSelector=" + LABEL + "%3D" + cluster.name();
      query =
          query.contains("labelSelector=")
              ? query.replace("labelSelector=", own + ",")
              : own + "&" + query;
    }
    front.relay(exchange, front.ask(exchange, server.url() + path + "?" + query, body, true));
  }

  /** Removes its objects, so that the next test can use the same names. */
  @Override
  public void close() {
    virtual.close();
    front.close();
    for (var path : made) {
      admin().send("PATCH", path, "{\"metadata\":{\"finalizers\":null}}");
      admin().send("DELETE", path, "");
    }
  }
}
