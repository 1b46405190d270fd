package planescope.views.overview;

import java.util.Comparator;
import java.util.List;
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
final class MapBoxes {
  private MapBoxes() {}

  static Node draw(PlaneMap map, Consumer<PlanePath> open) {
    return draw(map, map.plane().name(), open);
  }

  /** Control planes in different groups can share a name. */
  private static String nameAmong(PlaneMap box, List<PlaneMap> siblings) {
    var name = box.plane().name();
    return siblings.stream().filter(other -> other.plane().name().equals(name)).count() > 1
        ? box.plane().below(box.plane().parent(), "/")
        : name;
  }

  private static Node draw(PlaneMap map, String title, Consumer<PlanePath> open) {
    var name = pill(map, title, open);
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
        .forEach(box -> inside.getChildren().add(draw(box, nameAmong(box, map.boxes()), open)));
    if (!map.dots().isEmpty()) {
      inside.getChildren().add(Controls.grow(new PlaneDots(map.dots(), open)));
    }
    Tone.of(map.health().level()).applyTo(inside);
    return inside;
  }

  static String describe(PlaneMap map) {
    return map.plane().join(" › ") + ": " + map.health().word();
  }

  private static Button pill(PlaneMap map, String name, Consumer<PlanePath> open) {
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
