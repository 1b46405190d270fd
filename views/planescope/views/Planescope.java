package planescope.views;

import java.util.concurrent.CompletableFuture;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.stage.Stage;
import planescope.support.Tasks;
import planescope.views.shell.Shell;

/** Starts JavaFX. Desktops match a window to its menu entry by this class's name. */
public final class Planescope extends Application {
  /** Held, because a logger that is collected forgets its level. */
  private static final Logger TOOLKIT_LOG = Logger.getLogger("javafx");

  private static final CompletableFuture<Boolean> STARTED = new CompletableFuture<>();

  /** JavaFX can start only once. */
  static CompletableFuture<Boolean> startInBackground() {
    Tasks.startBusy(
        "start JavaFX",
        () -> {
          try {
            // JavaFX warns on every start from the class path, where it works all the same.
            TOOLKIT_LOG.setLevel(Level.SEVERE);
            Platform.setImplicitExit(false);
            launch(Planescope.class);
          } catch (RuntimeException | Error e) {
            STARTED.completeExceptionally(e);
          }
        });
    return STARTED;
  }

  @Override
  public void start(Stage unused) {
    Shell.prepare();
    STARTED.complete(true);
  }
}
