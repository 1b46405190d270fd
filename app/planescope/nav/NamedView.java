package planescope.nav;

import planescope.plane.Discovery;

/** A view that the sidebar and the palette offer. */
public interface NamedView {

  /** Names the view in the settings, so it never changes. */
  String id();

  String title();

  /** The name of a Feather icon, such as "layers". */
  default String icon() {
    return "list";
  }

  /** This view in the plane and namespace of {@code here}. */
  Place from(Place here);

  /** Whether a plane with these kinds can have anything to show in it. */
  boolean suits(Discovery kinds);

  /** Whether its page shows the planes below too. */
  default boolean coversBelow() {
    return false;
  }

  /** Whether the sidebar and Go to list it. */
  default boolean isListed() {
    return true;
  }
}
