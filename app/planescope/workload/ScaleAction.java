package planescope.workload;

import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import planescope.action.ObjectAction;
import planescope.action.Permission;
import planescope.action.Plan;
import planescope.action.Question;
import planescope.action.Step;
import planescope.edit.Edit;
import planescope.model.ApiVersion;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.Kind;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import planescope.plane.PlaneObject;
import planescope.plane.live.net.Request;
import planescope.plane.query.Query;
import planescope.schema.KindSchema;
import planescope.support.Words;

/** Sets the replicas of any kind that has the scale subresource. */
public final class ScaleAction implements ObjectAction {
  public static final String REPLICAS = "replicas";

  private static final KindId AUTOSCALERS = new KindId("autoscaling", "horizontalpodautoscalers");
  private static final FieldPath USUAL_FIELD = FieldPath.parse("spec.replicas");

  @Override
  public Label label() {
    return new Label("Scale", "Scaled", "in", "layers", false);
  }

  @Override
  public boolean appliesTo(Kind kind) {
    return kind.subresources().contains("scale");
  }

  @Override
  public List<Permission> needs(Kind kind) {
    return List.of(new Permission("patch", kind.id(), "scale"));
  }

  @Override
  public List<Question> questions() {
    return List.of(new Question.Text(REPLICAS, "Replicas", "Unchanged"));
  }

  @Override
  public void plan(Request request, Plan plan) {
    var replicas = request.count(REPLICAS, "The number of replicas");
    var fields = new HashMap<Catalog, Optional<FieldPath>>();
    var autoscalers = new HashMap<List<Object>, Optional<List<Resource>>>();
    for (var each : request.objects()) {
      var known = fields.computeIfAbsent(each.catalog(), _ -> fieldOf(each));
      var field = known.orElse(USUAL_FIELD);
      var now = field.in(each.object().json());
      if (known.isEmpty() && !now.isNumber()) {
        plan.refuse(
            each.toString(),
            "The kind's definition can't be read, so it is not known which field holds the replicas.");
      } else if (replicas.isEmpty()) {
        plan.skip(
            each.toString(),
            now.isNumber()
                ? "It has " + Words.count(now.asLong(), "replica") + " now."
                : "It sets no number of replicas.");
      } else {
        var step =
            plan.edit(
                each.ref(), new Edit.Scale(each.type(), each.object(), field, replicas.get()));
        if (known.isEmpty()) {
          step.noting(
              "The kind's definition can't be read. The review takes spec.replicas for the field that scaling sets.");
        }
        autoscalers
            .computeIfAbsent(
                List.of(each.catalog(), each.object().namespace()), _ -> autoscalersBeside(each))
            .ifPresentOrElse(
                all -> warnOfAutoscaler(all, each, replicas.get(), step),
                () ->
                    step.noting(
                        "HorizontalPodAutoscalers can't be listed, so it is not known whether one sets the replicas."));
        each.object().owners().stream()
            .filter(Resource.Owner::controller)
            .forEach(
                owner ->
                    step.warning(
                        each
                            + " is controlled by the "
                            + owner.kind()
                            + " "
                            + owner.name()
                            + ", which may set the replicas back."));
      }
    }
    plan.offerUndo();
  }

  private static Optional<FieldPath> fieldOf(PlaneObject subject) {
    if (subject.kind().id().builtIn()) {
      return Optional.of(USUAL_FIELD);
    }
    return subject
        .catalog()
        .schema(subject.object().apiVersion(), subject.type().kind())
        .flatMap(KindSchema::scale)
        .map(KindSchema.Scale::specReplicas);
  }

  /** Empty if they can't be read. */
  private static Optional<List<Resource>> autoscalersBeside(PlaneObject subject) {
    try {
      return Optional.of(
          subject
              .catalog()
              .served(AUTOSCALERS)
              .filter(_ -> subject.kind().namespaced())
              .map(
                  kind ->
                      subject
                          .ref()
                          .plane()
                          .listAll(
                              Query.of(kind.preferred(), Query.Form.OBJECTS)
                                  .inNamespace(subject.object().namespace())))
              .orElse(List.of()));
    } catch (PlaneException e) {
      e.rethrowIfCancelled();
      return Optional.empty();
    }
  }

  private static void warnOfAutoscaler(
      List<Resource> autoscalers, PlaneObject subject, long replicas, Step step) {
    for (var autoscaler : autoscalers) {
      var spec = autoscaler.json().path("spec");
      var target = spec.path("scaleTargetRef");
      var version = Json.text(target, "apiVersion");
      if (Json.text(target, "kind").equals(subject.type().kind())
          && Json.text(target, "name").equals(subject.object().name())
          && (version.isEmpty()
              || ApiVersion.parse(version).group().equals(subject.kind().id().group()))) {
        long least = spec.path("minReplicas").asLong(1);
        step.warning(
            "The HorizontalPodAutoscaler %s keeps %s between %s and %s replicas. %s"
                .formatted(
                    autoscaler.name(),
                    subject,
                    Words.number(least),
                    Words.number(spec.path("maxReplicas").asLong(0)),
                    replicas == 0 && least > 0
                        ? "It stops scaling while the replicas are 0."
                        : "It will overwrite your number."));
      }
    }
  }
}
