package planescope.views.write;

import javafx.scene.control.Label;
import org.kordamp.ikonli.feather.Feather;
import planescope.versions.map.Change;
import planescope.views.common.Tone;

/** How a change between two schemas looks, in a review and in a map. */
public final class ChangeBadges {
  private ChangeBadges() {}

  public static Tone toneOf(Change.Type type) {
    return switch (type) {
      case MOVED -> Tone.INFO;
      case TRANSFORMED -> Tone.PAUSED;
      case ADDED, LOOSENED -> Tone.GOOD;
      case REMOVED, RETYPED -> Tone.DANGER;
      case TIGHTENED, DEFAULTED -> Tone.WARNING;
    };
  }

  public static Label of(Change change) {
    var icon =
        switch (change.type()) {
          case MOVED -> Feather.CORNER_DOWN_RIGHT;
          case TRANSFORMED -> Feather.SHUFFLE;
          case ADDED -> Feather.PLUS;
          case REMOVED -> Feather.MINUS;
          case RETYPED -> Feather.REPEAT;
          case TIGHTENED -> Feather.MINIMIZE_2;
          case LOOSENED -> Feather.MAXIMIZE_2;
          case DEFAULTED -> Feather.EDIT_2;
        };
    return toneOf(change.type()).badge(change.word(), icon);
  }
}
