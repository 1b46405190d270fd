package planescope.views.table;

import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import planescope.table.Heading;
import planescope.table.Row;

/** Fits columns to their text. If they overflow, the widest give way first. */
final class ColumnWidths {
  private static final double CHAR_WIDTH = 7.4;
  private static final double CELL_PADDING = 26;
  private static final double COMFORTABLE_WIDTH = 170;
  private static final double COMFORTABLE_NAME = 340;
  private static final double COMFORTABLE_LINK = 240;

  private static final double TIGHT_NAME = 240;

  /** Most text is this much narrower than its letters are reckoned. */
  private static final double SLACK = 0.08;

  private static final int ROWS_MEASURED = 200;

  /** A badge that is cut off says nothing, so many more rows are looked at for those. */
  private static final int BADGES_MEASURED = 5000;

  private ColumnWidths() {}

  /** The longest badge beside a name, and the longest word of health. */
  record Badges(int mark, int health) {
    static Badges in(List<Row> rows) {
      int mark = 0;
      int health = 0;
      for (var row : rows.subList(0, Math.min(rows.size(), BADGES_MEASURED))) {
        mark = Math.max(mark, row.mark().isEmpty() ? 0 : row.mark().get().word().length() + 4);
        health =
            Math.max(
                health,
                row.readiness().isEmpty() ? 0 : row.readiness().get().health().word().length());
      }
      return new Badges(mark, health);
    }

    Badges widest(Badges other) {
      return new Badges(Math.max(mark, other.mark), Math.max(health, other.health));
    }
  }

  /**
   * By position. {@code fixed} are the widths that the user has set, and {@code room} is zero while
   * it is unknown.
   */
  static Map<Integer, Double> fit(
      List<Heading> headings,
      List<Integer> shown,
      Map<String, Integer> fixed,
      List<Row> rows,
      Badges badges,
      double room) {
    var now = Instant.now();
    var wanted = new HashMap<Integer, Double>();
    var give = new HashMap<Integer, Double>();
    var lastGive = new HashMap<Integer, Double>();
    for (int i = 0; i < headings.size(); i++) {
      int index = i;
      var heading = headings.get(i);
      int longest =
          rows.stream()
              .limit(ROWS_MEASURED)
              .mapToInt(row -> row.text(index, heading, now).length())
              .max()
              .orElse(14);
      int letters =
          switch (heading.type()) {
            case HEALTH -> Math.max(badges.health(), 9) + 4;
            case NAME -> Math.max(longest + badges.mark() + 2, 16);
            case AGE, ELAPSED -> Math.max(longest, 5);
            default -> longest;
          };
      var own = fixed.get(heading.name());
      double width =
          own != null
              ? own
              : Math.min(
                  560, Math.max(letters, heading.name().length() + 3) * CHAR_WIDTH + CELL_PADDING);
      wanted.put(i, width);
      double comfortable = own != null ? width : comfortableWidth(heading, width);
      give.put(i, Math.max(0, width - comfortable));
      lastGive.put(
          i,
          own != null
              ? 0
              : Math.max(
                  width * SLACK,
                  width - (heading.type() == Heading.Type.NAME ? TIGHT_NAME : comfortable)));
    }
    double spare = room - 28 - sum(wanted, shown);
    // Tighter columns are better than a scroll bar, but only if all of them then fit.
    var squeeze = sum(give, shown) < -spare && sum(lastGive, shown) >= -spare ? lastGive : give;
    double squeezable = sum(squeeze, shown);
    wanted.replaceAll(
        (index, width) ->
            fixed.containsKey(headings.get(index).name()) || room == 0
                ? width
                : spare >= 0
                    ? width + Math.min(spare / Math.max(1, shown.size()), 48)
                    : width
                        - squeeze.getOrDefault(index, 0.0)
                            * Math.min(1, -spare / Math.max(1, squeezable)));
    return wanted;
  }

  private static double comfortableWidth(Heading heading, double wanted) {
    return switch (heading.type()) {
      case HEALTH -> wanted;
      case NAME -> COMFORTABLE_NAME;
      case LINK -> COMFORTABLE_LINK;
      default -> heading.name().equals("Message") ? COMFORTABLE_NAME : COMFORTABLE_WIDTH;
    };
  }

  private static double sum(Map<Integer, Double> widths, List<Integer> columns) {
    return columns.stream().mapToDouble(index -> widths.getOrDefault(index, 0.0)).sum();
  }
}
