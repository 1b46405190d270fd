package planescope.versions.map;

import static java.util.stream.Collectors.joining;

import java.util.Locale;
import java.util.stream.Stream;
import planescope.support.Markup;
import planescope.support.Words;

/** Draws a map as one SVG file that needs nothing else. */
public final class MapSvg {
  private static final int ROW = 22;
  private static final int TOP = 96;
  private static final int MARGIN = 20;
  private static final int GUTTER = 140;
  private static final int INDENT = 14;
  private static final double CHARACTER = 7.3;
  private static final String STYLE =
      """
      text { font: 12px ui-monospace, Menlo, Consolas, monospace; fill: #1f2328 }
      .title { font: 600 16px system-ui, sans-serif } .head { font-weight: 700 } .quiet { fill: #656d76 }
      path { fill: none; stroke: #d0d7de; stroke-width: 1.4 } path.moved { stroke-dasharray: 5 3 }
      tspan.moved { fill: #0969da } path.moved { stroke: #0969da }
      tspan.transformed { fill: #8250df } path.transformed { stroke: #8250df; stroke-dasharray: 2 3 }
      tspan.added, tspan.loosened { fill: #1a7f37 } path.loosened { stroke: #1a7f37 }
      tspan.removed, tspan.retyped { fill: #cf222e } path.retyped { stroke: #cf222e }
      tspan.tightened, tspan.defaulted { fill: #9a6700 } path.tightened, path.defaulted { stroke: #9a6700 }
      """;

  private MapSvg() {}

  public static String of(MapLayout layout, String title, String verdict, String from, String to) {
    var rows = layout.rows();
    int middle = MARGIN + width(rows.stream().flatMap(row -> row.left().stream()), false);
    int width =
        Math.max(
                middle + GUTTER + width(rows.stream().flatMap(row -> row.right().stream()), true),
                (int) (verdict.length() * CHARACTER))
            + 2 * MARGIN;
    int height = TOP + rows.size() * ROW + MARGIN;
    var svg =
        new StringBuilder(
            format(
                "<svg xmlns='http://www.w3.org/2000/svg' width='%1$d' height='%2$d' viewBox='0 0 %1$d %2$d'>%n<style>%3$s</style>%n<rect width='100%%' height='100%%' fill='white'/>%n",
                width, height, STYLE));
    svg.append(text(MARGIN, 30, "title", Markup.escape(title)))
        .append(text(MARGIN, 52, "quiet", Markup.escape(verdict)))
        .append(text(MARGIN, TOP - 14, "head", Markup.escape(from)))
        .append(text(middle + GUTTER, TOP - 14, "head", Markup.escape(to)));
    for (var curve : layout.curves()) {
      svg.append(
          format(
              "<path class='%s' d='M%d %4$d C%3$d %4$d %3$d %5$d %6$d %5$d'/>%n",
              curve.change().map(Change.Type::word).orElse(""),
              middle,
              middle + GUTTER / 2,
              TOP + curve.from() * ROW + 6,
              TOP + curve.to() * ROW + 6,
              middle + GUTTER - 8));
    }
    for (int i = 0; i < rows.size(); i++) {
      int y = TOP + i * ROW + 10;
      rows.get(i).left().ifPresent(line -> svg.append(line(line, MARGIN, y, false)));
      rows.get(i).right().ifPresent(line -> svg.append(line(line, middle + GUTTER, y, true)));
    }
    return svg.append("</svg>\n").toString();
  }

  private static int width(Stream<MapLayout.Line> lines, boolean isRight) {
    return (int)
        lines
            .mapToDouble(
                line ->
                    line.depth() * INDENT
                        + CHARACTER
                            * (line.label().length()
                                + 12
                                + line.changes().stream()
                                    .mapToInt(change -> mark(change, isRight).length() + 1)
                                    .sum()))
            .max()
            .orElse(200);
  }

  private static String mark(Change change, boolean isRight) {
    return isRight
        ? change.type().word() + ": " + Words.shorten(change.detail(), 70)
        : change.type() == Change.Type.REMOVED ? change.type().word() : "";
  }

  private static String line(MapLayout.Line line, int x, int y, boolean isRight) {
    var marks =
        line.changes().stream()
            .map(
                change ->
                    format(
                        " <tspan class='%s'>%s</tspan>",
                        change.type().word(), Markup.escape(mark(change, isRight))))
            .collect(joining());
    return text(
        x + line.depth() * INDENT,
        y,
        line.folded() > 0 ? "quiet" : "",
        Markup.escape(line.label())
            + (line.folded() > 0
                ? ""
                : " <tspan class='quiet'>" + Markup.escape(line.field().type()) + "</tspan>")
            + marks);
  }

  private static String text(int x, int y, String style, String markup) {
    return format("<text x='%d' y='%d' class='%s'>%s</text>%n", x, y, style, markup);
  }

  @com.google.errorprone.annotations.FormatMethod
  private static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }
}
