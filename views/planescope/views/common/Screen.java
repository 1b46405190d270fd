package planescope.views.common;

import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import planescope.settings.Place;

/** What fills a tab. Closing it ends its watches. */
public interface Screen extends AutoCloseable {
  Node node();

  ObservableValue<String> title();

  /** Moves to another namespace or object on the same screen. */
  default void show(Place place) {}

  List<Command> commands();

  /** Puts the keyboard where typing would be expected. */
  void focus();

  @Override
  void close();
}
