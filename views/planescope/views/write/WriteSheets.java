package planescope.views.write;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import planescope.edit.Review;
import planescope.edit.review.Explanation;
import planescope.model.Resource;
import planescope.plane.Write;
import planescope.support.Words;
import planescope.views.common.Banner;
import planescope.views.common.Controls;
import planescope.views.common.Facts;
import planescope.views.common.Overlay;
import planescope.views.common.Sheet;
import planescope.views.common.Tone;

/** The dialogs that come before a write. */
final class WriteSheets {

  private WriteSheets() {}

  static Sheet review(
      Overlay overlay, Review review, Explanation explanation, boolean isDraft, Runnable send) {

    var write = review.write();
    var object = write.object();
    var target = write.type().kind() + " " + object.objectName();
    var body = new ArrayList<Node>(List.of(Facts.of(review.plane())));
    body.addAll(explain(review, explanation));
    var nodes = body.toArray(Node[]::new);
    var plane = Words.shortenInTheMiddle(review.plane().path().name(), 36);
    return switch (write) {
      case Write.Create _ ->
          new Sheet(overlay, "Create " + target, isDraft ? "Keep editing" : "Cancel", nodes)
              .wide()
              .action("Create in " + plane, Styles.ACCENT, send);
      case Write.Replace _, Write.Apply _, Write.Patch _ ->
          new Sheet(overlay, "Save " + target, isDraft ? "Keep editing" : "Cancel", nodes)
              .wide()
              .action("Save to " + plane, Styles.ACCENT, send);
      case Write.Delete _ ->
          new Sheet(overlay, "Delete " + target + "?", "Cancel", nodes)
              .action("Delete from " + plane, Styles.DANGER, send);
    };
  }

  /** A review's warnings, its changes by field, what they cause, and its diff. */
  static List<Node> explain(Review review, Explanation explanation) {
    var nodes = new ArrayList<Node>();
    review
        .repeat()
        .ifPresent(
            repeat ->
                nodes.add(
                    new Banner()
                        .show(
                            repeat.mayBeAnotherServer() ? Tone.WARNING : Tone.INFO,
                            repeat.why() + " Nothing was written, and this is a new review.")));
    if (!review.warnings().isEmpty()) {
      var points =
          review.warnings().stream()
              .map(
                  warning ->
                      (warning.path().isRoot() ? "" : warning.path() + ": ") + warning.message())
              .toList();
      nodes.add(new Banner().show(Tone.WARNING, points));
    }
    if (review.write() instanceof Write.Delete) {
      nodes.add(Controls.wrapped(consequence(review.write().object())));
    } else {
      nodes.add(
          new ChangesView(
              "STORED NOW",
              "WHAT WILL BE STORED",
              explanation.diff(),
              explanation.effects(),
              explanation.consequences()));
    }
    return nodes;
  }

  private static String consequence(Resource object) {
    var reach =
        switch (object.kind()) {
          case "Workspace" ->
              object.json().path("spec").has("mount")
                  ? "Only the mount goes; the server behind it is left alone."
                  : "Everything inside it is deleted too.";
          case "Namespace", "ControlPlane" -> "Everything inside it is deleted too.";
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
