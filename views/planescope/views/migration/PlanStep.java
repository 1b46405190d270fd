package planescope.views.migration;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import org.kordamp.ikonli.feather.Feather;
import planescope.migration.CrdStepAction;
import planescope.migration.MigrationPlan;
import planescope.migration.MigrationState;
import planescope.model.Health;
import planescope.support.Words;
import planescope.versions.ObjectPair;
import planescope.versions.map.Change;
import planescope.views.common.Controls;
import planescope.views.common.Tone;
import planescope.views.common.WrappingRow;
import planescope.views.core.WindowContext;
import planescope.views.versions.CorrectionSheet;
import planescope.views.versions.MappingFiles;
import planescope.views.versions.PairView;
import planescope.views.write.ChangeBadges;

/** The moves and transforms, which the user can correct, and one object before and after. */
final class PlanStep {
  private static final int MAX_DECISIONS = 60;

  private final WindowContext window;
  private final MigrationViewModel model;
  private final StepCard card;

  PlanStep(WindowContext window, MigrationViewModel model, StepCard card) {
    this.window = window;
    this.model = model;
    this.card = card;
  }

  void show(MigrationState state) {
    var plans = model.plans().known().orElse(List.of());
    long undecided =
        plans.stream().flatMap(plan -> plan.decisions().stream().filter(plan::isUndecided)).count();
    var health =
        model.plans().known().isEmpty()
            ? Health.busy("Reading")
            : plans.isEmpty()
                ? Health.neutral("Not needed")
                : undecided > 0 && state.movesValues()
                    ? Health.warning(Words.count(undecided, "field") + " to decide")
                    : state.record().isPresent()
                        ? Health.good("Confirmed")
                        : Health.neutral("To confirm");
    if (!card.begin(
        model.plans() instanceof MigrationViewModel.Reading.Failed<?>
            ? Health.error("Failed")
            : health,
        model.plans(),
        model.target(),
        model.job(),
        state.storage())) {
      return;
    }
    if (state.sources().isEmpty()) {
      offerTarget(state);
    }
    if (model.plans() instanceof MigrationViewModel.Reading.Failed<?>(var cause)) {
      card.warn(Tone.DANGER, cause.getMessage());
    }
    plans.forEach(plan -> add(plan, state));
    model
        .target()
        .ifPresent(
            version -> {
              var title = "Make " + version + " the storage version…";
              var step =
                  new CrdStepAction(
                      window.workbench().migrations(),
                      model.kind,
                      CrdStepAction.Step.STORE,
                      version);
              Runnable start =
                  () -> window.actions().start(step, model.catalog, List.of(), Map.of());
              card.addButtons(
                  List.of(card.leadingOn(title, Optional.empty(), start, Styles.ACCENT)));
            });
  }

  private void offerTarget(MigrationState state) {
    var text = Controls.wrapped("Every object is stored as " + state.storage() + ".", "muted");
    if (state.candidates().isEmpty()) {
      card.add(text);
      return;
    }
    ComboBox<String> choice = Controls.choice("migrate-target", name -> name);
    choice.setAccessibleText("New storage version");
    choice.setPromptText("Version");
    choice.getItems().setAll(state.candidates());
    model.target().ifPresent(choice::setValue);
    choice.valueProperty().addListener((_, _, version) -> model.chooseTarget(version));
    card.add(new WrappingRow("step-buttons", text, Controls.label("Migrate to", "muted"), choice));
  }

  private void add(MigrationPlan plan, MigrationState state) {
    var key = plan.key();
    var subject =
        new CorrectionSheet.Subject(
            window.workbench().corrections(), key, state.versions(), plan.map());
    var decisions = plan.decisions();
    var how =
        state.movesValues()
            ? "Planescope moves the values, since strategy None does not."
            : "The server converts the objects, and Planescope checks the result.";
    var text =
        Controls.grow(
            Controls.wrapped(
                "From %s to %s. %s"
                    .formatted(
                        key.from(),
                        key.to(),
                        decisions.isEmpty() ? "Every field keeps its place." : how)));
    text.setMaxWidth(Double.MAX_VALUE);
    card.add(
        Controls.row(
            "step-buttons",
            text,
            Controls.menuButton(
                "Mapping files",
                Feather.MORE_HORIZONTAL,
                new MappingFiles(window.overlay(), subject, model::replan)::commands)));
    if (!decisions.isEmpty()) {
      var table = card.addTable(0, "Field", "", "Objects", "");
      for (var change : decisions.stream().limit(MAX_DECISIONS).toList()) {
        var field = change.from().orElseThrow();
        Runnable correct =
            () -> new CorrectionSheet(window.overlay(), subject, field, model::replan).open();
        var button =
            card.button(
                plan.isUndecided(change) ? "Decide…" : "Correct…",
                "Correct " + field.path() + "…",
                correct,
                Styles.SMALL);
        button.setDisable(model.job().isPresent());
        table.addRow(
            table.getRowCount(),
            describe(plan, change),
            badge(plan, change),
            Controls.unshrinkable(Controls.label(Words.number(plan.objectsWith(change)))),
            button);
      }
    }
    if (decisions.size() > MAX_DECISIONS) {
      card.say(
          "The map of the schemas has the other "
              + Words.number(decisions.size() - (long) MAX_DECISIONS)
              + ".");
    }
    plan.sample().filter(_ -> !decisions.isEmpty()).ifPresent(sample -> addSample(plan, sample));
  }

  private static Node describe(MigrationPlan plan, Change change) {
    var entry = Controls.column("step-entry", Controls.wrapped(change.paths(), "mono"));
    var detail =
        change.type() == Change.Type.REMOVED
            ? plan.isGivenUp(change)
                ? "Only the backup will keep it."
                : plan.key().to() + " has no field for it."
            : change.type() == Change.Type.MOVED
                ? ""
                : Words.sentence(
                    Words.capitalize(
                        change
                            .move()
                            .map(move -> move.transform().title())
                            .orElse(change.detail())));
    if (!detail.isEmpty()) {
      entry.getChildren().add(Controls.wrapped(detail, "muted"));
    }
    return entry;
  }

  private static Node badge(MigrationPlan plan, Change change) {
    if (change.type() != Change.Type.REMOVED) {
      return ChangeBadges.of(change);
    }
    return plan.isGivenUp(change)
        ? Tone.WARNING.badge("given up")
        : plan.isUndecided(change) ? Tone.DANGER.badge("no place") : Tone.NEUTRAL.badge("unused");
  }

  private void addSample(MigrationPlan plan, ObjectPair sample) {
    var pair = new PairView().sizedTo(14);
    pair.getStyleClass().add("step-sample");
    pair.show(sample);
    var name = plan.use().sample().orElseThrow().objectName();
    card.add(
        new WrappingRow(
            "step-buttons",
            Controls.label(name + " before and after", "strong"),
            Controls.spacer(),
            pair.unfoldSwitch()),
        pair);
  }
}
