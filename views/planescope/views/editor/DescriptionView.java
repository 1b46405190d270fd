package planescope.views.editor;

import java.util.List;
import java.util.Locale;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import planescope.edit.assist.Paragraph;
import planescope.support.Words;
import planescope.views.common.Command;
import planescope.views.common.Controls;

/** A field's description, set as paragraphs and code. Its menu copies all of it. */
final class DescriptionView extends VBox {
  /** {@code most} cuts the text short. */
  DescriptionView(String description, int most) {
    getStyleClass().add("description");
    int left = most;
    for (var paragraph : Paragraph.of(description)) {
      var flow = new TextFlow();
      flow.getStyleClass().add(paragraph.style().name().toLowerCase(Locale.ROOT) + "-paragraph");
      for (var run : paragraph.runs()) {
        if (left > 0) {
          var text = new Text(Words.shorten(run.text(), Math.max(left, 24)));
          text.getStyleClass().add(run.isCode() ? "code-run" : "plain-run");
          flow.getChildren().add(text);
          left -= run.text().length();
        }
      }
      if (!flow.getChildren().isEmpty()) {
        getChildren()
            .add(
                paragraph.style() == Paragraph.Style.BULLET
                    ? Controls.row(
                        "bullet", Controls.unshrinkable(Controls.label("•")), Controls.grow(flow))
                    : flow);
      }
    }
    setOnContextMenuRequested(
        request ->
            Controls.showMenu(this, List.of(Command.of("Copy", () -> Controls.copy(description)))));
  }
}
