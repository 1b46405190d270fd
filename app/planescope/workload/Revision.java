package planescope.workload;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.LabelSelector;
import planescope.model.Resource;
import planescope.plane.PlaneObject;
import planescope.plane.query.Query;
import planescope.support.Ages;
import planescope.support.Words;
import tools.jackson.databind.JsonNode;

/**
 * A Pod template that a workload has had, as its ReplicaSet or ControllerRevision records it.
 *
 * @param cause the change-cause annotation, which may be empty
 */
record Revision(long number, JsonNode template, Optional<Instant> created, String cause) {
  static final String CAUSE = "kubernetes.io/change-cause";

  /** The kinds that roll out their Pod template. */
  static final Set<KindId> KINDS =
      Set.of(KindId.DEPLOYMENTS, KindId.STATEFUL_SETS, KindId.DAEMON_SETS);

  private static final KindId CONTROLLER_REVISIONS = new KindId("apps", "controllerrevisions");

  /** The newest first. Blocks. */
  static List<Revision> of(PlaneObject workload) {
    boolean isDeployment = workload.kind().id().equals(KindId.DEPLOYMENTS);
    var labels = Json.textMap(workload.object().json(), "spec", "selector", "matchLabels");
    return workload
        .catalog()
        .served(isDeployment ? KindId.REPLICA_SETS : CONTROLLER_REVISIONS)
        .stream()
        .map(
            kind ->
                Query.of(kind.preferred(), Query.Form.OBJECTS)
                    .inNamespace(workload.object().namespace())
                    .withLabels(LabelSelector.describe(labels)))
        .flatMap(query -> workload.ref().plane().listAll(query).stream())
        .filter(
            holder ->
                holder.owners().stream()
                    .anyMatch(owner -> owner.uid().equals(workload.object().uid())))
        .map(holder -> isDeployment ? ofReplicaSet(holder) : ofControllerRevision(holder))
        .filter(revision -> revision.number() > 0 && !revision.template().isEmpty())
        .sorted(Comparator.comparingLong(Revision::number).reversed())
        .toList();
  }

  private static Revision ofReplicaSet(Resource set) {
    var template = Json.child(Json.child(set.copy(), "spec"), "template");
    Json.child(Json.child(template, "metadata"), "labels").remove("pod-template-hash");
    var number =
        Json.at(set.json(), "metadata", "annotations", "deployment.kubernetes.io/revision");
    return new Revision(number.asLong(0), template, set.created(), set.annotation(CAUSE));
  }

  /** Its data is a patch that replaces the template. */
  private static Revision ofControllerRevision(Resource revision) {
    var template = Json.child(Json.child(Json.child(revision.copy(), "data"), "spec"), "template");
    template.remove("$patch");
    return new Revision(
        revision.json().path("revision").asLong(0),
        template,
        revision.created(),
        revision.annotation(CAUSE));
  }

  String describe(Instant now) {
    var images =
        Json.items(template, "spec", "containers").stream()
            .map(container -> Json.text(container, "image").replaceFirst(".*/", ""))
            .toList();
    return Words.shorten(
            Words.oneLine(number + ": " + (cause.isEmpty() ? String.join(", ", images) : cause)),
            70)
        + created.map(time -> " (" + Ages.ago(time, now) + ")").orElse("");
  }
}
