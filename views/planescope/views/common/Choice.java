package planescope.views.common;

import java.util.List;
import org.kordamp.ikonli.Ikon;

/** One line of a {@link Picker}. A lower rank comes first. */
public record Choice(Ikon icon, String title, String detail, int rank, Runnable action) {
  /** Leaves out the action, which differs each time the same line is made. */
  Object identity() {
    return List.of(icon, title, detail);
  }
}
