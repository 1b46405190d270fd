package planescope.views.object;

import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import planescope.views.core.DetailTab;

/**
 * How an open object is laid out. It carries over from one object to the next.
 *
 * @param tab empty for the overview
 */
public record DetailLayout(ObjectProperty<Optional<DetailTab>> tab, BooleanProperty expanded) {
  public DetailLayout() {
    this(new SimpleObjectProperty<>(Optional.empty()), new SimpleBooleanProperty());
  }

  void toggleExpanded() {
    expanded.set(!expanded.get());
  }

  public boolean needsRoom() {
    return tab.get().filter(DetailTab::needsRoom).isPresent();
  }
}
