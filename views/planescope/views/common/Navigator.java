package planescope.views.common;

import java.util.List;
import javafx.beans.property.SimpleStringProperty;
import planescope.nav.Place;
import planescope.support.TextFilter;

/** Moves the tab that a screen is in. */
public interface Navigator {
  /** Adds a step to the history, unless the screen stays the same. */
  void go(Place place);

  /** Takes the place of the current step. */
  void replace(Place place);

  void openInNewTab(Place place);

  /** Goes to the one place, or else asks which of several planes is meant. */
  default void goToOneOf(List<Place> places, Overlay overlay) {
    if (places.size() == 1) {
      go(places.getFirst());
      return;
    }
    var picker =
        new Picker(
            "Choose a plane",
            new SimpleStringProperty(
                "This view shows one plane at a time. These planes have something in it."),
            overlay);
    picker
        .typedProperty()
        .subscribe(
            typed ->
                picker.show(
                    places.stream()
                        .filter(place -> new TextFilter(typed).matches(place.plane().toString()))
                        .map(
                            place ->
                                new Choice(
                                    Icons.of(place.plane()),
                                    place.plane().name(),
                                    place.plane().join(" › "),
                                    0,
                                    () -> go(place)))
                        .toList()));
    picker.open();
  }
}
