package planescope.edit.assist;

import java.util.Arrays;
import java.util.List;
import planescope.yaml.LineShape;

/** Gives a pasted block the indentation of the caret. */
public final class Pasting {
  private static final int STEP = 2;

  private Pasting() {}

  /**
   * {@code before} is the caret's line up to the caret. At the margin, or after other text, the
   * block stays as it is.
   */
  public static String fitted(String clipboard, String before) {
    var lines = clipboard.replace("\r\n", "\n").replace('\r', '\n').split("\n", -1);
    if (before.isEmpty() || lines.length == 1 || !before.matches("[- ]*+")) {
      return String.join("\n", lines);
    }
    int base = baseOf(Arrays.stream(lines).filter(line -> !line.isBlank()).toList());
    var fitted = new StringBuilder(lines[0].stripLeading());
    for (int i = 1; i < lines.length; i++) {
      fitted
          .append('\n')
          .append(
              lines[i].isEmpty()
                  ? ""
                  : " ".repeat(before.length())
                      + lines[i].substring(Math.min(base, indentOf(lines[i]))));
    }
    return fitted.toString();
  }

  /** A selection often starts at a key, so that the first line has lost its own indentation. */
  private static int baseOf(List<String> lines) {
    if (lines.size() < 2 || indentOf(lines.getFirst()) > 0) {
      return lines.isEmpty() ? 0 : indentOf(lines.getFirst());
    }
    var first = LineShape.of(lines.getFirst());
    boolean secondIsItem = lines.get(1).stripLeading().startsWith("- ");
    boolean opensBlock =
        first.blockTextOwner() >= 0
            || (first.hasKey() && first.text().substring(first.rest()).isBlank() && !secondIsItem);
    boolean goesOnInItem =
        !first.dashes().isEmpty()
            && (!secondIsItem
                || (first.hasKey() && first.text().substring(first.rest()).isBlank()));
    int bySecond =
        indentOf(lines.get(1)) - (opensBlock ? STEP : 0) - (goesOnInItem ? first.content() : 0);
    return Math.max(
        0, lines.stream().skip(1).mapToInt(Pasting::indentOf).reduce(bySecond, Math::min));
  }

  private static int indentOf(String line) {
    return LineShape.of(line).indent();
  }
}
