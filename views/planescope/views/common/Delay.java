package planescope.views.common;

import java.time.Duration;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;

/** Runs an action once its trigger has been quiet for a while. */
public final class Delay {
  private final PauseTransition pause;

  public Delay(Duration quiet, Runnable action) {
    pause = new PauseTransition(javafx.util.Duration.millis((double) quiet.toMillis()));
    pause.setOnFinished(_ -> action.run());
  }

  public void restart() {
    pause.playFromStart();
  }

  /** Starts the wait unless it is running, so that a steady stream of triggers can't put it off. */
  public void start() {
    if (pause.getStatus() != Animation.Status.RUNNING) {
      restart();
    }
  }

  public void cancel() {
    pause.stop();
  }
}
