package planescope.pause;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import planescope.nav.Place;
import planescope.plane.ObjectRef;
import planescope.plane.PlaneException;
import planescope.plane.PlaneObject;
import planescope.plane.PlanePath;

/** The windows that this run of the app has seen, so that more objects can join one. */
final class OpenWindows {
  private record Seen(MaintenanceWindow window, ObjectRef holder) {}

  private final Map<Place, Seen> byHolder = new ConcurrentHashMap<>();

  void note(PlaneObject holder) {
    var window = PauseAnnotations.windowOn(holder.object());
    if (window.isPresent()) {
      byHolder.put(Place.of(holder), new Seen(window.get(), holder.ref()));
    } else if (!byHolder.isEmpty()) {
      byHolder.remove(Place.of(holder));
    }
  }

  List<String> names() {
    return byHolder.values().stream()
        .map(seen -> seen.window().name())
        .distinct()
        .sorted()
        .toList();
  }

  List<PlanePath> planesOf(String name) {
    return holdersOf(name).stream().map(holder -> holder.plane().path()).distinct().toList();
  }

  /** The window as one of its objects has it now. Blocks. */
  Optional<MaintenanceWindow> read(String name) {
    for (var holder : holdersOf(name)) {
      try {
        var window =
            holder
                .read()
                .flatMap(now -> PauseAnnotations.windowOn(now.object()))
                .filter(found -> found.name().equals(name));
        if (window.isPresent()) {
          return window;
        }
        byHolder.values().removeIf(seen -> seen.holder().equals(holder));
      } catch (PlaneException e) {
        // Another of its objects may be within reach.
        e.rethrowIfCancelled();
      }
    }
    return Optional.empty();
  }

  private List<ObjectRef> holdersOf(String name) {
    return byHolder.values().stream()
        .filter(seen -> seen.window().name().equals(name))
        .map(Seen::holder)
        .toList();
  }
}
