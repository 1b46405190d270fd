package planescope.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.views.common.Overlay;

/** The tests' own eyes: text that a person could not read must not pass. */
class VisibleTextTest {
  @TempDir Path home;

  @Test
  void textThatIsCutOffScrolledAwayOrCoveredIsNotSeen() {
    try (var app = new App(home, "--sample")) {
      App.doOnFx(
          () -> {
            var narrow = new Label("its start is drawn, but never its end");
            narrow.setMaxWidth(150);
            var far = new VBox(new Label("far below"));
            far.setPadding(new Insets(400, 0, 0, 0));
            var scroller = new ScrollPane(far);
            scroller.setMaxHeight(100);
            var lid = new Region();
            lid.setStyle("-fx-background-color: white");
            var content =
                new VBox(
                    new Label("plain"),
                    narrow,
                    scroller,
                    new StackPane(new Label("under a lid"), lid));
            ((Overlay) app.stage().getScene().getRoot()).open(content, content, false);
          });

      assertThat(String.join("\n", app.sees("plain", "its start").visibleTexts()))
          .doesNotContain("its end", "far below", "under a lid");
      assertThat(app.texts()).contains("far below", "under a lid");
      app.scrollsTo("far below");
    }
  }
}
