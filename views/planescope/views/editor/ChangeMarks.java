package planescope.views.editor;

import java.time.Duration;
import java.util.Optional;
import planescope.async.Delay;
import planescope.async.LatestTask;
import planescope.edit.assist.LineChange;
import planescope.views.common.Fx;

/** Keeps the gutter's marks of changed lines in step with the text. */
final class ChangeMarks {
  private final YamlArea area;
  private final Gutter gutter;
  private final LatestTask worker = Fx.latestTask();
  private final Delay soon = new Delay(Fx.TASKS, Duration.ofMillis(200), this::update);
  private Optional<String> stored = Optional.empty();

  ChangeMarks(YamlArea area, Gutter gutter) {
    this.area = area;
    this.gutter = gutter;
    area.multiPlainChanges()
        .subscribe(
            _ -> {
              worker.cancel();
              soon.restart();
            });
  }

  void compareWith(String text) {
    stored = Optional.of(text);
    soon.restart();
  }

  private void update() {
    var text = area.getContent().snapshot();
    stored.ifPresent(
        before ->
            worker.run(() -> LineChange.between(before, text.getText()), gutter::showChanges));
  }

  void close() {
    soon.cancel();
    worker.cancel();
  }
}
