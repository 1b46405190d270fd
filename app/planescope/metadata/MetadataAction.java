package planescope.metadata;

import java.util.List;
import java.util.Locale;
import planescope.action.ObjectAction;
import planescope.action.Permission;
import planescope.action.Plan;
import planescope.action.Question;
import planescope.edit.Edit;
import planescope.model.Json;
import planescope.model.Kind;
import planescope.plane.PlaneException;
import planescope.plane.Write;
import planescope.plane.live.net.Request;
import planescope.validation.syntax.Names;

/** Sets or removes one label, or one annotation. */
public enum MetadataAction implements ObjectAction {
  LABEL("label", new Label("Label", "Labelled", "in", "tag", false)),
  ANNOTATE("annotation", new Label("Annotate", "Annotated", "in", "message-square", false));

  public static final String KEY = "metadata-key";
  public static final String VALUE = "metadata-value";
  public static final String REMOVE = "metadata-remove";

  private final String noun;

  @SuppressWarnings("ImmutableEnumChecker") // A Label holds only text.
  private final Label label;

  MetadataAction(String noun, Label label) {
    this.noun = noun;
    this.label = label;
  }

  @Override
  public Label label() {
    return label;
  }

  @Override
  public boolean appliesTo(Kind kind) {
    return kind.can("patch");
  }

  @Override
  public boolean isProminent() {
    return false;
  }

  @Override
  public List<Permission> needs(Kind kind) {
    return List.of(Permission.to("patch", kind.id()));
  }

  @Override
  public List<Question> questions() {
    return List.of(
        new Question.Text(KEY, "Key", ""),
        new Question.Text(VALUE, "Value", "Empty"),
        new Question.Toggle(REMOVE, "Remove the " + noun + " that has this key"));
  }

  @Override
  public void plan(Request request, Plan plan) {
    var key = request.answer(KEY);
    boolean removes = request.isChecked(REMOVE);
    var patch = Json.object();
    var entries = patch.putObject("metadata").putObject(noun + "s");
    if (removes) {
      entries.putNull(key);
    } else {
      requireValid(
          "The key", Names.checkQualified(this == LABEL ? key : key.toLowerCase(Locale.ROOT)));
      requireValid(
          "The value", this == LABEL ? Names.LABEL_VALUE.check(request.answer(VALUE)) : List.of());
      entries.put(key, request.answer(VALUE));
    }
    for (var each : request.objects()) {
      if (removes && !Json.at(each.object().json(), "metadata", noun + "s").has(key)) {
        plan.skip(each.toString(), "It has no " + noun + " " + key + ".");
      } else {
        plan.edit(each.ref(), new Edit.Patch(each.type(), each.object(), patch, Write.MANAGER));
      }
    }
    plan.offerUndo();
  }

  private static void requireValid(String what, List<String> faults) {
    if (!faults.isEmpty()) {
      throw new PlaneException(PlaneException.Reason.INVALID, what + " " + faults.getFirst() + ".");
    }
  }
}
