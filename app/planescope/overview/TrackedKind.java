package planescope.overview;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import planescope.changes.NewestChanges;
import planescope.changes.RecentChange;
import planescope.health.Conventions;
import planescope.health.Judge;
import planescope.health.Relation;
import planescope.health.RelationIndex;
import planescope.health.Relative;
import planescope.model.Kind;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.nav.CountedView;
import planescope.plane.Catalog;
import planescope.plane.PlaneObject;
import planescope.table.RowMarker;

/** The objects of one kind in one plane, as its feed reports them. */
final class TrackedKind implements KindFeed.Listener {
  private final MonitorSetup setup;
  private final Catalog catalog;
  private final Kind kind;
  private final Optional<RowMarker> marker;
  private final List<RelationIndex<?>> indexes;
  private final boolean isJudged;
  private final Runnable onChange;
  private final Consumer<String> onViewChange;
  private final Map<ObjectName, Tracked> objects = new ConcurrentHashMap<>();
  private final NewestChanges changes = new NewestChanges(Survey.MAX_CHANGES);
  private volatile boolean isListed;

  /**
   * A kind that is not {@code isJudged} is followed only for its relations.
   *
   * @param onViewChange hears the id of each view that shows an object which has changed
   */
  TrackedKind(
      MonitorSetup setup,
      Catalog catalog,
      Kind kind,
      boolean isJudged,
      Runnable onChange,
      Consumer<String> onViewChange) {
    this.onViewChange = onViewChange;
    this.setup = setup;
    this.catalog = catalog;
    this.kind = kind;
    this.isJudged = isJudged;
    this.onChange = onChange;
    this.marker = setup.pauses().of(catalog, kind);
    this.indexes =
        setup.judge().relations().stream()
            .filter(relation -> relation.kind().equals(kind.id()))
            .<RelationIndex<?>>map(RelationIndex::new)
            .toList();
  }

  Kind kind() {
    return kind;
  }

  Collection<Tracked> objects() {
    return objects.values();
  }

  List<RecentChange> changes() {
    return changes.list();
  }

  <T> Optional<List<T>> find(Relation<T> relation, ObjectName key) {
    return indexes.stream()
        .filter(index -> isListed && index.relation().equals(relation))
        .findFirst()
        .map(index -> index.get(relation, key));
  }

  /** May block. */
  Optional<RowMarker.Mark> pauseOf(Tracked tracked) {
    return tracked.object().isPresent()
        ? marker.orElseThrow().mark(tracked.object().get())
        : tracked.pause();
  }

  @Override
  public void put(Resource object, boolean inList) {
    indexes.forEach(index -> index.put(object));
    if (isJudged) {
      var tracked = track(object);
      var before = objects.put(object.objectName(), tracked);
      if (isListed) {
        tellViews(before);
        tellViews(tracked);
      }
      if (!object.hasController()) {
        noteChanges(object, inList);
      }
    }
    onChange.run();
  }

  private void tellViews(@Nullable Tracked changed) {
    if (changed != null) {
      changed.views().forEach(onViewChange);
      changed.pause().ifPresent(_ -> onViewChange.accept(MonitorSetup.PAUSED_VIEW));
    }
  }

  private Tracked track(Resource object) {
    var pause = marker.flatMap(own -> own.mark(object));
    return new Tracked(
        kind,
        object.objectName(),
        object.uid(),
        setup.judge().assess(kind.id(), object),
        Relative.ownerOf(object),
        Conventions.hasEnded(object),
        object.isTerminating(),
        setup.counted().stream()
            .filter(view -> view.counts(kind.id(), object))
            .map(CountedView::id)
            .toList(),
        pause,
        Optional.of(object).filter(_ -> marker.filter(own -> own.mayChange(pause)).isPresent()),
        setup.planes().planeOf(catalog.plane().path(), kind.id(), object));
  }

  private void noteChanges(Resource object, boolean inList) {
    RecentChange.in(catalog.plane().path(), kind, object, changes.cutoff()).stream()
        .filter(change -> !change.isByController())
        .forEach(changes::add);
    if (Judge.readsStatusOf(kind.id())) {
      var ref = new PlaneObject(catalog, kind, object).ref();
      if (inList) {
        setup.history().noteIfRoom(ref, object);
      } else {
        setup.history().note(ref, object);
      }
    }
  }

  @Override
  public void remove(ObjectName name) {
    indexes.forEach(index -> index.remove(name));
    tellViews(objects.remove(name));
    changes.removeIf(change -> change.name().equals(name));
    onChange.run();
  }

  @Override
  public void retain(Set<ObjectName> names) {
    indexes.forEach(index -> index.retain(names));
    objects.keySet().retainAll(names);
    changes.removeIf(change -> !names.contains(change.name()));
    isListed = true;
    onChange.run();
  }

  @Override
  public boolean isEmpty() {
    return isJudged && objects.isEmpty();
  }

  @Override
  public void onStatus() {
    onChange.run();
  }
}
