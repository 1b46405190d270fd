package planescope.views.common;

import static java.util.Objects.requireNonNull;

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
                  case MOUNT -> Feather.LINK_2;
                  case CONTROL_PLANE -> Feather.CPU;
                })
        .orElse(Feather.SERVER);
  }

  public static Image app(int size) {
    return new Image(
        requireNonNull(Icons.class.getResource("/planescope/icons/planescope-" + size + ".png"))
            .toExternalForm());
  }
}
