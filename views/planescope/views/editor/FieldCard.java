package planescope.views.editor;

import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import planescope.edit.assist.FieldInfo;
import planescope.support.Words;
import planescope.views.common.Controls;
import planescope.views.common.Facts;
import planescope.views.common.Tone;

/** What the schema says about one field. The side panel and the hover both show it. */
final class FieldCard extends VBox {
  /** {@code longestText} cuts the description short. */
  FieldCard(FieldInfo field, int longestText) {
    getStyleClass().add("field-card");
    var name = field.path().isRoot() ? field.kind() : field.path().toString();
    getChildren()
        .addAll(
            Controls.wrapped(name, "mono"),
            Controls.wrapped(field.type() + (field.required() ? ", required" : ""), "muted"));
    field
        .lock()
        .ifPresent(
            why -> {
              var lock = Controls.wrapped(why);
              lock.setGraphic(Tone.WARNING.icon(Feather.LOCK));
              getChildren().add(lock);
            });
    if (!field.description().isEmpty()) {
      getChildren().add(new DescriptionView(field.description(), longestText));
    }
    if (!field.facts().isEmpty()) {
      var facts = new Facts();
      field.facts().forEach(facts::add);
      getChildren().add(facts);
    }
    if (!field.rules().isEmpty()) {
      getChildren().add(Controls.label("RULES", "caption"));
      for (var rule : field.rules()) {
        var box =
            Controls.column(
                "rule",
                Controls.copyable(
                    Words.oneLine(rule.expression()).strip(), longestText, "mono", "muted"));
        if (!rule.message().isBlank()) {
          box.getChildren().addFirst(Controls.wrapped(rule.message().strip()));
        }
        getChildren().add(box);
      }
    }
  }
}
