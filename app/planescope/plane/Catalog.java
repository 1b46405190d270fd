package planescope.plane;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import planescope.model.ApiVersion;
import planescope.model.Kind;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.model.ResourceType;
import planescope.plane.query.Query;
import planescope.schema.BundledSchemas;
import planescope.schema.Definition;
import planescope.schema.KindSchema;
import planescope.support.Tasks;

/** A plane together with what is known of its kinds. One discovery runs at a time. */
public final class Catalog {
  private static final Duration RECENT = Duration.ofSeconds(30);

  private final Plane plane;
  private final List<SchemaSource> schemaSources;
  private final Optional<Catalog> parent;
  private final Function<PlaneException, Discovery> recovery;
  private final WorkspacePaths workspacePaths = new WorkspacePaths(this);
  private final List<Runnable> listeners = new CopyOnWriteArrayList<>();

  private final SharedAnswers answers = new SharedAnswers();
  private @Nullable Discovery known;
  private @Nullable PlaneException failure;
  private boolean discovering;
  private Instant discovered = Instant.MIN;

  public Catalog(Plane plane, List<SchemaSource> schemaSources) {
    this(
        plane,
        schemaSources,
        Optional.empty(),
        failure -> {
          throw failure;
        });
  }

  /** {@code recovery} is given a discovery's failure. It gives kinds in their place, or throws. */
  public Catalog(
      Plane plane,
      List<SchemaSource> schemaSources,
      Optional<Catalog> parent,
      Function<PlaneException, Discovery> recovery) {
    this.parent = parent;
    this.recovery = recovery;
    this.plane = plane;
    this.schemaSources = schemaSources;
  }

  /** Ends a {@link #remember}. */
  public interface Memory extends AutoCloseable {
    @Override
    void close();
  }

  /**
   * Until the result is closed, each definition and schema is read once, however many ask for it.
   * At other times they are read afresh, since a CRD can change at any moment.
   */
  public Memory remember() {
    answers.open();
    return answers::close;
  }

  /** As {@link Plane#checkRoute}, but once for each query while {@link #remember} lasts. */
  public void checkRoute(Query query) {
    answers.get(
        query,
        () -> {
          plane.checkRoute(query);
          return true;
        });
  }

  public Plane plane() {
    return plane;
  }

  /** Empty for a root. */
  public Optional<Catalog> parent() {
    return parent;
  }

  public WorkspacePaths workspacePaths() {
    return workspacePaths;
  }

  /** The kinds found so far. Does not block. */
  public synchronized Optional<Discovery> known() {
    return Optional.ofNullable(known);
  }

  /** Why the last discovery failed, if it did. Does not block. */
  public synchronized Optional<PlaneException> failure() {
    return Optional.ofNullable(failure);
  }

  /** Calls {@code listener}, on any thread, when the kinds change. The result unsubscribes. */
  public Runnable onChange(Runnable listener) {
    listeners.add(listener);
    return () -> listeners.remove(listener);
  }

  /** Looks again in the background, unless that is already under way. */
  public synchronized void refresh() {
    if (!discovering) {
      discovering = true;
      Tasks.start("discover", this::discover);
    }
  }

  /** Like {@link #refresh}, but forgets an earlier failure, so that a view shows the new try. */
  public synchronized void retry() {
    failure = null;
    refresh();
  }

  /** Waits until the kind's group has answered; a slow group holds up only its own kinds. */
  public synchronized Optional<Kind> find(KindId id) {
    if (known == null) {
      refresh();
    }
    awaitDiscoveryOr(() -> known != null && !known.pending().contains(id.group()));
    if (known == null) {
      throw requireNonNull(failure);
    }
    return known.find(id);
  }

  /** As {@link #find}, but looks again before giving up, since the kind may be new. */
  public Optional<Kind> findFresh(Function<Discovery, Optional<Kind>> lookup) {
    var found = known().flatMap(lookup);
    if (found.isPresent()) {
      return found;
    }
    synchronized (this) {
      refresh();
      awaitDiscoveryOr(() -> known().flatMap(lookup).isPresent());
      found = known().flatMap(lookup);
      if (found.isEmpty() && failure != null) {
        throw failure;
      }
      return found;
    }
  }

  /** Looks again unless the kinds were just read, and throws if the plane does not answer. */
  public synchronized void awaitRecent() {
    if (failure != null || discovered.isBefore(Instant.now().minus(RECENT))) {
      boolean first = known == null;
      refresh();
      awaitDiscoveryOr(() -> first && known != null);
      if (failure != null) {
        throw failure;
      }
    }
  }

  /** Waits until every group has answered or failed. */
  public synchronized Discovery all() {
    awaitRecent();
    awaitDiscoveryOr(() -> known != null && known.pending().isEmpty());
    return requireNonNull(known);
  }

  /** As {@link #find}, but a kind whose group could not be asked is a failure, not an absence. */
  public Optional<Kind> served(KindId id) {
    return find(id).or(() -> absentFrom(id.group()));
  }

  public Optional<Kind> served(String group, String kindName) {
    return find(new KindId(group, ""))
        .or(() -> known().flatMap(kinds -> kinds.find(group, kindName)))
        .or(() -> absentFrom(group));
  }

  private Optional<Kind> absentFrom(String group) {
    var gap = known().flatMap(kinds -> kinds.gapIn(group));
    if (gap.isPresent()) {
      throw new PlaneException(
          PlaneException.Reason.UNAVAILABLE,
          gap.get().what() + " can't be read. " + gap.get().why());
    }
    return Optional.empty();
  }

  /** The kind in the version that shows all of its data. */
  public ResourceType typeOf(Kind kind) {
    return storageVersion(kind).map(kind::in).orElseGet(kind::preferred);
  }

  /** Every object of a kind; none if the plane does not serve it. */
  public List<Resource> objects(KindId id) {
    return served(id)
        .map(kind -> plane.listAll(Query.of(typeOf(kind), Query.Form.OBJECTS)))
        .orElse(List.of());
  }

  /**
   * Tries a read that works in most workspaces, to spare the server a discovery of dozens of
   * requests for each. Empty if the kinds are known anyway, or the read was refused.
   */
  public <T> Optional<T> beforeDiscovery(Supplier<T> read) {
    return known().isEmpty()
            && plane.path().is(PlanePath.Role.WORKSPACE)
            && plane.origin().isServer()
        ? PlaneException.unlessDenied(read)
        : Optional.empty();
  }

  /** Empty if there is no such object, or no such kind. */
  public Optional<Resource> object(KindId id, ObjectName name) {
    return served(id).flatMap(kind -> plane.find(typeOf(kind), name));
  }

  private synchronized void awaitDiscoveryOr(BooleanSupplier enough) {
    try {
      while (discovering && !enough.getAsBoolean()) {
        wait();
      }
    } catch (InterruptedException _) {
      throw PlaneException.cancelled();
    }
  }

  /** The version that objects are stored in, where that is known and served. May block. */
  public Optional<String> storageVersion(Kind kind) {
    if (kind.versions().size() == 1) {
      return Optional.empty();
    }
    // An outage must not pass for "unknown", or a kind could open in a version that is empty.
    return answers
        .get(
            List.of("storage", kind),
            () -> PlaneException.findUnlessDenied(() -> plane.storageVersion(kind)))
        .or(() -> definition(kind).flatMap(Definition::storageVersion))
        .filter(kind.versions()::contains);
  }

  /**
   * The best schema that can be read: the CRD's, else an APIResourceSchema's, else the plane's own.
   */
  public Optional<KindSchema> schema(ApiVersion version, String kindName) {
    return answers.get(
        List.of("schema", version, kindName),
        () ->
            findFresh(discovery -> discovery.find(version.group(), kindName))
                .flatMap(this::definition)
                .flatMap(definition -> definition.schema(version.version()))
                .or(() -> publishedSchema(version, kindName))
                .or(() -> bundledSchema(version, kindName)));
  }

  /** A server that does not serve a kind would refuse it. Stored data just holds none of it. */
  private Optional<KindSchema> bundledSchema(ApiVersion version, String kindName) {
    boolean isServed =
        known()
            .flatMap(kinds -> kinds.find(version.group(), kindName))
            .filter(kind -> kind.versions().contains(version.version()))
            .isPresent();
    return isServed || !plane.origin().isServer()
        ? BundledSchemas.find(version, kindName, plane.serverVersion())
        : Optional.empty();
  }

  /** The plane's own schema; empty where it may not be read. */
  public Optional<KindSchema> publishedSchema(ApiVersion version, String kindName) {
    return answers.get(
        List.of("published", version, kindName),
        () -> PlaneException.findUnlessDenied(() -> plane.schema(version, kindName)));
  }

  /** Empty for a built-in kind, and where it may not be read. */
  public Optional<Definition> definition(Kind kind) {
    return answers.get(List.of("definition", kind.id()), () -> readDefinition(kind));
  }

  private Optional<Definition> readDefinition(Kind kind) {
    return plane
        .definition(kind)
        .or(
            () ->
                schemaSources.stream()
                    .flatMap(
                        source ->
                            PlaneException.findUnlessDenied(() -> source.definition(this, kind))
                                .stream())
                    .findFirst());
  }

  private Discovery readKinds() {
    try {
      return plane.discover(partial -> publish(partial, null, true));
    } catch (PlaneException e) {
      return recovery.apply(e);
    }
  }

  private void discover() {
    try {
      publish(readKinds(), null, false);
    } catch (Throwable e) {
      publish(known().orElse(null), PlaneException.of(e), false);
    }
  }

  private void publish(
      @Nullable Discovery found, @Nullable PlaneException failed, boolean running) {
    boolean changed;
    synchronized (this) {
      changed = !Objects.equals(found, known) || failed != null || failure != null;
      known = found;
      failure = failed;
      discovering = running;
      discovered = Instant.now();
      notifyAll();
    }
    if (changed) {
      listeners.forEach(Runnable::run);
    }
  }
}
