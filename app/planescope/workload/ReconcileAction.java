package planescope.workload;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import planescope.action.Confirmation;
import planescope.action.ObjectAction;
import planescope.action.Permission;
import planescope.action.Plan;
import planescope.edit.Edit;
import planescope.model.Condition;
import planescope.model.Json;
import planescope.model.Kind;
import planescope.plane.PlaneException;
import planescope.plane.PlaneObject;
import planescope.plane.Write;
import planescope.plane.live.net.Request;
import planescope.support.Words;

/** Asks Flux to reconcile objects now, and waits for its controllers to say how that went. */
public final class ReconcileAction implements ObjectAction {
  private static final Duration MAX_WAIT = Duration.ofMinutes(5);

  /** No controller reconciles these. */
  private static final Set<String> STATIC_KINDS = Set.of("Alert", "Provider", "ExternalArtifact");

  @Override
  public Label label() {
    return new Label("Reconcile", "Reconciled", "in", "refresh-cw", false);
  }

  @Override
  public boolean appliesTo(Kind kind) {
    return kind.id().group().endsWith(".toolkit.fluxcd.io") && !STATIC_KINDS.contains(kind.name());
  }

  @Override
  public List<Permission> needs(Kind kind) {
    return List.of(Permission.to("patch", kind.id()));
  }

  @Override
  public void plan(Request request, Plan plan) {
    var token = Instant.now().toString();
    var patch = Json.object();
    patch
        .putObject("metadata")
        .putObject("annotations")
        .put("reconcile.fluxcd.io/requestedAt", token);
    for (var each : request.objects()) {
      if (Json.isTrue(each.object().json(), "spec", "suspend")) {
        plan.refuse(
            each.toString(), "It is suspended, so Flux would not reconcile it. Resume it first.");
      } else if (each.type().kind().equals("HelmRepository")
          && each.object().text("spec", "type").equals("oci")) {
        plan.skip(each.toString(), "Flux does not reconcile a HelmRepository of the type oci.");
      } else {
        plan.edit(each.ref(), new Edit.Patch(each.type(), each.object(), patch, Write.MANAGER))
            .confirmedBy(untilHandled(each, token));
      }
    }
  }

  private static Confirmation untilHandled(PlaneObject subject, String token) {
    var hasPatience = Confirmation.patience(subject.ref().plane(), MAX_WAIT);
    return () -> {
      try {
        var now = subject.reread().map(PlaneObject::object);
        if (now.isEmpty()) {
          return new Confirmation.Failed("The object was deleted.");
        }
        var ready =
            now.get()
                .condition("Ready")
                .filter(_ -> now.get().text("status", "lastHandledReconcileAt").equals(token));
        if (ready.filter(Condition::isTrue).isPresent()) {
          return new Confirmation.Done(Words.sentence(ready.get().message()), false);
        } else if (ready.filter(Condition::isFalse).isPresent()) {
          return new Confirmation.Failed(ready.get().explanation());
        }
        return hasPatience.getAsBoolean()
            ? new Confirmation.Waiting()
            : new Confirmation.Unfinished(
                "not reconciled yet", "Flux has not reported on the request.");
      } catch (PlaneException e) {
        e.rethrowIfCancelled();
        return new Confirmation.Unfinished(
            "marked for Flux", "It is not known whether Flux has reconciled it. " + e.getMessage());
      }
    };
  }
}
