package planescope.support;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;

/** Writes rows that a spreadsheet shows as text. */
public final class Csv {
  private Csv() {}

  public static String of(Stream<List<String>> rows) {
    return rows.map(row -> row.stream().map(Csv::cell).collect(joining(",", "", "\r\n")))
        .collect(joining());
  }

  /** A leading apostrophe keeps a formula from running. */
  private static String cell(String text) {
    var line = Words.oneLine(text).strip();
    var inert = line.matches("[=+\\-@＝＋－＠].*") ? "'" + line : line;
    return inert.matches("[^\",;]*") ? inert : "\"" + inert.replace("\"", "\"\"") + "\"";
  }
}
