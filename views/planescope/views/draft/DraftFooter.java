package planescope.views.draft;

import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planescope.edit.draft.DraftChecker;
import planescope.edit.draft.SchemaState;
import planescope.model.FieldPath;
import planescope.views.common.Controls;
import planescope.views.common.Tone;
import planescope.views.editor.YamlEditor;

/** Below the editor: the path of the caret, what the text is checked against, and the buttons. */
final class DraftFooter extends HBox {
  private static final int MAX_CRUMBS = 5;

  private final YamlEditor editor;
  private final HBox crumbs = Controls.row("path");
  private final Hyperlink source;

  DraftFooter(YamlEditor editor, DraftChecker checker, Node... actions) {
    this.editor = editor;
    this.source =
        Controls.link(
            "",
            () ->
                checker
                    .schema()
                    .get()
                    .known()
                    .ifPresentOrElse(_ -> editor.togglePanel(), checker::reloadSchema));
    getStyleClass().addAll("row", "draft-footer");
    crumbs.setId("path");
    crumbs.setMinWidth(0);
    source.getStyleClass().add("schema-source");
    getChildren().addAll(crumbs, Controls.spacer(), source);
    getChildren().addAll(actions);
    editor.pathProperty().subscribe(this::showPath);
    checker.schema().subscribe(this::showSource);
  }

  private void showPath(FieldPath path) {
    crumbs.getChildren().clear();
    var steps = path.steps();
    if (steps.size() > MAX_CRUMBS) {
      crumbs.getChildren().add(Controls.unshrinkable(Controls.label("…", "muted")));
    }
    for (int i = Math.max(0, steps.size() - MAX_CRUMBS); i < steps.size(); i++) {
      var target = new FieldPath(steps.subList(0, i + 1));
      if (i > 0) {
        crumbs.getChildren().add(new FontIcon(Feather.CHEVRON_RIGHT));
      }
      var crumb = Controls.link(steps.get(i).name(), () -> editor.goTo(target));
      crumb.setFocusTraversable(false);
      crumbs.getChildren().add(crumb);
    }
  }

  private void showSource(SchemaState state) {
    source.setText(
        switch (state) {
          case SchemaState.Loading _ -> "Loading the schema…";
          case SchemaState.Known(var schema) -> "Schema: " + schema.source();
          case SchemaState.Missing(var why) -> "Unchecked: " + why;
        });
    source.setGraphic(state instanceof SchemaState.Missing ? Tone.WARNING.icon() : null);
    source.setTooltip(
        new Tooltip(
            source.getText()
                + (state instanceof SchemaState.Known
                    ? "\nClick to show or hide the field panel."
                    : "\nClick to look again.")));
  }
}
