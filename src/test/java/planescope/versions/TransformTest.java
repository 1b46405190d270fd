package planescope.versions;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.model.ResourceType;
import planescope.schema.Schema;
import planescope.testing.Values;
import planescope.versions.map.Change;
import planescope.versions.map.Mapping;
import planescope.versions.map.Observation;
import planescope.versions.map.SchemaMap;
import tools.jackson.databind.JsonNode;

/** Kubernetes' conventions, mappings and what a server's answers teach. */
class TransformTest {
  private static final ResourceType NEW =
      new ResourceType(new KindId("demo.test", "things"), "v2", "Thing", true);

  /**
   * Takes fields such as {@code a: string, b: {c: integer}}, where a map with a type is a schema.
   */
  private static JsonNode expand(JsonNode field) {
    if (field.isString()) {
      return Json.object().put("type", field.stringValue());
    } else if (field.isArray()) {
      return Json.object().put("type", "array").set("items", expand(field.path(0)));
    } else if (field.has("type")) {
      return field;
    }
    var schema = Json.object().put("type", "object");
    field
        .properties()
        .forEach(
            each -> Json.child(schema, "properties").set(each.getKey(), expand(each.getValue())));
    return schema;
  }

  private static SchemaMap map(String from, String to, Mapping mapping) {
    return new SchemaMap(
        Schema.of(expand(Values.yaml("spec: {" + from + "}"))),
        Schema.of(expand(Values.yaml("spec: {" + to + "}"))),
        mapping);
  }

  private static List<String> moves(SchemaMap map) {
    return map.changes().stream()
        .filter(change -> change.move().isPresent())
        .map(change -> change.word() + " " + change.paths())
        .toList();
  }

  private static Resource thing(String spec) {
    return Values.resource(
        "{apiVersion: demo.test/v1, kind: Thing, metadata: {name: a}, spec: {" + spec + "}}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          drainTimeout: string | deletion: {drainTimeoutSeconds: integer} | duration-to-seconds | drainTimeout: 1h30m | deletion: {drainTimeoutSeconds: 5400}
          ttlSeconds: integer | ttl: string | seconds-to-duration | ttlSeconds: 3725 | ttl: 1h2m5s
          ref: {apiVersion: string} | ref: {group: string} | api-version-to-group | ref: {apiVersion: karpenter.test/v1beta1} | ref: {group: karpenter.test}
          ref: {apiVersion: string} | ref: {apiGroup: string} | api-version-to-group | ref: {apiVersion: v1} | ref: {apiGroup: ""}
          class: string | classRef: {name: string, namespace: string} | wrap-in-reference | class: gold | classRef: {name: gold}
          secretName: string | secretRef: {name: string, key: string} | wrap-in-reference | secretName: db | secretRef: {name: db}
          issuer: string | issuer: {name: string, kind: string} | wrap-in-reference | issuer: ca | issuer: {name: ca}
          classRef: {name: string} | class: string | unwrap-reference | classRef: {name: gold} | class: gold
          infra: {ref: {kind: string, name: string}} | infra: {templateRef: {kind: string, name: string}, naming: string} | rename-only-child | infra: {ref: {name: a}} | infra: {templateRef: {name: a}}
          rollout: {mode: string} | rollout: {strategy: string} | rename-only-child | rollout: {mode: Fast} | rollout: {strategy: Fast}
          args: {type: object, additionalProperties: {type: string}} | args: [{name: string, value: string}] | map-to-list | args: {v: "2", a: b} | args: [{name: a, value: b}, {name: v, value: "2"}]
          args: [{name: string, value: string}] | args: {type: object, additionalProperties: {type: string}} | list-to-map | args: [{name: a, value: b}] | args: {a: b}
          """)
  void aConventionIsMarkedAndApplied(
      String from, String to, String transform, String before, String after) {
    var map = map(from, to, Mapping.NONE);

    assertThat(map.changes())
        .filteredOn(change -> change.type() == Change.Type.TRANSFORMED)
        .map(change -> Json.text(change.toJson(), "transform"))
        .containsExactly(transform);
    var moved = Mover.move(thing(before), map, NEW);
    assertThat(moved.json().path("spec")).isEqualTo(Values.yaml("{" + after + "}"));
    assertThat(moved.homeless()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          timeout: string | timeoutSeconds: integer | timeout: 1500ms
          timeout: string | timeoutSeconds: integer | timeout: never
          ref: {group: {type: string, description: API group of the referent.}} | ref: {apiVersion: {type: string, description: API group of the referent.}} | ref: {group: a.test}
          args: [{name: string, value: string}] | args: {type: object, additionalProperties: {type: string}} | args: [{name: a, value: b}, {name: a, value: c}]
          limits: {minSize: {type: integer, description: The minimum size.}} | limits: {maxSize: {type: integer, description: The maximum size.}} | limits: {minSize: 1}
          """)
  void aValueThatWouldMeanSomethingElseIsNamedAndLeftOut(String from, String to, String before) {
    var moved = Mover.move(thing(before), map(from, to, Mapping.NONE), NEW);

    assertThat(moved.homeless()).hasSize(1);
    assertThat(moved.remarks()).singleElement().asString().endsWith("is left out.");
  }

  @Test
  void aMappingGoesBeforePlaceAndInferenceAndSurvivesItsFile() {
    var from = "a: string, b: string, gone: string, rules: [{wait: string}]";
    var to = "a: string, b: string, checks: [{period: integer}]";
    var file = MappingFile.fromJson(Values.yaml(Values.file("/formats/mapping-1.yaml")));
    var map = map(from, to, file.mapping());

    var moved = Mover.move(thing("a: one, b: two, gone: x, rules: [{wait: 1m}]"), map, NEW);

    assertThat(moved.json().path("spec"))
        .isEqualTo(Values.yaml("{b: one, a: two, checks: [{period: 60}]}"));
    assertThat(moved.homeless()).isEmpty();
    var saved =
        new MappingFile(file.group(), file.kind(), file.from(), file.to(), map.mapping()).toJson();
    assertThat(moves(map(from, to, MappingFile.fromJson(saved).mapping())))
        .isEqualTo(moves(map))
        .contains(
            "moved, chosen spec.rules → spec.checks",
            "transformed, chosen spec.rules[].wait → spec.checks[].period");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {from: spec.typo, to: spec.a} | the old version has no such field
          {from: spec.a, to: spec.typo} | the new version has no field spec.typo
          {from: spec.a, to: "spec.list[].b"} | into or out of a list
          {from: spec.a, to: spec.a, transform: duration-to-seconds} | does not turn string into string
          {from: spec.a, to: spec.a, transform: double} | Use none, duration-to-seconds
          {from: spec.a, too: spec.a} | unknown key "too"
          {from: spec.a} | a path, or null
          {from: spec.a, to: null}, {from: spec.a, to: spec.a} | two entries for spec.a
          """)
  void aMappingThatDoesNotFitSaysWhy(String fields, String message) {
    var json =
        Values.yaml(
            "{version: 1, group: demo.test, kind: Thing, from: v1, to: v2, fields: ["
                + fields
                + "]}");

    assertThatThrownBy(
            () ->
                map(
                    "a: string",
                    "a: string, list: [{b: string}]",
                    MappingFile.fromJson(json).mapping()))
        .hasMessageContaining(message);
  }

  @Test
  void whatIsObservedReplacesWhatIsInferred() {
    var from =
        "old: string, colour: string, wait: string, on: boolean, size: integer, unset: string, peers: [{host: string}]";
    var to =
        "old: string, legacy: {old: string}, look: {colour: string}, paint: string, pause: integer, dry: boolean, size: integer, members: [{at: string}]";
    var observation = new Observation(map(from, to, Mapping.NONE));
    observation.add(
        thing("old: x1, colour: red, wait: 2m, on: true, size: 5, peers: [{host: h1}, {host: h2}]")
            .json(),
        thing("legacy: {old: x1}, paint: red, pause: 120, dry: true, members: [{at: h1}, {at: h2}]")
            .json());

    var map = map(from, to, observation.mapping());

    assertThat(moves(map))
        .as("one \"true\" on each side is no evidence")
        .containsExactly(
            "moved, observed spec.colour → spec.paint",
            "moved, observed spec.old → spec.legacy.old",
            "moved, observed spec.peers → spec.members",
            "moved, observed spec.peers[].host → spec.members[].at",
            "transformed, observed spec.wait → spec.pause");
    assertThat(Mover.move(thing("size: 1"), map, NEW).remarks())
        .singleElement()
        .asString()
        .contains("the server was seen to drop it");
  }

  @Test
  void twoThousandRenamedFieldsWithLikeDescriptionsEachFindTheirOwn() {
    Function<String, String> fields =
        prefix ->
            IntStream.range(0, 2000)
                .mapToObj(
                    i ->
                        "%sField%d: {type: string, description: The same setting number %d of this thing.}"
                            .formatted(prefix, i, i))
                .collect(joining(", "));

    assertThat(map(fields.apply("old"), fields.apply("new"), Mapping.NONE).changes())
        .hasSize(2000)
        .allMatch(change -> change.paths().matches("spec.oldField(\\d+) → spec.newField\\1"));
  }

  @Test
  void anObjectsTwoVersionsAreJoinedMarkedAndFolded() {
    var map =
        map(
            "a: string, b: string, timeout: string, gone: string, keySize: integer",
            "a: string, b: string, timeoutSeconds: integer, key: {size: integer}, fresh: boolean",
            Mapping.NONE);
    var before = thing("a: x, b: y, gone: z, keySize: 4, timeout: 1m");
    var after = Mover.move(before, map, NEW).json();
    after.withObject("/spec").put("fresh", true);

    var layout = PairLayout.of(ObjectPair.of(before, new Resource(after), map), false);

    Function<Optional<PairLayout.Side>, String> text =
        side -> side.map(own -> own.line().text().strip() + " " + own.line().mark()).orElse("");
    assertThat(layout.rows())
        .map(
            row ->
                row.folded() > 0
                    ? row.folded() + " equal"
                    : text.apply(row.left()) + " | " + text.apply(row.right()))
        .containsExactly(
            "4 equal",
            "spec: EQUAL | spec: EQUAL",
            "2 equal",
            "gone: z LOST | key: WRAPPER",
            "keySize: 4 MOVED | size: 4 MOVED",
            "timeout: 1m TRANSFORMED | timeoutSeconds: 60 TRANSFORMED",
            " | fresh: true ADDED");
    assertThat(layout.curves()).map(PairLayout.Curve::from).containsExactly(1, 4, 5);
  }
}
