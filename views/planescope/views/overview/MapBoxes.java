package planescope.views.overview;

import java.util.Comparator;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.shape.Line;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planescope.overview.PlaneMap;
import planescope.plane.PlanePath;
import planescope.support.Words;
import planescope.views.common.Controls;
import planescope.views.common.Tone;
import planescope.views.common.WrappingRow;

/**
 * Draws the map of planes. A mount is no part of the box that holds it, so it hangs on a dashed
 * link.
 */
record MapBoxes(int planes, Consumer<PlanePath> open) {
  static Node draw(PlaneMap map, Consumer<PlanePath> open) {
    return new MapBoxes(map.size(), open).draw(map, map.plane().name());
  }

  /**
   * Control planes in different groups can share a name, and a box can hold planes from further
   * down.
   */
  private static String nameIn(PlaneMap holder, PlaneMap box) {
    var name = box.plane().name();
    boolean isClear =
        box.plane().parent().equals(holder.plane())
            && holder.boxes().stream().filter(other -> other.plane().name().equals(name)).count()
                == 1;
    return isClear ? name : box.plane().below(holder.plane(), "/");
  }

  private Node draw(PlaneMap map, String title) {
    var name = pill(map, title);
    if (map.isAlone()) {
      name.getStyleClass().add("leaf");
      if (!map.plane().is(PlanePath.Role.MOUNT)) {
        return name;
      }
      name.getStyleClass().add("mount");
      var link = new Line(0, 0, 12, 0);
      link.getStyleClass().add("mount-link");
      Tone.of(map.health().level()).applyTo(link);
      return Controls.row("mounted", new FontIcon(Feather.LINK_2), link, name);
    }
    var inside = new WrappingRow("map-box", name).withGap(6);
    // The planes without children stay beside their parent's name.
    map.boxes().stream()
        .sorted(Comparator.comparing(PlaneMap::isAlone).reversed())
        .forEach(box -> inside.getChildren().add(draw(box, nameIn(map, box))));
    if (!map.dots().isEmpty()) {
      inside.getChildren().add(Controls.grow(new PlaneDots(map.dots(), planes, open)));
    }
    Tone.of(map.health().level()).applyTo(inside);
    return inside;
  }

  static String describe(PlaneMap map) {
    return map.plane().join(" › ") + ": " + map.health().word();
  }

  private Button pill(PlaneMap map, String name) {
    var tone = Tone.of(map.health().level());
    var pill =
        Controls.button(
            Words.shortenInTheMiddle(name, 28) + (map.problems() == 0 ? "" : "  " + map.problems()),
            () -> open.accept(map.plane()));
    pill.getStyleClass().setAll("map-name");
    pill.setGraphic(tone == Tone.NEUTRAL ? tone.icon(Feather.HELP_CIRCLE) : tone.icon());
    tone.applyTo(pill);
    Controls.name(pill, describe(map));
    return pill;
  }
}
