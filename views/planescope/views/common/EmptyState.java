package planescope.views.common;

import java.util.Arrays;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.ProgressIndicator;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import planescope.plane.PlaneException;
import planescope.support.Words;

/** Stands in for content that is loading, empty or out of reach, and says what to do next. */
public final class EmptyState extends VBox {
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
    var spinner = new ProgressIndicator();
    spinner.setMaxSize(28, 28);
    return new EmptyState(spinner, what);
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
