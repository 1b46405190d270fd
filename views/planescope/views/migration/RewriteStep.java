package planescope.views.migration;

import static java.util.stream.Collectors.toSet;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import javafx.scene.Node;
import javafx.scene.control.ProgressBar;
import planescope.async.Lifetime;
import planescope.migration.MigrationCheck;
import planescope.migration.MigrationJob;
import planescope.migration.MigrationPlan;
import planescope.migration.MigrationState;
import planescope.model.Health;
import planescope.nav.Place;
import planescope.support.Words;
import planescope.versions.map.Change;
import planescope.views.common.Banner;
import planescope.views.common.Controls;
import planescope.views.common.Facts;
import planescope.views.common.Fx;
import planescope.views.common.Navigator;
import planescope.views.common.Sheet;
import planescope.views.common.SheetList;
import planescope.views.common.Tone;
import planescope.views.core.WindowContext;

/** Starts and follows the rewriting, and lists the objects that are left. */
final class RewriteStep {
  private static final int MAX_LISTED = 20;

  private final WindowContext window;
  private final Navigator navigator;
  private final MigrationViewModel model;
  private final StepCard card;
  private final Lifetime following = Fx.lifetime();
  private final Lifetime lastReport = Fx.lifetime();

  RewriteStep(WindowContext window, Navigator navigator, MigrationViewModel model, StepCard card) {
    this.window = window;
    this.navigator = navigator;
    this.model = model;
    this.card = card;
  }

  void show(MigrationState state) {
    var check = model.check();
    if (!card.begin(
        health(state),
        check,
        model.job(),
        model.plans().known().isPresent(),
        state.obstacle(),
        state.record())) {
      return;
    }
    following.close();
    if (model.job().isPresent()) {
      follow(model.job().get());
      return;
    }
    card.say(
        "Each object is written again, which stores it as "
            + model.target().orElse(state.storage())
            + ". A dry run comes first, and the object is read back afterwards.");
    if (check instanceof MigrationViewModel.Reading.Failed<?>(var cause)) {
      card.warn(Tone.DANGER, cause.getMessage());
    }
    state.obstacle().ifPresent(why -> card.warn(Tone.DANGER, why));
    check
        .known()
        .filter(found -> !found.pending().isEmpty())
        .ifPresent(found -> offer(state, found));
  }

  private Health health(MigrationState state) {
    var check = model.check().known().orElse(null);
    if (model.job().isPresent()) {
      return Health.busy("Running");
    } else if (check == null) {
      return model.check() instanceof MigrationViewModel.Reading.Failed<?>
          ? Health.error("Unknown")
          : Health.busy("Checking");
    } else if (state.sources().isEmpty()) {
      return Health.neutral(model.target().isPresent() ? "To do" : "Nothing to rewrite");
    } else if (check.pending().isEmpty()) {
      return Health.good(
          check.objects() == 0 ? "No objects" : "All " + Words.number(check.objects()) + " done");
    }
    return state.record().isEmpty()
        ? Health.neutral(Words.number(check.objects()) + " to do")
        : Health.warning(
            Words.number(check.pending().size())
                + " of "
                + Words.number(check.objects())
                + " left");
  }

  private void follow(MigrationJob job) {
    var bar = Controls.grow(new ProgressBar());
    bar.setMaxWidth(Double.MAX_VALUE);
    var text = Controls.label("", "muted");
    following.onClose(
        job.status()
            .subscribe(
                now -> {
                  text.setText(now.text() + "…");
                  bar.setProgress(now.progress().done() / Math.max(1.0, now.progress().total()));
                }));
    card.add(
        Controls.row("step-buttons", bar, card.button("Stop", "Stop the migration", job::cancel)),
        text);
  }

  private void offer(MigrationState state, MigrationCheck check) {
    var obstacle =
        state
            .obstacle()
            .or(
                () ->
                    model.plans().known().isPresent()
                        ? Optional.empty()
                        : Optional.of("The plan has not been read yet."));
    var explained = check.pending().stream().filter(each -> !each.why().isEmpty()).toList();
    if (!explained.isEmpty()) {
      var table = card.addTable(1, "Object", "Why it is left", "");
      for (var each : explained.stream().limit(MAX_LISTED).toList()) {
        var link =
            Controls.link(
                Words.shortenInTheMiddle(each.name().toString(), 40),
                () ->
                    navigator.openInNewTab(
                        Place.of(state.plane().path(), model.kind, each.name())));
        table.addRow(table.getRowCount(), link, Controls.copyable(each.why(), 1200));
        if (explained.size() > 1 && each.need() != MigrationCheck.Need.REFUSED) {
          table.add(
              card.writing(
                  "Accept…",
                  "Accept the loss in " + each.name() + "…",
                  obstacle,
                  () -> confirmLoss(state, List.of(each)),
                  Styles.SMALL),
              2,
              table.getRowCount() - 1);
        }
      }
    }
    if (explained.size() > MAX_LISTED) {
      card.say("There are " + Words.number(explained.size() - (long) MAX_LISTED) + " more.");
    }

    var count = state.versions().kind().in("").count(check.pending().size());
    var title = (state.record().isEmpty() ? "Back up and rewrite " : "Go on with ") + count + "…";
    var buttons = new ArrayList<Node>();
    buttons.add(card.leadingOn(title, obstacle, () -> confirm(state, check), Styles.ACCENT));
    var losing =
        explained.stream().filter(each -> each.need() != MigrationCheck.Need.REFUSED).toList();
    if (!losing.isEmpty()) {
      var accept = "Accept the loss for " + Words.number(losing.size()) + "…";
      buttons.add(
          card.writing(
              accept,
              accept,
              obstacle,
              () -> confirmLoss(state, losing),
              Styles.DANGER,
              Styles.BUTTON_OUTLINED));
    }
    card.addButtons(buttons);
  }

  private void confirm(MigrationState state, MigrationCheck check) {
    var plans = model.plans().known().orElseThrow();
    var count = state.versions().kind().in("").count(check.pending().size());
    var sheet =
        new Sheet(
            window.overlay(),
            "Rewrite " + count + " as " + state.storage() + "?",
            "Cancel",
            Facts.of(state.plane()));
    var moves = fields(plans, (_, change) -> change.move().isPresent());
    if (state.movesValues() && !moves.isEmpty()) {
      sheet.add(
          Controls.wrapped(
              "The values of "
                  + Words.all(moves)
                  + " move as the plan shows. A value that another write has dropped is put back from the backup."));
    }
    var dropped =
        check.pending().stream()
            .filter(each -> each.need() == MigrationCheck.Need.LOST_VALUES)
            .map(each -> each.name() + ": " + each.why())
            .toList();
    if (!dropped.isEmpty()) {
      sheet
          .wide()
          .add(
              new Banner()
                  .show(Tone.WARNING, dropped.subList(0, Math.min(dropped.size(), MAX_LISTED))),
              Controls.wrapped(
                  "The backup has the values from before the migration. If a value was removed or changed on purpose since, accept the loss for that object instead."));
    }
    var givenUp =
        fields(plans, (plan, change) -> plan.isGivenUp(change) && plan.objectsWith(change) > 0);
    if (!givenUp.isEmpty()) {
      sheet.add(
          new Banner()
              .show(
                  Tone.WARNING,
                  "You have given up "
                      + Words.all(givenUp)
                      + ". Only the backup will keep those values."));
    }
    var undecided = fields(plans, MigrationPlan::isUndecided);
    if (state.movesValues() && !undecided.isEmpty()) {
      sheet.add(
          new Banner()
              .show(
                  Tone.WARNING,
                  "The plan has no place for "
                      + Words.all(undecided)
                      + ". An object with such a value is left as it is."));
    }
    sheet
        .add(
            Controls.wrapped(
                "Controllers see each rewrite as an update. You can stop at any time and go on later. The backup, not the journal, is the way back.",
                "muted"))
        .action(
            "Rewrite " + Words.number(check.pending().size()),
            Styles.ACCENT,
            () -> start(plans, Set.of()))
        .open();
  }

  private static List<String> fields(
      List<MigrationPlan> plans, BiPredicate<MigrationPlan, Change> wanted) {
    return plans.stream()
        .flatMap(plan -> plan.decisions().stream().filter(change -> wanted.test(plan, change)))
        .map(change -> change.from().orElseThrow().path())
        .distinct()
        .toList();
  }

  private void confirmLoss(MigrationState state, List<MigrationCheck.Pending> losing) {
    var plans = model.plans().known().orElseThrow();
    var list =
        new SheetList<MigrationCheck.Pending>(
            "losing", "Objects", _ -> Tone.WARNING, each -> each.name() + ": " + each.why());
    list.getItems().setAll(losing);
    var uids = losing.stream().map(MigrationCheck.Pending::uid).collect(toSet());
    new Sheet(
            window.overlay(),
            "Let "
                + state.versions().kind().in("").count(losing.size())
                + " go without these values?",
            "Cancel",
            Facts.of(state.plane()),
            list,
            Controls.wrapped(
                "The migration goes on with every object that is left, and no longer looks for these values. Only the backup will keep them.",
                "muted"))
        .wide()
        .action("Accept the loss", Styles.DANGER, () -> start(plans, uids))
        .open();
  }

  private void start(List<MigrationPlan> plans, Set<String> accepted) {
    lastReport.close();
    model.start(
        plans,
        accepted,
        report ->
            lastReport.onClose(window.overlay().toast(Tone.of(report.level()), report.text())));
  }

  void close() {
    following.close();
  }
}
