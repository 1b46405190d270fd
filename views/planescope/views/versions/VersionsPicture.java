package planescope.views.versions;

import java.util.ArrayList;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Polygon;
import org.kordamp.ikonli.feather.Feather;
import planescope.model.ApiVersion;
import planescope.model.Health;
import planescope.versions.KindVersions;
import planescope.views.common.Controls;
import planescope.views.common.Tone;

/**
 * A kind's versions around the one that is stored, with what a write and a read meet on the way.
 */
public final class VersionsPicture extends HBox {
  private static final double CARD_WIDTH = 176;
  private static final int MAX_WORDS = 140;

  public VersionsPicture(KindVersions versions) {
    Controls.style(this, VersionsPicture.class, "versions.css");
    setId("versions-picture");
    getStyleClass().add("versions-picture");
    var hub = versions.storage().orElseGet(versions::safe);
    var others =
        versions.all().stream()
            .filter(name -> !name.equals(hub))
            .sorted(ApiVersion.PREFERENCE)
            .toList();
    // The older version is on the left, as in the map below.
    boolean hubIsLeft =
        !others.isEmpty() && ApiVersion.PREFERENCE.compare(hub, others.getLast()) > 0;
    var rows = Controls.grow(new VBox(8));
    for (var name : others) {
      boolean isServed = versions.served().contains(name);
      var arrows = Controls.column("version-arrows");
      if (isServed || versions.staleStored().contains(name)) {
        arrows
            .getChildren()
            .add(
                arrow(
                    isServed ? "Written as " + name : "Stored as " + name,
                    versions.crossing(name, hub),
                    !hubIsLeft,
                    true));
      }
      arrows
          .getChildren()
          .add(
              isServed
                  ? arrow("Read as " + name, versions.crossing(hub, name), hubIsLeft, false)
                  : Controls.label("No client can use it.", "muted", "map-detail"));
      var card = card(versions, name);
      card.setMinWidth(CARD_WIDTH);
      rows.getChildren()
          .add(
              hubIsLeft
                  ? new HBox(Controls.grow(arrows), card)
                  : new HBox(card, Controls.grow(arrows)));
    }
    Controls.show(rows, !others.isEmpty());
    getChildren().add(rows);
    getChildren().add(hubIsLeft ? 0 : 1, card(versions, hub));
    setMinHeight(USE_PREF_SIZE);
  }

  private static Region card(KindVersions versions, String name) {
    var roles = new ArrayList<String>();
    roles.add(versions.served().contains(name) ? "served" : "not served");
    if (versions.served().indexOf(name) == 0) {
      roles.add("preferred");
    }
    versions.deprecation(name).ifPresent(_ -> roles.add("deprecated"));
    var head = Controls.row("version-name", Controls.unshrinkable(Controls.label(name, "strong")));
    var card =
        Controls.column(
            "version-card",
            head,
            Controls.unshrinkable(
                Controls.label(String.join(" · ", roles), "muted", "map-detail")));
    if (versions.storage().equals(Optional.of(name))) {
      head.getChildren().add(Tone.INFO.badge("storage", Feather.DATABASE));
      Tone.INFO.applyTo(card);
    } else if (versions.staleStored().contains(name)) {
      head.getChildren().add(Tone.WARNING.badge("still stored", Feather.DATABASE));
      Tone.WARNING.applyTo(card);
    }
    return Controls.unshrinkable(card);
  }

  private static Node arrow(String what, Health crossing, boolean pointsRight, boolean isUpper) {
    var tone = Tone.of(crossing.level());
    var text = Controls.copyable(what + ": " + crossing.word(), MAX_WORDS, "version-crossing");
    text.setGraphic(tone.icon());
    var shaft = Controls.grow(new Region());
    shaft.getStyleClass().add("version-shaft");
    var tip = pointsRight ? new Polygon(0, 0, -7, -4, -7, 4) : new Polygon(0, 0, 7, -4, 7, 4);
    tip.getStyleClass().add("version-tip");
    var line =
        pointsRight
            ? Controls.row("version-line", shaft, tip)
            : Controls.row("version-line", tip, shaft);
    var arrow =
        isUpper
            ? Controls.column("version-arrow", text, line)
            : Controls.column("version-arrow", line, text);
    tone.applyTo(arrow);
    return arrow;
  }
}
