package planescope;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static planescope.testing.Waiting.eventually;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.testing.ApiServer;
import planescope.testing.Kubeconfigs;
import planescope.testing.Pki;
import planescope.testing.Ports;
import planescope.testing.StreamingKubelet;
import planescope.testing.Values;

/** Uses the installed package as someone without Java would. packaging/check runs it. */
final class Installed {
  @TempDir Path home;

  private ProcessBuilder command(String... words) {
    var builder =
        new ProcessBuilder(words)
            .directory(home.toFile())
            .redirectErrorStream(true)
            .redirectOutput(home.resolve("output").toFile());
    builder.environment().keySet().retainAll(Set.of("DISPLAY", "XAUTHORITY"));
    // By default a cache that does not fit is ignored.
    builder
        .environment()
        .putAll(
            Map.of(
                "HOME",
                home.toString(),
                "PATH",
                home.toString(),
                "JAVA_TOOL_OPTIONS",
                "-XX:AOTMode=on"));
    return builder;
  }

  private String output(int exitCode, String... words) throws IOException, InterruptedException {
    int actual = command(words).start().waitFor();
    var output = Files.readString(home.resolve("output"));
    assertThat(actual).as(output).isEqualTo(exitCode);
    return output;
  }

  private void opens(ProcessBuilder command, String title) throws IOException {
    var window = command.start();
    try {
      // The launcher of a fresh clone builds first.
      Awaitility.await()
          .atMost(Duration.ofMinutes(3))
          .failFast(
              () ->
                  assertThat(window.isAlive())
                      .as(Files.readString(home.resolve("output")))
                      .isTrue())
          .untilAsserted(() -> assertThat(windowTitle()).startsWith("sample ").endsWith(title));
    } finally {
      window.destroy();
      window.onExit().join();
    }
    assertThat(home.resolve(".config/planescope/errors.log")).doesNotExist();
  }

  private static String windowTitle() throws IOException {
    var search =
        new ProcessBuilder(
                "xdotool", "search", "--onlyvisible", "--class", "planescope", "getwindowname")
            .start();
    return new String(search.getInputStream().readAllBytes(), UTF_8).strip();
  }

  private static String startedBy(String entry) throws IOException {
    return Files.readString(Path.of("/usr/share/applications", entry + ".desktop"))
        .replaceFirst("(?s).*\nExec=\"(.*?)\"\n.*", "$1");
  }

  @Test
  void bothMenuEntriesOpenTheWindow() throws IOException {
    opens(command(startedBy("planescope")), "Planescope");
    opens(command(startedBy("planescope-audit"), "--sample"), "Planescope (read-only)");
  }

  @Test
  void theCheckoutsLauncherOpensTheWindowToo() throws IOException {
    var launcher =
        new ProcessBuilder(Path.of("planescope").toAbsolutePath().toString(), "--sample")
            .redirectErrorStream(true)
            .redirectOutput(home.resolve("output").toFile());
    launcher
        .environment()
        .put("PLANESCOPE_CONFIG_DIR", home.resolve(".config/planescope").toString());
    opens(launcher, "Planescope");
  }

  @Test
  void validatesWithCel() throws IOException, InterruptedException {
    Values.write(
        home.resolve("crd.yaml"),
        """
        apiVersion: apiextensions.k8s.io/v1
        kind: CustomResourceDefinition
        metadata: {name: ranges.demo.test}
        spec:
          group: demo.test
          scope: Cluster
          names: {kind: Range, plural: ranges}
          versions:
          - name: v1
            served: true
            storage: true
            schema:
              openAPIV3Schema:
                type: object
                properties: {low: {type: integer}, high: {type: integer}}
                x-kubernetes-validations: [{rule: self.low < self.high, message: low must be below high}]
        """);
    Values.write(
        home.resolve("good.yaml"),
        "{apiVersion: demo.test/v1, kind: Range, metadata: {name: a}, low: 1, high: 2}");
    Values.write(
        home.resolve("bad.yaml"),
        "{apiVersion: demo.test/v1, kind: Range, metadata: {name: a}, low: 3, high: 2}");

    output(0, "/usr/bin/planescope", "validate", "--schemas", "crd.yaml", "good.yaml");
    assertThat(output(1, "/usr/bin/planescope", "validate", "--schemas", "crd.yaml", "bad.yaml"))
        .contains("low must be below high");
  }

  @Test
  void auditsAndSnapshotsOverTlsWithAnEcKey() throws IOException, InterruptedException {
    var server = ApiServer.named("installed");
    server
        .admin()
        .create(
            "{apiVersion: batch/v1, kind: CronJob, metadata: {name: nightly, namespace: default}, spec: {suspend: true, schedule: '@daily', jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: a, image: a}]}}}}}}");
    var identity = Pki.SHARED.admin("EC");
    Values.write(
        home.resolve(".kube/config"),
        Kubeconfigs.text(
            Kubeconfigs.trusting(server.url()),
            "client-certificate-data: %s, client-key-data: %s"
                .formatted(
                    Values.base64(identity.certificatePem()),
                    Values.base64(identity.traditional()))));

    assertThat(output(0, "/usr/bin/planescope", "audit", "-o", "html")).contains("nightly");
    assertThat(output(0, "/usr/bin/planescope", "snapshot", "all.zip")).contains("Saved");
    assertThat(output(0, "/usr/bin/planescope", "audit", "--open", "all.zip")).contains("nightly");
  }

  private void xdotool(String... args) throws IOException, InterruptedException {
    assertThat(
            new ProcessBuilder(Stream.concat(Stream.of("xdotool"), Stream.of(args)).toList())
                .start()
                .waitFor())
        .isZero();
  }

  /**
   * Nothing tells when a command is on offer, so Go to is tried until the command has had its
   * effect.
   */
  private void goToUntil(List<String> commands, BooleanSupplier hasWorked) {
    Awaitility.await()
        .atMost(Duration.ofMinutes(3))
        .pollInterval(Duration.ofSeconds(2))
        .until(
            () -> {
              for (var command : commands) {
                if (!hasWorked.getAsBoolean()) {
                  xdotool(
                      "search", "--sync", "--onlyvisible", "--class", "planescope", "windowfocus");
                  // Escape clears a try that found nothing. With no dialog open, it would close the
                  // object.
                  xdotool("key", "--delay", "300", "ctrl+k", "Escape", "ctrl+k");
                  xdotool("type", "--delay", "60", command);
                  xdotool("key", "--delay", "600", "shift", "Return");
                }
              }
              return hasWorked.getAsBoolean();
            });
  }

  @Test
  void forwardsAPortAndOpensAShell() throws IOException, InterruptedException {
    var server = ApiServer.named("installed");
    int port = Ports.free(1).getFirst();
    try (var kubelet = new StreamingKubelet(server.admin())) {
      server
          .admin()
          .createWithStatus(
              Values.resource(
                  "{apiVersion: v1, kind: Pod, metadata: {name: one, namespace: default}, spec: %s, status: %s}"
                      .formatted(
                          kubelet.podSpec().replace("8080", Integer.toString(port)),
                          StreamingKubelet.RUNNING)));
      var window =
          command(
                  "/usr/bin/planescope",
                  "--kubeconfig",
                  Kubeconfigs.write(home, server.url(), server.token("admin")).toString(),
                  "pod/one")
              .start();
      try {
        goToUntil(List.of("Connect: choose", "Forward port " + port), () -> isListening(port));
        assertThat(StreamingKubelet.greetingAt(port)).isEqualTo("one:" + port);

        goToUntil(List.of("Open a shell in one"), () -> !kubelet.sizes().isEmpty());
        xdotool("type", "hello");
        eventually(() -> assertThat(kubelet.typed()).endsWith("hello"));
      } finally {
        window.destroy();
        window.onExit().join();
      }
    }
    assertThat(home.resolve(".config/planescope/errors.log")).doesNotExist();
  }

  private static boolean isListening(int port) {
    try (var socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
      return socket.isConnected();
    } catch (IOException _) {
      return false;
    }
  }

  /** The shell makes the name, since this JVM's own locale may be ASCII. */
  @Test
  void readsAPathThatIsNotAsciiWithoutALocale() throws IOException, InterruptedException {
    var script =
        "f=$(printf 'gr\\303\\274n.yaml'); echo '{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}' >$f; /usr/bin/planescope validate -o json $f";
    assertThat(output(0, "/bin/sh", "-c", script)).contains("grün.yaml");
  }

  @Test
  void hasAVersionCompletionAndLicences() throws IOException, InterruptedException {
    assertThat(output(0, "/usr/bin/planescope", "--version"))
        .containsPattern("Planescope \\d+\\.\\d+\\.\\d+");
    assertThat(Path.of("/usr/share/bash-completion/completions/planescope"))
        .content()
        .contains("complete ");
    assertThat(Path.of("/usr/share/zsh/vendor-completions/_planescope"))
        .content()
        .startsWith("#compdef");
    assertThat(Path.of("/opt/planescope/lib/app/licences/THIRD-PARTY.txt"))
        .content()
        .contains("picocli", "RichTextFX");
  }
}
