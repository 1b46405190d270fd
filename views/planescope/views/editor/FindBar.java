package planescope.views.editor;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.kordamp.ikonli.feather.Feather;
import planescope.edit.TextEdit;
import planescope.support.Words;
import planescope.views.common.Controls;
import planescope.views.common.WrappingRow;
import planescope.yaml.Span;

/** Finds and replaces plain text. */
final class FindBar extends WrappingRow {
  private static final int MAX_HITS_DRAWN = 2000;

  private final YamlArea area;
  private final Highlighter highlighter;
  private final TextField find = Controls.field("find", "Find", "Find");
  private final TextField replacement = Controls.field("replace", "Replace with", "Replace with");
  private final ToggleButton matchCase = new ToggleButton("Aa");
  private final Label count = Controls.label("", "muted", "find-count");
  private List<Span> hits = List.of();

  FindBar(YamlArea area, Highlighter highlighter) {
    super("find-bar");
    this.area = area;
    this.highlighter = highlighter;

    Controls.name(matchCase, "Match case");
    matchCase.getStyleClass().add(Styles.SMALL);
    var replacing =
        Controls.row(
            "replacing",
            replacement,
            Controls.button("Replace", this::replaceOne, Styles.SMALL),
            Controls.button("Replace all", this::replaceAll, Styles.SMALL));
    replacing.disableProperty().bind(area.editableProperty().not());
    getChildren()
        .addAll(
            find,
            Controls.unshrinkable(matchCase),
            Controls.iconButton("Previous match", Feather.ARROW_UP, () -> step(false)),
            Controls.iconButton("Next match", Feather.ARROW_DOWN, () -> step(true)),
            count,
            replacing,
            Controls.spacer(),
            Controls.iconButton("Close find", Feather.X, this::close));
    Controls.show(this, false);

    find.textProperty().addListener((_, _, _) -> searchFromCaret());
    matchCase.selectedProperty().addListener((_, _, _) -> searchFromCaret());

    area.multiPlainChanges().subscribe(_ -> search());
    find.setOnKeyPressed(
        key -> {
          if (key.getCode() == KeyCode.ENTER) {
            step(!key.isShiftDown());
          }
        });
    replacement.setOnAction(_ -> replaceOne());
    addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (key.getCode() == KeyCode.ESCAPE) {
            key.consume();
            close();
          }
        });
  }

  void open(boolean toReplace) {
    Controls.show(this, true);
    var selected = area.getSelectedText();
    if (!selected.isEmpty() && !selected.contains("\n")) {
      find.setText(selected);
    }
    search();
    var field = toReplace && !find.getText().isEmpty() && area.isEditable() ? replacement : find;
    field.requestFocus();
    field.selectAll();
  }

  private void close() {
    Controls.show(this, false);
    search();
    area.requestFocus();
  }

  private void searchFromCaret() {
    search();
    select(
        hits.stream()
            .filter(hit -> hit.start() >= area.getSelection().getStart())
            .findFirst()
            .or(() -> hits.stream().findFirst()));
  }

  private void search() {
    boolean active = isVisible() && !find.getText().isEmpty();
    if (!active && hits.isEmpty()) {
      count.setText("");
      return;
    }
    int flags =
        Pattern.LITERAL
            | (matchCase.isSelected() ? 0 : Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    hits =
        active
            ? Pattern.compile(find.getText(), flags)
                .matcher(area.getText())
                .results()
                .map(hit -> new Span(hit.start(), hit.end()))
                .toList()
            : List.of();
    highlighter.decorate(
        "find",
        hits.stream().limit(MAX_HITS_DRAWN).map(hit -> new Decoration(hit, "find-hit")).toList());
    count.setText(
        !active ? "" : hits.isEmpty() ? "No match" : Words.number(hits.size()) + " found");
  }

  private void step(boolean forward) {
    var selection = area.getSelection();
    var ordered = forward ? hits : hits.reversed();
    select(
        ordered.stream()
            .filter(
                hit ->
                    forward ? hit.start() >= selection.getEnd() : hit.end() <= selection.getStart())
            .findFirst()
            .or(() -> ordered.stream().findFirst()));
  }

  private void select(Optional<Span> hit) {
    hit.ifPresent(
        span -> {
          area.selectRange(span.start(), span.end());
          area.requestFollowCaret();
          count.setText(Words.number(hits.indexOf(span) + 1L) + " of " + Words.number(hits.size()));
        });
  }

  private void replaceOne() {
    var selection = area.getSelection();
    if (hits.contains(new Span(selection.getStart(), selection.getEnd()))) {
      area.getUndoManager().preventMerge();
      area.replaceSelection(replacement.getText());
    }
    step(true);
  }

  /** One edit over the whole stretch, so that one undo takes it back. */
  private void replaceAll() {
    if (!hits.isEmpty()) {
      var text = area.getText();
      int start = hits.getFirst().start();
      int end = hits.getLast().end();
      var replaced =
          TextEdit.applyAll(
              text, hits.stream().map(hit -> new TextEdit(hit, replacement.getText())).toList());
      area.getUndoManager().preventMerge();
      area.replaceText(
          start, end, replaced.substring(start, replaced.length() - (text.length() - end)));
    }
  }
}
