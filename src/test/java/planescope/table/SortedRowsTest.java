package planescope.table;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import planescope.model.ObjectName;
import planescope.testing.Tables;

class SortedRowsTest {
  private static final List<Heading> HEADINGS =
      List.of(new Heading("Value", Heading.Type.TEXT, "", false));

  @Test
  void batchesOfChangesLeaveFiftyThousandRowsAsAFullSortWould() {
    var random = new Random(9);
    var order = new Arrangement(HEADINGS.getFirst().name(), true, "", false).order(HEADINGS);
    var rows = new SortedRows();
    rows.sortBy(order);
    var expected = new HashMap<RowKey, Row>();
    for (int batch = 0; batch < 12; batch++) {
      var changes = new HashMap<RowKey, Optional<Row>>();
      for (int i = 0; i < (batch < 2 ? 60_000 : 300); i++) {
        var name =
            new RowKey(
                "", new ObjectName("ns-" + random.nextInt(50), "row-" + random.nextInt(1400)));
        var cell =
            IntStream.range(0, 4)
                .mapToObj(_ -> String.valueOf("019a-".charAt(random.nextInt(5))))
                .collect(joining());
        changes.put(
            name,
            random.nextInt(20) == 0
                ? Optional.empty()
                : Optional.of(Tables.row(name, List.of(cell), cell)));
      }
      rows.apply(changes);
      changes.forEach((name, row) -> expected.compute(name, (_, _) -> row.orElse(null)));
    }
    assertThat(expected).hasSizeGreaterThan(50_000);
    assertThat(rows.rows()).isEqualTo(expected.values().stream().sorted(order).toList());
    for (var type : Heading.Type.values()) {
      var other = new RowOrder(0, type, type.name().length() % 2 == 0);
      rows.sortBy(other);
      assertThat(rows.rows()).hasSize(expected.size()).isSortedAccordingTo(other);
    }
  }

  @Test
  void sortsDurationsByLength() {
    var order =
        new Arrangement("Last Seen", false, "", false)
            .order(List.of(new Heading("Last Seen", Heading.Type.DURATION, "", false)));
    var sorted =
        Stream.of("2d", "90s", "3h20m", "5m")
            .map(cell -> Tables.row(new RowKey("", new ObjectName("", cell)), List.of(cell), cell))
            .sorted(order);
    assertThat(sorted).extracting(row -> row.cell(0)).containsExactly("90s", "5m", "3h20m", "2d");
  }

  @Test
  void sortsRunsOfDigitsAsNumbers() {
    var ordered =
        List.of(
            "", "-", "1", "9", "10", "a", "a-9", "a-9-2", "a-9-10", "a-10", "a1", "ab", "é", "日本");
    assertThat(SortKeys.sort(ordered.reversed(), SortKeys::of)).isEqualTo(ordered);
    var numbers = List.of(Double.NEGATIVE_INFINITY, -2.5, -1.0, 0.0, 0.5, 3e9);
    assertThat(SortKeys.sort(numbers, number -> SortKeys.reversed(SortKeys.of(number))))
        .isEqualTo(numbers.reversed());
  }

  @Test
  void namesCompareAsTheirKeysDo() {
    var random = new Random(3);
    Supplier<String> name =
        () ->
            random
                .ints(random.nextInt(6), 0, 6)
                .mapToObj(i -> "019a-z".substring(i, i + 1))
                .collect(joining());
    for (int i = 0; i < 20_000; i++) {
      var one = name.get();
      var other = name.get();
      assertThat(Integer.signum(SortKeys.compare(one, other)))
          .as("%s and %s", one, other)
          .isEqualTo(Integer.signum(Arrays.compareUnsigned(SortKeys.of(one), SortKeys.of(other))));
    }
  }
}
