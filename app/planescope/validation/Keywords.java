package planescope.validation;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.Problem;
import planescope.model.Remedy;
import planescope.schema.Schema;
import planescope.schema.Skeleton;
import planescope.support.Words;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.BooleanNode;

/**
 * Checks a value against every structural keyword. Errors in what an update leaves alone are
 * forgiven.
 */
record Keywords(boolean builtIn) {
  void check(
      Schema schema,
      JsonNode value,
      FieldPath path,
      Optional<Correlation> correlation,
      Findings findings) {
    if (schema.isUnchecked() || schema.keyword("x-opaque").asBoolean(false)) {
      return;
    }
    var own = new Findings();
    if (new ScalarKeywords(schema, builtIn, value, path, own).check() && !value.isNull()) {
      if (schema.hasBranches() && !schema.isQuantity()) {
        checkBranches(schema, value, path, own);
      }
      if (value.isObject()) {
        checkObject(schema, value, path, correlation, own);
      } else if (value.isArray()) {
        checkList(schema, value, path, correlation, own);
      }
    }
    if (correlation.isPresent() && own.hasErrors() && correlation.get().isUnchanged()) {
      findings.addForgiven(own);
    } else {
      findings.addAll(own);
    }
  }

  private void checkObject(
      Schema schema,
      JsonNode object,
      FieldPath path,
      Optional<Correlation> correlation,
      Findings findings) {
    checkSize(
        schema.keyword("minProperties"),
        schema.keyword("maxProperties"),
        object,
        "field",
        path,
        findings);
    for (var entry : object.properties()) {
      var name = entry.getKey();
      boolean common = path.isRoot() && (name.equals("apiVersion") || name.equals("kind"));
      // A built-in kind's metadata is checked with everyone else's.
      if (!(builtIn
          && path.isRoot()
          && (name.equals("metadata") || (name.equals("status") && schema.isRuled())))) {
        schema
            .field(name)
            .ifPresent(
                field ->
                    check(
                        field,
                        entry.getValue(),
                        schema.pathTo(path, name),
                        common ? Optional.empty() : correlation.flatMap(pair -> pair.field(name)),
                        findings));
      }
      if (!schema.properties().containsKey(name)
          && schema.keyword("additionalProperties").equals(BooleanNode.FALSE)) {
        findings.add(
            Problem.error(path.field(name), "No field named " + name + " is allowed here.")
                .with(new Remedy.ChangeKey(Optional.empty())));
      }
    }
    for (var name : schema.required()) {
      if (!object.has(name)) {
        findings.blocking(missing(path.field(name), schema.field(name).orElse(Schema.ANY)));
      }
    }
  }

  static Problem missing(FieldPath path, Schema schema) {
    return Problem.error(
            path, "The required field " + path.steps().getLast().name() + " is missing.")
        .with(new Remedy.AddField(Skeleton.of(schema)));
  }

  private void checkList(
      Schema schema,
      JsonNode list,
      FieldPath path,
      Optional<Correlation> correlation,
      Findings findings) {
    checkSize(schema.keyword("minItems"), schema.keyword("maxItems"), list, "item", path, findings);
    schema
        .items()
        .ifPresent(
            items ->
                IntStream.range(0, list.size())
                    .forEach(
                        i ->
                            check(
                                items,
                                list.path(i),
                                path.index(i),
                                correlation.flatMap(pair -> pair.item(i)),
                                findings)));
  }

  private static void checkSize(
      JsonNode least,
      JsonNode most,
      JsonNode value,
      String noun,
      FieldPath path,
      Findings findings) {
    if (most.isNumber() && value.size() > most.asLong(0)) {
      findings.blocking(
          Problem.error(
              path,
              "This has " + Words.count(value.size(), noun) + "; the limit is " + most + "."));
    } else if (least.isNumber() && value.size() < least.asLong(0)) {
      findings.error(
          path,
          "This has " + Words.count(value.size(), noun) + "; it needs at least " + least + ".");
    }
  }

  private void checkBranches(Schema schema, JsonNode value, FieldPath path, Findings findings) {
    Function<Schema, Findings> attempt =
        branch -> {
          var result = new Findings();
          check(branch, value, path, Optional.empty(), result);
          return result;
        };
    schema.branches("allOf").stream().map(attempt).forEach(findings::addAll);
    for (var keyword : List.of("anyOf", "oneOf")) {
      // Built-in kinds list the JSON types of a quantity here, with integer and number overlapping.
      boolean exactlyOne = keyword.equals("oneOf") && !builtIn;
      var branches = schema.branches(keyword);
      var results = branches.stream().map(attempt).toList();
      long passed = results.stream().filter(result -> !result.hasErrors()).count();
      if (!branches.isEmpty() && (passed == 0 || (exactlyOne && passed > 1))) {
        // Like the server, this points at what the nearest alternative lacks.
        var nearest =
            results.stream()
                .filter(_ -> passed == 0)
                .min(Comparator.comparingInt(result -> result.problems().size()))
                .map(result -> result.problems().getFirst());
        var problem =
            Problem.error(
                    nearest.map(Problem::path).orElse(path),
                    describe(branches, results, exactlyOne, passed))
                .with(nearest.map(Problem::remedy).orElse(Remedy.NONE));
        if (passed == 0 && results.stream().allMatch(Findings::blocksRules)) {
          findings.blocking(problem);
        } else {
          findings.add(problem);
        }
      }
    }
    if (schema.not().map(attempt).filter(result -> !result.hasErrors()).isPresent()) {
      findings.error(
          path,
          value.isContainer()
              ? "The schema rules out this combination of fields."
              : Json.brief(value) + " is ruled out by the schema.");
    }
  }

  private static String describe(
      List<Schema> branches, List<Findings> results, boolean exactlyOne, long passed) {
    var fields = branches.stream().map(branch -> String.join(" with ", branch.required())).toList();
    if (!fields.contains("")
        && Set.copyOf(fields).size() == fields.size()
        && (passed > 0
            || results.stream()
                .allMatch(
                    result ->
                        result.problems().stream()
                            .anyMatch(problem -> problem.remedy() instanceof Remedy.AddField)))) {
      return "Set "
          + (exactlyOne ? "exactly" : "at least")
          + " one of "
          + Words.either(fields)
          + ".";
    } else if (passed > 0) {
      return "This fits " + passed + " of the schema's alternatives, and must fit exactly one.";
    }
    return "This fits none of the schema's alternatives: "
        + results.stream()
            .map(result -> result.problems().getFirst().message())
            .distinct()
            .limit(4)
            .collect(joining(" Or: "));
  }
}
