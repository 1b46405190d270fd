package planescope.views.common;

import java.util.Locale;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planescope.model.Health;
import planescope.model.Problem;

/** A kind of state. Java names it; the stylesheets colour it. */
public enum Tone {
  GOOD(Feather.CHECK_CIRCLE),
  NEUTRAL(Feather.MINUS_CIRCLE),
  PAUSED(Feather.PAUSE_CIRCLE),
  BUSY(Feather.CLOCK),
  INFO(Feather.INFO),
  WARNING(Feather.ALERT_TRIANGLE),
  DANGER(Feather.X_CIRCLE);

  private final Feather icon;

  @SuppressWarnings("ImmutableEnumChecker") // A pseudo-class is only a name.
  private final PseudoClass pseudoClass =
      PseudoClass.getPseudoClass("tone-" + name().toLowerCase(Locale.ROOT));

  Tone(Feather icon) {
    this.icon = icon;
  }

  public static Tone of(Health.Level level) {
    return switch (level) {
      case GOOD -> GOOD;
      case NEUTRAL -> NEUTRAL;
      case PAUSED -> PAUSED;
      case BUSY -> BUSY;
      case WARNING -> WARNING;
      case ERROR -> DANGER;
    };
  }

  public static Label badge(Health health) {
    return of(health.level()).badge(health.word());
  }

  public static Tone of(Problem.Severity severity) {
    return switch (severity) {
      case ERROR -> DANGER;
      case WARNING -> WARNING;
      case INFO -> INFO;
    };
  }

  public FontIcon icon() {
    return icon(icon);
  }

  public FontIcon icon(Ikon other) {
    var node = new FontIcon(other);
    node.getStyleClass().add("toned");
    applyTo(node);
    return node;
  }

  public void applyTo(Node node) {
    for (var tone : values()) {
      node.pseudoClassStateChanged(tone.pseudoClass, tone == this);
    }
  }

  /** A state as an icon and a word. */
  public Label badge(String word) {
    return badge(word, icon);
  }

  public Label badge(String word, Ikon other) {
    var badge = Controls.unshrinkable(Controls.label(word, "badge"));
    badge.setGraphic(icon(other));
    applyTo(badge);
    return badge;
  }
}
