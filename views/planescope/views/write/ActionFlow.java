package planescope.views.write;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import planescope.action.Batch;
import planescope.action.BatchJob;
import planescope.action.BatchReview;
import planescope.action.EditAction;
import planescope.action.Job;
import planescope.action.JobReport;
import planescope.action.Jobs;
import planescope.action.ObjectAction;
import planescope.action.Permission;
import planescope.action.RevertAction;
import planescope.action.Rights;
import planescope.edit.Edit;
import planescope.model.Health;
import planescope.plane.Catalog;
import planescope.plane.ObjectRef;
import planescope.views.common.Command;
import planescope.views.common.Fx;
import planescope.views.common.Overlay;
import planescope.views.common.Tone;
import planescope.workbench.Workbench;

/** The one way from an action to its report: review, confirm, send, and say how it ended. */
public final class ActionFlow {
  /** An editor, which shows the outcome of its one edit itself. */
  public interface Editor {
    void onSending();

    /** Called again if a write that got no answer lands late. */
    void onResults(Batch results);
  }

  private final List<ObjectAction> actions;
  private final BatchReview review;
  private final Overlay overlay;
  private final Jobs jobs;
  private final Workbench workbench;
  private final Rights rights = new Rights(Fx.TASKS);

  public ActionFlow(Workbench workbench, Overlay overlay, Jobs jobs) {
    this.actions = workbench.actions();
    this.review = new BatchReview(workbench.writes());
    this.overlay = overlay;
    this.jobs = jobs;
    this.workbench = workbench;
  }

  public Rights rights() {
    return rights;
  }

  /** Present if the plane is read-only, or the user has none of these rights. Does not block. */
  public Optional<String> whyNot(ObjectRef ref, List<Permission> anyOf) {
    return ref.plane().writer().isEmpty()
        ? workbench.whyReadOnly(ref.plane().path())
        : rights.whyNot(ref, anyOf);
  }

  /** The one list that menus, headers, pages and Go to read. */
  public List<ObjectAction> actions() {
    return actions;
  }

  public ObjectAction named(String verb) {
    return actions.stream()
        .filter(action -> action.label().verb().equals(verb))
        .findFirst()
        .orElseThrow();
  }

  public void start(ObjectAction action, List<ObjectRef> objects) {
    start(action, objects.getFirst().catalog(), objects, Map.of());
  }

  /** Opens the review at once, and fills it as the server answers. */
  public void start(
      ObjectAction action, Catalog catalog, List<ObjectRef> objects, Map<String, String> answers) {
    new BatchSheet(this, Optional.empty())
        .open(
            action,
            catalog,
            objects.stream().map(workbench.planes()::addressable).toList(),
            answers);
  }

  /** For an edit that a guide or a panel has put together. */
  public void start(Catalog catalog, Edit edit) {
    start(new EditAction(edit, false), catalog, List.of(), Map.of());
  }

  /** Opens the review of a batch that an editor has had checked. */
  public void confirm(Batch batch, Editor editor) {
    new BatchSheet(this, Optional.of(editor)).open(batch);
  }

  public BatchReview review() {
    return review;
  }

  Overlay overlay() {
    return overlay;
  }

  /** {@code onResults} says whether it has shown them. If not, what went wrong is shown here. */
  Job send(Batch batch, Predicate<Batch> onResults) {
    var shown = Fx.lifetime();
    return jobs.start(
        batch,
        new BatchJob.Listener() {
          @Override
          public void onResults(Batch results) {
            // A write that got no answer may still land, which ends what was said of it.
            shown.close();
            if (!onResults.test(results) && !results.isComplete()) {
              shown.onClose(showLeftovers(results));
            }
          }

          @Override
          public void onReport(JobReport report) {
            boolean canUndo = batch.offersUndo() && report.level() != Health.Level.ERROR;
            overlay.toast(
                Tone.of(report.level()),
                report.text(),
                canUndo ? new Command[] {Command.of("Undo…", () -> undo(batch))} : new Command[0]);
          }
        });
  }

  /** Opens the review of a revert, as the journal would. */
  private void undo(Batch batch) {
    Fx.latestTask()
        .run(
            () ->
                workbench.journal().entries().stream()
                    .filter(entry -> entry.heading().equals(batch.entry()))
                    .findFirst(),
            found ->
                found.ifPresentOrElse(
                    entry ->
                        start(
                            new RevertAction(workbench.planes(), entry),
                            batch.catalogs().getFirst(),
                            List.of(),
                            Map.of()),
                    () ->
                        overlay.toast(
                            Tone.WARNING,
                            "The journal does not have this write, so it can't be undone here.")),
            failure -> overlay.toast(Tone.DANGER, failure.getMessage()));
  }

  /** The result takes the message away. */
  private Runnable showLeftovers(Batch results) {
    Runnable open = () -> new BatchSheet(this, Optional.empty()).open(results);
    var left = results.items().stream().filter(item -> item.isReady() || item.hasFailed()).toList();
    var first = left.getFirst();
    if (results.items().size() == 1 && (first.isReady() || !first.alternatives().isEmpty())) {
      open.run();
      return () -> {};
    }
    var what = results.label().verbOn(Batch.name(left)) + ": ";
    return left.size() == 1 && first.hasFailed()
        ? overlay.toast(Tone.DANGER, what + first.outcome().describeWithProblems())
        : overlay.toast(Tone.DANGER, what + "not done.", Command.of("Show the results", open));
  }
}
