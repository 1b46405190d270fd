package planescope.plane.live;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static planescope.testing.Failures.assertFails;
import static planescope.testing.Kinds.probe;
import static planescope.testing.Waiting.eventually;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import planescope.model.Json;
import planescope.plane.PlaneException.Reason;
import planescope.plane.PlanePath;
import planescope.plane.live.login.Environment;
import planescope.plane.source.PlaneSource;
import planescope.support.Words;
import planescope.testing.ApiServer;
import planescope.testing.Cli;
import planescope.testing.Front;
import planescope.testing.Kinds;
import planescope.testing.Kubeconfigs;
import planescope.testing.Pki;
import planescope.testing.Sources;
import planescope.testing.Values;

/** Exec plugins and OIDC. */
class LoginTest {
  private final ApiServer server = ApiServer.shared();
  @AutoClose private final Sources sources = new Sources();
  @TempDir Path folder;

  private Path kubeconfig(String user) {
    return Values.write(
        folder.resolve("kubeconfig"), Kubeconfigs.text(Kubeconfigs.trusting(server.url()), user));
  }

  private PlaneSource withPlugin(String command, String more, Map<String, String> environment) {
    var all = new HashMap<>(environment);
    all.put("PATH", "/usr/bin:/bin");
    return sources.of(
        List.of(
            kubeconfig(
                "exec: {apiVersion: client.authentication.k8s.io/v1, command: '%s'%s}"
                    .formatted(command, more))),
        all,
        false);
  }

  /** A plugin beside the kubeconfig that counts its runs. */
  private PlaneSource withScript(String body) {
    Values.script(folder.resolve("login"), "cd '" + folder + "'\necho run >> runs\n" + body);
    return withPlugin("./login", "", Map.of());
  }

  private String printToken(String expiry) {
    return "echo '{\"status\": {\"token\": \"%s\"%s}}'\n".formatted(server.token("admin"), expiry);
  }

  private int runs() throws IOException {
    return Files.readAllLines(folder.resolve("runs")).size();
  }

  @Test
  void runsOnceForAllPlanesOfAContextAndIgnoresWarnings() throws Exception {
    var root = withScript("echo 'a warning' >&2\n" + printToken("")).open("test");
    var child = root.child(new PlanePath.Step(PlanePath.Role.WORKSPACE, "", "same"), path -> path);
    try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
      var answers =
          threads.invokeAll(
              Stream.of(root, child, root, child)
                  .<Callable<String>>map(plane -> () -> probe(plane))
                  .toList());
      assertThat(answers).extracting(Future::resultNow).containsOnly("default");
    }
    assertThat(runs()).isOne();
  }

  @Test
  void runsAgainOnExpiryForTheOriginalContextAndLeavesTheFileAlone() throws IOException {
    var plane =
        withScript(
                printToken(", \"expirationTimestamp\": \"" + Instant.now().plusSeconds(1) + "\""))
            .open("test");
    probe(plane);
    var file = folder.resolve("kubeconfig");
    var switched =
        Files.readString(file).replace("current-context: test", "current-context: other");
    Files.writeString(file, switched);
    eventually(
        () -> {
          assertThat(probe(plane)).isEqualTo("default");
          assertThat(runs()).isGreaterThan(1);
        });
    assertThat(file).hasContent(switched);
  }

  @Test
  void runsAgainWhenTheServerRefusesItsToken() throws IOException {
    var plane =
        withScript(
                "if [ ! -e seen ]; then touch seen; echo '{\"status\": {\"token\": \"revoked\"}}'; exit; fi\n"
                    + printToken(""))
            .open("test");
    assertThat(probe(plane)).isEqualTo("default");
    assertThat(runs()).isEqualTo(2);
  }

  @Test
  void getsItsArgumentsTheClusterAndTheLoginShellsEnvironment() throws IOException {
    Values.script(
        folder.resolve("my tools/demo-login"),
        "printf '%s\\n' \"$1\" \"$OWN\" \"$FROM_PROFILE\" \"$KUBERNETES_EXEC_INFO\" > '"
            + folder
            + "/got'\n"
            + printToken(""));
    Values.write(
        folder.resolve(".profile"),
        "echo a greeting\nexport FROM_PROFILE=yes PATH=\"$HOME/my tools:$PATH\"\n");
    var source =
        withPlugin(
            "demo-login",
            ", args: [two words], env: [{name: OWN, value: mine}], provideClusterInfo: true",
            Map.of("SHELL", "/bin/sh", "HOME", folder.toString()));
    assertThat(probe(source.open("test"))).isEqualTo("default");
    var got = Files.readAllLines(folder.resolve("got"));
    assertThat(got).startsWith("two words", "mine", "yes");
    assertThat(Json.text(Json.parse(got.get(3)), "spec", "cluster", "server"))
        .isEqualTo(server.url());
  }

  @Test
  void namesAMissingPluginAndTheFoldersSearched() {
    var plane =
        withPlugin("demo-login", ", installHint: Get it from the wiki.", Map.of()).open("test");
    assertFails(
        () -> probe(plane), Reason.LOGIN, "demo-login", "/usr/bin, /bin", "Get it from the wiki.");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void takesAnEcCertificateFromAPlugin(boolean pkcs8) {
    var identity = Pki.SHARED.admin("EC");
    var credential = Json.object();
    credential
        .putObject("status")
        .put("clientCertificateData", identity.certificatePem())
        .put("clientKeyData", pkcs8 ? identity.pkcs8() : identity.traditional());
    Values.write(folder.resolve("credential"), credential.toString());
    assertThat(probe(withScript("cat credential").open("test"))).isEqualTo("default");
  }

  @Test
  void showsWhyAPluginFailedAndRunsItAgainOnlyWhenAsked() throws IOException {
    var plane =
        withScript("echo secret-output; echo 'sign-in has lapsed' >&2; exit 3").open("test");
    assertFails(() -> probe(plane), Reason.LOGIN, "code 3", "sign-in has lapsed");
    assertThatThrownBy(() -> probe(plane)).hasMessageNotContaining("secret-output");
    assertThat(runs()).isOne();
    plane.retryLogin();
    assertFails(() -> probe(plane), Reason.LOGIN);
    assertThat(runs()).isEqualTo(2);
  }

  @Test
  void refreshesAnOidcTokenInMemoryEvenWhenReadOnly() throws IOException {
    try (var provider = new Front("127.0.0.1")) {
      var forms = new CopyOnWriteArrayList<String>();
      provider.when(
          request -> request.url().equals("/.well-known/openid-configuration"),
          Front.answer(200, "{\"token_endpoint\": \"" + provider.url() + "/token\"}"));
      provider.when(
          request -> request.url().equals("/token"),
          exchange -> {
            forms.add(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
            Front.answer(
                    200,
                    "{\"id_token\": \"" + ApiServer.ID_TOKEN + "\", \"refresh_token\": \"next\"}")
                .handle(exchange);
          });
      var file =
          kubeconfig(
              "auth-provider: {name: oidc, config: {idp-issuer-url: '%s', idp-%s, client-id: app, id-token: expired, refresh-token: first}}"
                  .formatted(provider.url(), Kubeconfigs.AUTHORITY));
      var before = Files.readString(file);
      var plane = sources.of(List.of(file), Map.of(), true).open("test");
      assertThat(List.of(probe(plane), probe(plane))).containsOnly("default");
      assertThat(forms).containsExactly("grant_type=refresh_token&refresh_token=first");
      assertThat(file).hasContent(before);
    }
  }

  @Test
  void aVariableThatWasUnsetInATerminalStaysUnset() {
    Values.script(
        folder.resolve("login"),
        "[ -z \"$PROFILE\" ] || { echo \"ran as $PROFILE\" >&2; exit 1; }\n" + printToken(""));
    Values.write(folder.resolve(".profile"), "export PROFILE=production\n");
    var fromMenu = Map.of("SHELL", "/bin/sh", "HOME", folder.toString());
    assertFails(
        () -> probe(withPlugin("./login", "", fromMenu).open("test")),
        Reason.LOGIN,
        "ran as production");
    assertThat(
            probe(
                withPlugin(
                        "./login",
                        "",
                        Map.of("SHELL", "/bin/sh", "HOME", folder.toString(), "TERM", "xterm"))
                    .open("test")))
        .isEqualTo("default");
  }

  @Test
  void startedFromAMenuTheKubeconfigComesFromTheLoginShell() {
    Values.write(
        folder.resolve(".profile"), "export KUBECONFIG='" + kubeconfig("token: x") + "'\n");
    var started =
        Cli.run(
            folder,
            Map.of(
                "SHELL",
                "/bin/sh",
                "HOME",
                folder.toString(),
                "DISPLAY",
                ":0",
                Environment.FROM_MENU,
                "1"),
            "");
    try (var workbench = started.workbench().orElseThrow()) {
      assertThat(workbench.planes().source().contents().current()).isEqualTo("test");
    }
  }

  /** script(1) gives the command a terminal. */
  @Test
  void onATerminalAPluginCanAskForACode() throws Exception {
    Values.script(
        folder.resolve("login"),
        "printf 'Code: ' >&2; read code; [ \"$code\" = 123456 ] || exit 1\n" + printToken(""));
    var file =
        kubeconfig(
            "exec: {apiVersion: client.authentication.k8s.io/v1, command: ./login, interactiveMode: Always}");
    var command =
        Stream.of(
                Path.of(System.getProperty("java.home"), "bin", "java"),
                "-XX:TieredStopAtLevel=1",
                planescope.cli.Main.class.getName(),
                "validate",
                "--kubeconfig",
                file,
                Values.write(folder.resolve("a.yaml"), Kinds.widget("default", "a", "{}")))
            .map(word -> Words.shellWord(word.toString()))
            .collect(joining(" "));
    var builder =
        new ProcessBuilder("script", "-qec", command, "/dev/null").redirectErrorStream(true);
    builder
        .environment()
        .putAll(
            Map.of(
                "CLASSPATH",
                System.getProperty("java.class.path"),
                "TERM",
                "dumb",
                "PLANESCOPE_CONFIG_DIR",
                folder.toString()));
    var process = builder.start();
    process.getOutputStream().write("123456\n".getBytes(UTF_8));
    process.getOutputStream().flush();
    var output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    assertThat(output).contains("Code: ", "none invalid");
  }
}
