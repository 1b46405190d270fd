package planescope.summary;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.ConcurrentSkipListSet;
import planescope.health.Conventions;
import planescope.health.Pods;
import planescope.health.Workloads;
import planescope.model.Health;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.nav.Place;
import planescope.panel.Block;
import planescope.panel.Cell;
import planescope.plane.PlaneObject;
import planescope.support.Ages;
import planescope.trace.Dependents;
import tools.jackson.databind.JsonNode;

/** What a Pod or a workload runs. */
final class WorkloadSummary {
  private WorkloadSummary() {}

  static List<Block> ofPod(PlaneObject subject) {
    var pod = subject.object();
    var rows = new ArrayList<List<Cell>>();
    for (var list : List.of("initContainer", "container", "ephemeralContainer")) {
      for (var container : Json.items(pod.json(), "spec", list + "s")) {
        var name = Json.text(container, "name");
        var status =
            Json.items(pod.json(), "status", list + "Statuses").stream()
                .filter(each -> Json.text(each, "name").equals(name))
                .findFirst()
                .orElse(Json.object());
        var last = Json.at(status, "lastState", "terminated");
        rows.add(
            List.of(
                Cell.of(name).over(list.equals("container") ? "" : list.replace("Container", "")),
                Cell.of(Pods.stateOf(status)),
                Cell.of(Json.text(container, "image")),
                Cell.of(Json.text(status, "restartCount"))
                    .over(
                        last.isObject()
                            ? (Json.text(last, "reason")
                                    + ", exit code "
                                    + Json.text(last, "exitCode"))
                                .replaceFirst("^, ", "")
                            : "")));
      }
    }
    var facts =
        link(
                Block.Facts.NONE,
                "Node",
                subject,
                KindId.NODES,
                new ObjectName("", pod.text("spec", "nodeName")))
            .and("IP", pod.text("status", "podIP"))
            .and("Service account", pod.text("spec", "serviceAccountName"));
    return List.of(new Block.Grid(List.of("Container", "State", "Image", "Restarts"), rows), facts);
  }

  private static Block.Facts link(
      Block.Facts facts, String label, PlaneObject from, KindId kind, ObjectName name) {
    return name.name().isEmpty()
        ? facts
        : facts.and(label, Cell.link(name.name(), Place.of(from.plane(), kind, name)));
  }

  static List<Block> ofWorkload(PlaneObject subject) {
    var workload = subject.object();
    var facts =
        Block.Facts.NONE.and(
            workload.kind().equals("Job") ? "Completions" : "Replicas", replicasOf(workload));
    return withPods(
        subject, withImages(facts, workload.json()).and("Rollout", rolloutOf(workload)));
  }

  static List<Block> ofCronJob(PlaneObject subject) {
    var json = subject.object().json();
    var now = subject.ref().plane().now();
    var facts =
        Block.Facts.NONE.and(
            "Schedule",
            (Json.text(json, "spec", "schedule") + " " + Json.text(json, "spec", "timeZone"))
                .strip());
    return withPods(
        subject,
        withImages(facts, Json.at(json, "spec", "jobTemplate"))
            .and(
                "Last scheduled",
                Json.instant(json, "status", "lastScheduleTime")
                    .map(time -> Ages.stamp(time, now))
                    .orElse(""))
            .and(
                "Last succeeded",
                Json.instant(json, "status", "lastSuccessfulTime")
                    .map(time -> Ages.stamp(time, now))
                    .orElse("")));
  }

  private static Block.Facts withImages(Block.Facts facts, JsonNode workload) {
    var images =
        Json.items(workload, "spec", "template", "spec", "containers").stream()
            .map(container -> Json.text(container, "image"))
            .distinct()
            .toList();
    return facts.and(images.size() == 1 ? "Image" : "Images", String.join("\n", images));
  }

  private static List<Block> withPods(PlaneObject subject, Block.Facts facts) {
    var gaps = new ConcurrentSkipListSet<String>();
    var pods = new Dependents(gaps).pods(subject);
    var blocks = new ArrayList<Block>(List.of(facts, podsOf(subject, pods)));
    if (!gaps.isEmpty()) {
      blocks.add(
          Block.Note.plain("Some Pods may be missing. Not read: " + String.join("; ", gaps)));
    }
    return blocks;
  }

  private static String replicasOf(Resource workload) {
    var status = workload.json().path("status");
    return switch (workload.kind()) {
      case "Job" ->
          status.path("succeeded").asInt(0)
              + " of "
              + Json.at(workload.json(), "spec", "completions").asInt(1)
              + " succeeded, "
              + status.path("failed").asInt(0)
              + " failed";
      case "DaemonSet" ->
          status.path("numberReady").asInt(0)
              + " of "
              + status.path("desiredNumberScheduled").asInt(0)
              + " ready";
      default ->
          status.path("readyReplicas").asInt(0)
              + " of "
              + Json.at(workload.json(), "spec", "replicas").asInt(1)
              + " ready";
    };
  }

  private static String rolloutOf(Resource workload) {
    var strategy =
        workload.text("spec", "strategy", "type") + workload.text("spec", "updateStrategy", "type");
    var revision = workload.annotation("deployment.kubernetes.io/revision");
    if (strategy.isEmpty() || workload.json().path("status").isEmpty()) {
      return strategy;
    }
    return (Workloads.rolloutOf(workload).orElse("Every replica has the newest template.")
        + " The strategy is "
        + strategy
        + (revision.isEmpty() ? "." : ", and this is revision " + revision + "."));
  }

  /** Those that fail come first. */
  private static Block podsOf(PlaneObject subject, List<Resource> pods) {
    var now = subject.ref().plane().now();
    var rows = new ArrayList<List<Cell>>();
    for (var pod : pods) {
      long restarts =
          Json.items(pod.json(), "status", "containerStatuses").stream()
              .mapToLong(status -> status.path("restartCount").asLong(0))
              .sum();
      rows.add(
          List.of(
              Cell.link(pod.name(), Place.of(subject.plane(), KindId.PODS, pod.objectName())),
              Cell.of(
                  Conventions.of(pod)
                      .map(own -> own.at(now).health())
                      .orElse(Health.neutral("Unknown"))),
              Cell.of(Long.toString(restarts)),
              Cell.of(pod.text("spec", "nodeName"))));
    }
    rows.sort(
        Comparator.comparing((List<Cell> row) -> row.get(1).level().orElseThrow()).reversed());
    return new Block.Grid(List.of("Pod", "Health", "Restarts", "Node"), rows);
  }
}
