package planescope.validation.builtin;

import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Consumer;
import planescope.model.ApiVersion;
import planescope.model.Json;
import planescope.model.LabelSelector;
import tools.jackson.databind.JsonNode;

/** Deployments and their kin, and the autoscalers that resize them. */
final class WorkloadRules {
  static final Map<String, Consumer<Field>> BY_TYPE =
      Map.of(
          "DeploymentSpec", WorkloadRules::checkDeployment,
          "ReplicaSetSpec", WorkloadRules::checkSelector,
          "DaemonSetSpec", WorkloadRules::checkDaemonSet,
          "StatefulSetSpec", WorkloadRules::checkStatefulSet,
          "ReplicationControllerSpec",
              spec ->
                  requireMatch(
                      spec,
                      Json.object()
                          .set(
                              "matchLabels",
                              spec.has("selector") ? spec.at("selector").value() : Json.object())),
          "HorizontalPodAutoscalerSpec", WorkloadRules::checkAutoscaler,
          "MetricSpec", WorkloadRules::checkMetric);

  private WorkloadRules() {}

  private static void checkSelector(Field spec) {
    var selector = spec.at("selector");
    selector.refuseIf(
        selector.value().isObject() && selector.value().isEmpty(),
        "An empty selector would take every Pod. Give matchLabels that the template has.");
    requireMatch(spec, selector.value());
  }

  static void requireMatch(Field spec, JsonNode selector) {
    var labels = spec.at("template.metadata.labels");
    labels.refuseIf(
        !LabelSelector.matches(selector, Json.textMap(labels.value())),
        "The template's labels don't match " + spec.at("selector").path() + ".");
  }

  private static boolean isZero(Field amount) {
    return amount.text().matches("0+%?");
  }

  private static OptionalLong wholeNumberIn(Field annotation) {
    try {
      return OptionalLong.of(Long.parseLong(annotation.text()));
    } catch (NumberFormatException _) {
      return OptionalLong.empty();
    }
  }

  private static void checkDeployment(Field spec) {
    checkSelector(spec);
    var rolling = spec.at("strategy.rollingUpdate");
    if (spec.at("strategy.type").is("Recreate")) {
      rolling.forbid("The strategy Recreate takes no rollingUpdate. Remove it.");
    } else {
      rolling
          .at("maxUnavailable")
          .refuseIf(
              isZero(rolling.at("maxUnavailable")) && isZero(rolling.at("maxSurge")),
              "maxUnavailable and maxSurge can't both be 0.");
    }
    var rollback =
        spec.root().at("metadata.annotations").child("deprecated.deployment.rollback.to");
    rollback.refuseIf(
        !rollback.text().isEmpty() && wholeNumberIn(rollback).orElse(-1) < 0,
        "This must be the number of a revision.");
    var deadline = spec.at("progressDeadlineSeconds");
    deadline.refuseIf(
        deadline.value().isLong() && deadline.number() <= spec.at("minReadySeconds").number(),
        "progressDeadlineSeconds, which is "
            + deadline.text()
            + ", must be greater than minReadySeconds.");
  }

  private static void checkDaemonSet(Field spec) {
    checkSelector(spec);
    var generation =
        spec.root().at("metadata.annotations").child("deprecated.daemonset.template.generation");
    generation.refuseIf(
        generation.isSet() && wholeNumberIn(generation).isEmpty(), "This must be a whole number.");
    var rolling = spec.at("updateStrategy.rollingUpdate");
    if (spec.at("updateStrategy.type").is("RollingUpdate")) {
      rolling.children().forEach(Form.SHARE::check);
      rolling.refuseIf(
          isZero(rolling.at("maxUnavailable")) == isZero(rolling.at("maxSurge")),
          "Exactly one of maxUnavailable and maxSurge must be 0. maxUnavailable is 1 unless you set it.");
    }
  }

  private static void checkStatefulSet(Field spec) {
    checkSelector(spec);
    for (var claim : spec.at("volumeClaimTemplates").items()) {
      claim.at("metadata.name").require("in a claim template, since it names a volume");
      Form.LABEL.check(claim.at("metadata.name"));
    }
    if (spec.at("updateStrategy.type").is("OnDelete")) {
      spec.at("updateStrategy.rollingUpdate")
          .forbid("The strategy OnDelete takes no rollingUpdate. Remove it.");
    }
  }

  private static void checkAutoscaler(Field spec) {
    var most = spec.at("maxReplicas");
    most.refuseIf(
        most.number() > 0 && most.number() < spec.at("minReplicas").number(),
        "maxReplicas must be at least minReplicas.");
    var version = spec.at("scaleTargetRef.apiVersion");
    if (Form.API_VERSION.fits(version.text())
        && ApiVersion.parse(version.text()).group().isEmpty()
        && !spec.at("scaleTargetRef.kind").is("ReplicationController")
        && spec.serverMinor() >= 34) {
      version.refuse("The target needs an apiVersion with a group, such as apps/v1.");
    }
  }

  private static void checkMetric(Field metric) {
    for (var type : List.of("Resource", "ContainerResource", "Pods", "Object", "External")) {
      metric
          .child(Character.toLowerCase(type.charAt(0)) + type.substring(1))
          .requireOnly(metric.at("type").is(type), "where the type is " + type);
    }
  }
}
