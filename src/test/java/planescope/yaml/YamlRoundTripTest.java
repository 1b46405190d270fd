package planescope.yaml;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.model.Json;
import planescope.support.Words;
import planescope.testing.Kubeconfigs;
import planescope.testing.Programs;
import planescope.testing.Values;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.BooleanNode;
import tools.jackson.databind.node.NullNode;
import tools.jackson.databind.node.ObjectNode;

class YamlRoundTripTest {
  private static final List<String> PIECES =
      List.of(
          "yes",
          "No",
          "on",
          "y",
          "~",
          "null",
          "true",
          "0",
          "1",
          "7",
          "0755",
          "0x1F",
          "0o17",
          "0b1",
          "e3",
          ".",
          "_",
          "-",
          "+",
          ":",
          ": ",
          " #",
          "#",
          "2031-03-04",
          "12:30",
          "<<",
          "=",
          ".inf",
          ".NaN",
          " ",
          "  ",
          "\n",
          "\n\n",
          "\t",
          "\r",
          "\r\n",
          "'",
          "\"",
          "\\",
          "---",
          "...",
          "- ",
          "? ",
          "[",
          "]",
          "{",
          "}",
          ",",
          "&a",
          "*a",
          "!",
          "!!",
          "|",
          ">",
          "%",
          "@",
          "`",
          "word",
          "é",
          "日本",
          "😀",
          "\u0085",
          "\u00A0",
          "\u2028",
          "\u2029",
          "\uFEFF",
          "\0",
          "\u001B",
          "\u007F",
          "long ".repeat(60));

  private static String text(Random random) {
    return IntStream.range(0, random.nextInt(5))
        .mapToObj(_ -> PIECES.get(random.nextInt(PIECES.size())))
        .collect(joining());
  }

  private static JsonNode value(Random random, int depth) {
    return switch (random.nextInt(depth > 3 ? 8 : 11)) {
      case 0 -> Json.number(BigInteger.valueOf(random.nextLong() >> random.nextInt(64)));
      case 1 ->
          Json.number(
              random.nextGaussian()
                  * Math.pow(
                      10,
                      random.nextBoolean() ? random.nextInt(-12, 12) : random.nextInt(30, 300)));
      case 2 ->
          random.nextBoolean() ? BooleanNode.valueOf(random.nextBoolean()) : NullNode.getInstance();
      case 8 ->
          Json.array()
              .addAll(
                  IntStream.range(0, random.nextInt(4))
                      .mapToObj(_ -> value(random, depth + 1))
                      .toList());
      case 9, 10 -> object(random, depth + 1, random.nextInt(4));
      default -> Json.string(text(random));
    };
  }

  private static ObjectNode object(Random random, int depth, int size) {
    var object = Json.object();
    IntStream.range(0, size).forEach(_ -> object.set(text(random), value(random, depth)));
    return object;
  }

  @Test
  void valueToTextToValueChangesNothing() throws YamlException {
    var random = new Random(20_310_304);
    for (int i = 0; i < 10_000; i++) {
      var value = object(random, 0, 3);
      var text = YamlWriter.write(value);
      assertThat(YamlReader.read(text).getFirst().value()).as(text).isEqualTo(value);
      assertThat(text)
          .as("the editor would turn a carriage return into a line break")
          .doesNotContain("\r");
    }
  }

  @Test
  void kubectlReadsBackWhatIsShown(@TempDir Path folder) throws Exception {
    var random = new Random(1);
    var values = IntStream.range(0, 3000).mapToObj(_ -> object(random, 2, 2)).toList();
    var object = Json.object().put("apiVersion", "demo.test/v1").put("kind", "Widget");
    object.putArray("spec").addAll(values);
    assertSame(kubectl(folder, YamlWriter.write(object)), values);
  }

  @Test
  void typedTextMeansWhatItMeansToKubectl(@TempDir Path folder) throws Exception {
    var random = new Random(2);
    var parts = List.of("0", "1", "8", "19", "x", "o", "b", "e", "E", "F", ".", "_", "-", "+");
    var numbers =
        IntStream.range(0, 4000)
            .mapToObj(
                _ ->
                    IntStream.range(0, random.nextInt(1, 5))
                        .mapToObj(_ -> parts.get(random.nextInt(parts.size())))
                        .collect(joining()))
            .filter(word -> !word.equals("-"));
    var others =
        Stream.of(
            "yes",
            "YES",
            "yEs",
            "n",
            "Off",
            "Null",
            "~",
            "12:30",
            "2024-01-01",
            "=",
            "!!binary aGk=",
            "!!float 3",
            "{yes: 1, 0x10: 2, 1.5: 3}",
            "{m: 2, <<: {m: 1}}",
            "{<<: [{a: 1}, {a: 2, b: 2}]}",
            ">-\n    a\n    b",
            "\"a\\tb\\x41\"",
            "a\tb",
            "x\t# note");
    var text =
        Stream.concat(numbers, others)
            .map(word -> "- v: " + word + "\n")
            .collect(joining("", "apiVersion: demo.test/v1\nkind: Widget\nspec:\n", ""));
    assertSame(Json.items(Values.yaml(text), "spec"), kubectl(folder, text));
  }

  @Test
  void quotesTextThatWouldOtherwiseChangeItsType() {
    var value =
        Json.parse(
            "{\"cache\":\"on\",\"land\":\"NO\",\"y\":\"1e3\",\"due\":\"2031-03-04\",\"port\":8080,\"note\":\"a\\nb\\n\"}");
    assertThat(YamlWriter.write(value))
        .isEqualTo(
            "cache: \"on\"\nland: \"NO\"\n\"y\": \"1e3\"\ndue: \"2031-03-04\"\nport: 8080\nnote: |\n  a\n  b\n");
  }

  @Test
  void neverFoldsALongLine() {
    assertThat(YamlWriter.write(Json.object().put("a", "word ".repeat(100) + "end")))
        .hasLineCount(1);
  }

  private static void assertSame(
      List<? extends JsonNode> actual, List<? extends JsonNode> expected) {
    assertThat(actual).hasSameSizeAs(expected);
    IntStream.range(0, actual.size())
        .forEach(
            i -> assertThat((Object) actual.get(i)).as("item %d", i).isEqualTo(expected.get(i)));
  }

  /** Runs on the file alone; its server is a closed loopback port. */
  private static List<JsonNode> kubectl(Path folder, String text) throws Exception {
    var file = Values.write(folder.resolve("object.yaml"), text + "metadata: {name: one}\n");
    var config = Kubeconfigs.write(folder, "https://127.0.0.1:1", "none");
    var process =
        new ProcessBuilder(
                Programs.require("kubectl").toString(),
                "--kubeconfig=" + config,
                "label",
                "--local",
                "-f",
                file.toString(),
                "-o",
                "json",
                "a=b")
            .redirectErrorStream(true)
            .start();
    var output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(Words.shorten(output, 500)).isZero();
    return Json.items(Json.parse(output), "spec");
  }
}
