package planescope.views.panel;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import planescope.panel.Timeline;
import planescope.support.Ages;
import planescope.views.common.Controls;
import planescope.views.common.Tone;

/** Draws a timeline to scale, with each moment's name below it and the present above it. */
final class TimelineView extends Pane {
  private static final double LINE_Y = 22;
  private static final double RADIUS = 5;
  private static final double GAP = 18;

  /** Moments that are seconds apart must not cover each other. */
  private static final double MIN_DISTANCE = 16;

  private record Moment(Timeline.Mark mark, Line onward, Circle dot, Region caption) {}

  private final Timeline timeline;
  private final Line track = new Line();
  private final Line tick = new Line();
  private final Label now = Controls.label("Now", "muted", "box-detail");
  private final List<Moment> moments = new ArrayList<>();

  TimelineView(Timeline timeline) {
    this.timeline = timeline;
    track.getStyleClass().add("timeline-track");
    tick.getStyleClass().add("timeline-now");
    getChildren().addAll(track, tick, now);
    for (var mark : timeline.marks()) {
      // Captions push each other away from their dots, so each repeats its dot.
      var key = new Circle(RADIUS - 1);
      var name = Controls.label(mark.name(), "strong");
      name.setGraphic(key);
      var moment =
          new Moment(
              mark,
              new Line(),
              new Circle(RADIUS),
              Controls.column(
                  "cell-lines",
                  name,
                  Controls.label(Ages.stamp(mark.time(), timeline.now()), "muted", "box-detail")));
      var tone = isPast(mark) ? Tone.of(mark.level()) : Tone.NEUTRAL;
      moment.onward().getStyleClass().add("timeline-span");
      moment.onward().setVisible(isPast(mark));
      tone.applyTo(moment.onward());
      for (var dot : List.of(moment.dot(), key)) {
        dot.getStyleClass().add("timeline-dot");
        tone.applyTo(dot);
      }
      getChildren().add(1, moment.onward());
      getChildren().addAll(moment.dot(), moment.caption());
      moments.add(moment);
    }
    setAccessibleText(timeline.text());
    setPrefSize(0, 70);
    setMinHeight(USE_PREF_SIZE);
  }

  private boolean isPast(Timeline.Mark mark) {
    return !mark.time().isAfter(timeline.now());
  }

  @Override
  protected double computeMinWidth(double height) {
    return moments.stream().mapToDouble(moment -> moment.caption().prefWidth(-1) + GAP).sum();
  }

  @Override
  protected void layoutChildren() {
    var times =
        Stream.concat(timeline.marks().stream().map(Timeline.Mark::time), Stream.of(timeline.now()))
            .sorted()
            .toList();
    double length = Math.max(1, Duration.between(times.getFirst(), times.getLast()).toSeconds());
    double room = getWidth() - 2 * (RADIUS + 1) - (times.size() - 1) * MIN_DISTANCE;
    var xs = new double[times.size()];
    for (int i = 0; i < xs.length; i++) {
      xs[i] =
          Math.floor(
              RADIUS
                  + 1
                  + i * MIN_DISTANCE
                  + room * Duration.between(times.getFirst(), times.get(i)).toSeconds() / length);
    }
    int present = (int) timeline.marks().stream().filter(this::isPast).count();
    stretch(track, xs[0], xs[xs.length - 1]);
    tick.setStartX(xs[present] + 0.5);
    tick.setEndX(xs[present] + 0.5);
    tick.setStartY(LINE_Y - 7);
    tick.setEndY(LINE_Y + 7);
    now.autosize();
    now.relocate(
        Math.clamp(xs[present] - now.getWidth() / 2, 0, Math.max(0, getWidth() - now.getWidth())),
        -2);

    double free = 0;
    double needed = computeMinWidth(-1) - GAP;
    for (int i = 0; i < moments.size(); i++) {
      var moment = moments.get(i);
      int at = i < present ? i : i + 1;
      moment.dot().setCenterX(xs[at]);
      moment.dot().setCenterY(LINE_Y);
      stretch(moment.onward(), xs[at], xs[Math.min(at + 1, xs.length - 1)]);
      moment.caption().autosize();
      double x = Math.max(free, Math.min(xs[at] - RADIUS, getWidth() - needed));
      moment.caption().relocate(x, LINE_Y + 11);
      free = x + moment.caption().getWidth() + GAP;
      needed -= moment.caption().getWidth() + GAP;
    }
  }

  private static void stretch(Line line, double from, double to) {
    line.setStartX(from);
    line.setEndX(to);
    line.setStartY(LINE_Y);
    line.setEndY(LINE_Y);
  }
}
