package planescope.validation.builtin;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import planescope.model.Json;

/** Selectors, affinities, tolerations and spread constraints. */
final class SchedulingRules {
  static final Map<String, Consumer<Field>> BY_TYPE =
      Map.of(
          "LabelSelectorRequirement", SchedulingRules::checkRequirement,
          "NodeSelectorRequirement", SchedulingRules::checkRequirement,
          "Toleration", SchedulingRules::checkToleration,
          "PodAffinityTerm", SchedulingRules::checkLabelKeys,
          "TopologySpreadConstraint", SchedulingRules::checkSpread);

  private SchedulingRules() {}

  private static void checkRequirement(Field requirement) {
    var operator = requirement.at("operator");
    var values = requirement.at("values");
    if (operator.is("Exists", "DoesNotExist")) {
      values.forbid("The operator " + operator.text() + " takes no values.");
    } else if (operator.is("In", "NotIn", "Gt", "Lt")) {
      values.require("for the operator " + operator.text());
      values.refuseIf(
          operator.is("Gt", "Lt") && values.value().size() > 1,
          "The operator " + operator.text() + " takes one value.");
    }
  }

  private static void checkToleration(Field toleration) {
    if (toleration.at("operator").is("Exists")) {
      toleration.at("value").forbid("The operator Exists takes no value.");
    } else {
      toleration.at("key").require("unless the operator is Exists");
    }
    if (!toleration.at("effect").is("NoExecute")) {
      toleration.at("tolerationSeconds").forbid("This needs the effect NoExecute.");
    }
  }

  private static void checkSpread(Field constraint) {
    checkLabelKeys(constraint);
    if (constraint.at("whenUnsatisfiable").is("ScheduleAnyway")) {
      constraint.at("minDomains").forbid("This needs whenUnsatisfiable: DoNotSchedule.");
    }
  }

  private static void checkLabelKeys(Field term) {
    var selector = term.at("labelSelector");
    if (!selector.isSet()) {
      Stream.of("matchLabelKeys", "mismatchLabelKeys")
          .forEach(name -> term.at(name).forbid("This needs a labelSelector."));
    }
    var uses = new HashMap<String, Integer>();
    selector.at("matchLabels").children().forEach(label -> uses.put(label.name(), 1));
    selector
        .at("matchExpressions")
        .items()
        .forEach(item -> uses.merge(item.at("key").text(), 1, Integer::sum));
    // In a new Pod, the server first adds the Pod's own label of each key to the selector.
    var root = term.root();
    var added =
        root.schema().goType().equals("Pod") && !root.isUpdate()
            ? root.at("metadata.labels").value()
            : Json.object();
    var mismatched = Set.copyOf(term.at("mismatchLabelKeys").texts());
    for (var key : term.at("matchLabelKeys").items()) {
      key.refuseIf(
          uses.merge(key.text(), added.has(key.text()) ? 1 : 0, Integer::sum) > 1,
          "The labelSelector already has this key.");
      key.refuseIf(mismatched.contains(key.text()), "This key is also in mismatchLabelKeys.");
    }
  }
}
