package planescope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.audit.Pipeline;
import planescope.model.Json;
import planescope.testing.ApiServer;
import planescope.testing.AuditPlanes;
import planescope.testing.Cli;
import planescope.testing.KcpKinds;
import planescope.testing.KcpRouter;
import planescope.testing.Kinds;
import planescope.testing.Kubeconfigs;
import planescope.testing.Ports;
import planescope.testing.Values;

class AuditCommandTest {
  private static final String DRIVER =
      "{apiVersion: storage.k8s.io/v1, kind: CSIDriver, metadata: {name: \"%s\"}, spec: {tokenRequests: [{audience: '%s'}]}}";

  private static final String LINKS =
      """
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: links.demo.test}
      spec:
        group: demo.test
        scope: Cluster
        names: {kind: Link, plural: links}
        versions:
        - name: v1
          served: true
          storage: true
          schema:
            openAPIV3Schema: {type: object, properties: {to: {type: string, pattern: '^(https|-)'}}}
      """;
  private static final String LINK =
      "---\n{apiVersion: demo.test/%s, kind: Link, metadata: {name: %s}, to: '%s'}\n";

  @TempDir Path home;

  private Cli audit(Object... args) {
    return new Pipeline(home).audit(args);
  }

  @Test
  void exitsByTheLevelAskedFor() {
    var clean =
        audit(
            "--open",
            Values.write(home.resolve("clean.yaml"), DRIVER.formatted("a", "vault")),
            "--fail-on",
            "warning");
    assertThat(clean.exitCode()).isZero();
    assertThat(clean.out()).endsWith("No findings\n");
    var warned = Values.write(home.resolve("warned.yaml"), DRIVER.formatted("a", ""));
    assertThat(audit("--open", warned).exitCode()).isZero();
    assertThat(audit("--open", warned, "--fail-on", "warning").exitCode()).isEqualTo(1);
    assertThat(audit("--sample").exitCode()).isEqualTo(1);
    assertThat(audit("--sample", "--fail-on", "never").exitCode()).isZero();
  }

  @Test
  void aSourceThatCannotBeReadIsExit2() {
    var closed = Kubeconfigs.write(home, "https://127.0.0.1:" + Ports.free(1).getFirst(), "t");
    var empty = Values.write(home.resolve("empty/notes.txt"), "hello").getParent();
    for (var result :
        List.of(
            audit(),
            audit("--kubeconfig", closed, "--fail-on", "never"),
            audit("--open", empty),
            audit("--kubeconfig", Kubeconfigs.write(home, ApiServer.shared().url(), "wrong")))) {
      assertThat(result.exitCode()).isEqualTo(2);
      assertThat(result.err()).hasLineCount(1);
      assertThat(result.out()).isEmpty();
    }
  }

  @Test
  void whatIsForbiddenOrUnreachableNeverLooksClean() {
    var server = ApiServer.shared();
    var result =
        audit(
            "--kubeconfig", Kubeconfigs.write(home, server.url(), server.token(server.newUser())));
    assertThat(result.exitCode()).isEqualTo(1);
    assertThat(result.out()).contains("widgets.demo.test: ", "No findings in what could be read");

    try (var kcp = new KcpRouter(KcpKinds.current())) {
      Stream.of("root:open", "root:closed", "root:down")
          .forEach(path -> kcp.workspace(path, "universal"));
      kcp.forbid("root:closed");
      kcp.makeUnavailable("root:down");
      var kubeconfig = kcp.kubeconfig(home, "root");
      var report = Json.parse(audit("--kubeconfig", kubeconfig, "-o", "json").out());
      assertThat(Json.items(report, "unread"))
          .extracting(part -> Json.text(part, "plane"))
          .containsExactly("test/closed", "test/down");
      assertThat(Json.texts(report, "planes")).contains("test", "test/open");
      assertThat(audit("--kubeconfig", kubeconfig, "-o", "csv").out())
          .contains("unread,,test/closed");
      assertThat(audit("--kubeconfig", kubeconfig, "-o", "html").out())
          .contains("Could not be read", "<td>test/down</td>");
    }
  }

  @Test
  void theManualsRoleIsEnoughAndReadsNoSecret() throws IOException {
    var planes = AuditPlanes.shared();
    var user = planes.server.newUser();
    var admin = planes.server.admin();
    var role =
        Files.readString(Path.of("docs/audit.md")).replaceFirst("(?s).*```yaml\n(.*?)```.*", "$1");
    admin.create(role.replace("your.example", "demo.test, mounts.shop.example"));
    admin.create(
        "{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: auditor}, subjects: [{kind: User, name: %s}], roleRef: {kind: ClusterRole, name: planescope-auditor}}"
            .formatted(user));
    // The server takes up bindings in order, so once this one holds the one above does.
    admin.grant(user, "", "", "limitranges", "get");

    var own =
        Json.parse(
            audit(
                    "--kubeconfig",
                    Kubeconfigs.write(home, planes.url(), planes.server.token(user)),
                    "-o",
                    "json")
                .out());
    var whole =
        Json.parse(audit("--kubeconfig", planes.kcp.kubeconfig(home, "root"), "-o", "json").out());
    assertThat(own.path("unread").toString()).isEqualTo(whole.path("unread").toString());
    assertThat(own.path("findings").toString()).isEqualTo(whole.path("findings").toString());
    assertThat(role).doesNotContain("secrets");
  }

  @Test
  void textFromAClusterStaysText() {
    var file =
        Values.write(
            home.resolve("odd.yaml"),
            DRIVER.formatted("=1+1 <script>x</script>\\e[2J\\nerror: forged", ""));
    assertThat(audit("--open", file).out())
        .contains("=1+1")
        .doesNotContain("\u001b", "\nerror: forged");
    assertThat(audit("--open", file, "-o", "html").out())
        .contains("&lt;script&gt;", "odd.yaml", "Coverage")
        .doesNotContain("<script", "\u001b", "src=", "://");
    assertThat(audit("--open", file, "-o", "csv").out())
        .hasLineCount(2)
        .containsPattern(",\"?'=1\\+1");
    assertThat(audit("--open", file, "-o", "json").out()).doesNotContain("\u001b");
  }

  @Test
  void readsAKubectlDumpAndListsWhatItSkips() {
    var folder = home.resolve("dump");
    Values.write(
        folder.resolve("all.yaml"),
        "{apiVersion: v1, kind: List, items: [%s, %s]}"
            .formatted(DRIVER.formatted("a", ""), Kinds.widget("shop", "minus", "{size: -1}")));
    Values.write(folder.resolve("values.yaml"), "replicas: 3");
    Values.write(folder.resolve("README.md"), "# Notes");
    var result = audit("--open", folder);
    assertThat(result.exitCode()).isZero();
    assertThat(result.out())
        .contains("token-audience-empty", "Skipped", "values.yaml", "README.md")
        .doesNotContain("warning: object-invalid");

    Values.write(folder.resolve("crd.yaml"), Values.file("/crds/widgets.yaml"));
    assertThat(audit("--open", folder).out()).contains("Widget shop/minus: spec.size");
    Values.write(folder.resolve("broken.yaml"), "kind: [");
    assertThat(audit("--open", folder).exitCode()).isEqualTo(1);
  }

  @Test
  void quotesNoCredentialAndDoesNotJudgeOneThatWasLeftOut() {
    var file =
        Values.write(
            home.resolve("links.yaml"),
            LINKS
                + LINK.formatted("v1", "login", "ftp://bot:hunter22@demo.test")
                + LINK.formatted("v1", "bad-key", "hunter22 -----BEGIN PRIVATE KEY")
                + LINK.formatted("v1", "good-key", "-----BEGIN PRIVATE KEY"));
    assertThat(audit("--open", file).out())
        .contains("login: to: \"ftp://demo.test\"", "bad-key: to: The value is invalid.")
        .doesNotContain("hunter22", "good-key");

    var zip = home.resolve("links.zip");
    Cli.run(home, Map.of(), "", "snapshot", "--open", file.toString(), zip.toString());
    assertThat(audit("--open", zip).out())
        .contains(
            "login: to: \"ftp://demo.test\"", "object-invalid (1)", "a value of Link good-key");
  }

  @Test
  void anObjectInAVersionThatItsCrdLacksIsInvalid() {
    var file =
        Values.write(home.resolve("links.yaml"), LINKS + LINK.formatted("v9", "old", "https"));
    assertThat(audit("--open", file).out())
        .contains("Link old: The definition of this kind has no version v9.");
  }

  @Test
  void aCleanCsvStillSaysWhatWasAudited() {
    var file = Values.write(home.resolve("clean.yaml"), DRIVER.formatted("a", "vault"));
    assertThat(audit("--open", file, "-o", "csv").out())
        .hasLineCount(2)
        .contains("none,,clean.yaml", "1 object in 1 plane");
  }

  @Test
  void aKindWithNoSchemaIsListedAsSkipped() {
    var file = Values.write(home.resolve("links.yaml"), LINK.formatted("v1", "bare", "https"));
    for (var format : List.of("json", "csv", "html")) {
      assertThat(audit("--open", file, "-o", format).out())
          .contains("object-invalid for Link in demo.test/v1");
    }
  }

  @Test
  void aConditionsPasswordIsNotQuoted() {
    var file =
        Values.write(
            home.resolve("export.yaml"),
            "{apiVersion: multicluster.x-k8s.io/v1alpha1, kind: ServiceExport, metadata: {name: a, namespace: b}, status: {conditions: [{type: Conflict, status: 'True', message: 'see https://bot:hunter22@demo.test'}]}}");
    assertThat(audit("--open", file).out())
        .contains("see https://demo.test")
        .doesNotContain("hunter22");
  }
}
