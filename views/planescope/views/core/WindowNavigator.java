package planescope.views.core;

import java.util.Optional;
import planescope.nav.Place;
import planescope.plane.Catalog;
import planescope.plane.PlanePath;
import planescope.views.common.Navigator;

/** Moves the chosen tab, and knows where it is. */
public interface WindowNavigator extends Navigator {
  /** Moves to another plane, staying on the same kind or board if that plane has it. */
  void enter(PlanePath plane);

  /** The plane of the chosen tab, if it has one that can be opened. */
  Optional<Catalog> catalog();

  Optional<Place> place();

  /** Calls the listener whenever another place is shown. */
  void onMoved(Runnable listener);

  /** Opens afresh the tabs whose plane is now reached at another address. */
  void onSourceChanged();
}
