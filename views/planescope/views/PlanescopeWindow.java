package planescope.views;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;
import planescope.nav.Place;
import planescope.plane.PlanePath;
import planescope.views.shell.Shell;
import planescope.workbench.Workbench;

/** Starts JavaFX and shows the window. */
public final class PlanescopeWindow {
  /** The toolkit could not start. */
  public static final class CannotOpen extends RuntimeException {
    CannotOpen(String reason) {
      super("the window can't open: " + reason);
    }
  }

  private @Nullable CompletableFuture<Boolean> toolkit;

  /** Starts JavaFX in the background, so that the caller can get a workbench ready meanwhile. */
  public void prepare() {
    if (toolkit == null) {
      toolkit = Planescope.startInBackground();
    }
  }

  /** Returns when the user has quit, and closes the workbench. */
  public void run(Workbench workbench) {
    prepare();
    showInTurn(workbench, requireNonNull(toolkit));
  }

  /** Shows one window after another, for as long as the user switches sources. */
  static void showInTurn(Workbench first, CompletableFuture<?> toolkit) {
    for (var next = Optional.of(first); next.isPresent(); ) {
      var workbench = next.get();
      boolean switches;
      try (workbench) {
        surveyFiles(workbench);
        switches = toolkit.thenComposeAsync(_ -> show(workbench), Platform::runLater).join();
      } catch (CompletionException e) {
        var cause = requireNonNullElse(e.getCause(), e);
        throw new CannotOpen(requireNonNullElse(cause.getMessage(), cause.toString()));
      }
      next = workbench.other().filter(_ -> switches).map(other -> other.open().get());
    }
  }

  /**
   * Files are read while the window is built. A server is dialled only once there is a window for
   * its login.
   */
  private static void surveyFiles(Workbench workbench) {
    var source = workbench.planes().source();
    var visit = workbench.settings().current().visit(source.key());
    // Whatever else opens first starts what it needs itself.
    boolean opensOverview =
        workbench.start().isEmpty()
            && workbench.files().start().isEmpty()
            && visit.tabs().stream()
                .skip(Math.max(0, visit.selectedTab()))
                .limit(1)
                .allMatch(tab -> tab.toPlace() instanceof Place.Overview);
    for (var root : source.contents().roots()) {
      if (opensOverview && !root.origin().isServer()) {
        workbench.monitor().focusOn(PlanePath.of(root.name()));
      }
    }
  }

  private static CompletableFuture<Boolean> show(Workbench workbench) {
    var closed = new CompletableFuture<Boolean>();
    var stage = new Stage();
    var shell = new Shell(stage, workbench, Features.all());
    shell.show();
    new WarmUp(stage, workbench).start();
    stage.addEventHandler(
        WindowEvent.WINDOW_HIDDEN, _ -> closed.complete(shell.wantsOtherSource()));
    return closed;
  }
}
