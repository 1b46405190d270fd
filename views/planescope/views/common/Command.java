package planescope.views.common;

import java.util.Optional;
import javafx.scene.input.KeyCombination;

/** Something that the user can do now. The palette lists these, and shortcuts fire them. */
public record Command(String title, Optional<KeyCombination> keys, Runnable action) {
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
