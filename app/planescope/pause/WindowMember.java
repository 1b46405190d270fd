package planescope.pause;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import planescope.plane.ObjectRef;
import planescope.plane.PlaneObject;

/**
 * An object that holds a window's annotations, or whose switch is on one that does.
 *
 * @param pause empty if someone has lifted the window's pause and left the annotations
 */
record WindowMember(
    MaintenanceWindow window, PlaneObject subject, PlaneObject holder, Optional<Pause> pause) {
  /** {@code all} are the pauses of one object, those that run included. */
  static List<WindowMember> among(List<Pause> all) {
    var byHolder = new LinkedHashMap<ObjectRef, WindowMember>();
    for (var pause : all) {
      var holder = pause.holder();
      var window = PauseAnnotations.windowOn(holder.object());
      if (window.isPresent() && pause.isAnnotated()) {
        byHolder.put(
            holder.ref(),
            new WindowMember(window.get(), pause.subject(), holder, Optional.of(pause)));
      } else if (window.isPresent()
          && !pause.isInherited()
          && PauseAnnotations.areLeftBehind(holder.object())) {
        byHolder.putIfAbsent(
            holder.ref(),
            new WindowMember(window.get(), pause.subject(), holder, Optional.empty()));
      }
    }
    return List.copyOf(byHolder.values());
  }

  /** Then it holds no annotations, and resumes with its Cluster. */
  boolean isInherited() {
    return pause.filter(Pause::isInherited).isPresent();
  }
}
