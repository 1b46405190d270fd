package planescope.edit;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DraftTextTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      a: 1\\n---\\nb: 2 | 3:1 | second document
      a: 1\\na: 2 | 2:1 | twice
      \\n# only a comment | 1:1 | no object
      - a list | 1:1 | map of fields
      """)
  void refusesTextThatIsNotOneClearObject(String text, String position, String message) {
    assertThat(DraftText.read(text.translateEscapes()).markers())
        .singleElement()
        .satisfies(
            marker -> {
              assertThat(marker.position()).hasToString(position);
              assertThat(marker.problem().message()).contains(message);
            });
  }

  @Test
  void editsBetweenTwoTextsTurnOneIntoTheOther() {
    var random = new Random(3);
    Supplier<String> text =
        () ->
            IntStream.range(0, random.nextInt(14))
                .mapToObj(_ -> List.of("a", "b\n", "c\n", "\n").get(random.nextInt(4)))
                .collect(joining());
    for (int i = 0; i < 2000; i++) {
      var before = text.get();
      var after = text.get();
      assertThat(TextEdit.applyAll(before, TextEdit.between(before, after))).isEqualTo(after);
    }
  }
}
