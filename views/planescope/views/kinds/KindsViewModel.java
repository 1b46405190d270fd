package planescope.views.kinds;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import planescope.async.LatestTask;
import planescope.async.Lifetime;
import planescope.model.Kind;
import planescope.plane.Catalog;
import planescope.plane.Discovery;
import planescope.plane.PlaneException;
import planescope.plane.PlanePath;
import planescope.plane.tree.PlaneTree;
import planescope.search.Match;
import planescope.support.Tasks;

/** A plane's kinds, as discovery finds them and the search narrows them. */
final class KindsViewModel implements AutoCloseable {
  /** What is known of the plane. */
  sealed interface State {}

  record Connecting() implements State {}

  record Unreachable(PlaneException cause) implements State {}

  /** {@code trouble} is why the latest look failed, if it did. */
  record Known(Discovery discovery, Optional<PlaneException> trouble) implements State {}

  private final PlaneTree planes;
  private final PlanePath path;
  private final Lifetime lifetime;
  private final LatestTask versionLookup;
  private final ReadOnlyObjectWrapper<State> state = new ReadOnlyObjectWrapper<>(new Connecting());
  private final ReadOnlyStringWrapper description = new ReadOnlyStringWrapper("");

  KindsViewModel(Tasks tasks, PlaneTree planes, PlanePath path) {
    this.lifetime = new Lifetime(tasks);
    this.versionLookup = new LatestTask(tasks);
    this.planes = planes;
    this.path = path;
    connect();
  }

  ReadOnlyObjectProperty<State> stateProperty() {
    return state.getReadOnlyProperty();
  }

  /** Where the plane is, who we are there, and its version. */
  ReadOnlyStringProperty descriptionProperty() {
    return description.getReadOnlyProperty();
  }

  boolean isStored() {
    return planes.tryOpen(path).filter(catalog -> !catalog.plane().origin().isServer()).isPresent();
  }

  List<Kind> matching(String search) {
    return state.get() instanceof Known(var discovery, var _)
        ? discovery.kinds().stream()
            .filter(kind -> Match.rank(search, kind) != Match.NONE)
            .sorted(
                Comparator.<Kind>comparingInt(kind -> Match.rank(search, kind))
                    .thenComparing(Kind::name, String.CASE_INSENSITIVE_ORDER))
            .toList()
        : List.of();
  }

  void retry() {
    planes.tryOpen(path).ifPresent(catalog -> catalog.plane().retryLogin());
    connect();
  }

  private void connect() {
    lifetime.close();
    try {
      var catalog = planes.open(path);
      var origin = catalog.plane().origin();
      description.set(origin.describe());
      catalog.retry();
      lifetime.follow(catalog, () -> show(catalog, catalog.failure()));
      versionLookup.run(
          catalog.plane()::serverVersion,
          version ->
              description.set(description.get() + (version.isEmpty() ? "" : "  ·  " + version)));
    } catch (PlaneException e) {
      state.set(new Unreachable(e));
    }
  }

  private void show(Catalog catalog, Optional<PlaneException> failure) {
    state.set(
        catalog
            .known()
            .<State>map(discovery -> new Known(discovery, failure))
            .or(() -> failure.map(Unreachable::new))
            .orElseGet(Connecting::new));
  }

  @Override
  public void close() {
    lifetime.close();
    versionLookup.cancel();
  }
}
