package planescope.table;

import java.util.List;
import planescope.plane.watch.Freshness;

/**
 * A table at one moment.
 *
 * @param rows those that pass the filter, in order
 * @param total how many there are without the filter
 */
public record TableSnapshot(
    List<Heading> headings, List<Row> rows, int total, Freshness freshness) {
  public static final TableSnapshot LOADING =
      new TableSnapshot(List.of(), List.of(), 0, new Freshness.Loading());
}
