package planescope.health;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import planescope.model.Health;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.model.ResourceType;
import planescope.support.Words;

/** A workload whose Pods fail is failing, even while its own status says that it is only busy. */
public final class WorkloadCheck implements HealthCheck {
  private static final Set<String> KINDS =
      Set.of(
          "deployments.apps",
          "replicasets.apps",
          "statefulsets.apps",
          "daemonsets.apps",
          "replicationcontrollers",
          "jobs.batch");

  /** {@code hash} is the Pod's pod-template-hash, which ends the name of its ReplicaSet. */
  private record FailingPod(Relative owner, String hash, String revision, Readiness readiness) {
    boolean belongsTo(String kind, String workload) {
      return kind.equals("Deployment")
          ? owner.kind().equals("ReplicaSet") && owner.name().name().equals(workload + "-" + hash)
          : owner.kind().equals(kind) && owner.name().name().equals(workload);
    }
  }

  /**
   * By the name of the workload at the top, so that a Deployment needs no look at its ReplicaSets.
   */
  private static final Relation<FailingPod> FAILING_PODS =
      new Relation<>(ResourceType.PODS, WorkloadCheck::index);

  private static Optional<Map.Entry<ObjectName, FailingPod>> index(Resource pod) {
    if (pod.isTerminating() || Conventions.hasEnded(pod)) {
      return Optional.empty();
    }
    var hash = pod.text("metadata", "labels", "pod-template-hash");
    return Pods.of(pod)
        .filter(Readiness::isProblem)
        .flatMap(
            readiness ->
                Relative.ownerOf(pod)
                    .map(
                        owner ->
                            Map.entry(
                                withoutHash(owner.name(), hash),
                                new FailingPod(
                                    owner,
                                    hash,
                                    pod.text("metadata", "labels", "controller-revision-hash"),
                                    readiness))));
  }

  private static ObjectName withoutHash(ObjectName owner, String hash) {
    var name = owner.name();
    return name.endsWith("-" + hash)
        ? new ObjectName(owner.namespace(), name.substring(0, name.length() - hash.length() - 1))
        : owner;
  }

  @Override
  public List<Relation<?>> relations() {
    return List.of(FAILING_PODS);
  }

  @Override
  public Optional<Assessment> assess(KindId kind, Resource object) {
    if (!KINDS.contains(kind.toString())) {
      return Optional.empty();
    }
    var own = Conventions.of(object);
    if (own.filter(found -> found.health().needsAttention()).isEmpty()
        || Conventions.hasEnded(object)) {
      return Optional.of(Assessment.of(own));
    }
    var kindName = object.kind();
    var name = object.name();
    var newest = object.text("status", "updateRevision");
    boolean isRollout =
        Workloads.rolloutOf(object).isPresent() && !Json.isTrue(object.json(), "spec", "paused");
    var key =
        withoutHash(
            object.objectName(),
            kindName.equals("ReplicaSet")
                ? object.text("metadata", "labels", "pod-template-hash")
                : "");
    return Optional.of(
        Assessment.of(
            own,
            neighbours ->
                explain(
                    own.get(),
                    isRollout,
                    newest,
                    neighbours.find(FAILING_PODS, key).orElse(List.of()).stream()
                        .filter(pod -> pod.belongsTo(kindName, name))
                        .toList())));
  }

  /** {@code newest} is the revision that a StatefulSet is rolling out. */
  private static Optional<Readiness> explain(
      Readiness own, boolean isRollout, String newest, List<FailingPod> pods) {
    return pods.stream()
        .max(Comparator.comparing(FailingPod::readiness, Readiness.BY_LEVEL))
        .map(
            worst -> {
              var fault = worst.readiness();
              var health =
                  isRollout
                      ? new Health(fault.health().level(), "Rollout failing")
                      : fault.health();
              // A StatefulSet does not replace a Pod that is not ready.
              var advice =
                  isRollout
                          && !newest.isEmpty()
                          && pods.stream().noneMatch(pod -> pod.revision().equals(newest))
                      ? " with the previous template, which holds up the rollout until you delete "
                          + (pods.size() == 1 ? "it" : "them")
                      : "";
              var count =
                  Words.count(pods.size(), "Pod")
                      + (pods.size() == 1 ? " is" : " are")
                      + " failing";
              return new Readiness(
                      health, (count + advice + ". " + fault.why() + " " + own.why()).strip())
                  .startedAt(fault.since())
                  .causedBy(fault.cause());
            });
  }
}
