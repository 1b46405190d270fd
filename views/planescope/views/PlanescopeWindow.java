package planescope.views;

import static java.util.Objects.requireNonNullElse;

import java.util.concurrent.CompletableFuture;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import planescope.views.shell.Shell;
import planescope.workbench.Workbench;

/** Starts JavaFX and shows the window. */
public final class PlanescopeWindow {
  /** Held, because a logger that is collected forgets its level. */
  private static final Logger TOOLKIT_LOG = Logger.getLogger("javafx");

  /** The toolkit could not start. */
  public static final class CannotOpen extends RuntimeException {
    CannotOpen(String reason) {
      super("the window can't open: " + reason);
    }
  }

  private PlanescopeWindow() {}

  /** Returns when the user has closed the window. */
  public static void run(Workbench workbench) {
    // JavaFX warns on every start from the class path, where it works all the same.
    TOOLKIT_LOG.setLevel(Level.SEVERE);
    var closed = new CompletableFuture<Boolean>();
    try {
      Platform.startup(
          () -> {
            try {
              var stage = new Stage();
              new Shell(stage, workbench).show();
              stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, _ -> closed.complete(true));
            } catch (RuntimeException | LinkageError e) {
              closed.completeExceptionally(e);
            }
          });
      closed.join();
    } catch (RuntimeException | LinkageError e) {
      var cause = e.getCause() == null ? e : e.getCause();
      throw new CannotOpen(requireNonNullElse(cause.getMessage(), cause.toString()));
    }
  }
}
