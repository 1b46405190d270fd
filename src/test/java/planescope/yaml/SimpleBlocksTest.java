package planescope.yaml;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SimpleBlocksTest {
  private static final String SEED =
      """
      ---
      # A comment.
      kind: Pod   # and another
      metadata:
        name: 'web'
        labels: {}

      spec:
          containers:
          - name: "a: b"
            args:
              - -v
              - http://a.example/#b
              -   7: on
                  é: 0x1F
            env: []
          -  x y
      last: 1.10
      """;

  private static final List<String> PIECES =
      List.of(
          " ",
          "  ",
          "\n",
          "\r\n",
          "\r",
          "\t",
          "-",
          "- ",
          ":",
          ": ",
          "#",
          " #",
          "'",
          "\"",
          "\\",
          "{",
          "}",
          "[]",
          "&a",
          "*a",
          "!",
          "|",
          ">",
          "?",
          "<<",
          "~",
          "null",
          ".inf",
          "---",
          "...",
          "%",
          "a",
          "1",
          ",",
          "\u0085",
          "\u00A0",
          "\u2028",
          "\uFEFF",
          "\n  b: c",
          "\n- d",
          "\n    ",
          "kind: ");

  @Test
  void whatItReadsIsWhatTheParserReadsWithTheSamePositions() {
    var random = new Random(1);
    int read = 0;
    for (int round = 0; round < 60_000; round++) {
      var text = new StringBuilder(round % 2 == 0 ? SEED : SEED.replace("\n", "\r\n"));
      for (int edit = round < 2 ? 0 : random.nextInt(1, 4); edit > 0; edit--) {
        int at = random.nextInt(text.length());
        text.replace(
            at,
            at + (random.nextBoolean() ? 0 : random.nextInt(8)),
            random.nextInt(4) == 0 ? "" : PIECES.get(random.nextInt(PIECES.size())));
      }
      var simple = SimpleBlocks.read(text.toString(), 5);
      if (simple.isPresent()) {
        var parsed = new ArrayList<YamlDocument>();
        org.assertj.core.api.Assertions.assertThatCode(
                () -> new YamlComposer(text.toString(), 5).read(parsed::add))
            .as("%s", text)
            .doesNotThrowAnyException();
        assertThat(parsed).as("%s", text).containsExactly(simple.get());
        assertThat(parsed.getFirst().value().toString()).isEqualTo(simple.get().value().toString());
        read++;
      } else {
        assertThat(round).as("the seed itself is simple").isGreaterThan(1);
      }
    }
    assertThat(read).isGreaterThan(10_000);
  }
}
