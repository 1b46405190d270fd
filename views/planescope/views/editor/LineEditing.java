package planescope.views.editor;

import java.util.Map;
import javafx.scene.input.KeyEvent;
import planescope.views.common.Shortcut;

/** Moves, duplicates and deletes the lines that the selection touches. */
record LineEditing(YamlArea area) {
  /** Not commands of the page, which would also change the text while the keyboard is elsewhere. */
  static void install(YamlArea area) {
    var lines = new LineEditing(area);
    Map<Shortcut, Runnable> actions =
        Map.of(
            Shortcut.LINE_UP,
            () -> lines.move(-1),
            Shortcut.LINE_DOWN,
            () -> lines.move(1),
            Shortcut.DUPLICATE_LINE,
            lines::duplicate,
            Shortcut.DELETE_LINE,
            lines::delete);
    area.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key ->
            actions.forEach(
                (shortcut, action) -> {
                  if (area.isEditable() && shortcut.keys().match(key)) {
                    action.run();
                    key.consume();
                  }
                }));
  }

  private void move(int by) {
    var lines = area.selectedLines().summaryStatistics();
    int neighbour = by < 0 ? lines.getMin() - 1 : lines.getMax() + 1;
    if (neighbour < 0 || neighbour >= area.getParagraphs().size()) {
      return;
    }
    var own = area.getText(startOf(lines.getMin()), endOf(lines.getMax()));
    var other = area.getText(neighbour);
    replace(
        startOf(Math.min(neighbour, lines.getMin())),
        endOf(Math.max(neighbour, lines.getMax())),
        by < 0 ? own + "\n" + other : other + "\n" + own,
        by * (other.length() + 1));
  }

  private void duplicate() {
    var lines = area.selectedLines().summaryStatistics();
    var own = area.getText(startOf(lines.getMin()), endOf(lines.getMax()));
    replace(endOf(lines.getMax()), endOf(lines.getMax()), "\n" + own, own.length() + 1);
  }

  private void delete() {
    var lines = area.selectedLines().summaryStatistics();
    int start = startOf(lines.getMin());
    int end = endOf(lines.getMax());
    boolean isLast = end == area.getLength();
    area.moveTo(start);
    replace(isLast ? Math.max(0, start - 1) : start, isLast ? end : end + 1, "", 0);
  }

  private int startOf(int line) {
    return area.getAbsolutePosition(line, 0);
  }

  private int endOf(int line) {
    return startOf(line) + area.getParagraphLength(line);
  }

  /** The selection goes with its text, which moves by {@code shift}. */
  private void replace(int start, int end, String text, int shift) {
    int anchor = area.getAnchor();
    int caret = area.getCaretPosition();
    area.getUndoManager().preventMerge();
    area.replaceText(start, end, text);
    area.getUndoManager().preventMerge();
    area.selectRange(
        Math.min(anchor + shift, area.getLength()), Math.min(caret + shift, area.getLength()));
    area.requestFollowCaret();
  }
}
