package planescope.views.core;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.Node;
import planescope.model.Kind;
import planescope.model.Resource;
import planescope.plane.ObjectRef;
import planescope.plane.PlaneObject;
import planescope.views.common.Command;
import planescope.views.common.Navigator;

/** One of the tabs of an open object. List a new one in {@code Features}. */
public interface DetailTab {
  String title();

  /** What Go to calls it. {@code show} switches to the tab. */
  default Command command(Runnable show) {
    return Command.of("Show " + title().toLowerCase(Locale.ROOT), show);
  }

  /** Does not block. */
  default boolean appliesTo(ObjectRef ref, Kind kind) {
    return true;
  }

  /** Asked on a worker where {@link #appliesTo} said no, so it may block. */
  default boolean appliesOnCloserLook(ObjectRef ref, Kind kind) {
    return false;
  }

  /** Whether the object should open on this tab, whichever was shown last. */
  default boolean isUrgent(WindowContext window, ObjectRef ref) {
    return false;
  }

  /** Whether a click on the object's health badge leads here. */
  default boolean explainsHealth() {
    return false;
  }

  /** Whether it takes most of the table's room. */
  default boolean needsRoom() {
    return false;
  }

  /** Called when the tab is first shown for an object. */
  Content open(WindowContext window, Navigator navigator, ObjectRef ref, Kind kind);

  /** The tab's view of one object. */
  interface Content {
    Node node();

    /** Called while the tab shows, with each new copy of the object. */
    void show(PlaneObject object);

    /** Called whether or not the tab shows; empty once the object is deleted. */
    default void follow(Optional<Resource> object) {}

    /** Whether it has something to show while the object is gone, or can't be read. */
    default boolean outlivesObject() {
      return false;
    }

    default List<Command> commands() {
      return List.of();
    }

    default void focus() {
      node().requestFocus();
    }

    default void close() {}
  }
}
