package planescope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import planescope.model.ObjectName;
import planescope.nav.Place;
import planescope.plane.PlanePath;
import planescope.testing.Cli;
import planescope.testing.Kubeconfigs;
import planescope.testing.Values;

class WindowCommandTest {
  @TempDir Path home;

  private Cli run(String... args) {
    return Cli.run(home, Map.of("DISPLAY", "any"), "", args);
  }

  @Test
  void opensTheSampleOnlyWhenThereIsNoKubeconfig() {
    try (var workbench = run().workbench().orElseThrow()) {
      assertThat(workbench.planes().source().key()).isEqualTo("sample");
    }
    Values.write(
        home.resolve(".kube/config"), Kubeconfigs.text("server: 'https://api.demo.test'", ""));
    try (var workbench = run("-n", "blue", "wd/one").workbench().orElseThrow()) {
      assertThat(workbench.start())
          .contains(
              Place.of(PlanePath.of("test"))
                  .showing("wd")
                  .inNamespace("blue")
                  .opening(new ObjectName("", "one")));
    }
  }

  @Test
  void aDamagedKubeconfigIsAnErrorAndNotTheSample() {
    Values.write(home.resolve(".kube/config"), "users:\n- token: \"hunter2\n");
    var result = run();
    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.err()).contains(".kube/config, line 2").doesNotContain("hunter2");
  }

  @Test
  void withoutADisplayNamesWhatNeedsNone() {
    var result = Cli.run(home, Map.of(), "", "--sample");
    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.err()).contains("no display", "--help").hasLineCount(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      --kubeconfig absent | absent: no such file
      --context absent | no context named "absent"
      --open absent | no such file or folder
      --sample --open . | choose one source
      --sample a/b/c | not KIND or KIND/NAME
      --nonsense | --nonsense
      """)
  void badArgumentsGetOneLineAndExitCode2(String args, String message) {
    var result = run(args.split(" "));
    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.err()).contains(message).hasLineCount(1);
    assertThat(result.workbench()).isEmpty();
  }
}
