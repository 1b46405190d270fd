package planescope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import planescope.testing.Cli;
import planescope.testing.Kinds;
import planescope.testing.Values;

/** Output that is lost is a failure. */
class FullOutputTest {
  private static final String COMPLAINT = "planescope: standard output can't be written";

  @TempDir Path home;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--help",
        "--version",
        "audit --help",
        "completion bash",
        "validate --schemas ~/in/crd.yaml ~/in/box.yaml",
        "versions --crd ~/in/crd.yaml --from v1 --to v2",
        "convert --crd ~/in/crd.yaml --to v2 ~/in/box.yaml",
        "audit --open ~/in",
        "snapshot --open ~/in ~/new.zip",
        "compare ~/old.zip ~/old.zip"
      })
  void everyCommandExits2(String command) throws IOException {
    Values.write(home.resolve("in/crd.yaml"), Kinds.crd("demo.test", "Box", "v1", "v2"));
    Values.write(
        home.resolve("in/box.yaml"), "{apiVersion: demo.test/v1, kind: Box, metadata: {name: a}}");
    Cli.run(home, Map.of(), "", words("snapshot --open ~/in ~/old.zip").toArray(String[]::new));
    var broken = OutputStream.nullOutputStream();
    broken.close();
    var err = new StringWriter();
    var host =
        new Host(
            Map.of(),
            home,
            "Linux",
            InputStream.nullInputStream(),
            new PrintWriter(broken, false, UTF_8),
            new PrintWriter(err));

    assertThat(Main.run(words(command), host, _ -> {})).isEqualTo(2);
    assertThat(err.toString()).containsOnlyOnce(COMPLAINT);
  }

  private List<String> words(String command) {
    return Stream.of(command.split(" ")).map(word -> word.replace("~", home.toString())).toList();
  }

  @Test
  void theRealStreamsFailureIsSeen() throws Exception {
    var full = new File("/dev/full");
    assumeTrue(full.exists(), "It needs a device that is always full.");
    var process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "--version")
            .redirectOutput(full)
            .start();

    assertThat(new String(process.getErrorStream().readAllBytes(), UTF_8)).contains(COMPLAINT);
    assertThat(process.waitFor()).isEqualTo(2);
  }
}
