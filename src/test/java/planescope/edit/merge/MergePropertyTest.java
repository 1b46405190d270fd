package planescope.edit.merge;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import planescope.edit.DraftText;
import planescope.edit.TextEdit;
import planescope.edit.TextPatch;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.schema.Schema;
import planescope.testing.Values;
import planescope.yaml.YamlWriter;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Judges merges by flattening each side into facts, which shares no code with the merge. */
class MergePropertyTest {
  private static final Schema SCHEMA =
      Schema.of(
          Values.yaml(
              """
      type: object
      properties:
        spec:
          type: object
          properties:
            fields: {type: object, additionalProperties: {type: integer}}
            whole: {type: object, x-kubernetes-map-type: atomic, additionalProperties: {type: integer}}
            atomic: {type: array, items: {type: integer}}
            set: {type: array, x-kubernetes-list-type: set, items: {type: integer}}
            keyed:
              type: array
              x-kubernetes-list-type: map
              x-kubernetes-list-map-keys: [name]
              items: {type: object, properties: {name: {type: string}, a: {type: integer}, b: {type: integer}}}
      """));
  private static final List<String> FACTS =
      List.of(
          "fields/a",
          "fields/b",
          "fields/c",
          "whole",
          "atomic",
          "set/1",
          "set/2",
          "set/3",
          "keyed/p/a",
          "keyed/p/b",
          "keyed/q/a",
          "keyed/q/b",
          "keyed/r/a");
  private static final int RUNS = 5000;

  private final Random random = new Random(20_310_304);

  private Map<String, Integer> changed(Map<String, Integer> from, int changes) {
    var facts = new TreeMap<>(from);
    for (int i = 0; i < changes; i++) {
      var fact = FACTS.get(random.nextInt(FACTS.size()));
      if (random.nextInt(3) == 0) {
        facts.remove(fact);
      } else {
        facts.put(fact, fact.startsWith("set") ? 0 : random.nextInt(4));
      }
    }
    return facts;
  }

  private JsonNode objectOf(Map<String, Integer> facts) {
    var spec = Json.object();
    var items = new TreeMap<String, ObjectNode>();
    facts.forEach(
        (fact, value) -> {
          var steps = List.of(fact.split("/"));
          switch (steps.getFirst()) {
            case "fields" -> spec.withObjectProperty("fields").put(steps.get(1), (long) value);
            case "whole" -> spec.withObjectProperty("whole").put("k" + value, (long) value);
            case "atomic" -> spec.withArrayProperty("atomic").add((long) value).add(9L);
            case "set" -> spec.withArrayProperty("set").add(Long.parseLong(steps.get(1)));
            default ->
                items
                    .computeIfAbsent(steps.get(1), name -> Json.object().put("name", name))
                    .put(steps.get(2), (long) value);
          }
        });
    var keyed = new ArrayList<>(items.values());
    if (random.nextInt(8) == 0) {
      Collections.shuffle(keyed, random);
    }
    keyed.forEach(item -> spec.withArrayProperty("keyed").add(item));
    return Values.yaml(Json.object().set("spec", spec).toString());
  }

  private static Map<String, Integer> factsOf(JsonNode object) {
    var facts = new TreeMap<String, Integer>();
    var spec = object.path("spec");
    spec.path("fields")
        .properties()
        .forEach(field -> facts.put("fields/" + field.getKey(), field.getValue().intValue()));
    spec.path("whole")
        .forEach(
            value ->
                assertThat(facts.put("whole", value.intValue()))
                    .as("an atomic map was mixed")
                    .isNull());
    if (spec.has("atomic")) {
      assertThat(spec.path("atomic").size()).isEqualTo(2);
      facts.put("atomic", spec.path("atomic").path(0).intValue());
    }
    spec.path("set").forEach(value -> assertThat(facts.put("set/" + value, 0)).isNull());
    spec.path("keyed")
        .forEach(
            item ->
                Stream.of("a", "b")
                    .filter(item::has)
                    .forEach(
                        field ->
                            assertThat(
                                    facts.put(
                                        "keyed/" + Json.text(item, "name") + "/" + field,
                                        item.path(field).intValue()))
                                .isNull()));
    return facts;
  }

  private static boolean covers(Merge.Conflict conflict, String fact) {
    var steps =
        conflict.path().steps().stream()
            .skip(1)
            .map(
                step ->
                    step instanceof FieldPath.Index
                        ? Json.text(
                            conflict.mine().has("name") ? conflict.mine() : conflict.theirs(),
                            "name")
                        : step.name())
            .toList();
    var parts = List.of(fact.split("/"));
    // A conflict on one field of an item does not say which item by name.
    return steps.size() <= parts.size()
        && IntStream.range(0, steps.size())
            .allMatch(i -> steps.get(i).isEmpty() || steps.get(i).equals(parts.get(i)));
  }

  @Test
  void everyChangeOfEitherSideIsKeptOrShownAsAConflict() {
    int conflicted = 0;
    for (int run = 0; run < RUNS; run++) {
      var base = changed(Map.of(), 14);
      var mine = changed(base, 1 + random.nextInt(4));
      var theirs = changed(base, 1 + random.nextInt(4));
      var theirObject = objectOf(theirs);
      var merge = Merge.of(SCHEMA, objectOf(base), objectOf(mine), theirObject, Map.of());
      var merged = factsOf(merge.merged());

      for (var fact : FACTS) {
        var about =
            "run %d, %s: base %s, mine %s, theirs %s".formatted(run, fact, base, mine, theirs);
        boolean iChanged = !Objects.equals(base.get(fact), mine.get(fact));
        boolean theyChanged = !Objects.equals(base.get(fact), theirs.get(fact));
        if (merge.conflicts().stream().anyMatch(conflict -> covers(conflict, fact))) {
          assertThat(!iChanged || Objects.equals(merged.get(fact), mine.get(fact)))
              .as(about)
              .isTrue();
        } else {
          assertThat(merged.get(fact)).as(about).isEqualTo((iChanged ? mine : theirs).get(fact));
          assertThat(merged.get(fact)).as(about).isEqualTo((theyChanged ? theirs : mine).get(fact));
        }
      }
      var again = Merge.of(SCHEMA, merge.rebased(), merge.merged(), theirObject, Map.of());
      assertThat(factsOf(again.merged())).as("run %d, merged again", run).isEqualTo(merged);
      assertThat(again.conflicts().isEmpty())
          .as("run %d: a conflict stays one", run)
          .isEqualTo(merge.conflicts().isEmpty());
      conflicted += merge.conflicts().isEmpty() ? 0 : 1;
    }
    assertThat(conflicted).as("runs with a conflict").isBetween(RUNS / 20, RUNS / 2);
  }

  @Test
  void aCommentStaysOnItsItemWhenThatChangesAndAnotherIsInsertedAhead() {
    var text = "keyed:\n- a: 1 # agreed\n  b: 1\n  name: p\n";
    var merged = Values.yaml("keyed: [{b: 7, name: q}, {a: 1, b: 2, name: p}]");

    var edits = TextPatch.toward(merged, DraftText.read(text).document().orElseThrow(), text);

    assertThat(TextEdit.applyAll(text, edits.orElseThrow()))
        .isEqualTo("keyed:\n- b: 7\n  name: q\n- a: 1 # agreed\n  b: 2\n  name: p\n");
  }

  @Test
  void theTextOfADraftComesToMeanTheMergeAndKeepsItsComments() {
    for (int run = 0; run < RUNS / 5; run++) {
      var base = changed(Map.of(), 14);
      var mine = objectOf(changed(base, 3));
      var merged =
          Merge.of(SCHEMA, objectOf(base), mine, objectOf(changed(base, 3)), Map.of()).merged();
      var text = "# why\n" + YamlWriter.write(mine) + "# end\n";

      var edits = TextPatch.toward(merged, DraftText.read(text).document().orElseThrow(), text);

      assertThat(edits).as("run %d: %s to %s", run, text, merged).isPresent();
      var patched = TextEdit.applyAll(text, edits.orElseThrow());
      assertThat((Object) Values.yaml(patched)).as(patched).isEqualTo(merged);
      assertThat(patched).contains("# why", "# end");
    }
  }
}
