package planescope.workload;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import planescope.action.ObjectAction;
import planescope.action.Permission;
import planescope.action.Plan;
import planescope.edit.Edit;
import planescope.model.Json;
import planescope.model.Kind;
import planescope.plane.Write;
import planescope.plane.live.net.Request;

/** Replaces a workload's Pods by a rollout, with the annotation that kubectl uses for that. */
public final class RestartAction implements ObjectAction {
  @Override
  public Label label() {
    return new Label("Restart", "Restarted", "in", "refresh-cw", false);
  }

  @Override
  public boolean appliesTo(Kind kind) {
    return Revision.KINDS.contains(kind.id());
  }

  @Override
  public List<Permission> needs(Kind kind) {
    return List.of(Permission.to("patch", kind.id()));
  }

  @Override
  public void plan(Request request, Plan plan) {
    var patch = Json.object();
    patch
        .putObject("spec")
        .putObject("template")
        .putObject("metadata")
        .putObject("annotations")
        .put(
            "kubectl.kubernetes.io/restartedAt",
            Instant.now().truncatedTo(ChronoUnit.SECONDS).toString());
    for (var each : request.objects()) {
      if (Json.isTrue(each.object().json(), "spec", "paused")) {
        plan.refuse(
            each.toString(),
            "Its rollouts are paused, so no Pod would be replaced. Resume it first.");
      } else {
        plan.edit(each.ref(), new Edit.Patch(each.type(), each.object(), patch, Write.MANAGER));
      }
    }
  }
}
