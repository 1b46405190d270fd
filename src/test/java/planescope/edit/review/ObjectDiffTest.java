package planescope.edit.review;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.testing.Values;

class ObjectDiffTest {
  private static ObjectDiff diff(String before, String after) {
    return ObjectDiff.masked(
        Optional.of(Values.resource(before)), Optional.of(Values.resource(after)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      {a: 3}                               | {a: 0}                               | a 3 → 0
      {a: 3}                               | {a: '3'}                             | a 3 → "3"
      {a: 1}                               | {a: 1, b: {c: {d: 2}}}               | b.c.d added: 2
      {a: 1, b: x}                         | {a: 1}                               | b removed (was x)
      {a: [{name: p, v: 1}]}               | {a: [{name: o}, {name: p, v: 2}]}    | a[o] added: {name: o}; a[p].v 1 → 2
      {a: [{name: p}, {name: q}]}          | {a: [{name: q}, {name: p}]}          | a the order of its items changes
      {a: [p, q, r]}                       | {a: [p, r]}                          | a[1] removed (was q)
      {a: "p\\nq\\n"}                      | {a: "p\\nr\\n"}                      | a 1 line changed
      {a: {p: 1, q: [{r: 1, s: 2}]}}       | {a: {q: [{s: 2, r: 1}], p: 1}}       | ``
      """)
  void namesEachChangeByItsField(String before, String after, String expected) {
    var diff = diff(before, after);
    assertThat(diff.fields().stream().map(Object::toString).collect(joining("; ")))
        .isEqualTo(expected);
    assertThat(diff.lines().changes().isEmpty()).isEqualTo(expected.isEmpty());
  }

  @Test
  void foldsAToolsCopyButStillSaysThatItChanged() {
    var object =
        "{metadata: {annotations: {cluster.x-k8s.io/conversion-data: '"
            + "x".repeat(900)
            + "%1$d'}}, spec: {replicas: %1$d}}";

    var diff = diff(object.formatted(3), object.formatted(0));

    assertThat(diff.fields())
        .extracting(ObjectDiff.Field::summary)
        .containsExactly("3 → 0", "changed (a tool's copy of the object)");
    assertThat(diff.lines().changes()).allMatch(line -> line.text().length() < 80).hasSize(4);
    assertThat(diff.unfolded().changes()).anyMatch(line -> line.text().length() > 900);
  }

  @Test
  void marksTheChangedWordsAndShowsThemHoweverLongTheLine() {
    var options = IntStream.range(0, 2000).mapToObj(i -> "-Dopt" + i + "=on").collect(joining(" "));

    var diff = diff("a: " + options, "a: " + options.replace("opt1500=on", "opt1500=off"));

    var line = diff.lines().changes().getLast().excerpt();
    assertThat(line.text()).hasSizeLessThan(300).contains("-Dopt1500=off");
    assertThat(line.words())
        .map(word -> line.text().substring(word.start(), word.end()))
        .containsExactly("off");
    assertThat(diff.fields().getFirst().summary()).contains("opt1500=on ", "opt1500=off");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Deployment  | {}                                              | {replicas: 5}              | This starts 2 more Pods.
      Deployment  | {}                                              | {replicas: 2, template: b} | This stops 1 of 3 Pods. This replaces 2 Pods in a rolling update.
      Deployment  | {strategy: {type: Recreate}}                    | {template: b}              | This replaces 3 Pods. The strategy is Recreate, so all stop before any starts.
      Deployment  | {paused: true}                                  | {template: b}              | The rollout is paused, so no Pod is replaced until it is resumed.
      StatefulSet | {updateStrategy: {rollingUpdate: {partition: 2}}} | {template: b}            | This replaces 1 Pod in a rolling update. Pods below the partition, 2, keep the old template.
      StatefulSet | {updateStrategy: {type: OnDelete}}              | {template: b}              | The strategy is OnDelete, so each Pod keeps the old template until it is deleted.
      ReplicaSet  | {}                                              | {template: b}              | Only new Pods get this template. Running Pods keep the old one.
      """)
  void saysWhatAChangeDoesToPods(String kind, String spec, String change, String effect) {
    var before =
        Json.patched(
            Values.yaml(
                "{apiVersion: apps/v1, kind: %s, spec: {replicas: 3, template: a}}"
                    .formatted(kind)),
            Values.yaml("spec: " + spec));
    var after = Json.patched(before, Values.yaml("spec: " + change));
    assertThat(
            String.join(
                " ", new WorkloadEffects(new Resource(before), new Resource(after)).describe()))
        .isEqualTo(effect);
  }
}
