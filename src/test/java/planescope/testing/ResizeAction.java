package planescope.testing;

import java.util.List;
import javafx.scene.control.Label;
import planescope.action.ObjectAction;
import planescope.action.Plan;
import planescope.action.Question;
import planescope.edit.Edit;
import planescope.model.Json;
import planescope.model.Kind;
import planescope.plane.Write;
import planescope.plane.live.net.Request;

/** An action that the product does not know. */
public final class ResizeAction implements ObjectAction {
  public static final String SIZE = "size";

  @Override
  public Label label() {
    return new Label("Resize", "Resized", "in", "maximize", false);
  }

  @Override
  public boolean appliesTo(Kind kind) {
    return kind.id().equals(Kinds.WIDGETS.id());
  }

  @Override
  public List<Question> questions() {
    return List.of(new Question.Text(SIZE, "New size", ""));
  }

  @Override
  public void plan(Request request, Plan plan) {
    var patch = Json.object();
    patch.putObject("spec").put("size", Integer.parseInt(request.answer(SIZE)));
    for (var each : request.objects()) {
      plan.edit(each.ref(), new Edit.Patch(each.type(), each.object(), patch, Write.MANAGER));
    }
  }
}
