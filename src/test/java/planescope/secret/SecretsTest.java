package planescope.secret;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import planescope.edit.ObjectText;
import planescope.edit.store.DraftFiles;
import planescope.edit.store.Journal;
import planescope.edit.store.JournalEntry;
import planescope.logs.LogFile;
import planescope.logs.LogLine;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.plane.DeleteOptions;
import planescope.plane.Write;
import planescope.snapshot.Redaction;
import planescope.testing.Folders;
import planescope.testing.Kinds;
import planescope.testing.Sources;
import planescope.testing.Unchecked;
import planescope.testing.Values;

/** One definition of what is secret holds for the window, drafts, the journal and snapshots. */
class SecretsTest {
  private static final String VALUE = "plant3d-value";
  private static final String MANIFEST =
      "apiVersion: v1\nkind: Secret\nmetadata: {name: s}\nstringData:\n  pw: " + VALUE + "\n";
  private static final String KEY =
      "-----BEGIN EC PRIVATE KEY-----\n"
          + VALUE
          + "x".repeat(120)
          + "\n-----END EC PRIVATE KEY-----\n";
  private static final String URL = "postgres://app:" + VALUE + "@db.demo.test/shop";

  @TempDir Path folder;

  private static String gzipped(String text) {
    var bytes = new ByteArrayOutputStream();
    Unchecked.get(
        () -> {
          try (var out = new GZIPOutputStream(bytes)) {
            out.write(text.getBytes(UTF_8));
          }
          return bytes;
        });
    return Base64.getEncoder().encodeToString(bytes.toByteArray());
  }

  private static Resource configMap(String text) {
    var json = Values.resource("{apiVersion: v1, kind: ConfigMap, metadata: {name: c}}").copy();
    json.putObject("data").put("file", text);
    return new Resource(json);
  }

  private static Arguments inText(String name, String text) {
    return Arguments.argumentSet(
        name,
        configMap(text),
        text.lines().max(Comparator.comparingInt(String::length)).orElseThrow().strip());
  }

  private static Arguments inFields(String name, String yaml) {
    return Arguments.argumentSet(name, Values.resource(yaml.formatted(VALUE)), VALUE);
  }

  static Stream<Arguments> hidingPlaces() {
    var wrapped = Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(KEY.getBytes(UTF_8));
    var release = Json.object().put("name", "shop").put("manifest", "---\n" + MANIFEST).toString();
    return Stream.of(
        inText("a manifest in base64", Values.base64(MANIFEST)),
        inText("base64 twice", Values.base64(Values.base64(MANIFEST))),
        inText("a Helm release", gzipped(release)),
        inText("a key in wrapped base64", wrapped + "\n"),
        inText("a key in base64 inside YAML", "tls:\n  key: " + Values.base64(KEY) + "\n"),
        inText("a key in an indented block", "tls:\n  key: |\n" + wrapped.indent(4)),
        inText("base64 behind a prefix", "--key=in/" + Values.base64(KEY)),
        inText(
            "a second JSON document",
            "{}\n{\"kind\": \"Secret\", \"data\": {\"pw\": \"" + VALUE + "\"}}"),
        inText("a password in a URL", URL),
        inText(
            "a password in a query",
            "jdbc:postgresql://db.demo.test/shop?user=a&password=" + VALUE),
        inText("a connection string", "Server=db.demo.test;User Id=a;Password=" + VALUE + ";"),
        inText("a registry's login", "{\"auths\":{\"r.demo.test\":{\"auth\":\"" + VALUE + "\"}}}"),
        inText("a registry's login in YAML", "auths:\n  r.demo.test:\n    auth: " + VALUE + "\n"),
        inFields(
            "an unknown annotation of a Secret",
            "{apiVersion: v1, kind: Secret, metadata: {name: s, annotations: {a.test/b: %s}}}"),
        inFields(
            "an embedded SecretList",
            "{apiVersion: a.test/v1, kind: Box, spec: {kind: SecretList, items: [{data: {pw: %s}}]}}"),
        inFields(
            "an embedded kubeconfig",
            "{apiVersion: a.test/v1, kind: Box, spec: {users: [{user: {token: %s}}]}}"));
  }

  @ParameterizedTest
  @MethodSource("hidingPlaces")
  void whatIsSecretIsMaskedRedactedAndKeptOffTheDisk(Resource object, String telltale) {
    assertThat(object.json().toString()).contains(telltale.replace("\"", "\\\""));
    var escaped = telltale.replace("\"", "\\\"");
    assertThat(new Redaction(false).of(object).json().toString()).doesNotContain(escaped, VALUE);
    assertThat(ObjectText.of(object, false)).doesNotContain(telltale).contains(SecretMask.MASK);
    assertThat(SecretMask.restore(SecretMask.hide(object), object)).isEqualTo(object);

    try (var sources = new Sources();
        var drafts = new DraftFiles(folder, "test", Assertions::fail)) {
      var plane = sources.catalog(folder, "https://127.0.0.1:1", "unused").plane();
      var text = ObjectText.of(object, true);
      assertThat(drafts.keep("a", plane, Kinds.WIDGETS, Optional.empty(), "", () -> text).join())
          .isFalse();
      var journal = new Journal(folder, "test", Assertions::fail);
      var write = new Write.Delete(Kinds.WIDGETS, object, DeleteOptions.USUAL);
      journal.confirm(
          journal.begin(
              JournalEntry.Heading.of("Delete"),
              plane,
              write,
              Optional.of(object),
              List.of(),
              Optional.empty()),
          object);
    }
    assertThat(Folders.texts(folder, ".*\\.json").values())
        .singleElement()
        .asString()
        .doesNotContain(escaped, VALUE);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "postgres://app:$(PASSWORD)@db.demo.test",
        "jdbc:postgresql://db.demo.test/shop?password=${PASSWORD}&ssl=true",
        "example.invalid/web@sha256:9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08",
        "{\"kind\": \"Gateway\", \"refs\": [{\"kind\": \"Secret\", \"name\": \"tls\"}], \"data\": 1}",
        "a-very-long-name-of-a-deployment-that-looks-like-base64"
      })
  void ordinaryTextIsNotSecret(String text) {
    assertThat(Secrets.areIn(configMap(text))).isFalse();
    assertThat(Secrets.areIn(configMap(gzipped(text)))).isFalse();
  }

  @Test
  void aSecretKeepsTheAnnotationsThatAreKnownToBeHarmless() {
    var secret =
        Values.resource(
            "{apiVersion: v1, kind: Secret, metadata: {annotations: {meta.helm.sh/release-name: shop, note: x}}}");
    assertThat(new Redaction(false).of(secret).annotations())
        .isEqualTo(Map.of("meta.helm.sh/release-name", "shop", "note", Redaction.LEFT_OUT));
  }

  @Test
  void gzipThatGrowsWithoutEndCountsAsSecret() {
    assertThat(SecretText.holdsSecret(gzipped(" ".repeat(5_000_000)))).isTrue();
  }

  @Test
  void aMaskInAListFollowsItsItemAndNeverTakesAnothersValue() {
    var base =
        Values.resource(
            "{env: [{name: a, value: 'x://u:one@h'}, {name: b, value: 'x://u:two@h'}], args: ['x://u:one@h', 'x://u:two@h']}");
    var edited =
        Values.resource(
            "{env: [{name: c}, {name: b, value: %1$s}], args: [%1$s]}".formatted(SecretMask.MASK));

    assertThat(SecretMask.restore(edited, base).json().at("/env/1/value").asString())
        .isEqualTo("x://u:two@h");
    assertThat(SecretMask.leftovers(edited, base))
        .extracting(problem -> problem.path().toString())
        .containsExactly("args[0]");
  }

  @Test
  void aSavedLogLosesAWholePrivateKeyThoughOtherLinesCutIntoIt() {
    var lines = new ArrayList<LogLine>();
    for (var line : KEY.lines().toList()) {
      lines.add(new LogLine(Instant.EPOCH, "app", line));
      lines.add(new LogLine(Instant.EPOCH, "proxy", "listening"));
    }
    lines.add(new LogLine(Instant.EPOCH, "app", "ready"));
    assertThat(LogFile.text(lines, false, false))
        .doesNotContain(VALUE)
        .endsWith("listening\nready\n");
  }

  @ParameterizedTest
  @CsvSource({
    "postgres://app:half, false",
    "postgres://app:12ab, false",
    "http://db.demo.test:5432/shop, true",
    "http://db.demo.test:$(PORT), true",
    "http://[::1]:80, true"
  })
  void aPasswordThatIsHalfTypedStaysOffTheDisk(String url, boolean isKept) {
    try (var sources = new Sources();
        var drafts = new DraftFiles(folder, "test", Assertions::fail)) {
      var plane = sources.catalog(folder, "https://127.0.0.1:1", "unused").plane();
      var text = "spec:\n  url: " + url + "\n";
      assertThat(drafts.keep("a", plane, Kinds.WIDGETS, Optional.empty(), "", () -> text).join())
          .isEqualTo(isKept);
    }
  }
}
