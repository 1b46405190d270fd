package planescope.validation.builtin;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import planescope.validation.cel.TypeCheck;

/** Admission webhooks. */
final class WebhookRules {
  static final Map<String, Consumer<Field>> BY_TYPE =
      Map.of(
          "MutatingWebhook",
          WebhookRules::checkWebhook,
          "ValidatingWebhook",
          WebhookRules::checkWebhook,
          "RuleWithOperations",
          WebhookRules::checkRule);

  private WebhookRules() {}

  private static void checkWebhook(Field webhook) {
    checkVersions(webhook.at("admissionReviewVersions"));
    for (var condition : webhook.at("matchConditions").items()) {
      var expression = condition.at("expression");
      if (expression.isSet()) {
        TypeCheck.ofMatchCondition(expression.text()).ifPresent(expression::refuse);
      }
    }
  }

  static void checkVersions(Field versions) {
    versions.refuseIf(
        versions.isSet() && Collections.disjoint(versions.texts(), List.of("v1", "v1beta1")),
        "The list must include v1 or v1beta1.");
  }

  private static void checkRule(Field rule) {
    for (var list : List.of(rule.at("operations"), rule.at("apiGroups"), rule.at("apiVersions"))) {
      list.refuseIf(
          list.texts().contains("*") && list.value().size() > 1,
          "With '*' in it, the list can hold nothing else.");
    }
    var resources = rule.at("resources");
    var all = resources.texts();
    resources.refuseIf(
        all.contains("*/*") && all.size() > 1, "With '*/*' in it, the list can hold nothing else.");
    // The server looks only at the last item that has no subresource, and only at earlier
    // wildcards.
    var plain = all.stream().filter(name -> !name.contains("/")).toList();
    resources.refuseIf(
        plain.contains("*") && !plain.getLast().equals("*"),
        "With '*' in it, the list can hold only subresources besides.");
    var earlier = new HashSet<String>();
    for (var resource : resources.items()) {
      var parts = resource.text().split("/", 2);
      resource.refuseIf(
          parts.length == 2
              && (earlier.contains(parts[0] + "/*") || earlier.contains("*/" + parts[1])),
          "An earlier wildcard already covers this.");
      earlier.add(resource.text());
    }
  }
}
