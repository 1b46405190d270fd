package planescope.views;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.testing.App;
import planescope.validation.cel.Evaluation;

class WarmUpTest {
  @TempDir Path home;

  @Test
  void leavesTheWindowAndTheKeyboardAsTheyWere() {
    try (var app = new App(home, "--sample")) {
      app.sees("22 planes").press(KeyCode.SHORTCUT, KeyCode.K).type("pay");
      App.doOnFx(
          () -> {
            var scene = app.stage().getScene();
            var layers = List.copyOf(scene.getRoot().getChildrenUnmodifiable());
            var focused = scene.getFocusOwner();
            var warmUp = new WarmUp(app.stage(), app.workbench());
            assertThat(warmUp.rows().rows()).isNotEmpty();
            warmUp.table();
            warmUp.editor();
            assertThat(scene.getRoot().getChildrenUnmodifiable()).containsExactlyElementsOf(layers);
            assertThat(scene.getFocusOwner()).isSameAs(focused);
          });
      assertThat(WarmUp.rule()).isEqualTo(new Evaluation.Value(true));
    }
  }
}
