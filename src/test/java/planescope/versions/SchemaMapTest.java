package planescope.versions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import planescope.model.FieldPath;
import planescope.model.Resource;
import planescope.schema.Definition;
import planescope.schema.Schema;
import planescope.testing.SharedFiles;
import planescope.testing.Values;
import planescope.testing.VersionKinds;
import planescope.versions.map.MapLayout;
import planescope.versions.map.MapSvg;
import planescope.versions.map.SchemaMap;
import tools.jackson.databind.JsonNode;

class SchemaMapTest {
  private static Schema schema(String properties) {
    return Schema.of(Values.yaml("{type: object, properties: {%s}}".formatted(properties)));
  }

  private static String object(String properties) {
    return "{type: object, properties: {" + properties + "}}";
  }

  private static List<String> changes(SchemaMap map) {
    return map.changes().stream()
        .map(change -> change.type().word() + " " + change.paths())
        .toList();
  }

  private static List<String> changes(String from, String to) {
    return changes(new SchemaMap(schema(from), schema(to)));
  }

  private static KindVersions versions(String crd) {
    return versionsOf(Values.yaml(crd));
  }

  @Test
  void theFlattenedImportHasSixMovesTighterNamesAndLosesAllUnderNone() {
    var versions = versions(VersionKinds.flattenedImports());
    assertThat(changes(versions.map("v1alpha1", "v1alpha2")))
        .containsExactly(
            "moved spec.ips → ips",
            "moved spec.ports → ports",
            "moved spec.sessionAffinity → sessionAffinity",
            "moved spec.sessionAffinityConfig → sessionAffinityConfig",
            "moved spec.type → type",
            "moved status.clusters → clusters",
            "tightened status.clusters[].cluster → clusters[].cluster");
    assertThat(versions.droppedByNone("v1alpha1", "v1alpha2")).containsExactly("spec", "status");
    assertThat(changes(versions.map("v1alpha2", "v1alpha1")))
        .hasSize(7)
        .contains(
            "moved clusters → status.clusters",
            "loosened clusters[].cluster → status.clusters[].cluster");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      {type: string}                    | {type: integer}                       | retyped
      {type: string}                    | {type: string, maxLength: 3}          | tightened
      {type: integer, minimum: 5}       | {type: integer, minimum: 1}           | loosened
      {type: string, enum: [a, b]}      | {type: string, enum: [b, c]}          | tightened loosened
      {type: integer, format: int32}    | {type: integer, format: int64}        | loosened
      {type: string}                    | {type: string, default: x}            | defaulted
      {type: string, nullable: true}    | {type: string}                        | tightened
      {type: string}                    | {type: string, x-kubernetes-validations: [{rule: size(self) > 1}]} | tightened
      {type: string, description: Old.} | {type: string, description: New., minLength: 0} | ''
      """)
  void marksWhatAFieldAllows(String before, String after, String expected) {
    assertThat(String.join(" ", changes("a: " + before, "a: " + after)).replace(" a", ""))
        .isEqualTo(expected);
  }

  @Test
  void aRenameNeedsItsDescriptionOrItsShape() {
    var said = "{type: integer, description: How many copies of the workload run at once.}";
    assertThat(changes("count: " + said, "replicas: " + said))
        .containsExactly("moved count → replicas");
    assertThat(changes("count: {type: integer}", "replicas: {type: integer}"))
        .containsExactly("removed count", "added replicas");
    var shape = object("host: {type: string}, port: {type: integer}, tls: {type: boolean}");
    assertThat(changes("server: " + shape, "upstream: " + shape))
        .containsExactly("moved server → upstream");
  }

  @Test
  void doubtMeansRemovedAndAdded() {
    var timeout = "timeout: {type: integer}";
    assertThat(changes(timeout, "read: " + object(timeout) + ", write: " + object(timeout)))
        .as("two equal homes")
        .containsExactly("removed timeout", "added read", "added write");
    assertThat(
            changes(
                "a: " + object("name: {type: string}"),
                "b: " + object("name: {type: string}, size: {type: integer}")))
        .as("a common name, sideways")
        .containsExactly("removed a", "added b");
    assertThat(
            changes(
                "mode: {type: string, description: Chooses the cipher suite.}",
                "a: " + object("mode: {type: string, description: File permissions in octal.}")))
        .containsExactly("removed mode", "added a");
    assertThat(changes(timeout, "routes: {type: array, items: " + object(timeout) + "}"))
        .as("into a list")
        .containsExactly("removed timeout", "added routes");
  }

  private static String text(String name, String description) {
    return "%s: {type: string, description: '%s'}".formatted(name, description);
  }

  private static List<String> moves(String from, String to) {
    return changes(from, to).stream().filter(change -> change.startsWith("moved")).toList();
  }

  @Test
  void relativesThatReadAlikeAreNotRenames() {
    assertThat(
            moves(
                text("minSize", "The minimum size that the node pool is scaled to."),
                text("maxSize", "The maximum size that the node pool is scaled to.")))
        .isEmpty();
    assertThat(
            moves(
                "db: " + object(text("port", "The port of the database.")),
                "web: " + object(text("port", "The port of the dashboard."))))
        .as("alike only in repeating their name")
        .isEmpty();
    var stock = "Passed on to the driver unchanged.";
    assertThat(
            moves(
                text("region", stock) + ", " + text("zone", stock),
                text("region", stock) + ", " + text("flavor", stock)))
        .as("a description that others have too")
        .isEmpty();
    var ref = object("name: {type: string}, key: {type: string}, optional: {type: boolean}");
    assertThat(
            moves(
                "caRef: " + ref + ", passwordRef: " + ref, "caRef: " + ref + ", tokenRef: " + ref))
        .as("a shape that others have too")
        .isEmpty();
    assertThat(
            moves(
                "git: " + object("account: " + ref) + ", s3: {type: object}",
                "git: {type: object}, s3: " + object("accountRef: " + ref)))
        .as("another name in another branch")
        .isEmpty();
    var auth = object("secretRef: " + ref);
    assertThat(
            moves(
                "oci: " + auth + ", git: " + auth + ", s3: {type: object}",
                "oci: " + auth + ", git: {type: object}, s3: " + auth))
        .as("one of several, in another branch")
        .isEmpty();
  }

  @Test
  void aNameAloneMustBeRareOrKeepCompany() {
    var name = "name: {type: string}";
    var size = ", size: {type: integer}";
    assertThat(moves(name, "backup: " + object(name + size))).isEmpty();
    assertThat(moves(name, "backup: " + object(name))).hasSize(1);
    assertThat(moves(name + size, "backup: " + object(name + size))).hasSize(2);
    var zone = "timeZone: {type: string}";
    assertThat(moves("a: " + object(zone), "b: " + object(zone + size)))
        .containsExactly("moved a.timeZone → b.timeZone");
    assertThat(moves(zone + ", a: " + object(zone), zone + ", b: " + object(zone + size)))
        .isEmpty();
  }

  @Test
  void aNameMayBeSpelledAnotherWay() {
    assertThat(changes("gateway_ip: {type: string}", "gatewayIP: {type: string}"))
        .containsExactly("moved gateway_ip → gatewayIP");
    assertThat(
            changes("keySize: {type: integer}", "privateKey: " + object("size: {type: integer}")))
        .containsExactly("moved keySize → privateKey.size");
  }

  @Test
  void aMigrationFollowsMovesInsideListsAndNamesWhatHasNoPlace() {
    var versions =
        versionsOf(
            VersionKinds.crd(
                "demo.test",
                "Route",
                "v1",
                "spec: "
                    + object(
                        "old: {type: string}, size: {type: string}, ruleSet: {type: array, items: "
                            + object("retryLimit: {type: integer}, gone: {type: string}")
                            + "}"),
                "v2",
                "spec: "
                    + object(
                        "size: {type: integer}, rule: "
                            + object(
                                "set: {type: array, items: "
                                    + object("policy: " + object("retryLimit: {type: integer}"))
                                    + "}"))));
    var map = versions.map("v1", "v2");
    var source =
        Values.resource(
            "{apiVersion: demo.test/v1, kind: Route, metadata: {name: a, annotations: {kept: 'yes'}}, spec: {old: x, typo: y, size: big, ruleSet: [{retryLimit: 1}, {retryLimit: 2, gone: z}]}}");

    var migration = Migration.of(source, map, versions.schema("v2"));

    assertThat(migration.object().json())
        .isEqualTo(
            Values.yaml(
                "{apiVersion: demo.test/v2, kind: Route, metadata: {name: a, annotations: {kept: 'yes'}}, spec: {size: big, rule: {set: [{policy: {retryLimit: 1}}, {policy: {retryLimit: 2}}]}}}"));
    assertThat(migration.homeless())
        .map(FieldPath::toString)
        .containsExactly("spec.old", "spec.typo", "spec.ruleSet[1].gone");
    assertThat(migration.problems())
        .map(problem -> problem.path().toString())
        .containsExactly("spec.size");
    assertThat(map.translate(map.from(), FieldPath.parse("spec.ruleSet[1].retryLimit")))
        .contains(FieldPath.parse("spec.rule.set[1].policy.retryLimit"));
  }

  @Test
  void anEmptyObjectBelowTheRootIsAValueThatCanBeLost() {
    var versions =
        versionsOf(
            VersionKinds.crd(
                "demo.test",
                "Issuer",
                "v1",
                "status: {type: object}, spec: " + object("selfSigned: {type: object}"),
                "v2",
                "spec: {type: object}"));
    var source =
        Values.resource(
            "{apiVersion: demo.test/v1, kind: Issuer, metadata: {name: a}, spec: {selfSigned: {}}, status: {}}");
    var target = versions.schema("v2");

    assertThat(Migration.of(source, versions.map("v1", "v2"), target).homeless())
        .containsExactly(FieldPath.parse("spec.selfSigned"));
    assertThat(Difference.between(source, Pruning.convert(source, "v2", target.root())))
        .map(Difference::describe)
        .containsExactly("spec.selfSigned is lost");
  }

  @Test
  void anApiConversionIsSimulatedWithItsTransformationsAndPreservedFields() {
    var versions =
        versionsOf(
            VersionKinds.crd(
                "demo.test",
                "Person",
                "v1",
                "spec: " + object("full: {type: string}, age: {type: integer}"),
                "v2",
                "spec: " + object("parts: {type: array, items: {type: string}}")));
    var rules =
        new ApiConversionRules(
            Values.resource(
                """
        spec:
          conversions:
          - {from: v1, to: v2, preserve: [.spec.age], rules: [{field: .spec.full, destination: .spec.parts, transformation: "self.split(' ')"}]}
          - {from: v2, to: v1, rules: [{field: spec.parts, destination: spec.full, transformation: "self.join(' ')"}]}
        """));
    var first =
        Values.resource(
            "{apiVersion: demo.test/v1, kind: Person, metadata: {name: a}, spec: {full: left right, age: 3}}");

    var second = rules.convert(first, versions.schema("v1"), versions.schema("v2"));

    assertThat(second.json().path("spec")).isEqualTo(Values.yaml("{parts: [left, right]}"));
    assertThat(second.annotations())
        .containsExactly(Map.entry("preserve.conversion.apis.kcp.io/v1", "{\"spec.age\":3}"));
    assertThat(rules.convert(second, versions.schema("v2"), versions.schema("v1")).json())
        .isEqualTo(first.json());
  }

  @Test
  void theLayoutFoldsWhatIsUnchangedAndItsSvgKeepsTextAsText() throws Exception {
    var same = "a: {type: string}, b: " + object("needle: {type: string}");
    var map = new SchemaMap(schema(same + ", '<x>': {type: string}"), schema(same));
    Function<MapLayout, List<String>> left =
        layout ->
            layout.rows().stream()
                .flatMap(row -> row.left().stream())
                .map(MapLayout.Line::label)
                .toList();

    assertThat(left.apply(MapLayout.of(map, Set.of(), "")))
        .containsExactly("<x>", "2 unchanged fields");
    assertThat(left.apply(MapLayout.of(map, Set.of(map.from()), "")))
        .containsExactly("<x>", "a", "b");
    assertThat(left.apply(MapLayout.of(map, Set.of(), "NEED"))).containsExactly("b", "needle");
    var svg =
        javax.xml.parsers.DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(
                new ByteArrayInputStream(
                    MapSvg.of(MapLayout.of(map, Set.of(map.from()), ""), "a & b", "", "v1", "v2")
                        .getBytes(UTF_8)));
    assertThat(svg.getDocumentElement().getTextContent()).contains("<x>", "a & b", "removed");
    assertThat(svg.getElementsByTagName("path").getLength()).isEqualTo(2);
  }

  @Test
  void findsClusterApisMoves() {
    var crd = SharedFiles.requireCrd("cluster-api/cluster.x-k8s.io_machinedeployments.yaml");
    assertThat(changes(versions(crd).map("v1beta1", "v1beta2")))
        .contains(
            "moved spec.rolloutAfter → spec.rollout.after",
            "moved spec.strategy → spec.rollout.strategy",
            "moved spec.strategy.rollingUpdate.deletePolicy → spec.deletion.order",
            "moved spec.minReadySeconds → spec.template.spec.minReadySeconds")
        .noneMatch(change -> change.matches("moved status.v1beta2.* → status.deprecated.*"));
  }

  @Test
  void fieldsThatTradePlacesAreLeftAlone() {
    assertThat(
            changes(
                "a: {type: integer, description: Counts ready pods only.}, next: "
                    + object(
                        "a: {type: integer, description: Counts every pod that exists today.}"),
                "a: {type: integer, description: Counts every pod that exists today.}, old: "
                    + object("a: {type: integer, description: Counts ready pods that exist.}")))
        .noneMatch(change -> change.startsWith("moved"));
  }

  private static KindVersions versionsOf(JsonNode crd) {
    return KindVersions.of(Definition.of(new Resource(crd)).orElseThrow());
  }
}
