package planescope.pause;

import static java.util.stream.Collectors.joining;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import planescope.model.Health;
import planescope.panel.Block;
import planescope.panel.Intent;
import planescope.panel.Panel;
import planescope.panel.PanelButton;
import planescope.panel.Timeline;
import planescope.plane.Catalog;
import planescope.support.Words;

/** What Paused shows of one maintenance window, above the table of its objects. */
record WindowPanel(WindowSearch window, Catalog catalog, List<WindowMember> members) {
  static List<PanelButton> buttons(WindowSearch window, Catalog catalog) {
    return List.of(
        new PanelButton("Extend…", new Intent.Start(new ExtendWindowAction(window), catalog)),
        new PanelButton(
            "Resume this window…", new Intent.Start(new ResumeWindowAction(window), catalog)));
  }

  /** The earliest, should its objects differ. */
  Optional<Instant> due() {
    return members.stream()
        .flatMap(member -> member.window().until().stream())
        .min(Comparator.naturalOrder());
  }

  Panel above(Block table) {
    var now = catalog.plane().now();
    var blocks = new ArrayList<Block>();
    var reasons = distinct(MaintenanceWindow::reason);
    var people = distinct(MaintenanceWindow::by);
    blocks.add(
        Block.Note.plain(
            (reasons.stream().map(Words::sentence).collect(joining(" "))
                    + (people.isEmpty() ? "" : " Opened by " + Words.all(people) + ".")
                    + (due().isEmpty() ? " No end is recorded." : ""))
                .strip()));
    blocks.add(timeline(now));
    if (due().filter(now::isAfter).isPresent()) {
      blocks.add(
          Block.Note.warning(
              "This window is past its end. Nothing resumes by itself, so resume or extend it."));
    }
    blocks.add(table);
    return Panel.of(
            window.name(), blocks.stream().filter(block -> !block.text().isEmpty()).toList())
        .detailed(progress())
        .offering(buttons(window, catalog));
  }

  private List<String> distinct(Function<MaintenanceWindow, String> part) {
    return members.stream()
        .map(WindowMember::window)
        .map(part)
        .filter(text -> !text.isEmpty())
        .distinct()
        .toList();
  }

  /** What inherits a pause is not counted: nobody chose it. */
  private List<WindowMember> chosen() {
    return members.stream().filter(member -> !member.isInherited()).toList();
  }

  private long count(PauseStage stage) {
    return chosen().stream()
        .filter(member -> member.pause().filter(pause -> pause.stage() == stage).isPresent())
        .count();
  }

  /**
   * Such as "9 of 10 confirmed". Where no controller ever confirms, nothing is left to wait for.
   */
  private String progress() {
    long declared = count(PauseStage.DECLARED);
    long lifted = chosen().stream().filter(member -> member.pause().isEmpty()).count();
    long awaited = chosen().size() - declared - lifted;
    var parts = new ArrayList<String>();
    if (awaited > 0) {
      parts.add(
          Words.number(count(PauseStage.PAUSED)) + " of " + Words.number(awaited) + " confirmed");
    }
    if (declared > 0) {
      parts.add(
          Words.number(declared)
              + (awaited > 0 ? " more" : "")
              + " in effect with no confirmation needed");
    }
    if (lifted > 0) {
      parts.add(Words.number(lifted) + " resumed elsewhere");
    }
    return String.join(", and ", parts);
  }

  private Timeline timeline(Instant now) {
    var pauses = chosen().stream().flatMap(member -> member.pause().stream()).toList();
    var marks = new ArrayList<Timeline.Mark>();
    var asked =
        pauses.stream()
            .flatMap(pause -> pause.askedAt().or(pause::since).stream())
            .min(Comparator.naturalOrder());
    boolean isSettled = count(PauseStage.PAUSED) + count(PauseStage.DECLARED) == pauses.size();
    var confirmed =
        pauses.stream()
            .filter(pause -> pause.stage() == PauseStage.PAUSED)
            .flatMap(pause -> pause.since().stream())
            .max(Comparator.naturalOrder());
    asked.ifPresent(
        time ->
            marks.add(
                new Timeline.Mark(
                    "Asked",
                    time,
                    isSettled && confirmed.isEmpty() ? Health.Level.PAUSED : Health.Level.BUSY)));
    confirmed.ifPresent(
        time ->
            marks.add(
                new Timeline.Mark(
                    isSettled ? "Confirmed" : "Partly confirmed",
                    time,
                    isSettled ? Health.Level.PAUSED : Health.Level.BUSY)));
    due().ifPresent(time -> marks.add(new Timeline.Mark("Due", time, Health.Level.WARNING)));
    marks.sort(Comparator.comparing(Timeline.Mark::time));
    // So that the panel is drawn again only once a minute.
    return new Timeline(marks, now.truncatedTo(ChronoUnit.MINUTES).plusSeconds(59));
  }
}
