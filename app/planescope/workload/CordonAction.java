package planescope.workload;

import java.util.List;
import planescope.action.ObjectAction;
import planescope.action.Permission;
import planescope.action.Plan;
import planescope.edit.Edit;
import planescope.model.Json;
import planescope.model.Kind;
import planescope.model.KindId;
import planescope.plane.PlaneObject;
import planescope.plane.Write;
import planescope.plane.live.net.Request;

/** Keeps new Pods off Nodes, or lets them on again. */
public record CordonAction(boolean cordons) implements ObjectAction {
  @Override
  public Label label() {
    return cordons
        ? new Label("Cordon", "Cordoned", "in", "slash", false)
        : new Label("Uncordon", "Uncordoned", "in", "check-circle", false);
  }

  @Override
  public boolean appliesTo(Kind kind) {
    return kind.id().equals(KindId.NODES);
  }

  @Override
  public boolean suits(PlaneObject node) {
    return Json.isTrue(node.object().json(), "spec", "unschedulable") != cordons;
  }

  @Override
  public List<Permission> needs(Kind kind) {
    return List.of(Permission.to("patch", kind.id()));
  }

  @Override
  public void plan(Request request, Plan plan) {
    var patch = Json.object();
    if (cordons) {
      patch.putObject("spec").put("unschedulable", true);
    } else {
      patch.putObject("spec").putNull("unschedulable");
    }
    for (var each : request.objects()) {
      if (suits(each)) {
        plan.edit(each.ref(), new Edit.Patch(each.type(), each.object(), patch, Write.MANAGER));
      } else {
        plan.skip(each.toString(), cordons ? "It is cordoned already." : "It is not cordoned.");
      }
    }
    plan.offerUndo();
  }
}
