package planescope.schema;

import planescope.model.Json;
import tools.jackson.databind.JsonNode;

/** An entry of x-kubernetes-validations. Only the rules for built-in kinds can be mere warnings. */
public record Rule(
    String expression,
    String message,
    String messageExpression,
    String fieldPath,
    boolean optionalOldSelf,
    boolean warning) {
  static Rule of(JsonNode json) {
    return new Rule(
        Json.text(json, "rule"),
        Json.text(json, "message"),
        Json.text(json, "messageExpression"),
        Json.text(json, "fieldPath"),
        Json.isTrue(json, "optionalOldSelf"),
        Json.isTrue(json, "x-warning"));
  }
}
