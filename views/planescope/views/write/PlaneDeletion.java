package planescope.views.write;

import java.util.ArrayList;
import planescope.async.Mailbox;
import planescope.model.Resource;
import planescope.plane.PlanePath;
import planescope.plane.tree.Coverage;
import planescope.plane.tree.PlaneTree;
import planescope.plane.tree.PlaneWalk;
import planescope.support.Words;
import planescope.views.common.Banner;
import planescope.views.common.Controls;
import planescope.views.common.Fx;
import planescope.views.common.Sheet;
import planescope.views.common.Tone;

/** Before a whole plane is deleted, shows the planes below it and asks for its name. */
final class PlaneDeletion {
  private static final int MAX_NAMED = 200;

  private PlaneDeletion() {}

  static void addTo(Sheet sheet, PlaneTree planes, PlanePath doomed, Resource object) {
    var below = new Banner();
    var name = Controls.field("confirm-name", doomed.name(), "The name of what is deleted");
    name.setPromptText("");
    sheet
        .add(
            below,
            Controls.column(
                "form-field", Controls.wrapped("Type " + doomed.name() + " to confirm."), name))
        .requiring(name.textProperty().isEqualTo(doomed.name()))
        .focusing(name);
    if (doomed.is(PlanePath.Role.MOUNT) && !object.json().path("spec").has("mount")) {
      below.show(
          Tone.WARNING,
          "Under its mount annotation it has a logical cluster of its own. That may hold workspaces, which can't be listed and are deleted too.");
    } else if (!PlaneTree.isLeaf(doomed)) {
      var lifetime = sheet.lifetime();
      var walk = Fx.latestTask();
      Mailbox<Coverage> news = lifetime.mailbox(coverage -> show(below, doomed, coverage));
      lifetime.onClose(walk::cancel);
      show(below, doomed, Coverage.STARTING);
      walk.run(() -> PlaneWalk.everywhere(planes).run(doomed, _ -> {}, news), news);
    }
  }

  private static void show(Banner banner, PlanePath doomed, Coverage coverage) {
    var found = coverage.planes().stream().filter(plane -> !plane.equals(doomed)).toList();
    // What is inside a mount is not deleted, so it does not matter whether it can be read.
    var unread =
        coverage.unread().stream().filter(each -> !each.plane().is(PlanePath.Role.MOUNT)).toList();
    var lines = new ArrayList<String>();
    lines.add(
        !coverage.isDone()
            ? "Looking for what lies below…"
            : !found.isEmpty()
                ? "This also deletes " + Words.count(found.size(), "plane") + " below it:"
                : unread.isEmpty()
                    ? "No workspace lies below it."
                    : "It is not known what lies below it.");
    found.stream()
        .limit(MAX_NAMED)
        .forEach(
            plane ->
                lines.add(
                    "  "
                        + doomed.name()
                        + ":"
                        + plane.below(doomed, ":")
                        + (plane.is(PlanePath.Role.MOUNT) ? " (a mount)" : "")));
    unread.stream()
        .limit(MAX_NAMED)
        .forEach(
            each ->
                lines.add("There may be more below " + each.plane().name() + ": " + each.why()));
    banner.show(
        !coverage.isDone() ? Tone.BUSY : lines.size() == 1 ? Tone.INFO : Tone.WARNING, lines);
  }
}
