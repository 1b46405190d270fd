package planescope.plane;

import java.io.InputStream;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import planescope.model.ApiVersion;
import planescope.model.Kind;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.model.ResourceType;
import planescope.plane.query.ItemSink;
import planescope.plane.query.ListPage;
import planescope.plane.query.LogQuery;
import planescope.plane.query.Query;
import planescope.plane.query.WatchEvent;
import planescope.schema.Definition;
import planescope.schema.KindSchema;
import planescope.schema.OpenApi;
import tools.jackson.databind.JsonNode;

/**
 * A Kubernetes API root. Methods that read block, so they belong on a worker thread; they throw
 * {@link PlaneException}, and interrupting the thread cancels them.
 */
public interface Plane {
  PlanePath path();

  Origin origin();

  /** The namespace that the kubeconfig names for this plane; empty if it names none. */
  String defaultNamespace();

  /** Empty where it is not known. */
  String serverVersion();

  /** Finds the served kinds. While some groups are slow, {@code progress} gets the others. */
  Discovery discover(Consumer<Discovery> progress);

  /** The version that objects of this kind are stored in, as far as discovery reveals it. */
  Optional<String> storageVersion(Kind kind);

  /** The schema that the plane itself publishes for a kind: its OpenAPI v3, or its schema files. */
  Optional<KindSchema> schema(ApiVersion version, String kind);

  /** The kind's definition, where the plane holds it apart from its objects. */
  default Optional<Definition> definition(Kind kind) {
    return Optional.empty();
  }

  /** Streams one page of a list into {@code sink}. */
  ListPage.End list(Query query, ListPage page, ItemSink sink);

  /**
   * Reports changes after {@code resourceVersion}. A server ends the watch after {@code length}.
   */
  void watch(Query query, String resourceVersion, Duration length, Consumer<WatchEvent> listener);

  Resource get(ResourceType type, ObjectName name);

  /** The warnings that came with the last list of this type. Does not block. */
  default List<String> warningsAbout(ResourceType type) {
    return List.of();
  }

  /** Opens a container's log, which the caller must close. */
  default InputStream log(LogQuery query) {
    throw new PlaneException(PlaneException.Reason.UNSUPPORTED, "Only a server has logs.");
  }

  /** The status of a SubjectAccessReview. Empty where that can't be sent: it is a POST. */
  default Optional<JsonNode> reviewAccess(JsonNode spec) {
    return Optional.empty();
  }

  /**
   * The status of a SelfSubjectRulesReview: what the user may do in a namespace. Empty as above.
   */
  default Optional<JsonNode> reviewRules(String namespace) {
    return Optional.empty();
  }

  /**
   * The status of a request for a short-lived credential. It stores nothing, but is a POST, which
   * read-only mode refuses.
   */
  default JsonNode requestCredential(
      ResourceType type, ObjectName name, String subresource, JsonNode request) {
    throw new PlaneException(
        PlaneException.Reason.UNSUPPORTED, "Only a server issues credentials.");
  }

  /** Whether its lists hold the objects of several kcp logical clusters. */
  default boolean spansClusters() {
    return server().filter(Qualifiers::isWildcard).isPresent();
  }

  /** The way into this plane's Pods. Nothing is sent yet. */
  default PodStreams streams() {
    throw new PlaneException(PlaneException.Reason.UNSUPPORTED, "Only a server runs Pods.");
  }

  /** Does not block. */
  default Route route() {
    return Route.FIRST;
  }

  /**
   * Asks for a kind's present resourceVersion, and begins a new {@link #route} if that is older
   * than one seen before. A list does the same, but a watch from a version that is too new stays
   * silent.
   */
  default void checkRoute(Query query) {}

  /** Empty for a read-only plane. */
  Optional<PlaneWriter> writer();

  /**
   * A plane below this one. Nothing is read yet.
   *
   * @param apiRoot maps this plane's URL path to the child's; the host never changes
   */
  Plane child(PlanePath.Step step, UnaryOperator<String> apiRoot);

  /**
   * This plane under a fuller URL path, which only its server can tell. Nothing is read yet.
   *
   * @param learn maps this plane's URL path to the fuller one, and may block. It runs before the
   *     first request, and its answer is kept for as long as the {@link #route} lasts.
   */
  default Plane withLearnedRoot(UnaryOperator<String> learn) {
    return this;
  }

  /** False while the address in {@link #origin} lacks a path that has yet to be learned. */
  default boolean knowsAddress() {
    return true;
  }

  /** The whole address. Blocks if it has yet to be learned. */
  default String awaitAddress() {
    return origin().address();
  }

  /** This plane's server by another host. Only the user's consent may lead here. */
  default Plane via(IngressRoute ingress) {
    return this;
  }

  /** The present, as far as this plane's data goes. */
  default Instant now() {
    return capture().map(SnapshotInfo::time).orElseGet(Instant::now);
  }

  /** Who reads this plane, or read it for a snapshot; empty for files. */
  default String user() {
    return capture().map(SnapshotInfo::user).orElse(origin().user());
  }

  /** False for a plane that an object in stored data stands for, if the data has nothing of it. */
  default boolean isIncluded() {
    return true;
  }

  /** Empty unless this is a snapshot. */
  default Optional<SnapshotInfo> capture() {
    return Optional.empty();
  }

  /** The address of the server that this plane is on, or was captured from; empty for files. */
  default Optional<String> server() {
    return capture()
        .map(SnapshotInfo::address)
        .or(() -> Optional.of(origin().address()))
        .filter(address -> address.matches("https?://.*"));
  }

  /** The document that {@link #schema} takes a kind from, if it is one. */
  Optional<OpenApi> openApi(ApiVersion version, String kind);

  /** Lets a login that failed or was cancelled run again. Only a user's action should call it. */
  void retryLogin();

  /** Empty if there is no such object. */
  default Optional<Resource> find(ResourceType type, ObjectName name) {
    try {
      return Optional.of(get(type, name));
    } catch (PlaneException e) {
      if (e.is(PlaneException.Reason.NOT_FOUND)) {
        return Optional.empty();
      }
      throw e;
    }
  }

  /** A get for a plane that can only list, or for a name that only a list tells apart. */
  default Resource findInList(ResourceType type, ObjectName name) {
    return listAll(Query.of(type, name)).stream()
        .filter(object -> object.objectName().equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                new PlaneException(
                    PlaneException.Reason.NOT_FOUND,
                    type.id() + " \"" + name.name() + "\" not found"));
  }

  /** Streams a whole list, page by page. */
  default void list(Query query, ItemSink sink) {
    var _ = listUpTo(Integer.MAX_VALUE, query, sink);
  }

  /** Streams the first pages of a list, and says whether they were all of it. */
  default boolean listUpTo(int mostPages, Query query, ItemSink sink) {
    var page = Optional.<ListPage>of(new ListPage.First());
    for (int pages = 0; pages < mostPages && page.isPresent(); pages++) {
      page = list(query, page.get(), sink).next();
    }
    return page.isEmpty();
  }

  default List<Resource> listAll(Query query) {
    var all = new ArrayList<Resource>();
    list(query, item -> all.add(item.object()));
    return all;
  }
}
