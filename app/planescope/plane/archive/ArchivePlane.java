package planescope.plane.archive;

import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import planescope.model.ApiVersion;
import planescope.model.Kind;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.model.ResourceType;
import planescope.plane.Discovery;
import planescope.plane.Origin;
import planescope.plane.Plane;
import planescope.plane.PlaneException;
import planescope.plane.PlanePath;
import planescope.plane.PlaneWriter;
import planescope.plane.Qualifiers;
import planescope.plane.SnapshotInfo;
import planescope.plane.query.ItemSink;
import planescope.plane.query.ListPage;
import planescope.plane.query.Query;
import planescope.plane.query.WatchEvent;
import planescope.plane.stored.Selectors;
import planescope.plane.stored.StoredKind;
import planescope.schema.Definition;
import planescope.schema.KindSchema;
import planescope.schema.OpenApi;

/** A plane as a snapshot holds it. What could not be read then fails now, in the same words. */
record ArchivePlane(PlanePath path, Origin origin, Archive archive) implements Plane {
  private Optional<PlaneIndex> found() {
    return Optional.of(PlaneIndex.folderOf(path.steps()) + PlaneIndex.FILE)
        .filter(archive::has)
        .map(file -> archive.parsed(file, PlaneIndex.class, PlaneIndex::of));
  }

  private PlaneIndex index() {
    var index =
        found()
            .orElseThrow(
                () ->
                    new PlaneException(
                        PlaneException.Reason.NOT_FOUND,
                        "The snapshot does not include this plane."));
    index.failure().ifPresent(ArchivePlane::fail);
    return index;
  }

  private static void fail(PlaneException recorded) {
    throw new PlaneException(recorded.reason(), recorded.getMessage());
  }

  private Optional<PlaneIndex.Entry> entry(Predicate<Kind> wanted) {
    return index().kinds().stream().filter(entry -> wanted.test(entry.kind())).findFirst();
  }

  @Override
  public Optional<SnapshotInfo> capture() {
    return Optional.of(archive.capture(PlaneIndex.folderOf(path.steps()) + PlaneIndex.FILE));
  }

  @Override
  public boolean isIncluded() {
    return archive.has(PlaneIndex.folderOf(path.steps()) + PlaneIndex.FILE);
  }

  @Override
  public String defaultNamespace() {
    return archive.namespaces().size() == 1 ? archive.namespaces().getFirst() : "";
  }

  @Override
  public String serverVersion() {
    return index().serverVersion();
  }

  @Override
  public Discovery discover(Consumer<Discovery> progress) {
    var index = index();
    return new Discovery(
        index.kinds().stream().map(PlaneIndex.Entry::kind).toList(), index.gaps(), Set.of());
  }

  @Override
  public Optional<String> storageVersion(Kind kind) {
    return entry(own -> own.id().equals(kind.id())).flatMap(PlaneIndex.Entry::storage);
  }

  @Override
  public Optional<Definition> definition(Kind kind) {
    return entry(own -> own.id().equals(kind.id()))
        .map(PlaneIndex.Entry::definition)
        .filter(file -> !file.isEmpty())
        .flatMap(file -> Definition.of(archive.parsed(file, Resource.class, Resource::new)));
  }

  @Override
  public Optional<OpenApi> openApi(ApiVersion version, String kind) {
    return entry(own -> own.name().equals(kind) && own.id().group().equals(version.group()))
        .map(entry -> entry.openApi().get(version.version()))
        .map(file -> archive.parsed(file, OpenApi.class, json -> new OpenApi(json, "OpenAPI v3")));
  }

  @Override
  public Optional<KindSchema> schema(ApiVersion version, String kind) {
    return openApi(version, kind)
        .flatMap(document -> document.find(version, kind))
        .map(schema -> schema.forServer(serverVersion()));
  }

  /**
   * Objects come in the main version that was captured, unless the one that is asked for was
   * captured too.
   */
  @Override
  public ListPage.End list(Query query, ListPage page, ItemSink sink) {
    var entry =
        entry(own -> own.id().equals(query.type().id()))
            .orElseThrow(
                () ->
                    new PlaneException(
                        PlaneException.Reason.NOT_FOUND,
                        "This plane has no " + query.type().id() + "."));
    entry.failure().ifPresent(ArchivePlane::fail);
    if (!query.namespace().isEmpty()
        && !archive.namespaces().isEmpty()
        && !archive.namespaces().contains(query.namespace())) {
      throw new PlaneException(
          PlaneException.Reason.FORBIDDEN,
          "This snapshot leaves out the namespace " + query.namespace() + ".");
    }
    var kind =
        new StoredKind(
            entry.kind(),
            query.form().isTable()
                ? definition(entry.kind())
                    .flatMap(
                        known ->
                            known.version(
                                entry.storage().orElse(entry.kind().versions().getFirst())))
                : Optional.empty());
    var selected = Selectors.of(query);
    var qualifiers = new Qualifiers(spansClusters());
    if (query.form().isTable()) {
      sink.columns(kind.columns());
    }
    var file = entry.earlier().getOrDefault(query.type().version(), entry.objects());
    if (!file.isEmpty()) {
      archive.forEachItem(
          file,
          object -> {
            if (selected.test(object)) {
              sink.item(kind.item(query, qualifiers.of(object)));
            }
          });
    }
    return new ListPage.End("1", Optional.empty());
  }

  @Override
  public void watch(
      Query query, String resourceVersion, Duration length, Consumer<WatchEvent> listener) {
    listener.accept(new WatchEvent.Opened());
    try {
      new CountDownLatch(1).await();
    } catch (InterruptedException _) {
      throw PlaneException.cancelled();
    }
  }

  @Override
  public Resource get(ResourceType type, ObjectName name) {
    return findInList(
        type,
        new ObjectName(type.namespaced() ? name.namespace() : "", name.name(), name.qualifier()));
  }

  @Override
  public Optional<PlaneWriter> writer() {
    return Optional.empty();
  }

  @Override
  public Plane child(PlanePath.Step step, UnaryOperator<String> apiRoot) {
    return new ArchivePlane(path.then(step), origin, archive);
  }

  @Override
  public void retryLogin() {
    // A file needs no login.
  }
}
