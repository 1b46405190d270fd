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
import planescope.kcp.Kcp;
import planescope.kcp.Workspace;
import planescope.model.ApiVersion;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.model.Readiness;
import planescope.model.Resource;
import planescope.pause.Composition;
import planescope.pause.Located;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import planescope.plane.PlanePath;
import planescope.plane.PlaneTree;
import planescope.settings.Place;

/**
 * Follows an object up to what it rests on, and down to what it made. One tracer serves one trace.
 */
public final class Tracer {
  private static final int MOST_LEVELS = 10;
  private static final int MOST_READS = 300;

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
  public List<Resource> pods(Located subject) {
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
  List<List<Node>> above(Located subject) {
    var levels = new ArrayList<List<Node>>();
    var passed = new HashSet<Place>();
    for (var at = Optional.of(subject);
        at.isPresent() && passed.add(at.get().place()) && levels.size() < MOST_LEVELS; ) {
      var owners =
          ownersOf(at.get()).stream()
              .filter(
                  owner -> owner.found().filter(found -> passed.contains(found.place())).isEmpty())
              .toList();
      at = owners.stream().findFirst().flatMap(Node::found);
      if (!owners.isEmpty()) {
        levels.add(owners);
      }
    }
    return levels;
  }

  private List<Node> ownersOf(Located subject) {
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
                                ? Node.of(found, List.of())
                                : Node.missing(owner.kind(), found.object().objectName())));
    var claim =
        Composition.claimOf(subject).stream()
            .map(
                reference ->
                    follow(subject.catalog(), reference, found -> Node.of(found, List.of())));
    return Stream.concat(owners, claim).toList();
  }

  Node below(Located subject) {
    seen.add(subject.place());
    return below(subject, 0);
  }

  private Node below(Located subject, int depth) {
    if (depth == MOST_LEVELS) {
      gaps.add("what lies more than " + MOST_LEVELS + " levels down");
      return Node.of(subject, List.of());
    }
    var catalog = subject.catalog();
    var made = new ArrayList<Node>();
    Consumer<Located> descend =
        found -> {
          if (seen.add(found.place())) {
            made.add(below(found, depth + 1));
          }
        };
    var parts =
        Stream.concat(Composition.partsOf(subject).stream(), mountObjectOf(subject).stream())
            .toList();
    for (var part : parts) {
      var node = follow(catalog, part, found -> Node.of(found, List.of()));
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
            .filter(found -> !seen.contains(found.place()))
            .flatMap(found -> whole(found).stream())
            .forEach(descend);
      }
    } catch (PlaneException e) {
      e.rethrowIfCancelled();
      gaps.add("what lies below " + subject + ": " + e.getMessage());
    }
    return Node.of(subject, made);
  }

  private static Optional<Composition.Reference> mountObjectOf(Located subject) {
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
  private List<Located> packagesIn(Located subject) {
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
                                .map(object -> new Located(inside, kind, object))))
        .toList();
  }

  private boolean mayRead() {
    if (++reads > MOST_READS) {
      gaps.add("objects beyond the first " + MOST_READS);
    }
    return reads <= MOST_READS;
  }

  /** The metadata stands in where the object can't be had. Empty if it has just gone. */
  private Optional<Located> whole(Located metadata) {
    return NOT_READ.contains(metadata.kind().id()) || !mayRead()
        ? Optional.of(metadata)
        : PlaneException.unlessDenied(
                () ->
                    Located.find(
                        metadata.catalog(), metadata.kind(), metadata.object().objectName()))
            .orElseGet(
                () -> {
                  gaps.add("the health of " + metadata + ", which you may list but not get");
                  return Optional.of(metadata);
                });
  }

  private Node follow(
      Catalog catalog, Composition.Reference reference, Function<Located, Node> then) {
    try {
      if (!mayRead()) {
        throw new PlaneException(
            PlaneException.Reason.UNSUPPORTED, "The trace stops after " + MOST_READS + " objects.");
      }
      return reference
          .resolve(catalog)
          .map(then)
          .orElseGet(() -> Node.missing(reference.kind(), reference.name()));
    } catch (PlaneException e) {
      e.rethrowIfCancelled();
      gaps.add(reference + ": " + e.getMessage());
      return Node.unread(reference.kind(), reference.name(), e);
    }
  }
}
