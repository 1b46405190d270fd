package planescope.views.common;

import planescope.nav.Place;

/** Moves the tab that a screen is in. */
public interface Navigator {
  /** Adds a step to the history, unless the screen stays the same. */
  void go(Place place);

  /** Takes the place of the current step. */
  void replace(Place place);

  void openInNewTab(Place place);
}
