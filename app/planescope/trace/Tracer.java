package planescope.trace;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import planescope.health.Judge;
import planescope.health.ListedNeighbours;
import planescope.health.Neighbours;
import planescope.health.Readiness;
import planescope.health.ServiceCheck;
import planescope.kcp.Kcp;
import planescope.kcp.Workspace;
import planescope.model.ApiVersion;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.LabelSelector;
import planescope.model.ObjectName;
import planescope.multicluster.Exporters;
import planescope.multicluster.ImportState;
import planescope.multicluster.ServiceExport;
import planescope.multicluster.ServiceImport;
import planescope.nav.Place;
import planescope.pause.Composition;
import planescope.plane.Catalog;
import planescope.plane.ObjectRef;
import planescope.plane.PlaneException;
import planescope.plane.PlaneObject;
import planescope.plane.PlanePath;
import planescope.plane.query.Query;
import planescope.plane.tree.PlaneTree;

/**
 * Follows an object up to its owners, and down to its children and references. One tracer serves
 * one trace.
 */
final class Tracer {
  private static final int MAX_LEVELS = 10;
  private static final int MAX_READS = 300;

  /** These say nothing of their health, and a Secret's values are better left on the server. */
  private static final Set<KindId> NOT_READ = Set.of(KindId.SECRETS, KindId.CONFIG_MAPS);

  private final PlaneTree planes;
  private final Set<String> gaps = new ConcurrentSkipListSet<>();
  private final Dependents dependents = new Dependents(gaps);
  private final Set<Place> seen = new HashSet<>();
  private final Judge judge;
  private final Map<List<Object>, Neighbours> neighbours = new HashMap<>();
  private final Map<List<Object>, TraceNode> referred = new HashMap<>();
  private int reads;

  Tracer(PlaneTree planes, Judge judge) {
    this.planes = planes;
    this.judge = judge;
  }

  private Optional<Readiness> readinessOf(PlaneObject subject) {
    return judge.of(subject, neighboursOf(subject));
  }

  private Neighbours neighboursOf(PlaneObject subject) {
    var namespace = subject.object().namespace();
    return neighbours.computeIfAbsent(
        List.of(subject.catalog(), namespace),
        _ ->
            new ListedNeighbours(
                subject.catalog(),
                namespace,
                (kind, failure) -> gaps.add(kind + ": " + failure.getMessage())));
  }

  private TraceNode leaf(PlaneObject subject) {
    return TraceNode.of(subject, readinessOf(subject), List.of());
  }

  /** What could not be searched. */
  List<String> gaps() {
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
                                ? leaf(found)
                                : TraceNode.missing(owner.kind(), found.object().objectName())));
    var claim =
        Composition.claimOf(subject).stream()
            .map(reference -> follow(subject.catalog(), reference, found -> leaf(found)));
    return Stream.concat(owners, claim).toList();
  }

  TraceNode below(PlaneObject subject) {
    seen.add(Place.of(subject));
    return below(subject, 0);
  }

  private TraceNode below(PlaneObject subject, int depth) {
    if (depth == MAX_LEVELS) {
      gaps.add("what lies more than " + MAX_LEVELS + " levels down");
      return leaf(subject);
    }
    var catalog = subject.catalog();
    var readiness = readinessOf(subject);
    boolean isWell = readiness.filter(own -> !own.health().needsAttention()).isPresent();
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
      var node = follow(catalog, part, found -> leaf(found));
      node.found().ifPresentOrElse(descend, () -> made.add(node));
    }
    // Every Pod refers to something, so those that run are not asked what.
    var references =
        depth > 0 && isWell && Dependents.isPod(subject.kind().id())
            ? List.<Composition.Reference>of()
            : References.of(subject.object());
    for (var reference : references) {
      var node =
          referred.computeIfAbsent(
              List.of(catalog, reference), _ -> follow(catalog, reference, this::leaf));
      if (node.found().filter(found -> found.kind().id().equals(KindId.SERVICES)).isPresent()) {
        descend.accept(node.found().get());
      } else if (depth == 0 || node.isFailing()) {
        made.add(node);
      }
    }
    try {
      dependents.usual(subject).forEach(descend);
      var packages = packagesIn(subject);
      packages.forEach(descend);
      boolean hasBackends = addBackends(subject, depth, made, descend);
      if (subject.kind().id().equals(KindId.NAMESPACES) && subject.object().isTerminating()) {
        dependents.holding(subject).stream()
            .flatMap(found -> whole(found).stream())
            .forEach(found -> made.add(leaf(found)));
        return TraceNode.of(subject, readiness, made);
      }
      boolean unexplained =
          parts.isEmpty()
              && packages.isEmpty()
              && references.isEmpty()
              && !hasBackends
              && !Dependents.leadsToPods(subject.kind().id())
              && (depth == 0
                  || (!isWell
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
    return TraceNode.of(subject, readiness, made);
  }

  /**
   * From an import to its exports, from there to the Service, and on to Pods and slices. False for
   * any other kind.
   */
  private boolean addBackends(
      PlaneObject subject, int depth, List<TraceNode> made, Consumer<PlaneObject> descend) {
    var kind = subject.kind().id();
    var name = subject.ref().name();
    if (ServiceImport.KINDS.contains(kind)) {
      var state = ImportState.of(new ServiceImport(subject.object()), neighboursOf(subject));
      var exporters = Exporters.find(planes, subject, state.clusters());
      gaps.addAll(exporters.gaps());
      exporters.all().forEach(descend);
      addSlices(
          Backends.labelled(subject, KindId.ENDPOINT_SLICES, "").stream()
              .filter(slice -> state.sliceNames().contains(slice.ref().name()))
              .toList(),
          made);
    } else if (ServiceExport.KINDS.contains(kind)) {
      var service =
          follow(
              subject.catalog(),
              new Composition.Reference(new ApiVersion("", "v1"), "Service", name),
              this::leaf);
      service.found().ifPresentOrElse(descend, () -> made.add(service));
    } else if (kind.equals(KindId.SERVICES)) {
      var selector = Json.textMap(subject.object().json(), "spec", "selector");
      if (!selector.isEmpty()) {
        var labels = LabelSelector.describe(selector);
        var pods =
            Backends.labelled(subject, KindId.PODS, labels).stream()
                .map(pod -> below(pod, Math.min(MAX_LEVELS, depth + 2)))
                .toList();
        made.add(
            new TraceNode(
                "Selector",
                new ObjectName("", labels),
                Optional.empty(),
                pods.isEmpty()
                    ? Optional.of(Backends.unmatched(subject, selector))
                    : Optional.empty(),
                pods));
      }
      addSlices(
          Backends.labelled(
              subject, KindId.ENDPOINT_SLICES, ServiceCheck.SERVICE_LABEL + "=" + name.name()),
          made);
    } else {
      return false;
    }
    return true;
  }

  private void addSlices(List<PlaneObject> slices, List<TraceNode> made) {
    for (var slice : slices) {
      seen.add(Place.of(slice));
      made.add(Backends.slice(slice));
    }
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
      return resolve(catalog, reference)
          .map(then)
          .orElseGet(() -> TraceNode.missing(reference.kind(), reference.name()));
    } catch (PlaneException e) {
      e.rethrowIfCancelled();
      gaps.add(reference + ": " + e.getMessage());
      return TraceNode.unread(reference.kind(), reference.name(), e);
    }
  }

  private static Optional<PlaneObject> resolve(Catalog catalog, Composition.Reference reference) {
    var kind =
        catalog
            .served(reference.version().group(), reference.kind())
            .filter(served -> NOT_READ.contains(served.id()));
    if (kind.isEmpty()) {
      return reference.resolve(catalog);
    }
    var query =
        Query.of(kind.get().preferred(), Query.Form.METADATA)
            .inNamespace(reference.name().namespace())
            .where("metadata.name", reference.name().name());
    return catalog.plane().listAll(query).stream()
        .findFirst()
        .map(
            metadata ->
                new PlaneObject(
                    new ObjectRef(catalog, query.type(), reference.name()), kind.get(), metadata));
  }
}
