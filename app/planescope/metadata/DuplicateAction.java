package planescope.metadata;

import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import planescope.action.ObjectAction;
import planescope.action.Permission;
import planescope.action.Plan;
import planescope.action.Question;
import planescope.action.Step;
import planescope.edit.Edit;
import planescope.model.HiddenValue;
import planescope.model.Json;
import planescope.model.Kind;
import planescope.model.Resource;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import planescope.plane.PlaneObject;
import planescope.plane.live.net.Request;
import planescope.versions.Corrections;
import planescope.versions.HiddenValues;

/** Creates a copy of each object, without what ties the original to its owner or to the server. */
public record DuplicateAction(Corrections corrections) implements ObjectAction {
  public static final String NAME = "copy-name";
  public static final String NAMESPACE = "copy-namespace";

  private static final String USUAL_NAME = "*-copy";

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
    var json = CleanManifest.withoutTies(original.kind().id(), original.object(), _ -> false);
    Json.child(json, "metadata").put("name", name).remove("namespace");
    return new Resource(json);
  }
}
