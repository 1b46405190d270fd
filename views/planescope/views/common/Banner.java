package planescope.views.common;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import planescope.model.Ages;
import planescope.plane.Freshness;

/** A line above content that says something is unusual. It takes no room while it has nothing. */
public final class Banner extends HBox {
  private static final int LONGEST_TEXT = 420;
  private static final double MOST_HEIGHT = 100;

  public Banner() {
    getStyleClass().addAll("row", "banner");
    setMinHeight(USE_PREF_SIZE);
    hide();
  }

  public Banner show(Tone tone, String text, Node... actions) {
    var message = Controls.grow(Controls.copyable(text, LONGEST_TEXT));
    message.setMaxWidth(Double.MAX_VALUE);

    if (text.length() > LONGEST_TEXT) {
      message.setTooltip(Controls.tooltip(text));
    }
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
    var text = Controls.copyable(String.join("\n", points), Integer.MAX_VALUE);
    var scroller = Controls.grow(Controls.scrolling(text, MOST_HEIGHT));
    tone.applyTo(this);
    getChildren().setAll(tone.icon(), scroller);
    Controls.show(this, true);
    return this;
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
