package planescope.validation;

import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import planescope.model.FieldPath;
import planescope.model.Problem;
import planescope.schema.Immutability;
import planescope.schema.Rule;
import planescope.schema.Schema;
import planescope.support.Words;
import planescope.validation.cel.Budget;
import planescope.validation.cel.Evaluation;
import planescope.validation.cel.Expression;
import planescope.validation.cel.Scope;
import tools.jackson.databind.JsonNode;

/** Evaluates a schema's CEL rules over one object. */
final class Rules {
  /** Ends the warning after which an object is not known to be valid. */
  static final String UNFINISHED = "The remaining rules are unchecked.";

  /** Possessive, because a repeated group that can backtrack takes stack for each character. */
  private static final Pattern FIELD_PATH_STEP =
      Pattern.compile("\\.([^.\\[\\]]+)|\\['((?:[^'\\\\]|\\\\.)*+)']");

  /**
   * Where a value stands in an update.
   *
   * @param own its pairing with the stored value, if it has one
   * @param judge the nearest pairing, which decides whether a broken rule is forgiven
   */
  private record Place(FieldPath path, Optional<Correlation> own, Optional<Correlation> judge) {
    Place below(FieldPath childPath, Function<Correlation, Optional<Correlation>> step) {
      var child = own.flatMap(step);
      return new Place(childPath, child, child.or(() -> judge));
    }
  }

  private final Findings findings;
  private final Budget budget = Budget.forOneObject();
  private boolean gaveUp;

  private Rules(Findings findings) {
    this.findings = findings;
  }

  static void check(
      Schema root, JsonNode object, Optional<Correlation> correlation, Findings findings) {
    new Rules(findings).visit(root, object, new Place(FieldPath.ROOT, correlation, correlation));
  }

  private void visit(Schema schema, JsonNode value, Place place) {
    if (schema.rules().isEmpty() || !PassedRules.CURRENT.isBound()) {
      evaluateAll(schema, value, place);
      return;
    }
    var memory = PassedRules.CURRENT.get();
    var subject = new PassedRules.Subject(schema, value, place.own().map(Correlation::old));
    int found = findings.problems().size();
    if (!memory.before().contains(subject)) {
      evaluateAll(schema, value, place);
    }
    if (!gaveUp && findings.problems().size() == found) {
      memory.now().add(subject);
    }
  }

  private void evaluateAll(Schema schema, JsonNode value, Place place) {
    if (value.isNull()) {
      return;
    }
    for (var rule : schema.rules()) {
      if (!rule.expression().isBlank()) {
        evaluate(rule, schema, value, place);
      }
    }
    if (value.isArray()) {
      schema
          .items()
          .ifPresent(
              items ->
                  IntStream.range(0, value.size())
                      .forEach(
                          i ->
                              visit(
                                  items,
                                  value.path(i),
                                  place.below(place.path().index(i), pair -> pair.item(i)))));
    }
    for (var entry : value.properties()) {
      var name = entry.getKey();
      schema
          .field(name)
          .filter(field -> entry.getValue().isContainer() || !field.rules().isEmpty())
          .ifPresent(
              field ->
                  visit(
                      field,
                      entry.getValue(),
                      place.below(schema.pathTo(place.path(), name), pair -> pair.field(name))));
    }
  }

  private void evaluate(Rule rule, Schema schema, JsonNode value, Place place) {
    if (gaveUp) {
      return;
    } else if (budget.isSpent()) {
      giveUp(place, "The rules take too long to evaluate here.");
      return;
    }
    var expression = Expression.of(rule.expression());
    var old = place.own().map(Correlation::old).filter(stored -> !stored.isNull());
    if (expression.usesOldSelf() && old.isEmpty() && !rule.optionalOldSelf()) {
      return;
    }
    var scope = new Scope(schema, place.path().isRoot(), value, old, rule.optionalOldSelf());
    switch (expression.evaluate(scope, budget)) {
      case Evaluation.Value(var result) when result.equals(true) -> {}
      case Evaluation.Value _ -> {
        var problem = Problem.error(target(rule, schema, place.path()), message(rule, scope));
        boolean forgiven =
            !expression.usesOldSelf() && place.judge().filter(Correlation::isUnchanged).isPresent();
        findings.add(
            rule.warning()
                ? problem.as(Problem.Severity.WARNING)
                : forgiven ? Findings.forgiven(problem) : problem);
      }
      case Evaluation.Failed(var why) ->
          findings.error(
              place.path(), "The rule " + quote(rule) + " fails on this value: " + why + ".");
      case Evaluation.Unsupported(var why) ->
          findings.add(
              Problem.warning(
                  place.path(), "The rule " + quote(rule) + Validator.UNCHECKED + why + "."));
      case Evaluation.TooCostly() ->
          giveUp(
              place,
              "The rule "
                  + quote(rule)
                  + " is too costly to evaluate here, and the server may refuse it for the same reason.");
    }
  }

  private void giveUp(Place place, String why) {
    gaveUp = true;
    findings.add(Problem.warning(place.path(), why + " " + UNFINISHED));
  }

  private static String quote(Rule rule) {
    if (!rule.message().isBlank()) {
      return "\"" + Words.shorten(Words.oneLine(rule.message()).strip(), 160) + "\"";
    }
    return "`" + Words.shorten(Words.oneLine(rule.expression()).strip(), 160) + "`";
  }

  private String message(Rule rule, Scope scope) {
    var text = rule.message().strip();
    if (!rule.messageExpression().isBlank()
        && Expression.of(rule.messageExpression()).evaluate(scope, budget)
            instanceof Evaluation.Value(String computed)
        && !computed.isBlank()
        && !computed.strip().contains("\n")) {
      text = computed.strip();
    }
    if (text.isEmpty()) {
      return Immutability.freezesItsField(rule)
          ? "This field is immutable."
          : "This breaks the rule " + quote(rule) + ".";
    }
    return text.matches("(?s).*[.!?]") ? text : text + ".";
  }

  private static FieldPath target(Rule rule, Schema schema, FieldPath own) {
    var path = own;
    var node = schema;
    for (var step : FIELD_PATH_STEP.matcher(rule.fieldPath()).results().toList()) {
      var name = step.group(1) != null ? step.group(1) : step.group(2).replaceAll("\\\\(.)", "$1");
      path = node.pathTo(path, name);
      node = node.field(name).orElse(Schema.ANY);
    }
    return path;
  }

  /** For a value that stands alone, such as a default. */
  static void checkAt(Schema schema, JsonNode value, FieldPath path, Findings findings) {
    new Rules(findings).visit(schema, value, new Place(path, Optional.empty(), Optional.empty()));
  }
}
