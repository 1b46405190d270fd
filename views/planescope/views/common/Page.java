package planescope.views.common;

import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.input.KeyEvent;
import planescope.model.Kind;
import planescope.nav.Place;

/** What fills a tab. Closing it ends its watches. */
public interface Page extends AutoCloseable {
  Node node();

  ObservableValue<String> title();

  /** Moves to another namespace or object on the same screen. */
  default void show(Place place) {}

  /** Tells whether its tab is the chosen one. */
  default void setShown(boolean shown) {}

  /** The kind that is shown, where there is one and it has been found. */
  default Optional<Kind> kind() {
    return Optional.empty();
  }

  List<Command> commands();

  /** Whether a key is the page's own, even if the window has a shortcut for it. */
  default boolean claims(KeyEvent key) {
    return false;
  }

  /** Runs {@code close} unless the user would rather keep the page. Quitting does not ask. */
  default void askToClose(Runnable close) {
    close.run();
  }

  /** Puts the keyboard where typing would be expected. */
  void focus();

  @Override
  void close();
}
