package planescope.settings;

import java.util.Optional;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.plane.PlanePath;

/**
 * What a tab shows.
 *
 * @param kind a word that kubectl would take for a kind; empty for the plane's own page
 * @param view the id of a view that shows part of the kind; empty for its usual table
 * @param namespace {@link #ALL_NAMESPACES}, a name, or empty for the context's own
 * @param object the object that is open; its name is empty if none is
 */
public record Place(
    PlanePath plane, String kind, String view, String namespace, ObjectName object) {
  public static final String ALL_NAMESPACES = "*";
  private static final ObjectName NO_OBJECT = new ObjectName("", "");

  public static Place of(PlanePath plane) {
    return new Place(plane, "", "", "", NO_OBJECT);
  }

  public Place showing(KindId id, String viewId) {
    return new Place(plane, id.qualified(), viewId, namespace, NO_OBJECT);
  }

  public Place inNamespace(String name) {
    return new Place(plane, kind, view, name, object);
  }

  public Place opening(ObjectName name) {
    return new Place(plane, kind, view, namespace, name);
  }

  public Place withoutObject() {
    return opening(NO_OBJECT);
  }

  public Optional<ObjectName> openObject() {
    return object.name().isEmpty() ? Optional.empty() : Optional.of(object);
  }

  /** Whether both are the same table, perhaps with another namespace or object. */
  public boolean sharesPageWith(Place other) {
    return plane.equals(other.plane) && kind.equals(other.kind) && view.equals(other.view);
  }
}
