package planescope.views.editor;

import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.scene.control.ContextMenu;
import javafx.scene.layout.VBox;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.util.UndoUtils;
import org.fxmisc.undo.UndoManagerFactory;
import planescope.edit.Marker;
import planescope.edit.TextEdit;
import planescope.views.common.Command;
import planescope.views.common.Controls;

/** A code area with YAML colours, line numbers, problem marks, find and undo. */
public final class YamlEditor extends VBox implements TextBuffer {
  private static final int UNDO_STEPS = 1000;

  private final CodeArea area = new CodeArea();
  private final Highlighter highlighter = new Highlighter(area);
  private final Gutter gutter = new Gutter(area);
  private final FindBar findBar = new FindBar(area, highlighter);

  public YamlEditor() {
    Controls.style(this, YamlEditor.class, "editor.css");
    area.setId("yaml");
    area.setAccessibleText("YAML editor");
    area.setParagraphGraphicFactory(gutter);
    area.setUndoManager(
        UndoUtils.plainTextUndoManager(
            area, UndoManagerFactory.fixedSizeHistoryFactory(UNDO_STEPS)));
    area.setContextMenu(
        new ContextMenu(
            Controls.item("Cut", () -> ifEditable(area::cut)),
            Controls.item("Copy", area::copy),
            Controls.item("Paste", () -> ifEditable(area::paste)),
            Controls.item("Select all", area::selectAll)));
    Indenting.install(area);
    setMinHeight(0);
    getChildren().addAll(findBar, Controls.grow(new VirtualizedScrollPane<>(area)));
  }

  private void ifEditable(Runnable action) {
    if (area.isEditable()) {
      action.run();
    }
  }

  public BooleanProperty editableProperty() {
    return area.editableProperty();
  }

  public List<Command> commands() {
    return List.of(
        Command.of("Find in YAML", "Shortcut+F", () -> findBar.open(false)),
        Command.of("Replace in YAML", "Shortcut+R", () -> findBar.open(true)));
  }

  public void mark(List<Marker> markers) {
    gutter.mark(markers);
    highlighter.decorate(
        "problems",
        markers.stream()
            .map(
                marker ->
                    new Decoration(
                        marker.span(), marker.problem().isError() ? "error-mark" : "warning-mark"))
            .toList());
  }

  /** Puts the caret at an offset, scrolls to it and takes the keyboard. */
  public void goTo(int offset) {
    area.moveTo(Math.min(offset, area.getLength()));
    area.requestFollowCaret();
    focus();
  }

  public int caret() {
    return area.getCaretPosition();
  }

  public void focus() {
    area.requestFocus();
  }

  @Override
  public String text() {
    return area.getText();
  }

  @Override
  public boolean holds(String other) {
    return area.getLength() == other.length() && area.getText().equals(other);
  }

  @Override
  public Supplier<String> snapshot() {
    return area.getContent().snapshot()::getText;
  }

  @Override
  public void apply(List<TextEdit> edits) {
    if (edits.isEmpty()) {
      return;
    }
    boolean wasEmpty = area.getLength() == 0;
    var change = area.createMultiChange(edits.size());
    edits.stream()
        .sorted(Comparator.comparingInt(edit -> -edit.span().start()))
        .forEach(
            edit ->
                change.replaceTextAbsolutely(
                    edit.span().start(), edit.span().end(), edit.replacement()));
    area.getUndoManager().preventMerge();
    change.commit();
    area.getUndoManager().preventMerge();
    if (wasEmpty) {
      area.moveTo(0);
      area.showParagraphAtTop(0);
    }
  }

  @Override
  public void forgetHistory() {
    area.getUndoManager().forgetHistory();
  }

  @Override
  public boolean canRedo() {
    return area.isRedoAvailable();
  }

  @Override
  public void onChange(Runnable listener) {
    area.multiPlainChanges().subscribe(_ -> listener.run());
  }

  public void close() {
    highlighter.close();
    area.dispose();
  }
}
