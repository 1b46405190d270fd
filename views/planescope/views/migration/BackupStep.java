package planescope.views.migration;

import atlantafx.base.theme.Styles;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import planescope.migration.Backup;
import planescope.migration.MigrationState;
import planescope.migration.RestoreAction;
import planescope.model.Health;
import planescope.support.Ages;
import planescope.support.Words;
import planescope.views.common.Controls;
import planescope.views.common.Sheet;
import planescope.views.common.Tone;
import planescope.views.core.WindowContext;

/** The kind's backups, each of which can be restored. */
record BackupStep(WindowContext window, MigrationViewModel model, StepCard card) {
  void show(List<Backup> backups) {
    boolean hasBegun = model.state().flatMap(MigrationState::record).isPresent();
    boolean isDue =
        model
            .state()
            .filter(state -> !state.sources().isEmpty() || model.target().isPresent())
            .isPresent();
    var health =
        hasBegun || (!isDue && !backups.isEmpty())
            ? Health.good("Saved")
            : Health.neutral(
                !isDue ? "Not needed" : backups.isEmpty() ? "To do" : "Saved again in step 3");
    if (!card.begin(health, backups, model.job())) {
      return;
    }
    var folder = window.workbench().migrations().backups().folder();
    card.say(
        "Planescope saves every object, in each stored version, before it changes the storage version and again before it rewrites them. The backups are in "
            + folder
            + ".");
    if (backups.isEmpty()) {
      return;
    }
    var table = card.addTable(0, "Backup", "", "");
    for (var backup : backups) {
      var time = Ages.stamp(backup.time(), Instant.now());
      var secrets =
          backup.masked() == 0
              ? ""
              : " It leaves out the secret values of "
                  + Words.count(backup.masked(), "object")
                  + ".";
      var entry =
          Controls.column(
              "step-entry",
              Controls.wrapped(backup.describe()),
              Controls.wrapped(backup.reason().title() + ", " + time + "." + secrets, "muted"));
      var name =
          "the backup " + backup.reason().title().replaceFirst("^B", "from b") + ", " + time + "…";
      var busy = model.job().map(_ -> "The migration is running.");
      table.addRow(
          table.getRowCount(),
          entry,
          card.writing("Restore…", "Restore " + name, busy, () -> restore(backup), Styles.SMALL),
          card.button(
              "Delete…", "Delete " + name, () -> askToDelete(backup), Styles.SMALL, Styles.FLAT));
    }
  }

  private void restore(Backup backup) {
    var workbench = window.workbench();
    window
        .actions()
        .start(
            new RestoreAction(workbench.migrations(), workbench.corrections(), backup),
            model.catalog,
            List.of(),
            Map.of());
  }

  private void askToDelete(Backup backup) {
    new Sheet(
            window.overlay(),
            "Delete the backup of " + backup.describe() + "?",
            "Cancel",
            Controls.wrapped(
                "It may be the only copy of values that have been dropped since. This can't be undone."))
        .action(
            "Delete",
            Styles.DANGER,
            () ->
                model.delete(
                    backup, failure -> window.overlay().toast(Tone.WARNING, failure.getMessage())))
        .open();
  }
}
