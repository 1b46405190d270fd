package planescope.plane.live;

import java.io.InputStream;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import planescope.model.ApiVersion;
import planescope.model.Json;
import planescope.model.Kind;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.model.ResourceType;
import planescope.plane.Discovery;
import planescope.plane.IngressRoute;
import planescope.plane.Origin;
import planescope.plane.Plane;
import planescope.plane.PlaneException;
import planescope.plane.PlanePath;
import planescope.plane.PlaneWriter;
import planescope.plane.PodStreams;
import planescope.plane.Qualifiers;
import planescope.plane.Route;
import planescope.plane.query.Column;
import planescope.plane.query.Item;
import planescope.plane.query.ItemSink;
import planescope.plane.query.ListPage;
import planescope.plane.query.LogQuery;
import planescope.plane.query.Query;
import planescope.plane.query.WatchEvent;
import planescope.schema.KindSchema;
import planescope.schema.OpenApi;
import planescope.support.Words;
import tools.jackson.databind.JsonNode;

/** A plane on an API server. */
final class LivePlane implements Plane {
  /** A watch that stays silent for this long beyond its end is dead. */
  private static final Duration WATCH_GRACE = Duration.ofSeconds(5);

  /** A quiet log looks like a dead connection, so it is opened anew after this long. */
  private static final Duration MAX_QUIET_LOG = Duration.ofMinutes(2);

  private final PlanePath path;
  private final Connection connection;
  private final ApiRoot root;
  private final LiveDiscovery discovery;
  private final Map<ResourceType, List<String>> warnings = new ConcurrentHashMap<>();
  private volatile Map.@Nullable Entry<Route, String> serverVersion;
  private @Nullable Plane learned;

  LivePlane(PlanePath path, Connection connection, ApiRoot root) {
    this.path = path;
    this.connection = connection;
    this.root = root;
    this.discovery = new LiveDiscovery(connection, root);
  }

  Connection connection() {
    return connection;
  }

  @Override
  public PlanePath path() {
    return path;
  }

  @Override
  public Origin origin() {
    var context = connection.context();
    return new Origin(
        Origin.Type.SERVER,
        context.host() + root.known().orElse("/…"),
        context.identity(),
        Words.withoutLogin(context.cluster().text("proxy-url")));
  }

  @Override
  public boolean knowsAddress() {
    return root.known().isPresent();
  }

  @Override
  public String awaitAddress() {
    return connection.context().host() + root.path();
  }

  @Override
  public synchronized Plane withLearnedRoot(UnaryOperator<String> learn) {
    if (learned == null) {
      learned =
          new LivePlane(
              path, connection, ApiRoot.learned(() -> learn.apply(root.path()), this::route));
    }
    return learned;
  }

  @Override
  public String defaultNamespace() {
    return path.equals(PlanePath.of(connection.context().name()))
        ? connection.context().namespace()
        : "";
  }

  @Override
  public String serverVersion() {
    var route = route();
    var known = serverVersion;
    if (known == null || !known.getKey().equals(route)) {
      known =
          Map.entry(
              route, Json.text(connection.read(Call.get(root.path() + "/version")), "gitVersion"));
      serverVersion = known;
    }
    return known.getValue();
  }

  @Override
  public List<String> warningsAbout(ResourceType type) {
    return warnings.getOrDefault(type, List.of());
  }

  @Override
  public Route route() {
    return connection.way().route();
  }

  @Override
  public void checkRoute(Query query) {
    // A selector could make the server scan every object, but a role may allow only one name.
    var fields = query.fields().startsWith("metadata.name=") ? query.fields() : "";
    var plain = new Query(query.type(), Query.Form.METADATA, query.namespace(), "", fields);
    try {
      list(plain, collection(plain).with("limit", "1"), true, _ -> {});
    } catch (PlaneException e) {
      // The request that this goes before, or the next watch, reports what is wrong.
      e.rethrowIfCancelled();
    }
  }

  @Override
  public Discovery discover(Consumer<Discovery> progress) {
    return discovery.run(progress);
  }

  @Override
  public Optional<String> storageVersion(Kind kind) {
    return discovery.storageVersion(kind);
  }

  @Override
  public Optional<KindSchema> schema(ApiVersion version, String kind) {
    return connection
        .openApi(root, version)
        .flatMap(document -> document.find(version, kind))
        .map(schema -> schema.builtIn() ? schema.forServer(serverVersion()) : schema);
  }

  @Override
  public ListPage.End list(Query query, ListPage page, ItemSink sink) {
    var limit = Integer.toString(ListPage.SIZE);
    var call =
        switch (page) {
          case ListPage.First() -> collection(query).with("limit", limit);
          case ListPage.Next(var token) ->
              collection(query).with("limit", limit).with("continue", token);
          case ListPage.Whole(var version) ->
              collection(query)
                  .with("resourceVersion", version)
                  .with("resourceVersionMatch", version.isEmpty() ? "" : "NotOlderThan");
        };
    return list(query, call, page instanceof ListPage.First, sink);
  }

  /** Only a list that {@code isCurrent} is read by quorum; any other may lag behind. */
  private ListPage.End list(Query query, Call call, boolean isCurrent, ItemSink sink) {
    var way = connection.way();
    var newest = way.versions().newest(root, query.type().id());
    try (var response = connection.send(call.accepting(accept(query.form(), "List")))) {
      warnings.put(query.type(), Statuses.warnings(response));
      var qualifiers = new Qualifiers(spansClusters());
      var end =
          Replies.list(
              response,
              query,
              new ItemSink() {
                @Override
                public void columns(List<Column> columns) {
                  sink.columns(columns);
                }

                @Override
                public void item(Item item) {
                  sink.item(qualifiers.of(item));
                }
              });
      if (isCurrent && Route.isOlder(end.resourceVersion(), newest)) {
        connection.end(way.route(), Route.wentBackwards(path.name()));
      }
      way.versions().note(root, query.type().id(), end.resourceVersion());
      return end;
    }
  }

  @Override
  public void watch(
      Query query, String resourceVersion, Duration length, Consumer<WatchEvent> listener) {
    var call =
        collection(query)
            .with("watch", "true")
            .with("allowWatchBookmarks", "true")
            .with("resourceVersion", resourceVersion)
            .with("timeoutSeconds", Long.toString(length.toSeconds()))
            .accepting(accept(query.form(), ""))
            .waiting(length.plus(WATCH_GRACE));
    var versions = connection.way().versions();
    boolean isWildcard = spansClusters();
    try (var response = connection.send(call)) {
      Replies.watch(
          response,
          query,
          event -> {
            if (event instanceof WatchEvent.Changed(var item)) {
              versions.note(root, query.type().id(), item.object().resourceVersion());
            } else if (event instanceof WatchEvent.Bookmark(var version)) {
              versions.note(root, query.type().id(), version);
            }
            listener.accept(isWildcard ? qualified(event) : event);
          });
    }
  }

  private static WatchEvent qualified(WatchEvent event) {
    return switch (event) {
      case WatchEvent.Changed(var item) -> new WatchEvent.Changed(new Qualifiers(true).of(item));
      case WatchEvent.Removed(var item) -> new WatchEvent.Removed(new Qualifiers(true).of(item));
      default -> event;
    };
  }

  @Override
  public boolean spansClusters() {
    return root.known().filter(Qualifiers::isWildcard).isPresent();
  }

  private Call collection(Query asked) {
    // A wildcard refuses a namespace in its URL.
    var query =
        spansClusters() && !asked.namespace().isEmpty()
            ? asked.inNamespace("").where("metadata.namespace", asked.namespace())
            : asked;
    return Call.get(root.collection(query.type(), query.namespace()))
        .with("labelSelector", query.labels())
        .with("fieldSelector", query.fields())
        .with("includeObject", query.form() == Query.Form.TABLE_WITH_OBJECTS ? "Object" : "");
  }

  private static String accept(Query.Form form, String listSuffix) {
    var as = Call.JSON + ";g=meta.k8s.io;v=v1;as=";
    return switch (form) {
      case TABLE, TABLE_WITH_OBJECTS -> as + "Table," + Call.JSON;
      case METADATA, METADATA_WITH_MANAGERS ->
          as + "PartialObjectMetadata" + listSuffix + "," + Call.JSON;
      case OBJECTS, OBJECTS_FOR_ROWS -> Call.JSON;
    };
  }

  @Override
  public Resource get(ResourceType type, ObjectName name) {
    if (spansClusters() || !name.qualifier().isEmpty()) {
      return findInList(type, name);
    }
    return new Resource(connection.read(Call.get(root.object(type, name))));
  }

  @Override
  public InputStream log(LogQuery query) {
    return connection
        .send(
            Call.get(root.object(ResourceType.PODS, query.pod()) + "/log")
                .with("container", query.container())
                .with("timestamps", "true")
                .with("previous", query.previous() ? "true" : "")
                .with("follow", query.follow() ? "true" : "")
                .with(
                    "sinceTime",
                    query
                        .since()
                        .map(time -> time.truncatedTo(ChronoUnit.SECONDS).toString())
                        .orElse(""))
                .with("tailLines", query.since().isEmpty() ? Integer.toString(LogQuery.TAIL) : "")
                .accepting(Call.JSON + ", */*")
                .waiting(MAX_QUIET_LOG))
        .body();
  }

  @Override
  public Optional<JsonNode> reviewAccess(JsonNode spec) {
    return askAuthorizer("SubjectAccessReview", spec);
  }

  @Override
  public Optional<JsonNode> reviewRules(String namespace) {
    return askAuthorizer("SelfSubjectRulesReview", Json.object().put("namespace", namespace));
  }

  private Optional<JsonNode> askAuthorizer(String kind, JsonNode spec) {
    if (connection.isReadOnly()) {
      return Optional.empty();
    }
    var review =
        Json.object()
            .put("apiVersion", "authorization.k8s.io/v1")
            .put("kind", kind)
            .set("spec", spec);
    var path = root.path() + "/apis/authorization.k8s.io/v1/" + kind.toLowerCase(Locale.ROOT) + "s";
    return Optional.of(connection.read(Call.write("POST", path, review)).path("status"));
  }

  @Override
  public PodStreams streams() {
    return new LivePodStreams(connection, root);
  }

  @Override
  public Optional<PlaneWriter> writer() {
    return connection.isReadOnly()
        ? Optional.empty()
        : Optional.of(new LiveWriter(connection, root, route()));
  }

  @Override
  public Plane child(PlanePath.Step step, UnaryOperator<String> apiRoot) {
    return new LivePlane(path.then(step), connection, root.below(apiRoot));
  }

  /** An API root below this one, as a root plane of its own with this plane's login. */
  LivePlane asRoot(String name, String below) {
    return new LivePlane(PlanePath.of(name), connection, root.below(own -> own + below));
  }

  @Override
  public JsonNode requestCredential(
      ResourceType type, ObjectName name, String subresource, JsonNode request) {
    return connection
        .read(Call.write("POST", root.object(type, name) + "/" + subresource, request))
        .path("status");
  }

  @Override
  public void retryLogin() {
    connection.retryLogin();
  }

  @Override
  public Plane via(IngressRoute ingress) {
    return new LivePlane(path, connection.via(ingress), new ApiRoot(""));
  }

  @Override
  public Optional<OpenApi> openApi(ApiVersion version, String kind) {
    return connection.openApi(root, version);
  }
}
