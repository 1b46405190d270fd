package planescope.views.editor;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.function.UnaryOperator;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.fxmisc.richtext.model.TwoDimensional;
import planescope.yaml.LineShape;

/** Enter keeps the indentation, and Tab indents with spaces, since YAML allows no tabs. */
final class Indenting {
  private static final String STEP = "  ";
  private final YamlArea area;

  private Indenting(YamlArea area) {
    this.area = area;
  }

  static void install(YamlArea area) {
    area.addEventFilter(KeyEvent.KEY_PRESSED, new Indenting(area)::onKey);
  }

  private void onKey(KeyEvent key) {
    if (!area.isEditable() || key.isAltDown() || key.isConsumed()) {
      return;
    }
    boolean plain = !key.isControlDown() && !key.isMetaDown();
    if (plain && key.getCode() == KeyCode.ENTER) {
      newLine();
    } else if (plain && key.getCode() == KeyCode.TAB && key.isShiftDown()) {
      changeLines(line -> line.replaceFirst("^ {1,2}", ""));
    } else if (plain && key.getCode() == KeyCode.TAB && area.getSelection().getLength() > 0) {
      changeLines(line -> line.isBlank() ? line : STEP + line);
    } else if (plain && key.getCode() == KeyCode.TAB) {
      area.replaceSelection(STEP);
    } else if (key.isShortcutDown() && key.getCode() == KeyCode.SLASH) {
      toggleComment();
    } else {
      return;
    }
    key.consume();
    area.requestFollowCaret();
  }

  private void newLine() {
    var position =
        area.offsetToPosition(area.getSelection().getStart(), TwoDimensional.Bias.Forward);
    var before = area.getText(position.getMajor()).substring(0, position.getMinor());
    var shape = LineShape.of(before);
    boolean opensBlock =
        shape.blockTextOwner() >= 0 || (shape.hasKey() && before.substring(shape.rest()).isBlank());
    // After a list item that is no map, the next line starts another item.
    area.replaceSelection(
        "\n"
            + " ".repeat(shape.hasKey() ? shape.content() : shape.indent())
            + (opensBlock ? STEP : ""));
  }

  private void toggleComment() {
    var lines =
        area.selectedLines().mapToObj(area::getText).filter(line -> !line.isBlank()).toList();
    boolean commented = lines.stream().allMatch(line -> line.stripLeading().startsWith("#"));
    int indent =
        lines.stream()
            .mapToInt(line -> line.length() - line.stripLeading().length())
            .min()
            .orElse(0);
    changeLines(
        line ->
            line.isBlank()
                ? line
                : commented
                    ? line.replaceFirst("# ?", "")
                    : line.substring(0, indent) + "# " + line.substring(indent));
  }

  private void changeLines(UnaryOperator<String> change) {
    var lines = area.selectedLines().toArray();
    var before = Arrays.stream(lines).mapToObj(area::getText).collect(joining("\n"));
    var after = Arrays.stream(lines).mapToObj(area::getText).map(change).collect(joining("\n"));
    int start = area.getAbsolutePosition(lines[0], 0);
    int caret = area.getCaretPosition();
    boolean hadSelection = area.getSelection().getLength() > 0;
    area.getUndoManager().preventMerge();
    area.replaceText(start, start + before.length(), after);
    area.getUndoManager().preventMerge();
    if (hadSelection) {
      area.selectRange(start, start + after.length());
    } else {
      area.moveTo(Math.max(start, caret + after.length() - before.length()));
    }
  }
}
