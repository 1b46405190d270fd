package planescope.views.table;

import static java.util.stream.Collectors.joining;

import atlantafx.base.theme.Styles;
import planescope.plane.tree.Coverage;
import planescope.support.Words;
import planescope.views.common.Banner;
import planescope.views.common.Controls;
import planescope.views.common.Overlay;
import planescope.views.common.Sheet;
import planescope.views.common.Tone;

/** Above a table across planes: how far the reading is, and what is missing from it. */
final class ExtentBanner {
  private ExtentBanner() {}

  static Banner of(TableViewModel model, Overlay overlay) {
    var banner = new Banner();
    var cancel = Controls.button("Cancel", model::stopReading, Styles.SMALL);
    var details = Controls.button("Details", () -> listUnread(model, overlay), Styles.SMALL);
    var again = Controls.button("Read again", model::retry, Styles.SMALL);
    Runnable update =
        () -> {
          var extent = model.extentProperty().get();
          var coverage = extent.coverage();
          long unread = coverage.unread().stream().map(Coverage.Unread::plane).distinct().count();
          var missing =
              unread == 0 ? "" : " " + Words.number(unread) + " could not be read in full.";
          Controls.show(details, unread > 0);
          if (!model.spansPlanes() || model.found().isEmpty()) {
            banner.hide();
          } else if (extent.isReading()) {
            banner.show(
                Tone.BUSY,
                "Read "
                    + coverage.describe(model.includesBelow() ? "workspace" : "plane")
                    + " so far."
                    + missing,
                details,
                cancel);
          } else {
            banner.show(
                unread > 0 || extent.cancelled() ? Tone.WARNING : Tone.INFO,
                (extent.cancelled() ? "Cancelled after " : "This covers ")
                    + coverage.describe(model.includesBelow() ? "workspace" : "plane")
                    + "."
                    + missing
                    + (extent.readOnce() == 0
                        ? ""
                        : " The rows of "
                            + Words.number(extent.readOnce())
                            + " are not kept up to date."),
                details,
                again);
          }
        };
    model.extentProperty().subscribe(update);
    model.lookupProperty().subscribe(update);
    return banner;
  }

  private static void listUnread(TableViewModel model, Overlay overlay) {
    Sheet.ofText(
            overlay,
            "What could not be read",
            model.extentProperty().get().coverage().unread().stream()
                .map(each -> each.plane() + ": " + each.what() + "\n    " + each.why())
                .collect(joining("\n")))
        .open();
  }
}
