package planescope.views.shell;

import javafx.geometry.Dimension2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import planescope.settings.Settings;
import planescope.settings.SettingsFile;

/** Puts the window where it was last time, and remembers where it is. */
final class WindowFrame {
  private static final double USUAL_WIDTH = 1280;
  private static final double USUAL_HEIGHT = 800;

  private WindowFrame() {}

  static Dimension2D sizeOf(Settings.Frame frame) {
    var page = Screen.getPrimary().getVisualBounds();
    return frame.width() > 0
        ? new Dimension2D(frame.width(), frame.height())
        : new Dimension2D(
            Math.min(USUAL_WIDTH, page.getWidth()), Math.min(USUAL_HEIGHT, page.getHeight()));
  }

  static void restore(Stage stage, Settings.Frame frame) {
    var page = Screen.getPrimary().getVisualBounds();
    stage.setMinWidth(640);
    stage.setMinHeight(600);
    stage.setWidth(sizeOf(frame).getWidth());
    stage.setHeight(sizeOf(frame).getHeight());
    // A monitor that has been unplugged must not take the title bar with it.
    if (frame.width() > 0
        && !Screen.getScreensForRectangle(frame.x(), frame.y(), frame.width(), 40).isEmpty()) {
      stage.setX(frame.x());
      stage.setY(frame.y());
    } else {
      // JavaFX's own centring can put the title bar above a screen that the window fills.
      stage.setX(page.getMinX() + Math.max(0, page.getWidth() - stage.getWidth()) / 2);
      stage.setY(page.getMinY() + Math.max(0, page.getHeight() - stage.getHeight()) / 2);
    }
    stage.setMaximized(frame.maximized());
  }

  static void remember(Stage stage, SettingsFile settings) {
    var before = settings.current().window();
    var frame =
        stage.isMaximized() || stage.isFullScreen() || stage.isIconified()
            ? new Settings.Frame(
                before.x(), before.y(), before.width(), before.height(), stage.isMaximized())
            : new Settings.Frame(
                stage.getX(), stage.getY(), stage.getWidth(), stage.getHeight(), false);
    settings.update(all -> all.with(frame));
  }
}
