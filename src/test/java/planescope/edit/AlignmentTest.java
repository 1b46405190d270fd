package planescope.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AlignmentTest {
  private static <T> List<T> patched(List<T> before, List<LineDiff.Hunk<T>> hunks) {
    var result = new ArrayList<T>();
    int next = 0;
    for (var hunk : hunks) {
      assertThat(hunk.from()).isGreaterThanOrEqualTo(next == 0 ? 0 : next + 1);
      result.addAll(before.subList(next, hunk.from()));
      assertThat(hunk.addedFrom()).isEqualTo(result.size());
      result.addAll(hunk.added());
      next = hunk.to();
    }
    result.addAll(before.subList(next, before.size()));
    return result;
  }

  @ParameterizedTest
  @CsvSource({"50,5", "5000,3", "5000,2000", "20000,1000000"})
  void theHunksTurnTheOldListIntoTheNew(int size, int distinct) {
    var random = new Random(size + distinct);
    for (int round = 0; round < 10; round++) {
      var before = random.ints(size, 0, distinct).boxed().toList();
      var after = new ArrayList<>(before);
      for (int edit = random.nextInt(size / 10); edit > 0; edit--) {
        int at = random.nextInt(after.size());
        switch (random.nextInt(3)) {
          case 0 -> after.remove(/* index */ at);
          case 1 -> after.add(at, random.nextInt(distinct));
          default -> Collections.swap(after, at, random.nextInt(after.size()));
        }
      }
      assertThat(patched(before, LineDiff.hunks(before, after))).isEqualTo(after);
    }
  }

  @Test
  void workGrowsWithTheLengthAndNotWithItsSquare() {
    var comparisons = new AtomicLong();
    record Line(int number, AtomicLong comparisons) {
      @Override
      public boolean equals(Object other) {
        comparisons.incrementAndGet();
        return other instanceof Line line && line.number == number;
      }

      @Override
      public int hashCode() {
        return number;
      }
    }
    int size = 100_000;
    var before = IntStream.range(0, size).mapToObj(i -> new Line(i, comparisons)).toList();
    for (int step : List.of(1, 2)) {
      var after =
          IntStream.range(0, size)
              .mapToObj(i -> new Line(i % step == 0 ? size + i : i, comparisons))
              .toList();
      assertThat(LineDiff.hunks(before, after)).hasSize(step == 1 ? 1 : size / 2);
    }
    assertThat(comparisons.get()).isLessThan(20L * size);
  }
}
