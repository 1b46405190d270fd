package planescope.views.editor;

import java.text.BreakIterator;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import javafx.scene.input.Clipboard;
import org.fxmisc.richtext.StyledTextArea;
import org.fxmisc.richtext.TextExt;
import org.fxmisc.richtext.model.TwoDimensional;
import planescope.edit.assist.Pasting;
import planescope.support.Words;

/**
 * The text control. Of a very long line it draws only the start, since laying out a megabyte takes
 * seconds for every key. The document keeps all of it.
 */
final class YamlArea extends StyledTextArea<Collection<String>, Collection<String>> {
  /**
   * What is cut must be the last stretch of its line, or the caret would be drawn in the wrong
   * place.
   */
  static final int MAX_STRETCH = 5000;

  static final int USUAL_FONT_SIZE = 13;

  private static final List<String> HIDDEN = List.of("hidden");

  /** JetBrains Mono's characters are this wide, as a share of the font's size. */
  private static final double CHAR_WIDTH = 0.6;

  /** The document in one piece. Walking its paragraphs takes as long as all the rest of a key. */
  private final StringBuilder flat = new StringBuilder();

  private int fontSize = USUAL_FONT_SIZE;

  YamlArea() {
    // RichTextFX gives no height to a paragraph that is not visible.
    super(
        List.of(),
        (line, styles) -> {
          line.setVisible(styles.isEmpty());
          line.setPrefWidth(styles.isEmpty() ? USE_COMPUTED_SIZE : 0);
        },
        List.of(),
        YamlArea::draw,
        false);
    getStyleClass().add("code-area");
    // The first subscriber, so that all others find it current.
    multiPlainChanges()
        .subscribe(
            changes ->
                changes.forEach(
                    change ->
                        flat.replace(
                            change.getPosition(), change.getRemovalEnd(), change.getInserted())));
  }

  boolean holds(String text) {
    return text.contentEquals(flat);
  }

  int fontSize() {
    return fontSize;
  }

  void setFontSize(int size) {
    fontSize = Math.clamp(size, 9, 28);
    setStyle("-fx-font-size: " + fontSize + "px");
  }

  double charWidth() {
    return fontSize * CHAR_WIDTH;
  }

  boolean isHidden(int line) {
    return !getParagraph(line).getParagraphStyle().isEmpty();
  }

  void setHidden(int line, boolean hidden) {
    setParagraphStyle(line, hidden ? HIDDEN : List.of());
  }

  /** The inherited one joins the whole document for every key. */
  @Override
  public void deletePreviousChar() {
    int column = getCaretColumn();
    int length = column == 0 ? 1 : column - characters().preceding(column);
    deleteText(Math.max(0, getCaretPosition() - length), getCaretPosition());
  }

  @Override
  public void deleteNextChar() {
    int column = getCaretColumn();
    int length =
        column == getParagraphLength(getCurrentParagraph())
            ? 1
            : characters().following(column) - column;
    deleteText(getCaretPosition(), Math.min(getLength(), getCaretPosition() + length));
  }

  @Override
  public void paste() {
    var clipboard = Clipboard.getSystemClipboard();
    if (clipboard.hasString()) {
      var start = offsetToPosition(getSelection().getStart(), TwoDimensional.Bias.Forward);
      getUndoManager().preventMerge();
      replaceSelection(
          Pasting.fitted(
              clipboard.getString(), getText(start.getMajor()).substring(0, start.getMinor())));
    }
  }

  /** A selection that ends at the start of a line does not take in that line. */
  IntStream selectedLines() {
    int first = offsetToPosition(getSelection().getStart(), TwoDimensional.Bias.Forward).getMajor();
    var end = offsetToPosition(getSelection().getEnd(), TwoDimensional.Bias.Forward);
    return IntStream.rangeClosed(
        first, end.getMinor() == 0 && end.getMajor() > first ? end.getMajor() - 1 : end.getMajor());
  }

  private BreakIterator characters() {
    var characters = BreakIterator.getCharacterInstance(Locale.ROOT);
    characters.setText(getText(getCurrentParagraph()));
    return characters;
  }

  private static void draw(TextExt stretch, Collection<String> styles) {
    stretch.getStyleClass().addAll(styles);
    var text = stretch.getText();
    if (text.length() > MAX_STRETCH + 100) {
      stretch.setText(
          text.substring(0, MAX_STRETCH)
              + " … and "
              + Words.count(text.length() - MAX_STRETCH, "more character"));
    }
  }
}
