package planescope.views.pause;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import planescope.async.LatestTask;
import planescope.async.Lifetime;
import planescope.async.Mailbox;
import planescope.nav.Place;
import planescope.pause.Pause;
import planescope.pause.PausePlan;
import planescope.pause.PauseRun;
import planescope.pause.PauseStage;
import planescope.support.Words;
import planescope.views.common.Command;
import planescope.views.common.Controls;
import planescope.views.common.Fx;
import planescope.views.common.Sheet;
import planescope.views.common.Tone;
import planescope.views.core.WindowContext;

/** Follows a pause or a resume from the window's corner, and reports how it ended. */
final class PauseCard {
  private enum Ending {
    CONFIRMED,
    UNCONFIRMED,
    STILL_PAUSED
  }

  private final WindowContext window;
  private final PausePlan plan;
  private final LatestTask worker = Fx.latestTask();
  private final Lifetime lifetime = Fx.lifetime();
  private final Label text = Controls.wrapped("Sending…");
  private final Button stop = Controls.button("Stop following", this::close, Styles.SMALL);
  private int failuresReported;

  PauseCard(WindowContext window, PausePlan plan) {
    this.window = window;
    this.plan = plan;
  }

  void start() {
    var card = Controls.row("toast", Tone.BUSY.icon(), text, stop);
    stop.setDisable(true);
    lifetime.onClose(window.overlay().pin(card, Command.of(stop.getText(), stop::fire)));
    lifetime.onClose(worker::cancel);
    lifetime.onClose(
        card.getScene().getWindow().showingProperty().subscribe((_, _) -> close())::unsubscribe);
    Mailbox<PauseRun.Progress> news = lifetime.mailbox(this::show);
    worker.run(
        () ->
            new PauseRun(window.workbench().pauses(), window.workbench().writes()).run(plan, news),
        this::finish,
        failure -> {
          close();
          window.overlay().toast(Tone.DANGER, failure.getMessage());
        });
  }

  private void show(PauseRun.Progress progress) {
    stop.setDisable(progress.unsent() > 0);
    if (progress.unsent() > 0) {
      return;
    }
    text.setText("Waiting for " + named(progress.waiting()) + " to confirm.");
    var fresh = progress.failures().subList(failuresReported, progress.failures().size());
    failuresReported = progress.failures().size();
    if (fresh.size() == 1) {
      window.overlay().toast(Tone.DANGER, fresh.getFirst());
    } else if (!fresh.isEmpty()) {
      Sheet.ofText(
              window.overlay(),
              Words.count(fresh.size(), "object") + " could not be " + pastTense(),
              String.join("\n", fresh))
          .open();
    }
  }

  private void finish(PauseRun.Progress progress) {
    show(progress);
    close();
    progress.done().stream()
        .collect(Collectors.groupingBy(this::endingOf, TreeMap::new, Collectors.toList()))
        .forEach(this::announce);
    if (!progress.waiting().isEmpty()) {
      window
          .overlay()
          .toast(Tone.GOOD, "Asked. No controller runs behind the sample to confirm it.");
    }
  }

  private Ending endingOf(Pause pause) {
    if (plan.order().pause()) {
      return pause.stage() == PauseStage.REQUESTED ? Ending.UNCONFIRMED : Ending.CONFIRMED;
    }
    return pause.stage().isAsked() ? Ending.STILL_PAUSED : Ending.CONFIRMED;
  }

  private void announce(Ending ending, List<Pause> all) {
    window
        .overlay()
        .toast(
            ending == Ending.STILL_PAUSED ? Tone.WARNING : Tone.GOOD,
            switch (ending) {
              case CONFIRMED -> named(all) + " " + pastTense() + ".";
              case UNCONFIRMED -> "Asked " + named(all) + " to pause. No confirmation will come.";
              case STILL_PAUSED -> "Another pause still holds " + named(all) + ".";
            });
  }

  private String pastTense() {
    return plan.order().pause() ? "paused" : "resumed";
  }

  private static String named(List<Pause> all) {
    long objects = all.stream().map(pause -> Place.of(pause.subject())).distinct().count();
    return objects == 1 ? all.getFirst().subject().toString() : Words.count(objects, "object");
  }

  private void close() {
    lifetime.close();
  }
}
