package planescope.plane.tree;

import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import planescope.model.Kind;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.model.ResourceType;
import planescope.plane.Catalog;
import planescope.plane.IngressRoute;
import planescope.plane.ObjectRef;
import planescope.plane.Plane;
import planescope.plane.PlaneException;
import planescope.plane.PlanePath;
import planescope.plane.SchemaSource;
import planescope.plane.source.PlaneSource;

/** Every plane that a source leads to. Planes are made on demand, and making one dials nothing. */
public final class PlaneTree {
  /** What lies below a plane, and what went wrong for the part that is missing. */
  public record Children(List<Child> found, List<PlaneException> failures) {
    public List<PlanePath> planesBelow(PlanePath parent) {
      return entries().map(entry -> parent.then(entry.step())).toList();
    }

    Stream<Child.Entry> entries() {
      return found.stream()
          .flatMap(
              child ->
                  switch (child) {
                    case Child.Entry entry -> Stream.of(entry);
                    case Child.Group group -> group.entries().stream();
                  });
    }
  }

  /** The hosts beside the kubeconfig's that the user has agreed to. */
  public interface Consents {
    /** For a Space's control planes. */
    Optional<IngressRoute> ingressOf(Plane space);

    /** For anything else that a plane's context finds at this host. */
    Optional<IngressRoute> routeTo(Plane context, String host);
  }

  private record Key(Plane root, PlanePath path, List<IngressRoute> routes) {}

  private final PlaneSource source;
  private final Supplier<? extends Consents> consents;
  private final List<ChildFinder> finders;
  private final List<SchemaSource> schemaSources;

  /** By root plane first, so that a context which now means another server starts afresh. */
  private final Map<Plane, Catalog> roots = new HashMap<>();

  /** A walk opens thousands of planes that nobody comes back to. */
  private final IdleCache<Key, Catalog> below = new IdleCache<>(InstantSource.system());

  private final Map<PlanePath, List<PlanePath>> lastSeen = new ConcurrentHashMap<>();

  private final Map<PlanePath, String> uids = new ConcurrentHashMap<>();

  public PlaneTree(
      PlaneSource source,
      List<ChildFinder> finders,
      List<SchemaSource> schemaSources,
      Supplier<? extends Consents> consents) {
    this.consents = consents;
    this.source = source;
    this.finders = finders;
    this.schemaSources = schemaSources;
  }

  public PlaneSource source() {
    return source;
  }

  public synchronized Catalog open(PlanePath path) {
    var root = source.open(path.root());
    if (!roots.containsKey(root)) {
      lastSeen.keySet().removeIf(seen -> seen.root().equals(path.root()));
    }
    var catalog = roots.computeIfAbsent(root, _ -> catalogOf(root, Optional.empty()));
    below.dropIdle();
    var routes = new ArrayList<IngressRoute>();
    for (var step : path.steps()) {
      var above = Optional.of(catalog);
      var parent = catalog.plane();
      var ingress = routeOf(root, parent, step);
      ingress.ifPresent(routes::add);
      catalog =
          below.get(
              new Key(root, parent.path().then(step), List.copyOf(routes)),
              () -> catalogOf(child(ingress.map(parent::via).orElse(parent), step), above));
    }
    return catalog;
  }

  private Optional<IngressRoute> routeOf(Plane root, Plane parent, PlanePath.Step step) {
    if (step.role() == PlanePath.Role.CONTROL_PLANE) {
      return consents.get().ingressOf(parent);
    }
    return finderOf(step)
        .otherHost(parent, step)
        .map(
            host ->
                consents
                    .get()
                    .routeTo(root, host)
                    .orElseThrow(
                        () ->
                            new PlaneException(
                                PlaneException.Reason.CONFIGURATION,
                                "You have not agreed to send your credentials to " + host + ".")));
  }

  /**
   * A wildcard only lists, so one of its objects is read and written in its own logical cluster.
   * Does not block.
   */
  public ObjectRef addressable(ObjectRef ref) {
    var cluster = ref.name().cluster();
    if (cluster.isEmpty() || !ref.plane().origin().isServer()) {
      return ref;
    }
    var step =
        new PlanePath.Step(
            PlanePath.Role.LOGICAL_CLUSTER,
            ref.catalog().workspacePaths().known(cluster).orElse(""),
            cluster);
    return tryOpen(ref.plane().path().then(step))
        .map(own -> new ObjectRef(own, ref.type(), ref.name().unqualified()))
        .orElse(ref);
  }

  private Catalog catalogOf(Plane plane, Optional<Catalog> parent) {
    return new Catalog(
        plane,
        schemaSources,
        parent,
        failure ->
            finders.stream()
                .flatMap(finder -> finder.afterRefusal(parent, plane, failure).stream())
                .findFirst()
                .orElseThrow(() -> failure));
  }

  /** Whether a plane has been opened, and has told its kinds. Does not block. */
  public boolean hasAnswered(PlanePath path) {
    return tryOpen(path).flatMap(Catalog::known).isPresent();
  }

  /** False for the children of a dump, which holds only the objects that stand for them. */
  public boolean includes(PlanePath path) {
    return tryOpen(path).map(catalog -> catalog.plane().isIncluded()).orElse(true);
  }

  /** Empty if the context is broken or gone. */
  public Optional<Catalog> tryOpen(PlanePath path) {
    try {
      return Optional.of(open(path));
    } catch (PlaneException _) {
      return Optional.empty();
    }
  }

  private ChildFinder finderOf(PlanePath.Step step) {
    return finders.stream().filter(each -> each.route(step).isPresent()).findFirst().orElseThrow();
  }

  private Plane child(Plane parent, PlanePath.Step step) {
    var finder = finderOf(step);
    return finder.startOfRoute(parent, step).child(step, finder.route(step).orElseThrow());
  }

  /** The plane that an object in {@code parent} stands for, as a Workspace does. */
  public Optional<PlanePath> planeOf(PlanePath parent, KindId kind, Resource object) {
    return isLeaf(parent) || !object.qualifier().isEmpty()
        ? Optional.empty()
        : finders.stream()
            .flatMap(finder -> finder.planeOf(kind, object).stream())
            .findFirst()
            .map(parent::then);
  }

  /** The kind of the object in the parent plane that stands for this step. */
  public Optional<KindId> kindOf(PlanePath.Step step) {
    return finders.stream()
        .filter(
            finder ->
                step.role() != PlanePath.Role.LOGICAL_CLUSTER
                    && step.role() != PlanePath.Role.VIRTUAL
                    && finder.route(step).isPresent())
        .map(ChildFinder::kind)
        .findFirst();
  }

  /** Whether objects of this kind stand for workspaces. */
  public boolean areWorkspaces(KindId kind) {
    return finders.stream()
        .anyMatch(finder -> finder.findsWorkspaces() && finder.kind().equals(kind));
  }

  /** kcp's path lookup stops at a mount, so walking below one would never end. */
  public static boolean isLeaf(PlanePath path) {
    return path.is(PlanePath.Role.MOUNT)
        || path.is(PlanePath.Role.CONTROL_PLANE)
        || path.steps().stream().anyMatch(step -> step.role() == PlanePath.Role.VIRTUAL);
  }

  /** Blocks. One finder's failure does not hide what the others found. */
  public Children children(PlanePath path) {
    var children = children(path, finders);
    if (children.failures().isEmpty()) {
      lastSeen.put(path, children.planesBelow(path));
    }
    return children;
  }

  /** Like {@link #children}, but quicker, as it need not ask which other kinds there are. */
  Children workspaces(PlanePath path) {
    return children(path, finders.stream().filter(ChildFinder::findsWorkspaces).toList());
  }

  private Children children(PlanePath path, List<ChildFinder> asked) {
    var found = new ArrayList<Child>();
    var failures = new LinkedHashMap<String, PlaneException>();
    for (var finder : isLeaf(path) ? List.<ChildFinder>of() : asked) {
      try {
        found.addAll(finder.find(open(path)));
      } catch (PlaneException e) {
        failures.putIfAbsent(e.getMessage(), e);
        if (e.is(PlaneException.Reason.CONFIGURATION) || open(path).known().isEmpty()) {
          break;
        }
      }
    }
    var children = new Children(found, List.copyOf(failures.values()));
    // A context can point into a mount, where every longer path gives the same answer.
    if (children
        .entries()
        .anyMatch(entry -> !entry.uid().isEmpty() && entry.uid().equals(uids.get(path)))) {
      return new Children(
          List.of(),
          List.of(
              new PlaneException(
                  PlaneException.Reason.UNSUPPORTED,
                  "This path returns the same workspaces as its parent, so it is inside a mount. kcp can't reach workspaces inside a mount.")));
    }
    children.entries().forEach(entry -> uids.put(path.then(entry.step()), entry.uid()));

    return children;
  }

  /**
   * Blocks. What its parent says of a plane; empty at the top, and where the parent can't be read.
   */
  public Optional<Child.Entry> entryOf(PlanePath plane) {
    return plane
        .last()
        .flatMap(
            step ->
                children(plane.parent())
                    .entries()
                    .filter(entry -> entry.step().equals(step))
                    .findFirst());
  }

  /** The types to watch for a change in what lies below a plane. Does not block. */
  public List<ResourceType> typesOfChildren(Catalog parent) {
    return isLeaf(parent.plane().path())
        ? List.of()
        : finders.stream()
            .flatMap(finder -> parent.known().flatMap(known -> known.find(finder.kind())).stream())
            .map(Kind::preferred)
            .toList();
  }

  /** The children that were found below a plane when it was last read without a failure. */
  public Optional<List<PlanePath>> lastSeenBelow(PlanePath path) {
    return Optional.ofNullable(lastSeen.get(path));
  }

  /** Every child plane that has been seen so far, the nearest first. Does not block. */
  public List<PlanePath> seen() {
    return lastSeen.values().stream()
        .flatMap(List::stream)
        .sorted(
            Comparator.<PlanePath>comparingInt(path -> path.steps().size())
                .thenComparing(PlanePath::toString))
        .toList();
  }
}
