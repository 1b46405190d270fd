package planescope.views.write;

import java.util.List;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.TextFlow;
import org.kordamp.ikonli.feather.Feather;
import planescope.edit.review.ObjectDiff;
import planescope.support.Words;
import planescope.views.common.Controls;
import planescope.views.common.Tone;

/** How an object changes: first by field, then what that causes, and then line by line. */
public final class ChangesView extends VBox {
  private static final int MAX_FIELDS = 50;
  private static final double MAX_FIELDS_HEIGHT = 160;
  private static final double MAX_NOTES_HEIGHT = 72;

  /** More than this may not all be in view, so the list says how long it is. */
  private static final int MAX_UNCOUNTED = 4;

  public ChangesView(String before, String after, ObjectDiff diff) {
    this(before, after, diff, List.of(), List.of());
  }

  ChangesView(
      String before, String after, ObjectDiff diff, List<String> effects, List<String> notes) {
    Controls.style(this, ChangesView.class, "write.css");
    getStyleClass().add("changes");
    Controls.grow(this);
    if (!diff.fields().isEmpty()) {
      getChildren().add(Controls.scrolling(fields(diff.fields()), MAX_FIELDS_HEIGHT));
    }
    // Outside the list, so that no number of changes can push an effect out of view.
    for (var effect : effects) {
      var line = Controls.wrapped(effect, "strong", "change-effect");
      line.setGraphic(Tone.INFO.icon(Feather.ZAP));
      getChildren().add(line);
    }
    if (!notes.isEmpty()) {
      var text = Controls.copyable(String.join("\n", notes), Integer.MAX_VALUE, "muted");
      getChildren().add(Controls.scrolling(text, MAX_NOTES_HEIGHT));
    }
    var lines = Controls.grow(new DiffView(before, after, diff.lines()));
    if (!diff.lines().equals(diff.unfolded())) {
      var unfold = new CheckBox("Unfold annotations");
      unfold
          .selectedProperty()
          .addListener((_, _, on) -> lines.show(on ? diff.unfolded() : diff.lines()));
      lines.addToHead(unfold);
    }
    getChildren().add(lines);
  }

  private static Region fields(List<ObjectDiff.Field> fields) {
    var list = Controls.column("changed-fields");
    list.setId("changed-fields");
    if (fields.size() > MAX_UNCOUNTED) {
      list.getChildren().add(Controls.label(Words.count(fields.size(), "changed field"), "strong"));
    }
    for (var field : fields.subList(0, Math.min(fields.size(), MAX_FIELDS))) {
      var line =
          new TextFlow(
              text(field.path() + "  ", "field-path"), text(field.summary(), "field-summary"));
      if (field.byServer()) {
        line.getChildren().add(text("   by the server", "field-author"));
      }
      line.setAccessibleText(field + (field.byServer() ? ", by the server" : ""));
      line.setMinHeight(USE_PREF_SIZE);
      list.getChildren().add(line);
    }
    if (fields.size() > MAX_FIELDS) {
      list.getChildren()
          .add(
              Controls.wrapped(
                  "The diff below has "
                      + Words.count(fields.size() - (long) MAX_FIELDS, "more field")
                      + ".",
                  "muted"));
    }
    return list;
  }

  private static javafx.scene.text.Text text(String content, String style) {
    var text = new javafx.scene.text.Text(content);
    text.getStyleClass().add(style);
    return text;
  }
}
