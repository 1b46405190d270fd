package planescope.views.draft;

import atlantafx.base.theme.Styles;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import planescope.edit.Edit;
import planescope.edit.Outcome;
import planescope.edit.WritePath;
import planescope.model.Resource;
import planescope.model.ResourceType;
import planescope.plane.Catalog;
import planescope.views.common.Controls;
import planescope.views.common.Lifetime;
import planescope.views.common.Overlay;
import planescope.views.common.Tone;

/** Deletes objects, each with a card that shows while the server is being asked. */
public final class Deletions {
  private final WritePath writes;
  private final Overlay overlay;
  private final Set<List<Object>> underWay = new HashSet<>();

  public Deletions(WritePath writes, Overlay overlay) {
    this.writes = writes;
    this.overlay = overlay;
  }

  /** Does nothing if this object's deletion is already waiting for the server. */
  public void start(Catalog catalog, ResourceType type, Resource object) {
    var key = List.of(catalog, type.id(), object.objectName());
    if (underWay.contains(key)) {
      return;
    }
    var flow =
        new WriteFlow(
            writes,
            overlay,
            catalog,
            outcome -> {
              if (!(outcome instanceof Outcome.Saved)) {
                overlay.toast(
                    Tone.DANGER, "Deleting " + object + ": " + WriteFlow.describe(outcome));
              }
            });
    var busy = new Lifetime();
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
                            Controls.label("Delete " + object + ": " + activity),
                            cancel)));
              }
            });
    flow.start(() -> Optional.of(new Edit.Delete(type, object)), false);
  }
}
