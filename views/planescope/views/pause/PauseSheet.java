package planescope.views.pause;

import static java.util.stream.Collectors.joining;

import atlantafx.base.theme.Styles;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.CheckBox;
import planescope.async.LatestTask;
import planescope.pause.PauseOrder;
import planescope.pause.PausePlan;
import planescope.support.Words;
import planescope.views.common.Banner;
import planescope.views.common.Controls;
import planescope.views.common.Facts;
import planescope.views.common.Fx;
import planescope.views.common.Sheet;
import planescope.views.common.SheetList;
import planescope.views.common.Tone;
import planescope.views.core.WindowContext;

/** Says what a pause or a resume will do, object by object, and asks. */
public final class PauseSheet {
  private record Line(Tone tone, String text) {}

  private final WindowContext window;
  private final String verb;
  private final LatestTask planning = Fx.latestTask();
  private final SheetList<Line> lines =
      new SheetList<>("pause-steps", "Objects", Line::tone, Line::text);
  private final Banner status = new Banner();
  private final CheckBox composed = new CheckBox("Also all that it composed");
  private final ObjectProperty<Optional<PausePlan>> plan =
      new SimpleObjectProperty<>(Optional.empty());

  private PauseSheet(WindowContext window, PauseOrder order) {
    this.window = window;
    this.verb = order.pause() ? "Pause" : "Resume";
  }

  public static void open(WindowContext window, PauseOrder order) {
    new PauseSheet(window, order).show(order);
  }

  private void show(PauseOrder order) {
    var first = order.targets().getFirst();
    var what =
        order.targets().size() == 1
            ? first.toString()
            : Words.number(order.targets().size()) + " " + first.type().kind() + "s";
    var sheet = new Sheet(window.overlay(), verb + " " + what + "?", "Cancel");
    var planes =
        order.targets().stream().map(target -> target.catalog().plane()).distinct().toList();
    sheet
        .add(
            planes.size() == 1
                ? Facts.of(planes.getFirst())
                : new Facts()
                    .add(
                        "Planes",
                        planes.stream()
                            .map(plane -> plane.path().toString())
                            .collect(joining(", "))),
            composed,
            lines,
            status)
        .wide()
        .action(
            verb,
            order.pause() ? Styles.DANGER : Styles.ACCENT,
            () -> plan.get().ifPresent(ready -> new PauseCard(window, ready).start()))
        .requiring(plan.map(ready -> ready.filter(some -> !some.steps().isEmpty()).isPresent()));
    sheet.lifetime().onClose(planning::cancel);
    Controls.show(composed, false);
    composed.selectedProperty().subscribe(wanted -> plan(order.withComposed(wanted)));
    sheet.open();
  }

  private void plan(PauseOrder order) {
    var workbench = window.workbench();
    plan.set(Optional.empty());
    Controls.show(lines, !lines.getItems().isEmpty());
    status.show(Tone.BUSY, "Checking with the server…");
    planning.run(
        () -> PausePlan.of(workbench.pauses(), workbench.writes(), order),
        this::showPlan,
        failure -> status.show(Tone.DANGER, failure.getMessage()));
  }

  private void showPlan(PausePlan ready) {
    var skips =
        ready.skips().stream()
            .sorted(Comparator.comparing(skip -> !skip.isFailure()))
            .map(
                skip ->
                    new Line(
                        skip.isFailure() ? Tone.DANGER : Tone.NEUTRAL,
                        skip.object() + ": " + skip.why()))
            .toList();
    var steps =
        ready.steps().stream()
            .map(
                step ->
                    new Line(
                        ready.order().pause() ? Tone.PAUSED : Tone.GOOD,
                        step.pause().holder() + "   " + step.edit().patch()));
    lines.getItems().setAll(Stream.concat(skips.stream(), steps).toList());
    Controls.show(lines, !ready.steps().isEmpty());
    Controls.show(composed, ready.hasComposites());
    if (ready.steps().isEmpty()) {
      status.show(
          Tone.WARNING,
          Stream.concat(
                  Stream.of("There is nothing to " + verb.toLowerCase(Locale.ROOT) + "."),
                  skips.stream().map(Line::text))
              .toList());
    } else {
      status.show(ready.order().pause() ? Tone.WARNING : Tone.INFO, ready.consequences());
    }
    plan.set(Optional.of(ready));
  }
}
