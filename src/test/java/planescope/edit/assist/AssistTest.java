package planescope.edit.assist;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import planescope.edit.DraftText;
import planescope.edit.Edit;
import planescope.edit.TextEdit;
import planescope.model.ApiVersion;
import planescope.model.FieldPath;
import planescope.schema.BundledSchemas;
import planescope.schema.Definition;
import planescope.schema.KindSchema;
import planescope.schema.Schema;
import planescope.testing.Values;
import planescope.validation.Admission;

class AssistTest {
  private static final KindSchema GIZMO =
      Definition.of(Values.resource(Values.file("/crds/gizmos.yaml")))
          .orElseThrow()
          .schema("v1")
          .orElseThrow();
  private static final String HEAD =
      "apiVersion: differential.test/v1\nkind: Gizmo\nmetadata:\n  name: one # keep me\n";

  /** The caret stands at the ^. */
  private static List<Suggestion> complete(String marked, boolean asked) {
    var text = HEAD + marked.translateEscapes();
    return Completions.at(GIZMO, text.replace("^", ""), text.indexOf('^'), asked, _ -> List.of());
  }

  private static Analysis analyse(String body) {
    return Analysis.of(
        HEAD + body,
        Optional.of(GIZMO),
        Admission.NONE,
        new KnownNames(Optional.empty()),
        object -> new Edit.Create(object, "default"),
        _ -> List.of(),
        List.of());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      ^ | spec status
      spec:\\n  mo^\\n  most: 2 | mode
      spec:\\n  mode: ^ | Fast Safe
      spec:\\n  mode: f^\\n  broken: [ | Fast
      spec:\\n  enabled: ^ | true false
      spec:\\n  routes:\\n  - ^ | id weight zone
      spec:\\n  routes:\\n  - zone: a\\n    ^\\n    weight: 1\\n  - id: 1 | id
      spec:\\n  routes:\\n    - id: 1\\n    - zone: a\\n      ^ | id weight
      spec:\\n  routes:\\n  - id: 1\\n  ste^ | steps
      spec:\\n  steps:\\n  - run: a\\n\\n  # note\\n    ^ | tries
      spec:\\n  target: {host: a, ^} | path
      spec: {routes: [{id: 1}, {^, zone: a}]} | id weight
      spec: {least: 1, mode: S^} | Safe
      `  lab^` | labels
      `spec:\\n  code: |\\n    mo^` | ``
      spec:\\n  # mo^ | ``
      spec:\\n  mode: "^" | Fast Safe
      spec:\\n  mode: 'F^' | Fast
      spec:\\n  mode: "F^ | Fast
      spec: {mode: "S^", least: 1} | Safe
      spec:\\n  mode: "Fast"^ | ``
      spec:\\n  mode: ^&a Fast | ``
      spec:\\n  mode: Fast\\n    ^ | ``
      spec:\\n  target: {host: a}\\n    ^ | ``
      spec:\\n  target: &a # why\\n    ^ | host path
      spec:\\n  routes:\\n ^ - {id: 1} | ``
      spec:\\n  unknown:\\n    ^ | ``
      """)
  void completesInHalfTypedText(String text, String labels) {
    assertThat(complete(text, true).stream().map(Suggestion::label).collect(joining(" ")))
        .isEqualTo(labels);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      spec:\\n  tar^ | `spec:\\n  target:\\n    `
      spec:\\n  rout^ | `spec:\\n  routes:\\n  - `
      spec:\\n  routes:\\n    ^ | `spec:\\n  routes:\\n    - id: `
      spec:\\n  mo^ed: Fast # why | spec:\\n  mode: Fast # why
      spec:\\n  mode: F^st # why | spec:\\n  mode: Fast # why
      spec:\\n  mode: ^# why | spec:\\n  mode: Fast # why
      spec:\\n  mode: "^" # why | spec:\\n  mode: "Fast" # why
      spec:\\n  mode: "F^ b" | spec:\\n  mode: "Fast"
      spec:\\n  target: {} # why\\n    ^ | `spec:\\n  target: # why\\n    host: `
      spec:\\n  routes: []\\n  - ^ | `spec:\\n  routes:\\n  - id: `
      """)
  void insertsWithTheRightIndentation(String text, String expected) {
    var before = HEAD + text.translateEscapes().replace("^", "");
    assertThat(TextEdit.applyAll(before, List.of(complete(text, true).getFirst().edit())))
        .isEqualTo(HEAD + expected.translateEscapes());
  }

  @Test
  void staysOutOfTheWayUnlessAsked() {
    assertThat(complete("spec:\\n  ^", false)).isEmpty();
    assertThat(complete("spec:\\n  mode: Fast^", false)).isEmpty();
    assertThat(complete("spec:\\n  mode: 'Fast^'", false)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      spec:\\n  mdoe: Fast # why\\n | mdoe | spec:\\n  mode: Fast # why\\n
      spec:\\n  mode:   fast # why\\n | fast | spec:\\n  mode:   Fast # why\\n
      spec:\\n  serial: 1.10 # why\\n | 1.10 | spec:\\n  serial: "1.10" # why\\n
      spec: {serial: no}\\n | no | spec: {serial: "no"}\\n
      spec:\\n  least: "3"\\n | "3" | spec:\\n  least: 3\\n
      spec:\\n  enabled: yes\\n | yes | spec:\\n  enabled: true\\n
      spec:\\n  steps:\\n  - rnu: a\\n | rnu | spec:\\n  steps:\\n  - run: a\\n
      spec:\\n  steps:\\n  - tries: 1 # why\\n  # next\\n  least: 1\\n | tries | spec:\\n  steps:\\n  - tries: 1 # why\\n    run: ""\\n  # next\\n  least: 1\\n
      spec:\\n  steps: [{tries: 1}]\\n | { | spec:\\n  steps: [{run: "", tries: 1}]\\n
      spec:\\n  steps:\\n  - run: # why\\n | run | spec:\\n  steps:\\n  - run: "" # why\\n
      spec:\\n  target: {}\\n | target | spec:\\n  target:\\n    host: ""\\n
      spec:\\n  serial: &a 1.10\\n  anything: *a\\n | &a 1.10 | spec:\\n  serial: &a "1.10"\\n  anything: *a\\n
      spec:\\n  target:\\n    host: # c\\n      ~\\n | ~ | spec:\\n  target:\\n    host: # c\\n      ""\\n
      spec:\\n  enabled: ture\\n | ture | spec:\\n  enabled: true\\n
      `` | apiVersion | spec: {}\\n
      """)
  void marksTheExactTextAndFixesNothingElse(String body, String marked, String fixed) {
    var analysis = analyse(body.translateEscapes());
    var text = analysis.text().text();
    assertThat(analysis.markers())
        .singleElement()
        .satisfies(
            marker -> {
              assertThat(text.substring(marker.span().start(), marker.span().end()))
                  .isEqualTo(marked);
              assertThat(TextEdit.applyAll(text, List.of(analysis.fixes().get(marker).edit())))
                  .isEqualTo(HEAD + fixed.translateEscapes());
            });
    assertThat(analyse(fixed.translateEscapes()).markers()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "spec:\n  serial: &a # why\n    1.10\n",
        "spec:\n  serial: !!float &a 1.10\n",
        "spec:\n  mode: >- # why\n    fast\n",
        "spec: {steps: [{run, tries: 1}]}\n"
      })
  void offersNoFixThatWouldLoseText(String body) {
    assertThat(analyse(body).markers()).isNotEmpty();
    assertThat(analyse(body).fixes()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      code: *.example.test # why | code: "*.example.test" # why
      code: @x | code: "@x"
      code: a: b\\nnote: @y | code: "a: b"\\nnote: @y
      tags:\\n- * | tags:\\n- "*"
      code: a\\n  note: b | ``
      tags: [*.a, b] | ``
      code: "open | ``
      """)
  void quotesTextThatBreaksParsing(String body, String fixed) {
    var text = body.translateEscapes();
    assertThat(
            QuickFix.ofSyntaxError(DraftText.read(text).markers().getFirst(), text)
                .map(fix -> TextEdit.applyAll(text, List.of(fix.edit())))
                .orElse(""))
        .isEqualTo(fixed.translateEscapes());
  }

  @Test
  void locksTheUid() {
    assertThat(analyse("  uid: a\nspec: {}\n").locks()).containsKey(4);
  }

  @Test
  void locksImmutableFieldsBeforeAnyoneTouchesThem() {
    assertThat(
            analyse("spec:\n  serial: a\n  level: 2\n  routes:\n  - id: 1\n    weight: 2\n")
                .locks())
        .containsOnlyKeys(0, 1, 3, 5, 9);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      self == oldSelf; true
      self.a == oldSelf.a; true
      self.?a == oldSelf.?a; true
      !has(oldSelf.a) || oldSelf.a == self.a; true
      has(self.a) == has(oldSelf.a) && (!has(self.a) || self.a == oldSelf.a); true
      self.b == oldSelf.b; false
      self.a >= oldSelf.a; false
      self.b == 1 || self.a == oldSelf.a; false
      """)
  void knowsTheUsualWaysToFreezeAField(String rule, boolean locked) {
    var root =
        Values.yaml(
            "{type: object, properties: {a: {type: integer}, b: {type: integer}}, x-kubernetes-validations: [{rule: '%s'}]}"
                .formatted(rule));
    var kind =
        new KindSchema(GIZMO.type(), Schema.of(root), false, false, Optional.empty(), "a test");
    assertThat(FieldInfo.of(kind, FieldPath.parse("a")).lock().isPresent()).isEqualTo(locked);
  }

  @Test
  void describesListsLimitsAndDefaults() {
    Function<String, Map<String, String>> facts =
        path -> FieldInfo.of(GIZMO, FieldPath.parse(path)).facts();
    assertThat(facts.apply("spec.routes"))
        .containsEntry("List", "Keyed by id and zone.")
        .containsEntry("Items", "at most 4");
    assertThat(facts.apply("spec.tags").get("List")).startsWith("A set");
    assertThat(facts.apply("spec.steps").get("List")).startsWith("Atomic");
    assertThat(facts.apply("spec.share")).containsEntry("Range", "at least 0.5, below 7.5");
    assertThat(facts.apply("spec.mode"))
        .containsEntry("Default", "Safe")
        .containsEntry("Allowed", "Fast, Safe");
  }

  @ParameterizedTest
  @CsvSource({
    "apps/v1, Deployment, spec.selector.matchLabels.app, spec.replicas",
    "apps/v1, StatefulSet, spec.volumeClaimTemplates[0].spec, spec.template.spec",
    "v1, Pod, spec.containers[0].args, spec.containers[0].image",
    "batch/v1, Job, spec.template.spec.containers, spec.parallelism",
    "v1, Service, spec.clusterIP, spec.ports",
    "v1, PersistentVolumeClaim, spec.accessModes, spec.resources.requests",
    "rbac.authorization.k8s.io/v1, RoleBinding, roleRef.name, subjects"
  })
  void theImmutableFieldsOfBuiltInKindsHaveLocks(
      String version, String kind, String locked, String free) {
    var schema = BundledSchemas.find(ApiVersion.parse(version), kind, "").orElseThrow();
    assertThat(FieldInfo.lockOf(schema, FieldPath.parse(locked)))
        .get()
        .asString()
        .contains("mmutable");
    assertThat(FieldInfo.lockOf(schema, FieldPath.parse(free))).isEmpty();
  }

  @Test
  void aKeyThatIsRepeatedWithItsValueDoesNotStopASave() {
    assertThat(DraftText.read("a: 1\na: 1").wholeObject()).isPresent();
    assertThat(DraftText.read("a: 1\na: 2").wholeObject()).isEmpty();
  }

  @Test
  void eachDocumentOfAFileHasItsOwnKeysAndFolds() {
    var text = "a:\n  b: 1\nlist:\n- x: 1\n  y: |\n    no: key\n\n# next\n---\nstatus:\n  a: 1\n";

    assertThat(Foldable.in(text).values())
        .map(
            block ->
                block.line() + "-" + block.lastLine() + (block.startsFolded() ? " folded" : ""))
        .containsExactly("0-1", "2-5", "3-5", "4-5", "9-10 folded");
    assertThat(complete("spec: {}\\n---\\nspe^", true))
        .extracting(Suggestion::label)
        .contains("spec");
  }

  @Test
  void changedLinesAreToldApart() {
    assertThat(LineChange.between("a\nb\nc\nd\ne", "a\nB\nnew\nc\ne"))
        .isEqualTo(Map.of(1, LineChange.CHANGED, 2, LineChange.ADDED, 4, LineChange.REMOVED));
  }

  @Test
  void aDescriptionIsSetAsParagraphsAndCode() {
    assertThat(
            Paragraph.of(
                "Wrapped as a\ncomment, with `code`.\n\nValues:\n - `\"A\"` first\n   and more\n```yaml\na:\n  b: 1\n```"))
        .map(
            paragraph ->
                paragraph.style()
                    + " "
                    + paragraph.runs().stream()
                        .map(run -> run.isCode() ? "<" + run.text() + ">" : run.text())
                        .collect(joining()))
        .containsExactly(
            "TEXT Wrapped as a comment, with <code>.",
            "TEXT Values:",
            "BULLET <\"A\"> first and more",
            "CODE <a:\n  b: 1>");
  }
}
