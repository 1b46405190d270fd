package planescope.views.changes;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.VBox;
import planescope.edit.review.ObjectDiff;
import planescope.model.Resource;
import planescope.plane.ObjectRef;
import planescope.plane.PlaneException;
import planescope.support.Words;
import planescope.views.common.Banner;
import planescope.views.common.Command;
import planescope.views.common.Controls;
import planescope.views.common.Fx;
import planescope.views.common.Sheet;
import planescope.views.common.Tone;
import planescope.views.core.WindowContext;
import planescope.views.core.WindowFeatures;
import planescope.views.write.ChangesView;

/** Compares any two objects: two selected rows, or one that was marked with one in any plane. */
public final class CompareTool implements WindowFeatures.ObjectTool {
  private Optional<ObjectRef> marked = Optional.empty();

  @Override
  public List<Command> on(WindowContext window, List<ObjectRef> objects) {
    if (objects.size() == 2) {
      return List.of(
          Command.of(
              "Compare the two selected rows",
              () -> compare(window, objects.getFirst(), objects.getLast())));
    } else if (objects.size() != 1) {
      return List.of();
    }
    var own = objects.getFirst();
    var commands = new ArrayList<Command>();
    marked
        .filter(other -> !other.isSameObject(own))
        .ifPresent(
            other ->
                commands.add(
                    Command.of(
                        "Compare with " + caption(other), () -> compare(window, other, own))));
    commands.add(
        Command.of(
            "Mark " + Words.shortenInTheMiddle(own.name().name(), 48) + " for comparing",
            () -> {
              marked = Optional.of(own);
              window
                  .overlay()
                  .toast(
                      Tone.GOOD,
                      "Marked. Open any other object, in any plane, and choose Compare in its menu.");
            }));
    return commands;
  }

  private static String caption(ObjectRef ref) {
    return ref + " in " + ref.plane().path().name();
  }

  private static void compare(WindowContext window, ObjectRef left, ObjectRef right) {
    var status = new Banner().show(Tone.BUSY, "Reading both objects…");
    var withStatus = new CheckBox("Compare their status too");
    var detail = Controls.grow(new VBox());
    detail.setMinHeight(0);
    var sheet =
        new Sheet(window.overlay(), "Compare two objects", "Close", status, detail, withStatus)
            .wide();
    var worker = Fx.latestTask();
    sheet.lifetime().onClose(worker::cancel);
    withStatus
        .selectedProperty()
        .subscribe(
            included ->
                worker.run(
                    () -> ObjectDiff.masked(read(left, included), read(right, included)),
                    diff -> {
                      if (diff.fields().isEmpty()) {
                        status.show(
                            Tone.GOOD,
                            "No field differs between "
                                + caption(left)
                                + " and "
                                + caption(right)
                                + ".");
                        detail.getChildren().clear();
                      } else {
                        status.hide();
                        detail
                            .getChildren()
                            .setAll(new ChangesView(caption(left), caption(right), diff));
                      }
                    },
                    failure -> status.show(Tone.DANGER, failure.getMessage())));
    sheet.open();
  }

  private static Optional<Resource> read(ObjectRef ref, boolean withStatus) {
    var object =
        ref.read()
            .orElseThrow(
                () ->
                    new PlaneException(
                        PlaneException.Reason.NOT_FOUND, caption(ref) + " no longer exists."))
            .object();
    return Optional.of(withStatus ? object : new Resource(object.copy().without("status")));
  }
}
