package planescope.views.draft;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import planescope.edit.LineDiff;
import planescope.edit.Review;
import planescope.model.Resource;
import planescope.model.Words;
import planescope.plane.Write;
import planescope.views.common.Banner;
import planescope.views.common.Controls;
import planescope.views.common.Facts;
import planescope.views.common.Overlay;
import planescope.views.common.Sheet;
import planescope.views.common.Tone;

/** The dialogs that come before a write. */
final class WriteSheets {

  private WriteSheets() {}

  /** {@code again} says that the object changed during an earlier review. */
  static Sheet review(
      Overlay overlay, Review review, Optional<LineDiff> diff, boolean again, Runnable send) {
    var write = review.write();
    var object = write.object();
    var subject = write.type().kind() + " " + object.objectName();
    var body = new ArrayList<Node>(List.of(Facts.of(review.plane())));
    if (again) {
      body.add(
          new Banner()
              .show(
                  Tone.INFO,
                  "The object changed while you were reviewing, so nothing was written. This is against its newest copy."));
    }
    if (!review.warnings().isEmpty()) {
      body.add(new Banner().show(Tone.WARNING, String.join("\n", review.warnings())));
    }
    diff.ifPresentOrElse(
        lines -> body.add(new DiffView(lines)),
        () -> body.add(Controls.wrapped(consequence(object))));
    var nodes = body.toArray(Node[]::new);
    var plane = Words.shortenInTheMiddle(review.plane().path().name(), 36);
    return switch (write) {
      case Write.Create _ ->
          new Sheet(overlay, "Create " + subject, "Keep editing", nodes)
              .wide()
              .action("Create in " + plane, Styles.ACCENT, send);
      case Write.Replace _ ->
          new Sheet(overlay, "Save " + subject, "Keep editing", nodes)
              .wide()
              .action("Save to " + plane, Styles.ACCENT, send);
      case Write.Delete _ ->
          new Sheet(overlay, "Delete " + subject + "?", "Cancel", nodes)
              .action("Delete from " + plane, Styles.DANGER, send);
    };
  }

  private static String consequence(Resource object) {
    var reach =
        switch (object.kind()) {
          case "Namespace", "Workspace", "ControlPlane" -> "Everything inside it is deleted too.";
          case "CustomResourceDefinition" -> "Every object of its kind is deleted too.";
          default -> "Objects that it owns are deleted too.";
        };
    return reach
        + " This can't be undone."
        + (object.finalizers().isEmpty()
            ? ""
            : " It stays until its finalizers finish: "
                + String.join(", ", object.finalizers())
                + ".");
  }
}
