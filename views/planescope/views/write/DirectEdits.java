package planescope.views.write;

import atlantafx.base.theme.Styles;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import planescope.edit.Edit;
import planescope.edit.Outcome;
import planescope.plane.Catalog;
import planescope.views.common.Controls;
import planescope.views.common.Fx;
import planescope.views.common.Overlay;
import planescope.views.common.Tone;
import planescope.workbench.Workbench;

/** Takes edits that have no draft to their review, with a card while the server is being asked. */
public final class DirectEdits {
  private final Workbench workbench;
  private final Overlay overlay;
  private final Set<List<Object>> underWay = new HashSet<>();

  public DirectEdits(Workbench workbench, Overlay overlay) {
    this.workbench = workbench;
    this.overlay = overlay;
  }

  /** Does nothing if an edit of this object is already waiting for the server. */
  public void start(Catalog catalog, Edit edit) {
    var name = (edit instanceof Edit.Delete ? "Deleting " : "Saving ") + edit.object();
    var key = List.of(catalog, name);
    if (underWay.contains(key)) {
      return;
    }
    var report = Fx.lifetime();
    var flow =
        new WriteFlow(
            workbench,
            overlay,
            catalog,
            outcome -> {
              // A write that got no answer may still land, which ends what was said of it.
              report.close();
              if (!(outcome instanceof Outcome.Saved)) {
                report.onClose(
                    overlay.toast(
                        outcome instanceof Outcome.Unchanged ? Tone.INFO : Tone.DANGER,
                        name + ": " + outcome.describeWithProblems()));
              }
            });
    var busy = Fx.lifetime();
    flow.activityProperty()
        .addListener(
            (_, _, activity) -> {
              busy.close();
              if (!activity.isEmpty()) {
                underWay.add(key);
                busy.onClose(() -> underWay.remove(key));
                var cancel = Controls.button("Cancel", flow::cancel, Styles.SMALL);
                cancel.setDisable(!flow.canCancel().get());
                busy.onClose(
                    overlay.pin(
                        Controls.row(
                            "toast",
                            Tone.BUSY.icon(),
                            Controls.label(name + ": " + activity),
                            cancel)));
              }
            });
    flow.start(() -> Optional.of(edit), false);
  }
}
