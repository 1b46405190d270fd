package planescope.views.common;

import static java.util.Objects.requireNonNull;

import java.util.Locale;
import javafx.scene.image.Image;
import org.kordamp.ikonli.feather.Feather;
import planescope.plane.PlanePath;

/** The icon of each kind of plane. */
public final class Icons {
  private Icons() {}

  public static Feather of(PlanePath path) {
    return path.last()
        .map(
            step ->
                switch (step.role()) {
                  case WORKSPACE, LOGICAL_CLUSTER -> Feather.LAYERS;
                  case VIRTUAL -> Feather.USERS;
                  case MOUNT -> Feather.LINK_2;
                  case CONTROL_PLANE -> Feather.CPU;
                })
        .orElse(Feather.SERVER);
  }

  /** For the layers that know no toolkit, and give a name such as "trash-2". */
  public static Feather named(String name) {
    return Feather.valueOf(name.toUpperCase(Locale.ROOT).replace('-', '_'));
  }

  public static Image app(int size) {
    return new Image(
        requireNonNull(Icons.class.getResource("/planescope/icons/planescope-" + size + ".png"))
            .toExternalForm());
  }
}
