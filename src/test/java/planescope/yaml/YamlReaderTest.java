package planescope.yaml;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static planescope.testing.Values.yaml;

import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import planescope.model.FieldPath;
import planescope.model.Json;

class YamlReaderTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      yes | true
      on | true
      y | true
      No | false
      0755 | 493
      0440 | 288
      0o17 | 15
      0x1F | 31
      08 | 8
      1e3 | 1000
      1_000 | 1000
      1.0 | 1
      1.10 | 1.1
      .5 | 0.5
      +1 | 1
      ~ | null
      9007199254740993 | 9007199254740993
      9223372036854775807 | 9223372036854775807
      9223372036854775808 | 9223372036854775808
      12:30 | "12:30"
      2031-03-04 | "2031-03-04"
      2031-03-04T05:06:07+02:00 | "2031-03-04T05:06:07+02:00"
      << | "<<"
      = | "="
      "1e3" | "1e3"
      !!str 5 | "5"
      """)
  void readsScalarsAsKubectlDoes(String written, String json) {
    assertThat(yaml("v: " + written).path("v")).isEqualTo(Json.parse(json));
  }

  @Test
  void takesATabAfterAColonAndKeepsThoseInText() {
    assertThat(yaml("😀:\ta\nb: \t \"c:\td\"\ne:\t|\n  f:\tg\nh:\t{i:\t 1}\n"))
        .isEqualTo(yaml("{😀: a, b: \"c:\\td\", e: \"f:\\tg\\n\", h: {i: 1}}"));
  }

  @Test
  void resolvesAnchorsAndMergeKeys() {
    assertThat(yaml("{a: &x {k: 1}, b: *x, c: {<<: *x, m: 2}}"))
        .isEqualTo(Json.parse("{\"a\":{\"k\":1},\"b\":{\"k\":1},\"c\":{\"k\":1,\"m\":2}}"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      a: 1\\nd: &y [*y] | line 2, column 8 | an anchor that contains it
      a: *nowhere | line 1, column 4 | no anchor
      a:\\n\\tb: 1 | line 2, column 1 | not tabs
      a: 1\\nb: "open\\nc: 2 | line 2, column 4 | never closed
      a: 1\\nb\\nc: 2 | line 2, column 1 | needs a colon
      a:\\n    b: 1\\n  c: 2 | line 3, column 3 | indentation
      a: *.example.test | line 1, column 4 | needs quotes
      a:\\t1\\nb: "open | line 2, column 4 | never closed
      a: .inf | line 1, column 4 | infinity
      """)
  void namesThePlaceAndTheCauseOfAnError(String escaped, String place, String cause) {
    var text = escaped.translateEscapes();
    assertThat(
            catchThrowableOfType(YamlException.class, () -> YamlReader.read(text)).describeIn(text))
        .startsWith(place)
        .contains(cause);
  }

  @Test
  void neverQuotesTheTextInAnError() {
    assertThatThrownBy(() -> YamlReader.read("token: [hunter2, \"x\" hunter2"))
        .hasMessageNotContaining("hunter2")
        .hasNoCause();
  }

  @Test
  void refusesRunawayAliasesAndNestingByName() {
    var bomb =
        IntStream.range(1, 12)
            .mapToObj(
                i ->
                    "k%d: &k%d [%s]\n"
                        .formatted(i, i, String.join(",", Collections.nCopies(9, "*k" + (i - 1)))))
            .collect(joining("", "k0: &k0 x\n", ""));
    assertThatThrownBy(() -> YamlReader.read(bomb))
        .hasMessageContaining("limit of 1,000,000 values");
    assertThatThrownBy(() -> YamlReader.read("[".repeat(5000)))
        .hasMessageContaining("limit of 200 levels");
    assertThatThrownBy(() -> YamlReader.read("{\"a\":".repeat(5000)))
        .hasMessageContaining("limit of 200 levels");
  }

  @Test
  void countsOnlyDocumentsThatHoldSomething() throws YamlException {
    assertThat(YamlReader.read("---\nnote: \"a --- b\"\n---\n# nothing\n")).hasSize(1);
    assertThat(YamlReader.read("a: 1\n---\na: 2\n")).hasSize(2);
    assertThat(YamlReader.read("{\n\t\"a\": 1\n}\n{\"a\": 2}")).hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void readsByteOrderMarksAndWindowsLineEnds(String charset) throws Exception {
    var text =
        TextFiles.read(
            new ByteArrayInputStream(
                "\uFEFFkind: Widget\r\nnote: |\r\n  hi\r\nsize: 2\r\n"
                    .getBytes(Charset.forName(charset))));
    var document = YamlReader.read(text).getFirst();
    assertThat(document.value()).isEqualTo(yaml("kind: Widget\nnote: |\n  hi\nsize: 2\n"));
    assertThat(new Lines(text).at(document.locate(FieldPath.parse("kind")).mark().start()))
        .hasToString("1:7");
    assertThat(new Lines(text).at(document.locate(FieldPath.parse("size")).mark().start()))
        .hasToString("4:7");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a: 😀😀\nb: [{c.d/e: here}]",
        "{\"a\": \"😀😀\", \"b\": [{\"c.d/e\": \"here\"}]}"
      })
  void findsAValueByItsPath(String text) throws YamlException {
    var document = YamlReader.read(text).getFirst();
    for (var path : List.of("b[0][c.d/e]", "b[0].c.d/e")) {
      var span = document.locate(FieldPath.parse(path)).mark();
      assertThat(text.substring(span.start(), span.end()).replace("\"", "")).isEqualTo("here");
    }
  }

  @Test
  void reportsARepeatedKeyButNotOneThatOverridesAMerge() throws YamlException {
    var document = YamlReader.read("spec: {a: 1, a: 2}\nother: {<<: {b: 1}, b: 2}").getFirst();
    assertThat(document.duplicates())
        .extracting(duplicate -> duplicate.path().toString())
        .containsExactly("spec.a");
    assertThat(Json.text(document.value(), "spec", "a")).isEqualTo("2");
  }

  @Test
  void locatesAnItemByItsKeys() throws YamlException {
    var document =
        YamlReader.read("ports:\n- {port: 80, name: a}\n- {port: 81, name: b}\n").getFirst();
    assertThat(
            document
                .locate(FieldPath.parse("ports[port=81,protocol=\"TCP\"].name"))
                .node()
                .value()
                .asString())
        .isEqualTo("b");
    assertThat(document.locate(FieldPath.parse("ports[name=\"c\"].port")).exact()).isFalse();
  }
}
