package planescope.views.tree;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Optional;
import planescope.plane.Catalog;
import planescope.plane.Changes;
import planescope.plane.PlanePath;
import planescope.plane.PlaneTree;
import planescope.views.common.Delay;
import planescope.views.common.Lifetime;
import planescope.views.common.Mailbox;

/** Watches the children of the planes that were last expanded. The others wait for the timer. */
final class Watches {
  private static final int MOST_PLANES = 6;

  private final PlaneTree planes;
  private final LinkedHashMap<PlanePath, Lifetime> open = new LinkedHashMap<>();

  Watches(PlaneTree planes) {
    this.planes = planes;
  }

  /** {@code onChange} is called on the FX thread, at most a few times a second. */
  void start(Catalog catalog, Runnable onChange) {
    var path = catalog.plane().path();
    var types = planes.typesOfChildren(catalog);
    if (open.containsKey(path) || types.isEmpty()) {
      return;
    }
    var lifetime = new Lifetime();
    var soon = new Delay(Duration.ofMillis(400), onChange);
    Mailbox<PlanePath> news = lifetime.mailbox(_ -> soon.start());
    lifetime.onClose(soon::cancel);
    types.forEach(
        type ->
            lifetime.onClose(
                Changes.follow(catalog.plane(), type, () -> news.accept(path))::close));
    open.put(path, lifetime);
    if (open.size() > MOST_PLANES) {
      stop(open.firstEntry().getKey());
    }
  }

  void stop(PlanePath path) {
    Optional.ofNullable(open.remove(path)).ifPresent(Lifetime::close);
  }
}
