package planescope.views.write;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.scene.control.MenuButton;
import planescope.action.Job;
import planescope.action.Jobs;
import planescope.async.Lifetime;
import planescope.support.Words;
import planescope.views.common.Command;
import planescope.views.common.Controls;
import planescope.views.common.Fx;
import planescope.views.common.Tone;

/**
 * Lists the running jobs in the top bar, where they cover nothing. It takes no room while none
 * runs.
 */
public final class JobsMenu extends MenuButton {
  private final Jobs jobs;
  private final Lifetime following = Fx.lifetime();

  public JobsMenu(Jobs jobs) {
    this.jobs = jobs;
    setId("jobs");
    setGraphic(Tone.BUSY.icon());
    setMinWidth(52);
    getStyleClass().add(Styles.FLAT);
    jobs.running().subscribe(this::follow);
  }

  /** A way to cancel each job. */
  public static List<Command> commands(Jobs jobs) {
    return jobs.running().get().stream()
        .map(
            job ->
                Command.of(
                    (job.status().get().isSending() ? "Stop: " : "Stop waiting: ") + job.title(),
                    job::cancel))
        .toList();
  }

  private void follow(List<Job> running) {
    following.close();
    Controls.show(this, !running.isEmpty());
    running.forEach(job -> following.onClose(job.status().subscribe(_ -> update())));
  }

  private void update() {
    var running = jobs.running().get();
    setText(
        running.size() == 1
            ? running.getFirst().status().get().text()
            : Words.count(running.size(), "job"));
    setAccessibleText(Words.count(running.size(), "running job"));
    var commands = commands(jobs);
    getItems().clear();
    for (int i = 0; i < running.size(); i++) {
      var progress = running.get(i).status().get().progress();
      var command = commands.get(i);
      getItems()
          .add(
              Controls.item(
                  command.title()
                      + " ("
                      + Words.number(progress.done())
                      + " of "
                      + Words.number(progress.total())
                      + " done)",
                  command.action()));
    }
  }
}
