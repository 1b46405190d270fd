package planescope.views.tree;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Optional;
import planescope.async.Delay;
import planescope.async.Lifetime;
import planescope.async.Mailbox;
import planescope.plane.Catalog;
import planescope.plane.PlanePath;
import planescope.plane.tree.PlaneTree;
import planescope.plane.watch.ChangeWatcher;
import planescope.views.common.Fx;

/** Watches the children of the planes that were last expanded. The others wait for the timer. */
final class Watches {
  private static final int MAX_PLANES = 6;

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
    var lifetime = Fx.lifetime();
    var soon = new Delay(Fx.TASKS, Duration.ofMillis(400), onChange);
    Mailbox<PlanePath> news = lifetime.mailbox(_ -> soon.start());
    lifetime.onClose(soon::cancel);
    types.forEach(
        type ->
            lifetime.onClose(
                ChangeWatcher.follow(catalog.plane(), type, () -> news.accept(path))::close));
    open.put(path, lifetime);
    if (open.size() > MAX_PLANES) {
      stop(open.firstEntry().getKey());
    }
  }

  void stop(PlanePath path) {
    Optional.ofNullable(open.remove(path)).ifPresent(Lifetime::close);
  }
}
