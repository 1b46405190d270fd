package planescope.plane.stored;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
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
import planescope.plane.query.ItemSink;
import planescope.plane.query.ListPage;
import planescope.plane.query.Query;
import planescope.plane.query.WatchEvent;
import planescope.schema.Definition;
import planescope.schema.KindSchema;
import planescope.schema.OpenApi;

/** A plane whose objects come from a folder, which is read on first use. */
final class StoredPlane implements Plane {
  private final PlanePath path;
  private final Origin origin;
  private final Folder folder;
  private final boolean writable;
  private @Nullable ObjectStore store;

  StoredPlane(PlanePath path, Origin origin, Folder folder, boolean writable) {
    this.path = path;
    this.origin = origin;
    this.folder = folder;
    this.writable = writable;
  }

  private synchronized ObjectStore store() {
    if (store == null) {
      store =
          new ObjectStore(
              folder,
              writable
                  ? object -> MemoryWriter.adopt(path.toString(), object)
                  : UnaryOperator.identity());
    }
    return store;
  }

  @Override
  public PlanePath path() {
    return path;
  }

  @Override
  public Origin origin() {
    return origin;
  }

  @Override
  public String defaultNamespace() {
    return "";
  }

  @Override
  public String serverVersion() {
    return folder.serverVersion();
  }

  @Override
  public Discovery discover(Consumer<Discovery> progress) {
    return store().discovery();
  }

  @Override
  public Optional<String> storageVersion(Kind kind) {
    return Optional.empty();
  }

  @Override
  public Optional<KindSchema> schema(ApiVersion version, String kind) {
    return store().schemas().find(version, kind).map(schema -> schema.forServer(serverVersion()));
  }

  @Override
  public ListPage.End list(Query query, ListPage page, ItemSink sink) {
    var kind = store().kind(query.type().id());
    var selected = Selectors.of(query);
    if (query.form().isTable()) {
      sink.columns(kind.columns());
    }
    var listing = store().list(query.type().id());
    listing.objects().stream()
        .filter(selected)
        .forEach(object -> sink.item(kind.item(query, store().in(query.type(), object))));
    return new ListPage.End(Integer.toString(listing.revision()), Optional.empty());
  }

  @Override
  public void watch(
      Query query, String resourceVersion, Duration length, Consumer<WatchEvent> listener) {
    var kind = store().kind(query.type().id());
    var selected = Selectors.of(query);
    listener.accept(new WatchEvent.Opened());
    try {
      for (int revision = Integer.parseInt(resourceVersion); ; revision++) {
        var change = store().awaitChange(revision);
        if (change.kind().equals(query.type().id())) {
          change
              .after()
              .filter(selected)
              .<WatchEvent>map(
                  object ->
                      new WatchEvent.Changed(kind.item(query, store().in(query.type(), object))))
              .or(
                  () ->
                      change
                          .before()
                          .filter(selected)
                          .map(object -> new WatchEvent.Removed(kind.item(query, object))))
              .ifPresent(listener);
        }
      }
    } catch (InterruptedException _) {
      throw PlaneException.cancelled();
    }
  }

  @Override
  public Resource get(ResourceType type, ObjectName name) {
    return store().in(type, store().get(type.id(), name));
  }

  @Override
  public Optional<PlaneWriter> writer() {
    return writable
        ? Optional.of(
            new MemoryWriter(
                this::store,
                type -> schema(new ApiVersion(type.id().group(), type.version()), type.kind())))
        : Optional.empty();
  }

  @Override
  public Plane child(PlanePath.Step step, UnaryOperator<String> apiRoot) {
    return new StoredPlane(path.then(step), origin, folder.child(step), writable);
  }

  @Override
  public boolean isIncluded() {
    return folder.exists();
  }

  @Override
  public boolean spansClusters() {
    return store().spansClusters();
  }

  @Override
  public void retryLogin() {
    // Files need no login.
  }

  @Override
  public Optional<Definition> definition(Kind kind) {
    return store().schemas().definitionsOf(kind.id().group(), kind.name()).findFirst();
  }

  @Override
  public Optional<OpenApi> openApi(ApiVersion version, String kind) {
    return store().schemas().documentOf(version, kind);
  }
}
