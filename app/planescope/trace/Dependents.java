package planescope.trace;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import planescope.model.Json;
import planescope.model.Kind;
import planescope.model.KindId;
import planescope.model.LabelSelector;
import planescope.model.Resource;
import planescope.plane.Catalog;
import planescope.plane.Discovery;
import planescope.plane.PlaneException;
import planescope.plane.PlaneObject;
import planescope.plane.query.ItemSink;
import planescope.plane.query.ListPage;
import planescope.plane.query.Query;
import planescope.plane.tree.PlaneWalk;
import planescope.support.Words;

/** Finds the objects that name another as their owner. A server has no index for that. */
public final class Dependents {
  private static final int MAX_KINDS = 300;
  private static final int MAX_PAGES = 10;
  private static final KindId PODS = KindId.PODS;
  private static final String PACKAGES = "pkg.crossplane.io";

  /** What the well-known kinds make, which spares a look at all the others. */
  private static final Map<KindId, KindId> MAKES =
      Map.ofEntries(
          Map.entry(KindId.DEPLOYMENTS, KindId.REPLICA_SETS),
          Map.entry(KindId.REPLICA_SETS, PODS),
          Map.entry(KindId.STATEFUL_SETS, PODS),
          Map.entry(KindId.DAEMON_SETS, PODS),
          Map.entry(new KindId("", "replicationcontrollers"), PODS),
          Map.entry(KindId.CRON_JOBS, KindId.JOBS),
          Map.entry(KindId.JOBS, PODS),
          Map.entry(new KindId(PACKAGES, "providers"), new KindId(PACKAGES, "providerrevisions")),
          Map.entry(new KindId(PACKAGES, "functions"), new KindId(PACKAGES, "functionrevisions")),
          Map.entry(new KindId(PACKAGES, "providerrevisions"), KindId.DEPLOYMENTS),
          Map.entry(new KindId(PACKAGES, "functionrevisions"), KindId.DEPLOYMENTS));

  private record Scope(
      Catalog catalog, Kind kind, String namespace, String labels, Query.Form form) {}

  private final Map<Scope, List<PlaneObject>> listed = new ConcurrentHashMap<>();
  private final Set<String> gaps;

  /** {@code gaps} is told what could not be searched, from several threads. */
  public Dependents(Set<String> gaps) {
    this.gaps = gaps;
  }

  static boolean isPod(KindId kind) {
    return kind.equals(PODS);
  }

  /** Whether objects of this kind are Pods or lead to some. */
  public static boolean leadsToPods(KindId kind) {
    return isPod(kind) || MAKES.containsKey(kind);
  }

  /** The Pods of a workload or a provider, or the Pod itself. Blocks. */
  public List<Resource> pods(PlaneObject subject) {
    return isPod(subject.kind().id())
        ? List.of(subject.object())
        : usual(subject).stream().flatMap(below -> pods(below).stream()).toList();
  }

  /** As {@link #pods}, but it throws where a failed list would pass for no Pods. */
  public static List<Resource> requirePods(PlaneObject subject) {
    var gaps = ConcurrentHashMap.<String>newKeySet();
    var pods = new Dependents(gaps).pods(subject);
    if (pods.isEmpty() && !gaps.isEmpty()) {
      throw new PlaneException(
          PlaneException.Reason.UNAVAILABLE,
          "The Pods of " + subject + " can't be found. " + Words.sentence(String.join("; ", gaps)));
    }
    return pods;
  }

  /** Whole objects of the one kind that this one is known to make. */
  List<PlaneObject> usual(PlaneObject owner) {
    var labels =
        LabelSelector.describe(
            Json.textMap(owner.object().json(), "spec", "selector", "matchLabels"));
    return Optional.ofNullable(MAKES.get(owner.kind().id()))
        .flatMap(owner.catalog()::served)
        .stream()
        .flatMap(
            kind ->
                list(
                    new Scope(
                        owner.catalog(),
                        kind,
                        owner.object().namespace(),
                        labels,
                        Query.Form.OBJECTS))
                    .stream())
        .filter(candidate -> isOwnedBy(candidate.object(), owner.object()))
        .toList();
  }

  /** The metadata of dependents of any kind. */
  List<PlaneObject> all(PlaneObject owner) {
    return search(owner.catalog(), owner.object().namespace())
        .filter(candidate -> isOwnedBy(candidate.object(), owner.object()))
        .toList();
  }

  /**
   * The metadata of the objects in a Namespace that have finalizers, which its deletion waits for.
   */
  List<PlaneObject> holding(PlaneObject namespace) {
    return search(namespace.catalog(), namespace.object().name())
        .filter(candidate -> !candidate.object().finalizers().isEmpty())
        .toList();
  }

  private Stream<PlaneObject> search(Catalog catalog, String namespace) {
    var discovery = catalog.all();
    discovery.gaps().stream()
        .filter(Discovery.Gap::isFailure)
        .forEach(gap -> gaps.add(gap.what() + ": " + gap.why()));
    var kinds =
        discovery.kinds().stream()
            .filter(kind -> kind.isCollected() && (kind.namespaced() || namespace.isEmpty()))
            // A provider brings hundreds of kinds, and a composite names its own anyway.
            .sorted(Comparator.comparing(kind -> kind.categories().contains("managed")))
            .toList();
    if (kinds.size() > MAX_KINDS) {
      gaps.add(Words.count(kinds.size() - MAX_KINDS, "kind") + " beyond the first " + MAX_KINDS);
    }
    return kinds.stream()
        .limit(MAX_KINDS)
        .gather(
            Gatherers.mapConcurrent(
                PlaneWalk.AT_ONCE,
                kind -> list(new Scope(catalog, kind, namespace, "", Query.Form.METADATA))))
        .flatMap(List::stream);
  }

  static boolean isOwnedBy(Resource object, Resource owner) {
    return object.owners().stream().anyMatch(reference -> refersTo(reference, owner));
  }

  /** Files may have no UIDs. */
  static boolean refersTo(Resource.Owner reference, Resource owner) {
    if (reference.uid().isEmpty() || owner.uid().isEmpty()) {
      return reference.name().equals(owner.name()) && reference.kind().equals(owner.kind());
    }
    return reference.uid().equals(owner.uid());
  }

  /** Keeps only what has an owner or a finalizer. */
  private List<PlaneObject> list(Scope scope) {
    var known = listed.get(scope);
    if (known != null) {
      return known;
    }
    var owned = new ArrayList<PlaneObject>();
    var query =
        Query.of(scope.kind().preferred(), scope.form())
            .inNamespace(scope.namespace())
            .withLabels(scope.labels());
    try {
      ItemSink keepOwned =
          item -> {
            if (!item.object().owners().isEmpty() || !item.object().finalizers().isEmpty()) {
              owned.add(new PlaneObject(scope.catalog(), scope.kind(), item.object()));
            }
          };
      if (!scope.catalog().plane().listUpTo(MAX_PAGES, query, keepOwned)) {
        gaps.add(
            scope.kind().title()
                + " beyond the first "
                + Words.number((long) MAX_PAGES * ListPage.SIZE));
      }
    } catch (PlaneException e) {
      e.rethrowIfCancelled();
      gaps.add(
          scope.kind().title()
              + (e.is(PlaneException.Reason.FORBIDDEN)
                  ? ": you may not list them"
                  : ": " + e.getMessage()));
    }
    listed.put(scope, owned);
    return owned;
  }
}
