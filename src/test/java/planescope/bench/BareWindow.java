package planescope.bench;

import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.layout.Pane;
import javafx.stage.Stage;

/** An empty window, which says when it is on screen. */
public final class BareWindow {
  private BareWindow() {}

  public static void main(String[] args) {
    Platform.startup(
        () -> {
          var stage = new Stage();
          stage.setScene(new Scene(new Pane(), 1280, 720));
          stage.show();
        });
    IO.println(new Puppet().painted(() -> true).join());
  }
}
