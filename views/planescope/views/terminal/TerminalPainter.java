package planescope.views.terminal;

import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.FontPosture;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;
import org.jline.utils.ScreenTerminal;
import planescope.terminal.Position;
import planescope.terminal.Screen;

/**
 * Draws a screen's cells. It is dark in both themes, since programs choose their colours for that.
 */
final class TerminalPainter {
  private static final String FAMILY = "JetBrains Mono";
  private static final double SIZE = 13;
  private static final Color BACKGROUND = Color.web("#0d1117");
  private static final Color FOREGROUND = Color.web("#e6edf3");
  private static final Color SELECTION = Color.web("#58a6ff", 0.35);

  final double cellWidth;
  final double cellHeight;
  private final GraphicsContext canvas;

  TerminalPainter(GraphicsContext canvas) {
    this.canvas = canvas;
    var sample = new Text("M");
    sample.setFont(Font.font(FAMILY, SIZE));
    cellWidth = sample.getLayoutBounds().getWidth();
    cellHeight = Math.ceil(sample.getLayoutBounds().getHeight());
    canvas.setTextBaseline(VPos.TOP);
  }

  void paint(Screen.View view, Position from, Position to, boolean isFocused) {
    canvas.clearRect(0, 0, canvas.getCanvas().getWidth(), canvas.getCanvas().getHeight());
    for (int row = 0; row < view.lines().size(); row++) {
      var line = view.lines().get(row);
      double y = row * cellHeight;
      for (int start = 0, end; start < line.length; start = end) {
        end = endOfRun(line, start);
        paintRun(line, start, end, y);
      }
      long number = view.top() + row;
      if (number >= from.line() && number <= to.line()) {
        canvas.setFill(SELECTION);
        fillCells(
            number == from.line() ? from.column() : 0,
            number == to.line() ? to.column() : line.length,
            y);
      }
      if (number == view.cursorLine()) {
        canvas.setFill(FOREGROUND.deriveColor(0, 1, 1, isFocused ? 0.65 : 0.2));
        fillCells(view.cursorColumn(), view.cursorColumn() + 1, y);
      }
    }
  }

  /** Only ASCII is sure to be one cell wide in the font, so anything else is placed on its own. */
  private static int endOfRun(long[] line, int start) {
    int end = start + 1;
    while (end < line.length
        && ScreenTerminal.cellAttr(line[end]) == ScreenTerminal.cellAttr(line[start])
        && (ScreenTerminal.cellCodePoint(line[end]) == 0
            || (isAscii(line[start]) && isAscii(line[end])))) {
      end++;
    }
    return end;
  }

  private static boolean isAscii(long cell) {
    return ScreenTerminal.cellCodePoint(cell) < 0x80;
  }

  private void paintRun(long[] line, int start, int end, double y) {
    long cell = line[start];
    boolean hasPaper = ScreenTerminal.cellHasBackground(cell);
    var paper = hasPaper ? colour(ScreenTerminal.cellBackground(cell)) : BACKGROUND;
    var ink =
        ScreenTerminal.cellHasForeground(cell)
            ? colour(ScreenTerminal.cellForeground(cell))
            : FOREGROUND;
    if (!hasPaper) {
      ink = legible(ink);
    }
    boolean isInverse = ScreenTerminal.cellInverse(cell);
    if (hasPaper || isInverse) {
      canvas.setFill(isInverse ? ink : paper);
      fillCells(start, end, y);
    }
    canvas.setFill(
        (isInverse ? paper : ink).deriveColor(0, 1, 1, ScreenTerminal.cellDim(cell) ? 0.65 : 1));
    var text = Screen.textOf(line, start, end);
    if (!text.isBlank() && !ScreenTerminal.cellConceal(cell)) {
      canvas.setFont(
          Font.font(
              FAMILY,
              ScreenTerminal.cellBold(cell) ? FontWeight.BOLD : FontWeight.NORMAL,
              ScreenTerminal.cellItalic(cell) ? FontPosture.ITALIC : FontPosture.REGULAR,
              SIZE));
      canvas.fillText(text, start * cellWidth, y);
    }
    if (ScreenTerminal.cellUnderline(cell)) {
      canvas.fillRect(start * cellWidth, y + cellHeight - 2, (end - start) * cellWidth, 1);
    }
  }

  private void fillCells(int start, int end, double y) {
    double left = Math.round(start * cellWidth);
    canvas.fillRect(left, y, Math.round(end * cellWidth) - left, cellHeight);
  }

  private static Color colour(int twelveBits) {
    int rgb = ScreenTerminal.cellColorRgb(twelveBits);
    return Color.rgb(rgb >> 16, (rgb >> 8) & 0xFF, rgb & 0xFF);
  }

  /** The classic dark blue and dark red can't be read on the background. */
  private static Color legible(Color ink) {
    var bright =
        Color.hsb(
            ink.getHue(),
            ink.getSaturation(),
            Math.max(ink.getBrightness(), ink.getSaturation() > 0.3 ? 0.85 : 0.5));
    double luminance =
        0.2126 * bright.getRed() + 0.7152 * bright.getGreen() + 0.0722 * bright.getBlue();
    return bright.interpolate(Color.WHITE, Math.max(0, 0.55 - luminance));
  }
}
