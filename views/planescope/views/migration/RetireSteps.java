package planescope.views.migration;

import atlantafx.base.theme.Styles;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Node;
import planescope.migration.CrdStepAction;
import planescope.migration.MigrationCheck;
import planescope.migration.MigrationState;
import planescope.model.Health;
import planescope.support.Ages;
import planescope.support.Words;
import planescope.views.common.Controls;
import planescope.views.core.WindowContext;

/**
 * The two steps that change the CRD afterwards: trimming storedVersions, and retiring a version.
 */
record RetireSteps(WindowContext window, MigrationViewModel model, StepCard trim, StepCard retire) {
  private static final int MAX_WRITERS = 20;

  void show(MigrationState state) {
    showTrim(state);
    showRetire(state);
  }

  private Optional<String> untilRewritten() {
    return model.isRewritten()
        ? Optional.empty()
        : Optional.of("A fresh list must first show that every object is rewritten.");
  }

  private void showTrim(MigrationState state) {
    boolean isDone = state.stale().isEmpty() && model.target().isEmpty();
    if (!trim.begin(
        isDone ? Health.good("Done") : Health.neutral("To do"),
        state.crd().storedVersions(),
        state.storage(),
        untilRewritten())) {
      return;
    }
    var listed =
        state.crd().storedVersions().isEmpty()
            ? List.of(state.storage())
            : state.crd().storedVersions();
    trim.say(
        "The CRD's status.storedVersions lists "
            + Words.all(listed)
            + "."
            + (isDone ? "" : " A version can't be removed while it is listed there."));
    if (!state.stale().isEmpty()) {
      var title = "Trim storedVersions to " + state.storage() + "…";
      trim.addButtons(
          List.of(
              trim.leadingOn(
                  title,
                  untilRewritten(),
                  () -> start(CrdStepAction.Step.TRIM, state.storage()),
                  Styles.ACCENT)));
    }
  }

  private void showRetire(MigrationState state) {
    var old = state.oldVersions();
    boolean isDone = old.isEmpty() && model.target().isEmpty();
    var writers = model.check().known().map(MigrationCheck::writers);
    if (!retire.begin(
        isDone ? Health.good("Done") : Health.neutral("To do"),
        old,
        state.versions().served(),
        state.stale(),
        writers,
        untilRewritten())) {
      return;
    }
    if (old.isEmpty()) {
      retire.say(
          isDone
              ? "The CRD has no older version than " + state.storage() + "."
              : "The old version can then stop being served, and be removed.");
      return;
    }
    writers.ifPresent(found -> addWriters(found, old));
    var buttons = new ArrayList<Node>();
    for (var version : old) {
      boolean isServed = state.versions().served().contains(version);
      var title = (isServed ? "Stop serving " : "Remove ") + version + "…";
      var step = isServed ? CrdStepAction.Step.STOP_SERVING : CrdStepAction.Step.REMOVE;
      var obstacle =
          state.stale().contains(version)
              ? Optional.of("Trim storedVersions first.")
              : untilRewritten();
      buttons.add(
          retire.leadingOn(
              title, obstacle, () -> start(step, version), Styles.DANGER, Styles.BUTTON_OUTLINED));
    }
    retire.addButtons(buttons);
  }

  private void addWriters(List<MigrationCheck.Writer> writers, List<String> old) {
    var limit = " Clients that only read leave no trace there.";
    if (writers.isEmpty()) {
      retire.say("No object's managedFields name " + Words.either(old) + "." + limit);
      return;
    }
    retire.say(
        "By managedFields, these clients have written an old version. Move them on before it stops being served."
            + limit);
    var table = retire.addTable(0, "Manager", "Version", "Objects", "Last write");
    for (var writer : writers.stream().limit(MAX_WRITERS).toList()) {
      table.addRow(
          table.getRowCount(),
          Controls.copyable(writer.manager(), 128),
          Controls.unshrinkable(Controls.label(writer.version())),
          Controls.unshrinkable(Controls.label(Words.number(writer.objects()))),
          Controls.unshrinkable(
              Controls.label(
                  writer.last().map(time -> Ages.stamp(time, Instant.now())).orElse(""))));
    }
    if (writers.size() > MAX_WRITERS) {
      retire.say(
          "There are "
              + Words.number(writers.size() - (long) MAX_WRITERS)
              + " more, whose last write is older.");
    }
  }

  private void start(CrdStepAction.Step step, String version) {
    window
        .actions()
        .start(
            new CrdStepAction(window.workbench().migrations(), model.kind, step, version),
            model.catalog,
            List.of(),
            Map.of());
  }
}
