package planescope.settings;

import java.util.Optional;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.plane.PlanePath;

/**
 * What a tab shows.
 *
 * @param kind a word that kubectl would take for a kind; empty for the plane's own page
 * @param view with a kind, {@link #BELOW}, {@link #VERSIONS} or empty; without one, the id of a
 *     board or empty
 * @param namespace {@link #ALL_NAMESPACES}, a name, or empty for the context's own
 * @param object the object that is open; its name is empty if none is
 */
public record Place(
    PlanePath plane, String kind, String view, String namespace, ObjectName object) {
  public static final String ALL_NAMESPACES = "*";

  /** The view of a table that includes the workspaces below its plane. */
  public static final String BELOW = "below";

  /** The view that maps a kind's versions. */
  public static final String VERSIONS = "versions";

  private static final ObjectName NO_OBJECT = new ObjectName("", "");

  public static Place of(PlanePath plane) {
    return new Place(plane, "", "", "", NO_OBJECT);
  }

  /** An object, open in its kind's table. */
  public static Place of(PlanePath plane, KindId kind, ObjectName name) {
    return of(plane).showing(kind).inNamespace(name.namespace()).opening(name);
  }

  public Place showing(KindId id) {
    return new Place(plane, id.qualified(), "", namespace, NO_OBJECT);
  }

  public Place showingVersionsOf(KindId id) {
    return new Place(plane, id.qualified(), VERSIONS, namespace, NO_OBJECT);
  }

  public Place showingAllKinds() {
    return showingBoard("");
  }

  public Place showingBoard(String id) {
    return new Place(plane, "", id, namespace, NO_OBJECT);
  }

  public Place includingBelow(boolean included) {
    return new Place(plane, kind, included ? BELOW : "", namespace, NO_OBJECT);
  }

  public boolean includesBelow() {
    return !kind.isEmpty() && view.equals(BELOW);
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
