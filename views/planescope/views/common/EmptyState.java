package planescope.views.common;

import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.ProgressIndicator;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import planescope.plane.PlaneException;
import planescope.support.Words;

/** Stands in for content that is loading, empty or out of reach, and says what to do next. */
public final class EmptyState extends VBox {
  private static final Duration BEFORE_SPINNER = Duration.ofMillis(400);

  private final HBox actions = Controls.row("notice-actions");

  public EmptyState(Node icon, String title, String... paragraphs) {
    getStyleClass().add("notice");
    setMinHeight(0);
    getChildren().addAll(icon, Controls.wrapped(title, "notice-title"));
    Arrays.stream(paragraphs)
        .filter(text -> !text.isEmpty())
        .forEach(
            text -> getChildren().add(Controls.wrapped(Words.shorten(text, 900), "notice-text")));
    getChildren().add(actions);
  }

  public static EmptyState loading(String what) {
    var place = new StackPane();
    place.getStyleClass().add("loading");
    place.setMinSize(28, 28);
    place.setMaxSize(28, 28);
    // Most waits are over sooner, and each turn of a spinner costs a frame.
    Fx.TASKS.after(
        BEFORE_SPINNER,
        () -> {
          if (place.getScene() != null) {
            place.getChildren().add(new ProgressIndicator());
          }
        });
    return new EmptyState(place, what);
  }

  /** {@code advice} replaces the usual advice unless it is empty. */
  public static EmptyState failed(PlaneException failure, String advice, Runnable retry) {
    var kind = FailureAdvice.of(failure);
    var tone = failure.is(PlaneException.Reason.FORBIDDEN) ? Tone.WARNING : Tone.DANGER;
    return new EmptyState(
            tone.icon(kind.icon()),
            kind.title(),
            failure.getMessage(),
            advice.isEmpty() ? kind.advice() : advice)
        .offering("Try again", retry);
  }

  public EmptyState offering(String label, Runnable action) {
    actions.getChildren().add(Controls.button(label, action));
    return this;
  }

  public EmptyState offering(Optional<Command> command) {
    command.ifPresent(offer -> offering(offer.title(), offer.action()));
    return this;
  }
}
