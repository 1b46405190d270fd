package planescope.table;

import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import planescope.secret.SecretMask;
import planescope.secret.SecretText;
import planescope.support.Csv;

/** A table's rows as CSV, less what looks like a credential. */
public final class TableCsv {
  private TableCsv() {}

  /** {@code columns} are positions in the snapshot's headings. */
  public static String of(TableSnapshot table, List<Integer> columns, Instant now) {
    var headings = table.headings();
    return Csv.of(
        Stream.concat(
            Stream.of(columns.stream().map(column -> headings.get(column).name()).toList()),
            table.rows().stream()
                .map(
                    row ->
                        columns.stream()
                            .map(
                                column ->
                                    withoutSecrets(row.text(column, headings.get(column), now)))
                            .toList())));
  }

  private static String withoutSecrets(String cell) {
    var rest = SecretText.withoutLogins(cell);
    return SecretText.holdsSecret(rest) ? SecretMask.MASK : rest;
  }
}
