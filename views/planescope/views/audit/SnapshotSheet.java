package planescope.views.audit;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;
import planescope.plane.PlanePath;
import planescope.snapshot.Redaction;
import planescope.snapshot.Snapshot;
import planescope.snapshot.SnapshotLimits;
import planescope.views.common.Controls;
import planescope.views.common.SaveSheet;
import planescope.views.core.WindowContext;

/** Asks what a snapshot should hold, and takes it. */
public final class SnapshotSheet {
  private SnapshotSheet() {}

  public static void open(WindowContext window, PlanePath top) {
    var kinds =
        Controls.field("snapshot-kinds", "All kinds, or a list such as deployments, ctp", "Kinds");
    var namespaces =
        Controls.field(
            "snapshot-namespaces", "All namespaces, or a list such as web, billing", "Namespaces");
    var blank = new CheckBox("Also leave out ConfigMap data and env values");
    new SaveSheet(
            window.overlay(),
            "Save a snapshot",
            top.name().replaceFirst("\\.zip$", "")
                + "-"
                + LocalDate.now(ZoneId.systemDefault())
                + ".zip",
            () -> {
              var limits =
                  new SnapshotLimits(
                      words(kinds), words(namespaces), new Redaction(blank.isSelected()));
              return (file, progress) ->
                  Snapshot.take(window.workbench().planes(), top, limits, file, progress)
                      .describe();
            },
            Controls.wrapped(
                "The snapshot includes "
                    + top.join(" › ")
                    + " and all planes below it. Secret values and credentials are left out.",
                "muted"),
            Controls.labelled("Kinds", kinds),
            Controls.labelled("Namespaces", namespaces),
            blank)
        .open();
  }

  private static List<String> words(TextField field) {
    return Arrays.stream(field.getText().split("[,\\s]+"))
        .filter(word -> !word.isEmpty())
        .distinct()
        .toList();
  }
}
