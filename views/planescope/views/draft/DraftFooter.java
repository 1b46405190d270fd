package planescope.views.draft;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import planescope.edit.draft.DraftChecker;
import planescope.edit.draft.SchemaState;
import planescope.model.FieldPath;
import planescope.views.common.Controls;
import planescope.views.common.Crumbs;
import planescope.views.common.Tone;
import planescope.views.editor.YamlEditor;

/** Below the editor: the path of the caret, what the text is checked against, and the buttons. */
final class DraftFooter extends HBox {
  private static final int MAX_CRUMBS = 5;

  private final Crumbs<FieldPath> crumbs;
  private final Hyperlink source;
  private final DraftChecker checker;

  DraftFooter(YamlEditor editor, DraftChecker checker, Node... actions) {
    this.checker = checker;
    this.crumbs = new Crumbs<>(path -> path.isRoot() ? "…" : path.names().getLast(), editor::goTo);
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
    crumbs.getStyleClass().add("path");
    source.getStyleClass().add("schema-source");
    var position = editor.newPositionLabel();
    getChildren().addAll(position, crumbs, Controls.spacer(), source);
    getChildren().addAll(actions);
    editor.pathProperty().subscribe(this::showPath);
    checker.schema().subscribe(this::showSource);
  }

  private void showPath(FieldPath path) {
    var shown = new ArrayList<FieldPath>();
    for (var step = path; !step.isRoot(); step = step.parent()) {
      if (shown.size() == MAX_CRUMBS) {
        shown.addFirst(FieldPath.ROOT);
        break;
      }
      shown.addFirst(step);
    }
    crumbs.show(shown);
  }

  private void showSource(SchemaState state) {
    source.setText(
        switch (state) {
          case SchemaState.Loading _ -> "Loading the schema…";
          case SchemaState.Known(var schema) ->
              (schema.isComplete() ? "Checked in full: " : "Checked by schema only: ")
                  + schema.source();
          case SchemaState.Missing(var why) -> "Unchecked: " + why;
        });
    source.setGraphic(state instanceof SchemaState.Missing ? Tone.WARNING.icon() : null);
    var hint =
        state instanceof SchemaState.Known
            ? "Click to show or hide the field panel."
            : "Click to reload the schema.";
    var tooltip = new Tooltip();
    tooltip.setOnShowing(
        _ ->
            tooltip.setText(
                Stream.of(List.of(source.getText()), checker.unreadPolicies(), List.of(hint))
                    .flatMap(List::stream)
                    .collect(joining("\n"))));
    source.setTooltip(tooltip);
  }
}
