package planescope.views.table;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import planescope.async.LatestTask;
import planescope.async.Lifetime;
import planescope.model.Kind;
import planescope.nav.Place;
import planescope.plane.Catalog;
import planescope.plane.Discovery;
import planescope.support.Tasks;
import planescope.table.MultiPlaneTable;
import planescope.workbench.Workbench;

/** Finds the kind that a place names, and looks again whenever that kind changes. */
final class KindSearch implements AutoCloseable {
  private final Workbench workbench;
  private final Place.Table place;
  private final Consumer<KindLookup> onLookup;
  private final LatestTask search;
  private final Lifetime awaitingKind;
  private boolean isFound;

  KindSearch(Tasks tasks, Workbench workbench, Place.Table place, Consumer<KindLookup> onLookup) {
    this.search = new LatestTask(tasks);
    this.awaitingKind = new Lifetime(tasks);
    this.workbench = workbench;
    this.place = place;
    this.onLookup = onLookup;
  }

  void start() {
    search.run(this::lookUp, this::answer, failure -> answer(new KindLookup.Unreachable(failure)));
  }

  private KindLookup lookUp() {
    var own = workbench.planes().open(place.plane());
    var catalog =
        place.spansPlanes()
            ? MultiPlaneTable.firstThatServes(workbench.planes(), place.scope(), place.kind())
                .orElse(own)
            : own;
    return catalog
        .findFresh(discovery -> discovery.resolve(place.kind()))
        .<KindLookup>map(kind -> found(catalog, kind))
        .orElseGet(
            () ->
                new KindLookup.NotServed(
                    catalog.plane().origin().isServer()
                        ? catalog.known().map(Discovery::gaps).orElse(List.of())
                        : List.of()));
  }

  private KindLookup.Found found(Catalog catalog, Kind kind) {
    var storage = catalog.storageVersion(kind);
    return new KindLookup.Found(
        catalog,
        kind,
        workbench.viewOf(kind.id()),
        storage,
        storage.orElseGet(
            () ->
                kind.versions().size() == 1
                    ? kind.versions().getFirst()
                    : workbench.versionAdvice().safeVersion(catalog, kind)));
  }

  private void answer(KindLookup now) {
    awaitingKind.close();
    isFound = now instanceof KindLookup.Found;
    onLookup.accept(now);
    awaitKindChanges();
  }

  /** Looks again when the kind appears, goes, or gains or loses a version. */
  private void awaitKindChanges() {
    workbench
        .planes()
        .tryOpen(place.plane())
        .ifPresent(
            catalog -> {
              var seen =
                  new AtomicReference<>(
                      catalog.known().flatMap(discovery -> discovery.resolve(place.kind())));
              var failed = new AtomicBoolean(catalog.failure().isPresent());
              awaitingKind.follow(
                  catalog,
                  () -> {
                    var kind =
                        catalog.known().flatMap(discovery -> discovery.resolve(place.kind()));
                    boolean recovered =
                        failed.getAndSet(catalog.failure().isPresent())
                            && catalog.failure().isEmpty();
                    if (!seen.getAndSet(kind).equals(kind) || (recovered && !isFound)) {
                      start();
                    }
                  });
            });
  }

  @Override
  public void close() {
    search.cancel();
    awaitingKind.close();
  }
}
