package planescope.views.shell;

import javafx.stage.Stage;
import planescope.settings.Settings;
import planescope.settings.SettingsFile;

/** Puts the window where it was last time, and remembers where it is. */
final class WindowFrame {
  static final double USUAL_WIDTH = 1280;
  static final double USUAL_HEIGHT = 800;

  private WindowFrame() {}

  static void restore(Stage stage, Settings.Frame frame) {
    var page = javafx.stage.Screen.getPrimary().getVisualBounds();
    stage.setMinWidth(640);
    stage.setMinHeight(600);
    stage.setWidth(frame.width() > 0 ? frame.width() : Math.min(USUAL_WIDTH, page.getWidth()));
    stage.setHeight(frame.width() > 0 ? frame.height() : Math.min(USUAL_HEIGHT, page.getHeight()));
    // A monitor that has been unplugged must not take the title bar with it.
    if (frame.width() > 0
        && !javafx.stage.Screen.getScreensForRectangle(frame.x(), frame.y(), frame.width(), 40)
            .isEmpty()) {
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
