package planescope.trace;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import planescope.health.Readiness;
import planescope.kcp.Kcp;
import planescope.kcp.Workspace;
import planescope.model.ApiVersion;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.nav.Place;
import planescope.pause.Composition;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import planescope.plane.PlaneObject;
import planescope.plane.PlanePath;
import planescope.plane.tree.PlaneTree;

/**
 * Follows an object up to what it rests on, and down to what it made. One tracer serves one trace.
 */
public final class Tracer {
  private static final int MAX_LEVELS = 10;
  private static final int MAX_READS = 300;

  /** These say nothing of their health, and a Secret's values are better left on the server. */
  private static final Set<KindId> NOT_READ =
      Set.of(new KindId("", "secrets"), new KindId("", "configmaps"));

  private final PlaneTree planes;
  private final Set<String> gaps = new ConcurrentSkipListSet<>();
  private final Dependents dependents = new Dependents(gaps);
  private final Set<Place> seen = new HashSet<>();
  private int reads;

  public Tracer(PlaneTree planes) {
    this.planes = planes;
  }

  /** Whether objects of this kind are Pods or lead to some. */
  public static boolean leadsToPods(KindId kind) {
    return Dependents.isWellKnown(kind);
  }

  /** The Pods of a workload or a provider, or the Pod itself. Blocks. */
  public List<Resource> pods(PlaneObject subject) {
    return Dependents.isPod(subject.kind().id())
        ? List.of(subject.object())
        : dependents.usual(subject).stream().flatMap(below -> pods(below).stream()).toList();
  }

  /** What could not be searched. */
  public List<String> gaps() {
    return List.copyOf(gaps);
  }

  /**
   * Level by level, the nearest first. Each level is the owners of the first in the level before.
   */
  List<List<TraceNode>> above(PlaneObject subject) {
    var levels = new ArrayList<List<TraceNode>>();
    var passed = new HashSet<Place>();
    for (var at = Optional.of(subject);
        at.isPresent() && passed.add(Place.of(at.get())) && levels.size() < MAX_LEVELS; ) {
      var owners =
          ownersOf(at.get()).stream()
              .filter(
                  owner ->
                      owner.found().filter(found -> passed.contains(Place.of(found))).isEmpty())
              .toList();
      at = owners.stream().findFirst().flatMap(TraceNode::found);
      if (!owners.isEmpty()) {
        levels.add(owners);
      }
    }
    return levels;
  }

  private List<TraceNode> ownersOf(PlaneObject subject) {
    var object = subject.object();
    var owners =
        object.owners().stream()
            .sorted(Comparator.comparing(owner -> !owner.controller()))
            .map(
                owner ->
                    follow(
                        subject.catalog(),
                        new Composition.Reference(
                            owner.apiVersion(),
                            owner.kind(),
                            new ObjectName(object.namespace(), owner.name())),
                        found ->
                            Dependents.refersTo(owner, found.object())
                                ? TraceNode.of(found, List.of())
                                : TraceNode.missing(owner.kind(), found.object().objectName())));
    var claim =
        Composition.claimOf(subject).stream()
            .map(
                reference ->
                    follow(subject.catalog(), reference, found -> TraceNode.of(found, List.of())));
    return Stream.concat(owners, claim).toList();
  }

  TraceNode below(PlaneObject subject) {
    seen.add(Place.of(subject));
    return below(subject, 0);
  }

  private TraceNode below(PlaneObject subject, int depth) {
    if (depth == MAX_LEVELS) {
      gaps.add("what lies more than " + MAX_LEVELS + " levels down");
      return TraceNode.of(subject, List.of());
    }
    var catalog = subject.catalog();
    var made = new ArrayList<TraceNode>();
    Consumer<PlaneObject> descend =
        found -> {
          if (seen.add(Place.of(found))) {
            made.add(below(found, depth + 1));
          }
        };
    var parts =
        Stream.concat(Composition.partsOf(subject).stream(), mountObjectOf(subject).stream())
            .toList();
    for (var part : parts) {
      var node = follow(catalog, part, found -> TraceNode.of(found, List.of()));
      node.found().ifPresentOrElse(descend, () -> made.add(node));
    }
    try {
      dependents.usual(subject).forEach(descend);
      var packages = packagesIn(subject);
      packages.forEach(descend);
      boolean unexplained =
          parts.isEmpty()
              && packages.isEmpty()
              && !Dependents.isWellKnown(subject.kind().id())
              && (depth == 0
                  || (Readiness.of(subject.object()).map(Readiness::isFailing).orElse(true)
                      && !NOT_READ.contains(subject.kind().id())
                      && !subject.kind().categories().contains("managed")));
      if (unexplained || (depth == 0 && subject.object().isTerminating())) {
        dependents.all(subject).stream()
            .filter(found -> !seen.contains(Place.of(found)))
            .flatMap(found -> whole(found).stream())
            .forEach(descend);
      }
    } catch (PlaneException e) {
      e.rethrowIfCancelled();
      gaps.add("what lies below " + subject + ": " + e.getMessage());
    }
    return TraceNode.of(subject, made);
  }

  private static Optional<Composition.Reference> mountObjectOf(PlaneObject subject) {
    return Optional.of(subject)
        .filter(_ -> subject.kind().id().equals(Kcp.WORKSPACES))
        .flatMap(_ -> new Workspace(subject.object()).mount())
        .filter(mount -> !mount.kind().isEmpty() && !mount.object().name().isEmpty())
        .map(
            mount ->
                new Composition.Reference(
                    ApiVersion.parse(mount.apiVersion()), mount.kind(), mount.object()));
  }

  /** A control plane is as healthy as the packages inside it. */
  private List<PlaneObject> packagesIn(PlaneObject subject) {
    return planes
        .planeOf(subject.catalog().plane().path(), subject.kind().id(), subject.object())
        .filter(plane -> plane.is(PlanePath.Role.CONTROL_PLANE))
        .map(planes::open)
        .stream()
        .flatMap(
            inside ->
                Composition.PACKAGES.stream()
                    .flatMap(id -> inside.served(id).stream())
                    .flatMap(
                        kind ->
                            inside.objects(kind.id()).stream()
                                .map(object -> new PlaneObject(inside, kind, object))))
        .toList();
  }

  private boolean mayRead() {
    if (++reads > MAX_READS) {
      gaps.add("objects beyond the first " + MAX_READS);
    }
    return reads <= MAX_READS;
  }

  /** The metadata stands in where the object can't be had. Empty if it has just gone. */
  private Optional<PlaneObject> whole(PlaneObject metadata) {
    return NOT_READ.contains(metadata.kind().id()) || !mayRead()
        ? Optional.of(metadata)
        : PlaneException.unlessDenied(
                () ->
                    PlaneObject.find(
                        metadata.catalog(), metadata.kind(), metadata.object().objectName()))
            .orElseGet(
                () -> {
                  gaps.add("the health of " + metadata + ", which you may list but not get");
                  return Optional.of(metadata);
                });
  }

  private TraceNode follow(
      Catalog catalog, Composition.Reference reference, Function<PlaneObject, TraceNode> then) {
    try {
      if (!mayRead()) {
        throw new PlaneException(
            PlaneException.Reason.UNSUPPORTED, "The trace stops after " + MAX_READS + " objects.");
      }
      return reference
          .resolve(catalog)
          .map(then)
          .orElseGet(() -> TraceNode.missing(reference.kind(), reference.name()));
    } catch (PlaneException e) {
      e.rethrowIfCancelled();
      gaps.add(reference + ": " + e.getMessage());
      return TraceNode.unread(reference.kind(), reference.name(), e);
    }
  }
}
