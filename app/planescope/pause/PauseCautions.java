package planescope.pause;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import planescope.action.Step;
import planescope.model.Annotations;
import planescope.model.Condition;
import planescope.model.FieldManagers;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.support.Words;
import tools.jackson.core.JacksonException;

/** What may keep a pause or a resume from holding, or spread it to other objects. */
final class PauseCautions {
  private PauseCautions() {}

  /** Blocks. */
  static void add(Step step, Pause pause, boolean pausing) {
    var holder = pause.holder().object();
    var asking = pause.mechanism().asking();
    for (var owner : asking.managers(holder)) {
      if (owner.isGitOps()) {
        ofGitOps(holder, asking.field(), owner).ifPresent(step::warning);
      } else if (owner.automation().isPresent() && owner.subresource().isEmpty()) {
        step.noting(
            asking.field() + " is managed by " + owner.name() + ", which may change it back.");
      }
    }
    if (pause.mechanism().holder().isConfig()) {
      sharers(pause, pausing).ifPresent(step::warning);
    }
    if (!pausing && asking.isCount()) {
      step.noting(
          asking
              .keptCount(holder)
              .map(count -> pause.holder() + " goes back to " + Words.count(count, "replica") + ".")
              .orElse(
                  "The earlier count of "
                      + pause.holder()
                      + " was not kept, so it gets the default."));
    }
    if (pause.mechanism().signal() == PauseSignal.HIBERNATED) {
      ofHibernation(step, holder, pausing);
    }
  }

  private static Optional<String> ofGitOps(
      Resource holder, FieldPath field, FieldManagers.Manager owner) {
    // Whoever creates an object also owns the defaults that the server fills in.
    if (owner.operation().equals("Update") && isLeftOutOfLastApplied(holder, field)) {
      return Optional.empty();
    }
    return Optional.of(
        "%s of %s is set by %s, which will flip it back when it next applies the object. %s"
            .formatted(
                field,
                holder,
                owner.name(),
                sourceOf(holder)
                    .map(source -> "Pause " + source + " too, or change the field in its source.")
                    .orElse("Change the field in its source too.")));
  }

  private static boolean isLeftOutOfLastApplied(Resource holder, FieldPath field) {
    try {
      var applied = holder.annotation(Annotations.LAST_APPLIED);
      return !applied.isBlank() && field.in(Json.parse(applied)).isMissingNode();
    } catch (JacksonException _) {
      return false;
    }
  }

  private static Optional<String> sourceOf(Resource holder) {
    var labels = holder.labels();
    for (var flux :
        List.of(
            Map.entry(DeliveryMechanisms.FLUX_GROUP, "Kustomization"),
            Map.entry("helm.toolkit.fluxcd.io", "HelmRelease"))) {
      var name = labels.get(flux.getKey() + "/name");
      if (name != null) {
        return Optional.of(
            flux.getValue()
                + " "
                + new ObjectName(labels.getOrDefault(flux.getKey() + "/namespace", ""), name));
      }
    }
    return Optional.of(holder.annotation("argocd.argoproj.io/tracking-id"))
        .filter(id -> id.contains(":"))
        .map(id -> "Application " + id.substring(0, id.indexOf(':')).replace('_', '/'));
  }

  private static Optional<String> sharers(Pause pause, boolean pausing) {
    var config = pause.holder();
    var others = new ArrayList<String>();
    for (var plural : List.of("providers", "functions")) {
      for (var pack : config.catalog().objects(new KindId(config.kind().id().group(), plural))) {
        if (pause.mechanism().holder().configName(pack).equals(config.object().name())
            && !pack.uid().equals(pause.subject().object().uid())) {
          others.add(pack.name());
        }
      }
    }
    return others.isEmpty()
        ? Optional.empty()
        : Optional.of(
            config
                + " is also used by "
                + String.join(", ", others)
                + ", which will "
                + (pausing ? "stop" : "start")
                + " too.");
  }

  private static void ofHibernation(Step step, Resource shoot, boolean pausing) {
    if (!Json.items(shoot.json(), "spec", "hibernation", "schedules").isEmpty()) {
      step.warning(shoot + " has a hibernation schedule, which sets the same field.");
    }
    for (var entry : Json.items(shoot.json(), "status", "constraints")) {
      var constraint = Condition.of(entry);
      if (pausing && constraint.type().equals("HibernationPossible") && !constraint.isTrue()) {
        step.warning(
            "Gardener may be unable to hibernate "
                + shoot
                + " or to wake it again. "
                + Words.sentence(constraint.explanation()));
      }
    }
  }
}
