package planescope.views.common;

import java.time.Duration;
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

  public void cancel() {
    pause.stop();
  }
}
