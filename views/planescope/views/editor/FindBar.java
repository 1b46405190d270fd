package planescope.views.editor;

import static java.util.Objects.requireNonNullElse;

import atlantafx.base.theme.Styles;
import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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

/** Finds and replaces plain text, or an RE2 pattern, which can't hang the window. */
final class FindBar extends WrappingRow {
  private static final int MAX_HITS_DRAWN = 2000;

  private final YamlArea area;
  private final Highlighter highlighter;
  private final TextField find = Controls.field("find", "Find", "Find");
  private final TextField replacement = Controls.field("replace", "Replace with", "Replace with");
  private final ToggleButton matchCase = new ToggleButton("Aa");
  private final ToggleButton asPattern = new ToggleButton(".*");
  private final Label count = Controls.label("", "muted", "find-count");
  private List<Span> hits = List.of();

  FindBar(YamlArea area, Highlighter highlighter) {
    super("find-bar");
    this.area = area;
    this.highlighter = highlighter;

    Controls.name(matchCase, "Match case");
    matchCase.getStyleClass().add(Styles.SMALL);
    Controls.name(asPattern, "Regular expression");
    asPattern.getStyleClass().add(Styles.SMALL);
    asPattern.selectedProperty().addListener((_, _, _) -> searchFromCaret());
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
            Controls.unshrinkable(asPattern),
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
    var found = new ArrayList<Span>();
    var match = active ? matcher().orElse(null) : null;
    while (match != null && match.find()) {
      found.add(new Span(match.start(), match.end()));
    }
    hits = found;
    highlighter.decorate(
        "find",
        hits.stream().limit(MAX_HITS_DRAWN).map(hit -> new Decoration(hit, "find-hit")).toList());
    count.setText(
        !active
            ? ""
            : match == null
                ? "Not a pattern"
                : hits.isEmpty() ? "No match" : Words.number(hits.size()) + " found");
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
      area.replaceSelection(
          edits()
              .get(hits.indexOf(new Span(selection.getStart(), selection.getEnd())))
              .replacement());
    }
    step(true);
  }

  /** One edit over the whole stretch, so that one undo takes it back. */
  private void replaceAll() {
    if (!hits.isEmpty()) {
      var text = area.getText();
      int start = hits.getFirst().start();
      int end = hits.getLast().end();
      var replaced = TextEdit.applyAll(text, edits());
      area.getUndoManager().preventMerge();
      area.replaceText(
          start, end, replaced.substring(start, replaced.length() - (text.length() - end)));
    }
  }

  /** Empty while the pattern is half typed. */
  private Optional<Matcher> matcher() {
    try {
      return Optional.of(
          Pattern.compile(
                  asPattern.isSelected() ? find.getText() : Pattern.quote(find.getText()),
                  Pattern.MULTILINE | (matchCase.isSelected() ? 0 : Pattern.CASE_INSENSITIVE))
              .matcher(area.getText()));
    } catch (PatternSyntaxException _) {
      return Optional.empty();
    }
  }

  /** One for each hit. With a pattern, $1 to $9 stand for its groups. */
  private List<TextEdit> edits() {
    var edits = new ArrayList<TextEdit>();
    var match = matcher().orElseThrow();
    var parts = replacement.getText().split("(?=\\$\\d)|(?<=\\$\\d)", -1);
    while (match.find()) {
      var text = new StringBuilder();
      for (var part : parts) {
        int group =
            asPattern.isSelected() && part.matches("\\$\\d")
                ? part.charAt(1) - '0'
                : Integer.MAX_VALUE;
        text.append(
            group <= match.groupCount() ? requireNonNullElse(match.group(group), "") : part);
      }
      edits.add(new TextEdit(new Span(match.start(), match.end()), text.toString()));
    }
    return edits;
  }
}
