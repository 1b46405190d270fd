package planescope.metadata;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import planescope.action.ObjectAction;
import planescope.action.Permission;
import planescope.action.Plan;
import planescope.action.Question;
import planescope.action.Step;
import planescope.edit.Edit;
import planescope.edit.ServerOwned;
import planescope.kcp.Kcp;
import planescope.model.Annotations;
import planescope.model.HiddenValue;
import planescope.model.Json;
import planescope.model.Kind;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import planescope.plane.PlaneObject;
import planescope.plane.live.net.Request;
import planescope.versions.Corrections;
import planescope.versions.HiddenValues;
import tools.jackson.databind.node.ObjectNode;

/** Creates a copy of each object, without what ties the original to its owner or to the server. */
public record DuplicateAction(Corrections corrections) implements ObjectAction {
  public static final String NAME = "copy-name";
  public static final String NAMESPACE = "copy-namespace";

  private static final String USUAL_NAME = "*-copy";
  private static final Pattern OWN_ANNOTATION =
      Pattern.compile("(deployment|pv|volume(\\.beta)?)\\.kubernetes\\.io/.*|kcp\\.io/cluster");
  private static final List<String> JOB_LABELS =
      List.of(
          "controller-uid",
          "job-name",
          "batch.kubernetes.io/controller-uid",
          "batch.kubernetes.io/job-name");

  /** By kind, the fields of the spec that are allocated to one object. */
  private static final Map<KindId, List<String>> ALLOCATED =
      Map.of(
          KindId.SERVICES, List.of("clusterIP", "clusterIPs", "healthCheckNodePort"),
          KindId.PODS, List.of("nodeName", "ephemeralContainers"),
          KindId.CLAIMS, List.of("volumeName"),
          KindId.JOBS, List.of("selector", "manualSelector"),
          Kcp.WORKSPACES, List.of("cluster", "URL"));

  @Override
  public Label label() {
    return new Label("Duplicate", "Duplicated", "in", "copy", false);
  }

  @Override
  public boolean appliesTo(Kind kind) {
    return kind.can("create");
  }

  @Override
  public boolean isProminent() {
    return false;
  }

  @Override
  public List<Permission> needs(Kind kind) {
    return List.of(Permission.to("create", kind.id()));
  }

  @Override
  public List<Question> questions() {
    return List.of(new Question.Text(NAME, "New name", USUAL_NAME));
  }

  @Override
  public void plan(Request request, Plan plan) {
    var pattern = request.answer(NAME).isEmpty() ? USUAL_NAME : request.answer(NAME);
    if (request.objects().size() > 1 && !pattern.contains("*")) {
      throw new PlaneException(
          PlaneException.Reason.INVALID,
          "Each copy needs a name of its own. Put * in the new name, which stands for the original's name.");
    }
    var finders = new HashMap<Catalog, Optional<HiddenValues>>();
    plan.note("In the new name, * stands for the original's name.");
    for (var each : request.objects()) {
      var namespace =
          request.answer(NAMESPACE).isEmpty()
              ? each.object().namespace()
              : request.answer(NAMESPACE);
      if (each.kind().namespaced()) {
        plan.ask(new Question.Text(NAMESPACE, "Namespace", "The same"));
      }
      var hidden =
          finders
              .computeIfAbsent(
                  each.catalog(),
                  catalog ->
                      HiddenValues.of(catalog, each.kind())
                          .map(finder -> finder.following(corrections)))
              .map(finder -> finder.in(each.object()))
              .orElse(HiddenValue.Findings.NONE);
      var whole =
          new PlaneObject(
              each.ref(), each.kind(), HiddenValue.carriedInto(each.object(), hidden.values()));
      var copy = copyOf(whole, pattern.replace("*", each.object().name()));
      var step = plan.edit(each.ref(), new Edit.Create(copy, namespace));
      describe(hidden, step);
      if (namespace.equals(each.object().namespace())) {
        if (copy.json().path("spec").has("selector")) {
          step.warning("A copy has the original's selector, so both select the same objects.");
        } else if (each.object().hasController() && !copy.labels().isEmpty()) {
          step.warning(
              "A copy has the original's labels, so the original's controller may adopt it or delete it.");
        }
      }
    }
    plan.offerUndo();
  }

  private static void describe(HiddenValue.Findings hidden, Step step) {
    for (var value : hidden.values()) {
      if (!value.isOfStatus()) {
        value
            .destination()
            .ifPresentOrElse(
                field ->
                    step.noting(
                        "The copy gets the hidden value of " + value.name() + " as " + field + "."),
                () ->
                    step.warning(
                        "The copy lacks the hidden value of "
                            + value.name()
                            + ", which has no field in the new version."));
      }
    }
    if (!hidden.doubts().isEmpty()) {
      step.warning(
          "The original may be stored in an earlier version that can't be read. The copy lacks any values that only that version has.");
    }
  }

  private static Resource copyOf(PlaneObject original, String name) {
    var json = ServerOwned.strip(original.object()).copy();
    json.remove("status");
    var metadata = Json.child(json, "metadata").put("name", name);
    metadata.remove(List.of("namespace", "generateName", "ownerReferences", "finalizers"));
    original.object().annotations().keySet().stream()
        .filter(
            key -> key.equals(Annotations.LAST_APPLIED) || OWN_ANNOTATION.matcher(key).matches())
        .forEach(key -> Json.child(metadata, "annotations").remove(key));
    if (json.path("spec") instanceof ObjectNode spec) {
      dropAllocated(original.kind().id(), metadata, spec);
    }
    return new Resource(json);
  }

  private static void dropAllocated(KindId kind, ObjectNode metadata, ObjectNode spec) {
    // A headless Service says so in the field that otherwise holds its address.
    if (!Json.text(spec, "clusterIP").equals("None")) {
      spec.remove(ALLOCATED.getOrDefault(kind, List.of()));
    }
    if (kind.equals(KindId.SERVICES)) {
      Json.items(spec, "ports").forEach(port -> port.asObject().remove("nodePort"));
    } else if (kind.equals(KindId.JOBS)) {
      Json.child(metadata, "labels").remove(JOB_LABELS);
      Json.child(Json.child(Json.child(spec, "template"), "metadata"), "labels").remove(JOB_LABELS);
    }
  }
}
