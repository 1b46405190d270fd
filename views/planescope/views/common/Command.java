package planescope.views.common;

import java.util.Optional;
import javafx.scene.input.KeyCombination;

/**
 * Something that the user can do. The palette lists these, and shortcuts fire them.
 *
 * @param obstacle why it can't be done now. A menu shows such a command disabled, with the reason.
 */
public record Command(
    String title, Optional<KeyCombination> keys, Runnable action, Optional<String> obstacle) {
  public Command(String title, Optional<KeyCombination> keys, Runnable action) {
    this(title, keys, action, Optional.empty());
  }

  public Command unless(Optional<String> why) {
    return new Command(title, keys, action, why);
  }

  public boolean isPossible() {
    return obstacle.isEmpty();
  }

  public static Command of(String title, Runnable action) {
    return new Command(title, Optional.empty(), action);
  }

  public static Command of(String title, Shortcut shortcut, Runnable action) {
    return new Command(title, Optional.of(shortcut.keys()), action);
  }

  public String keysText() {
    return keys.map(KeyCombination::getDisplayText).orElse("");
  }
}
