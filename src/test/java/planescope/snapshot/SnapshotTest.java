package planescope.snapshot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static planescope.testing.Waiting.eventually;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import planescope.model.Json;
import planescope.plane.PlaneException;
import planescope.plane.PlanePath;
import planescope.testing.ApiServer;
import planescope.testing.AuditPlanes;
import planescope.testing.Cli;
import planescope.testing.Kinds;
import planescope.testing.Kubeconfigs;
import planescope.testing.Sources;
import planescope.testing.Unchecked;
import planescope.testing.Values;
import tools.jackson.databind.node.ObjectNode;

class SnapshotTest {
  private static final String VERSION_1 = "src/test/resources/formats/snapshot-1.zip";

  @AutoClose private final Sources sources = new Sources();
  @TempDir Path home;

  private Cli run(Object... args) {
    return Cli.run(
        home, Map.of(), "", Arrays.stream(args).map(Object::toString).toArray(String[]::new));
  }

  private static Map<String, String> filesIn(Path zip) {
    return Unchecked.get(
        () -> {
          var files = new TreeMap<String, String>();
          try (var in = new ZipInputStream(Files.newInputStream(zip))) {
            for (var entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
              files.put(entry.getName(), new String(in.readAllBytes(), UTF_8));
            }
          }
          return files;
        });
  }

  private Path altered(Consumer<Map<String, String>> change) throws IOException {
    var files = filesIn(Path.of(VERSION_1));
    change.accept(files);
    var file = home.resolve("altered.zip");
    try (var zip = new ZipOutputStream(Files.newOutputStream(file))) {
      for (var entry : files.entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        zip.write(entry.getValue().getBytes(UTF_8));
      }
    }
    return file;
  }

  private void assertRefused(Path file, String words) {
    var result = run("audit", "--open", file);
    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.err()).hasLineCount(1).contains(words);
  }

  @Test
  void opensVersion1WholeZippedOrUnpacked() {
    filesIn(Path.of(VERSION_1))
        .forEach((name, text) -> Values.write(home.resolve("unpacked/" + name), text));
    for (var source : List.of(VERSION_1, home.resolve("unpacked"))) {
      var report = Json.parse(run("audit", "--open", source, "-o", "json").out());
      assertThat(Json.items(report, "planes")).hasSize(22);
      assertThat(Json.items(report, "unread")).hasSize(5);
      assertThat(Json.items(report, "findings"))
          .extracting(finding -> Json.text(finding, "rule") + " " + Json.text(finding, "name"))
          .contains(
              "mount-broken hull",
              "paused orders-replica",
              "pause-stuck rehearsal",
              "claim-pending databases");
    }
    assertThat(run("snapshot", "--open", VERSION_1, home.resolve("again.zip")).out())
        .contains("115 objects of 31 kinds");
  }

  @Test
  void refusesADamagedOrNewerOne() throws IOException {
    var objects = "objects/workspaces.tenancy.kcp.io.json";
    assertRefused(
        altered(files -> files.put(objects, files.get(objects).replace("Ready", "Reedy"))),
        objects + " does not match its checksum");
    assertRefused(altered(files -> files.remove(objects)), objects + " is missing");
    assertRefused(altered(files -> files.put("extra.json", "{}")), "extra.json has no checksum");
    assertRefused(
        altered(files -> files.put("SHA256SUMS", "0".repeat(64) + "  ../outside")),
        "SHA256SUMS can't be read");
    assertRefused(
        altered(files -> files.put("snapshot.json", "{\"format\": 2}")),
        "needs a newer Planescope");
    assertRefused(altered(files -> files.remove("snapshot.json")), "not a snapshot");
    assertRefused(
        Files.write(
            home.resolve("cut.zip"), Arrays.copyOf(Files.readAllBytes(Path.of(VERSION_1)), 5000)),
        "not a complete zip");
    assertRefused(home.resolve("absent.zip"), "no such file");
  }

  @Test
  void holdsNoSecretValueOrCredentialAndCanBeLimited() {
    var planes = AuditPlanes.shared();
    var kubeconfig = planes.kcp.kubeconfig(home, "root");
    var file = home.resolve("some.zip");
    var saved = run("snapshot", "--kubeconfig", kubeconfig, "--kind", "secrets,cm,cronjobs", file);
    assertThat(saved.out())
        .contains("Left out: Secret values", "kinds other than secrets, cm, cronjobs");
    assertThat(filesIn(file).toString())
        .contains("\"password\":\"\"", "hello-there", "env-value")
        .doesNotContain(
            AuditPlanes.PASSWORD,
            Values.base64(AuditPlanes.PASSWORD),
            planes.server.token("admin"),
            "bad-crate");
    assertThat(run("audit", "--open", file).out())
        .contains("This snapshot leaves out crates.demo.test");

    run("snapshot", "--kubeconfig", kubeconfig, "--kind", "cm,cronjobs", "--blank-config", file);
    assertThat(filesIn(file).toString())
        .contains("greeting", "MODE")
        .doesNotContain("hello-there", "env-value");

    run("snapshot", "--kubeconfig", kubeconfig, "--kind", "cm", "-n", "default", file);
    assertThat(filesIn(file).toString()).doesNotContain("greeting");
    assertThat(run("audit", "--open", file).out()).contains("holds only default");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{kind: Object, spec: {manifest: {kind: Secret, stringData: {a: hunter22}}}}",
        "{kind: Secret, data: {a: aHVudGVyMjI=}, metadata: {annotations: {copy: 'was hunter22'}}}",
        "{kind: Release, metadata: {annotations: {applied: '{\"kind\":\"Secret\",\"data\":{\"a\":\"hunter22\"}}'}}}",
        "{kind: ConfigMap, data: {manifest: \"kind: Secret\\nstringData: {a: hunter22}\"}}",
        "{kind: ConfigMap, data: {config: \"users:\\n- user: {token: hunter22}\"}}",
        "{kind: ConfigMap, data: {key: '-----BEGIN EC PRIVATE KEY----- hunter22'}}",
        "{kind: ConfigMap, data: {config: '{\"kind\":\"Config\",\"users\":[{\"user\":{\"token\":\"hunter22\"}}]}'}}",
        "{kind: Cluster, spec: {kubeconfig: {users: [{user: {client-key-data: aHVudGVyMjI=}}]}}}",
        "{kind: ConfigMap, binaryData: {key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0taHVudGVyMjI=}}",
        "{kind: Cache, spec: {url: 'redis://bot:p@hunter22@cache.demo.test'}}",
        "{kind: Repository, spec: {url: 'https://bot:hunter22@git.demo.test'}}"
      })
  void leavesOutASecretWhereverItIs(String object) {
    assertThat(new Redaction(false).of(Values.resource(object)).json().toString())
        .doesNotContain("hunter22", "aHVudGVyMjI");
  }

  @Test
  void aFailedOrCancelledRunLeavesTheOldFileAlone() {
    var file = Values.write(home.resolve("out/kept.zip"), "old");
    var result = run("snapshot", "--sample", "--kind", "nonesuch", file);
    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.err()).contains("nonesuch");

    var tree = sources.tree(AuditPlanes.shared().kcp.kubeconfig(home, "root"));
    var caller = Thread.currentThread();
    var once = new AtomicBoolean();
    assertThatThrownBy(
            () ->
                Snapshot.take(
                    tree,
                    PlanePath.of("test"),
                    new SnapshotLimits(List.of(), List.of(), new Redaction(false)),
                    file,
                    _ -> {
                      if (!once.getAndSet(true)) {
                        caller.interrupt();
                      }
                    }))
        .isInstanceOf(PlaneException.class);
    Thread.interrupted();
    assertThat(file).hasContent("old");
    eventually(() -> assertThat(file.getParent().toFile().list()).containsExactly("kept.zip"));
  }

  @Test
  void judgesAPauseByTheTimeOfCapture() throws IOException {
    var early =
        altered(
            files -> {
              files.compute(
                  "snapshot.json",
                  (_, text) ->
                      ((ObjectNode) Json.parse(text))
                          .put("time", "2026-12-20T16:06:00Z")
                          .toString());
              var sum =
                  HexFormat.of()
                      .formatHex(
                          Unchecked.get(() -> MessageDigest.getInstance("SHA-256"))
                              .digest(files.get("snapshot.json").getBytes(UTF_8)));
              files.compute(
                  "SHA256SUMS", (_, text) -> text.replaceFirst("\\w+(?=  snapshot.json)", sum));
            });
    assertThat(run("audit", "--open", early).out())
        .contains("staging/rehearsal: Pausing")
        .doesNotContain("pause-stuck");
  }

  @Test
  void comparesWithTheLivePlaneAndWithAnotherSnapshot() {
    var server = ApiServer.shared();
    var admin = server.admin();
    var namespace = admin.newNamespace();
    var paths =
        Stream.of("same", "grown", "gone")
            .map(name -> admin.create(Kinds.widget(namespace, name, "{size: 1}")))
            .toList();
    var kubeconfig = Kubeconfigs.write(home, server.url(), server.token("admin"));
    Function<String, Path> save =
        name -> {
          assertThat(
                  run(
                          "snapshot",
                          "--kubeconfig",
                          kubeconfig,
                          "--kind",
                          "widgets",
                          "-n",
                          namespace,
                          home.resolve(name))
                      .out())
              .startsWith("Saved");
          return home.resolve(name);
        };
    var before = save.apply("before.zip");
    admin.patch(paths.get(1), "spec: {size: 2}");
    admin.delete(paths.get(2));
    admin.create(Kinds.widget(namespace, "new", "{}"));

    var offline = run("compare", before, save.apply("after.zip"));
    assertThat(offline.exitCode()).isEqualTo(1);
    assertThat(offline.out())
        .contains("-   size: 1", "+   size: 2", "1 added, 1 changed, 1 removed");
    assertThat(
            Json.items(
                Json.parse(run("compare", before, "--kubeconfig", kubeconfig, "-o", "json").out()),
                "changes"))
        .extracting(change -> Json.text(change, "change") + " " + Json.text(change, "name"))
        .containsExactly("removed gone", "changed grown", "added new");
  }

  @Test
  void aCopyKeepsTheLimitsOfItsOriginal() {
    var map =
        "---\n{apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: %s}, data: {a: b}}\n";
    var file = Values.write(home.resolve("maps.yaml"), map.formatted("in") + map.formatted("out"));
    run("snapshot", "--open", file, "-n", "in", "--blank-config", home.resolve("first.zip"));
    assertThat(run("snapshot", "--open", home.resolve("first.zip"), home.resolve("copy.zip")).out())
        .contains("ConfigMap data", "namespaces other than in");
    assertThat(run("compare", home.resolve("copy.zip"), "--open", file).out())
        .startsWith("No difference");
  }

  @Test
  void refusesAnUnpackedOneThatLostItsChecksums() throws IOException {
    filesIn(Path.of(VERSION_1))
        .forEach((name, text) -> Values.write(home.resolve("unpacked/" + name), text));
    Files.delete(home.resolve("unpacked/SHA256SUMS"));
    assertRefused(home.resolve("unpacked"), "SHA256SUMS is missing");
  }

  @Test
  void namesANamespaceThatGaveNothing() {
    assertThat(run("snapshot", "--sample", "-n", "default,defualt", home.resolve("a.zip")).out())
        .contains("The snapshot holds nothing from the namespace defualt.");
  }

  @Test
  void doesNotWriteOverAFileOfAnotherSort() {
    for (var name : List.of("dump.yaml", "config")) {
      var file = Values.write(home.resolve(name), "old");
      assertThat(run("snapshot", "--sample", file).exitCode()).isEqualTo(2);
      assertThat(file).hasContent("old");
    }
  }

  @Test
  void holdsNoControlPlaneWhoseObjectItLeavesOut() {
    var all = home.resolve("all.zip");
    var some = home.resolve("some.zip");
    run("snapshot", "--sample", all);
    run("snapshot", "--sample", "-n", "staging", some);

    assertThat(filesIn(all).keySet()).anyMatch(name -> name.contains("production"));
    assertThat(filesIn(some).keySet())
        .anyMatch(name -> name.contains("staging"))
        .noneMatch(name -> name.contains("production"));
  }
}
