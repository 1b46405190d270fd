package planescope.action;

import planescope.edit.Edit;
import planescope.model.Kind;
import planescope.plane.live.net.Request;

/** One edit that the user has already put together, in an editor or a guide. No menu lists it. */
public record EditAction(Edit edit, boolean revealsSecrets) implements ObjectAction {
  @Override
  public Label label() {
    return edit instanceof Edit.Create
        ? new Label("Create", "Created", "in", "plus", false)
        : new Label("Save", "Saved", "to", "save", false);
  }

  @Override
  public boolean appliesTo(Kind kind) {
    return false;
  }

  @Override
  public void plan(Request request, Plan plan) {
    plan.edit(request.catalog(), edit);
    plan.offerUndo();
    if (revealsSecrets) {
      plan.revealSecrets();
    }
  }
}
