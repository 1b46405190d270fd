package planescope.views.draft;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.GridPane;
import planescope.edit.LineDiff;
import planescope.edit.Outcome;
import planescope.edit.Review;
import planescope.edit.SecretMask;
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
    var plane = Words.shorten(review.plane().path().name(), 40);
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

  static Sheet conflicts(
      Overlay overlay, Outcome.Conflicted conflicted, boolean revealSecrets, Runnable keepMine) {
    boolean hidden = SecretMask.covers(conflicted.edit().base()) && !revealSecrets;
    var grid = new GridPane(16, 8);
    grid.addRow(
        0,
        Stream.of("FIELD", "WAS", "YOURS", "THEIRS")
            .map(name -> Controls.label(name, "caption"))
            .toArray(Node[]::new));
    for (var conflict : conflicted.conflicts()) {
      var cells =
          Stream.concat(
              Stream.of(conflict.path().toString()),
              Stream.of(conflict.base(), conflict.mine(), conflict.theirs())
                  .map(
                      value ->
                          value.isMissingNode()
                              ? "(absent)"
                              : hidden ? SecretMask.MASK : value.toString()));
      grid.addRow(
          grid.getRowCount(),
          cells
              .map(text -> Controls.wrapped(Words.shorten(text, 400), "mono"))
              .toArray(Node[]::new));
    }
    var scroller = new ScrollPane(grid);
    scroller.setFitToWidth(true);
    scroller.setMaxHeight(320);
    return new Sheet(
            overlay,
            "Someone else changed the same fields",
            "Keep editing",
            Controls.wrapped(
                "Nothing was written, and your text is as you left it. Their changes to other fields are kept either way.",
                "muted"),
            scroller)
        .wide()
        .action("Review with mine…", Styles.ACCENT, keepMine);
  }
}
