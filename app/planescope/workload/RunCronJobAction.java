package planescope.workload;

import java.util.List;
import java.util.UUID;
import planescope.action.Confirmation;
import planescope.action.ObjectAction;
import planescope.action.Permission;
import planescope.action.Plan;
import planescope.edit.Edit;
import planescope.model.Json;
import planescope.model.Kind;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.plane.live.net.Request;

/** Starts a Job from a CronJob's template, as kubectl create job --from does. */
public final class RunCronJobAction implements ObjectAction {
  /** A Job's name goes into a label, so with its suffix it must fit into 63 characters. */
  private static final int MAX_PREFIX = 50;

  @Override
  public Label label() {
    return new Label("Run", "Started", "in", "play-circle", false);
  }

  @Override
  public boolean appliesTo(Kind kind) {
    return kind.id().equals(KindId.CRON_JOBS);
  }

  @Override
  public List<Permission> needs(Kind kind) {
    return List.of(Permission.to("create", KindId.JOBS));
  }

  @Override
  public void plan(Request request, Plan plan) {
    for (var each : request.objects()) {
      var cronJob = each.object();
      var job = jobOf(cronJob);
      var step =
          plan.edit(each.ref(), new Edit.Create(job, cronJob.namespace()))
              .noting("This creates a Job now. The schedule stays as it is.");
      if (request.objects().size() == 1) {
        step.confirmedBy(() -> new Confirmation.Done("Its Job is " + job.name() + ".", false));
      }
      if (!Json.items(cronJob.json(), "status", "active").isEmpty()) {
        step.warning(
            each
                + " has a Job that is still running. Its concurrency policy does not hold this one back.");
      }
      if (Json.isTrue(cronJob.json(), "spec", "suspend")) {
        step.warning(each + " is suspended, but this Job runs all the same.");
      }
    }
  }

  private static Resource jobOf(Resource cronJob) {
    var template = Json.child(Json.child(cronJob.copy(), "spec"), "jobTemplate");
    var prefix =
        cronJob
            .name()
            .substring(0, Math.min(cronJob.name().length(), MAX_PREFIX))
            .replaceFirst("\\.$", "");
    var job = Json.object().put("apiVersion", "batch/v1").put("kind", "Job");
    var metadata =
        job.putObject("metadata")
            .put("name", prefix + "-manual-" + UUID.randomUUID().toString().substring(0, 5));
    metadata.setAll(Json.child(template, "metadata").retain("labels", "annotations"));
    Json.child(metadata, "annotations").put("cronjob.kubernetes.io/instantiate", "manual");
    metadata
        .putArray("ownerReferences")
        .addObject()
        .put("apiVersion", cronJob.text("apiVersion"))
        .put("kind", cronJob.kind())
        .put("name", cronJob.name())
        .put("uid", cronJob.uid())
        .put("controller", true);
    return new Resource(job.set("spec", template.path("spec")));
  }
}
