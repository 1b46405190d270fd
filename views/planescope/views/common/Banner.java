package planescope.views.common;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import planescope.plane.watch.Freshness;
import planescope.support.Ages;

/** A line above content that says something is unusual. It takes no room while it has nothing. */
public final class Banner extends HBox {
  /** A longer text scrolls. */
  private static final int MAX_UNSCROLLED = 420;

  private static final double MAX_HEIGHT = 100;

  public Banner() {
    getStyleClass().addAll("row", "banner");
    setMinHeight(USE_PREF_SIZE);
    hide();
  }

  public Banner show(Tone tone, String text, Node... actions) {
    var label = Controls.copyable(text, Integer.MAX_VALUE);
    boolean isLong = text.length() > MAX_UNSCROLLED || text.lines().count() > 4;
    Region message = Controls.grow(isLong ? Controls.scrolling(label, MAX_HEIGHT) : label);
    message.setMaxWidth(Double.MAX_VALUE);
    tone.applyTo(this);
    // A button that stays is left in place, so that progress can't take it from under a click.
    getChildren().retainAll(actions);
    if (!getChildren().equals(List.of(actions))) {
      getChildren().setAll(actions);
    }
    getChildren().addAll(0, List.of(tone.icon(), message));
    Controls.show(this, true);
    return this;
  }

  /** Shows every point in full, scrolling if there are many. */
  public Banner show(Tone tone, List<String> points) {
    return show(tone, String.join("\n", points));
  }

  /** Shows while the data is stale, and hides otherwise. */
  public void showStaleness(Freshness freshness, Runnable retry) {
    if (freshness instanceof Freshness.Stale(var since, var cause)) {

      show(
          Tone.WARNING,
          "Stale since " + Ages.timeOfDay(since) + ". " + cause.getMessage(),
          Controls.button("Retry now", retry, Styles.SMALL));
    } else {
      hide();
    }
  }

  public void hide() {
    getChildren().clear();
    Controls.show(this, false);
  }
}
