package planescope.edit.review;

import java.util.List;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.support.Words;

/** What Kubernetes' own controllers do about a change, going by pkg/controller. */
record WorkloadEffects(Resource before, Resource after) {
  List<String> describe() {
    var effects =
        switch (after.apiVersion().group() + "/" + after.kind()) {
          case "apps/Deployment" ->
              List.of(scaling(), ifChanged("spec.template", deploymentRollout()), pausing());
          case "apps/StatefulSet" ->
              List.of(scaling(), ifChanged("spec.template", statefulSetRollout()));
          case "apps/DaemonSet" ->
              List.of(
                  ifChanged(
                      "spec.template",
                      rollout(number(before, "status.currentNumberScheduled", 0))));
          case "apps/ReplicaSet", "/ReplicationController" ->
              List.of(
                  scaling(),
                  ifChanged(
                      "spec.template",
                      "Only new Pods get this template. Running Pods keep the old one."));
          case "batch/CronJob" ->
              List.of(
                  ifChanged(
                      "spec.jobTemplate",
                      "The next Job gets this template. Running Jobs keep the old one."));
          case "batch/Job" ->
              List.of(
                  ifChanged(
                      "spec.suspend",
                      Json.isTrue(after.json(), "spec", "suspend")
                          ? "This deletes the Job's running Pods."
                          : "The Job starts its Pods again."));
          case "/Pod" ->
              List.of(imageChanges() ? "This restarts each container whose image changes." : "");
          case "/Service" ->
              List.of(
                  ifChanged(
                      "spec.selector",
                      "Traffic moves at once to the Pods that match the new selector."));
          case "/Node" ->
              List.of(
                  ifChanged(
                      "spec.unschedulable",
                      Json.isTrue(after.json(), "spec", "unschedulable")
                          ? "No new Pod is scheduled on this Node. Running Pods stay."
                          : "Pods can be scheduled on this Node again."));
          case "/ConfigMap", "/Secret" ->
              List.of(
                  ifChanged(
                      before.json().path("data").equals(after.json().path("data"))
                          ? "binaryData"
                          : "data",
                      "Pods that mount this object get the new values shortly. Pods that read it into environment variables keep the old ones until they restart."));
          default -> List.<String>of();
        };
    return effects.stream().filter(effect -> !effect.isEmpty()).toList();
  }

  private String ifChanged(String field, String effect) {
    var path = FieldPath.parse(field);
    return path.in(before.json()).equals(path.in(after.json())) ? "" : effect;
  }

  private static long number(Resource object, String field, long fallback) {
    return FieldPath.parse(field).in(object.json()).asLong(fallback);
  }

  private static long replicas(Resource object) {
    return number(object, "spec.replicas", 1);
  }

  private String scaling() {
    long from = replicas(before);
    long to = replicas(after);
    if (to == from) {
      return "";
    } else if (to > from) {
      return "This starts " + Words.count(to - from, from == 0 ? "Pod" : "more Pod") + ".";
    }
    return to > 0
        ? "This stops " + Words.number(from - to) + " of " + Words.count(from, "Pod") + "."
        : "This stops " + (from == 1 ? "its only Pod." : "all " + Words.count(from, "Pod") + ".");
  }

  /** The Pods that are there, and that are not stopped anyway. */
  private long staying() {
    return Math.min(replicas(before), replicas(after));
  }

  private String deploymentRollout() {
    if (Json.isTrue(after.json(), "spec", "paused")) {
      return "The rollout is paused, so no Pod is replaced until it is resumed.";
    }
    return staying() > 0 && after.text("spec", "strategy", "type").equals("Recreate")
        ? "This replaces "
            + Words.count(staying(), "Pod")
            + ". The strategy is Recreate, so all stop before any starts."
        : rollout(staying());
  }

  private String pausing() {
    return Json.isTrue(before.json(), "spec", "paused")
            && !Json.isTrue(after.json(), "spec", "paused")
        ? "Changes to the template that were made during the pause now roll out."
        : "";
  }

  private String statefulSetRollout() {
    long partition = number(after, "spec.updateStrategy.rollingUpdate.partition", 0);
    return partition == 0
        ? rollout(staying())
        : (rollout(Math.max(0, staying() - partition))
                + " Pods below the partition, "
                + partition
                + ", keep the old template.")
            .strip();
  }

  private String rollout(long pods) {
    if (after.text("spec", "updateStrategy", "type").equals("OnDelete")) {
      return "The strategy is OnDelete, so each Pod keeps the old template until it is deleted.";
    }
    return pods == 0 ? "" : "This replaces " + Words.count(pods, "Pod") + " in a rolling update.";
  }

  private boolean imageChanges() {
    return !before
        .json()
        .at("/spec/containers")
        .findValues("image")
        .equals(after.json().at("/spec/containers").findValues("image"));
  }
}
