package planescope.validation.builtin;

import java.util.Locale;
import planescope.schema.Schema;
import planescope.validation.cel.Expression;
import planescope.validation.cel.TypeCheck;

/** The defaults and the CEL rules in a definition's schema. */
final class SchemaContents {
  private static final double MAX_RULE_COST = 1e7;
  private static final double MAX_TOTAL_COST = 1e8;
  private static final String ADVICE =
      " Give maxItems, maxProperties and maxLength to the lists, maps and strings that it reads or lies in, or simplify it.";

  private double totalCost;

  /**
   * Where a node stands.
   *
   * @param copies how often its value can occur in one object; infinite if nothing limits that
   * @param hasOldSelf false inside a list whose items can't be paired with stored ones
   */
  private record Place(Schema schema, boolean isRoot, double copies, boolean hasOldSelf) {}

  private SchemaContents() {}

  static void check(Field root) {
    var contents = new SchemaContents();
    contents.visit(root, new Place(Schema.of(root.value()), true, 1, true));
    root.refuseIf(
        contents.totalCost > MAX_TOTAL_COST,
        "Together, the rules of this schema are estimated to cost "
            + times(contents.totalCost / MAX_TOTAL_COST)
            + " what the server allows.");
  }

  private static String times(double factor) {
    return factor > 100 ? "more than 100 times" : String.format(Locale.ROOT, "%.1f times", factor);
  }

  private void visit(Field node, Place place) {
    var schema = place.schema();
    schema
        .defaultValue()
        .ifPresent(
            value ->
                node.check()
                    .problems()
                    .addAll(
                        node.check()
                            .values()
                            .checkCustom(schema, value, node.at("default").path())));
    node.child("x-kubernetes-validations").items().forEach(rule -> checkRule(rule, place));
    schema
        .properties()
        .forEach(
            (name, field) ->
                visit(
                    node.at("properties").child(name),
                    new Place(field, false, place.copies(), place.hasOldSelf())));
    schema
        .values()
        .ifPresent(
            values ->
                visit(
                    node.at("additionalProperties"),
                    new Place(
                        values, false, copiesIn(place, "maxProperties"), place.hasOldSelf())));
    schema
        .items()
        .ifPresent(
            items ->
                visit(
                    node.at("items"),
                    new Place(
                        items,
                        false,
                        copiesIn(place, "maxItems"),
                        place.hasOldSelf() && schema.listType() == Schema.ListType.MAP)));
  }

  private static double copiesIn(Place place, String limit) {
    var most = place.schema().keyword(limit);
    return most.isNumber() && Double.isFinite(place.copies())
        ? place.copies() * Math.max(0, most.doubleValue())
        : Double.POSITIVE_INFINITY;
  }

  private void checkRule(Field entry, Place place) {
    var rule = entry.at("rule");
    var message = entry.at("message");
    message.refuseIf(
        !message.text().isEmpty() && (message.text().isBlank() || hasLineBreak(message)),
        "A message must be one line of text.");
    entry.refuseIf(
        hasLineBreak(rule) && message.text().isBlank(), "A rule of several lines needs a message.");
    var reason = entry.at("reason");
    reason.refuseIf(
        reason.value().isString()
            && !reason.text().matches("FieldValue(Invalid|Forbidden|Required|Duplicate)"),
        "The reason must be FieldValueInvalid, FieldValueForbidden, FieldValueRequired or FieldValueDuplicate.");
    var path = entry.at("fieldPath");
    path.refuseIf(
        StructuralSchema.follow(place.schema(), path.text()).isEmpty(),
        "This must be a path to a field below the rule, such as .size.");
    if (rule.text().isBlank()) {
      entry.refuse("The entry needs a rule.");
      return;
    }
    var optional = entry.at("optionalOldSelf");
    var check =
        new TypeCheck(place.schema(), place.isRoot(), optional.isTrue(), entry.serverMinor());
    checkExpression(
        rule,
        check.ofRule(rule.text()),
        Double.isFinite(place.copies()) ? place.copies() : check.mostCopies());
    if (Expression.of(rule.text()).usesOldSelf()) {
      rule.refuseIf(
          !place.hasOldSelf(),
          "oldSelf can't be used inside a list, unless that has x-kubernetes-list-type: map.");
    } else {
      optional.refuseIf(
          optional.value().isBoolean(), "This can be set only where the rule uses oldSelf.");
    }
    var expression = entry.at("messageExpression");
    if (!expression.text().isEmpty()) {
      checkExpression(expression, check.ofMessage(expression.text()), 1);
    }
  }

  private static boolean hasLineBreak(Field field) {
    return field.text().strip().lines().count() > 1;
  }

  private void checkExpression(Field expression, TypeCheck.Result result, double copies) {
    result.fault().ifPresent(expression::refuse);
    double cost = result.cost() * copies;
    if (cost > MAX_RULE_COST) {
      expression.refuse(
          "This is estimated to cost "
              + times(cost / MAX_RULE_COST)
              + " what the server allows."
              + ADVICE);
    } else {
      totalCost += cost;
    }
  }
}
