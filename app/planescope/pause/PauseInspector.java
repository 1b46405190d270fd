package planescope.pause;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import planescope.model.Health;
import planescope.nav.Place;
import planescope.panel.Block;
import planescope.panel.Cell;
import planescope.panel.Diagram;
import planescope.panel.Inspector;
import planescope.panel.Panel;
import planescope.plane.Origin;
import planescope.plane.PlaneObject;
import planescope.plane.tree.PlaneTree;
import planescope.support.Ages;

/** Draws an object's place in the pause cycle, and how far its pause reaches. */
public record PauseInspector(PlaneTree planes, Pauses pauses) implements Inspector {
  private static final List<PauseStage> CONFIRMED =
      List.of(PauseStage.RUNNING, PauseStage.PAUSING, PauseStage.PAUSED, PauseStage.RESUMING);

  @Override
  public List<Panel> inspect(PlaneObject subject, Consumer<List<Panel>> early) {
    var all =
        subject
            .catalog()
            .served(subject.type().id())
            .map(kind -> pauses.of(new PlaneObject(subject.catalog(), kind, subject.object())))
            .orElse(List.of());
    var active = all.stream().filter(pause -> pause.stage() != PauseStage.RUNNING).toList();
    // An object that runs has nothing to show, unless this run has seen it paused.
    var shown =
        active.isEmpty()
            ? all.stream().filter(pause -> pauses.timeline(pause).size() > 1).limit(1).toList()
            : active;
    var others =
        all.stream()
            .filter(
                pause ->
                    shown.stream()
                        .noneMatch(
                            other ->
                                other.equals(pause)
                                    || (other.mechanism().signal() == pause.mechanism().signal()
                                        && other.mechanism().signal() != PauseSignal.NEVER)))
            .flatMap(pause -> pause.action().stream())
            .toList();
    var panels = new ArrayList<Panel>();
    shown.forEach(
        pause ->
            panels.add(
                describe(pause)
                    .offering(panels.isEmpty() ? others : List.of())
                    .flagged(panels.isEmpty() ? pauses.badge(all) : Optional.empty())));
    return panels;
  }

  private Panel describe(Pause pause) {
    var stage = pause.stage();
    var words = pause.mechanism().words();
    var stages =
        !pause.remark().isEmpty()
            ? List.of(PauseStage.RUNNING, stage)
            : pause.mechanism().signal() == PauseSignal.NEVER
                ? List.of(PauseStage.RUNNING, PauseStage.DECLARED)
                : CONFIRMED;
    var blocks = new ArrayList<Block>();
    blocks.add(
        new Block.Cycle(
            stages.stream().map(each -> words.healthOf(each).word()).toList(),
            new Health(pauses.health(pause).level(), pause.health().word())));
    pause
        .overdueWindow()
        .ifPresent(window -> blocks.add(Block.Note.warning(window.describeOverdue(Ages::local))));
    if (pauses.isStuck(pause)) {
      blocks.add(
          Block.Note.error(pause.describeStuck() + " Check that the controller is running."));
    } else if (stage.isBetween()
        && pause.subject().catalog().plane().origin().type() == Origin.Type.SAMPLE) {
      blocks.add(
          Block.Note.plain("The sample has no controller, so this change will not be confirmed."));
    } else if (!pause.remark().isEmpty()) {
      blocks.add(Block.Note.plain(pause.remark()));
    }
    var facts = facts(pause);
    if (!facts.entries().isEmpty()) {
      blocks.add(facts);
    }
    if (stage.isAsked()) {
      blocks.add(reach(pause));
      blocks.add(
          Block.Note.plain(
              pause.whyNotLifted().isEmpty() ? pause.effects().pausing() : pause.whyNotLifted()));
    }
    return Panel.of("Pause state", blocks)
        .detailed(stage == PauseStage.RUNNING ? "" : pause.how())
        .offering(pause.action().stream().toList());
  }

  private Block.Facts facts(Pause pause) {
    var now = pause.subject().catalog().plane().now();
    var facts = Block.Facts.NONE;
    if (pause.stage() != PauseStage.RUNNING) {
      facts =
          facts
              .and(
                  "Since",
                  pauses.since(pause).map(time -> Ages.stamp(time, now)).orElse("Not recorded"))
              .and("Requested by", pause.who().isEmpty() ? "Not recorded" : pause.who())
              .and(
                  "Requested with",
                  pause.holder().equals(pause.subject())
                      ? Cell.of(pause.request())
                      : Cell.link(pause.request(), Place.of(pause.holder())));
    }
    if (pause.window().isPresent()) {
      var window = pause.window().get();
      facts =
          facts
              .and(
                  "Window",
                  Cell.link(
                          window.name(),
                          Place.of(pause.subject().plane()).showingBoard(PausedBoard.ID))
                      .offering(
                          WindowPanel.buttons(
                              new WindowSearch(planes, pauses, window.name()),
                              pause.subject().catalog())))
              .and("Reason", window.reason())
              .and("Due", window.until().map(time -> Ages.stamp(time, now)).orElse("Not recorded"));
    }
    facts =
        facts.and(
            "Resumes by itself", pause.ownEnd().map(time -> Ages.stamp(time, now)).orElse(""));
    var timeline = pauses.timeline(pause);
    return facts.and(
        "Seen",
        timeline.size() < 2
            ? ""
            : timeline.stream()
                .map(
                    change ->
                        Ages.timeOfDay(change.seen())
                            + " "
                            + pause.mechanism().words().healthOf(change.stage()).word())
                .collect(joining("  →  ")));
  }

  private static Diagram reach(Pause pause) {
    var columns = new ArrayList<Diagram.Column>();
    var links = new ArrayList<Diagram.Link>();
    var self =
        Diagram.Box.of("self", pause.subject().object().name(), pause.subject().kind().name())
            .with(pause.health());
    if (!pause.holder().equals(pause.subject())) {
      var cause =
          Diagram.Box.of("cause", pause.holder().object().name(), pause.holder().kind().name())
              .leadingTo(Place.of(pause.holder()));
      columns.add(new Diagram.Column("Cause", List.of(cause)));
      links.add(Diagram.Link.of(cause, self));
    }
    var effects =
        Stream.concat(
                pause.effects().stops().stream()
                    .map(
                        what ->
                            Diagram.Box.of(what, what, "")
                                .with(new Health(Health.Level.PAUSED, "Stops"))),
                pause.effects().carriesOn().stream()
                    .map(what -> Diagram.Box.of(what, what, "").with(Health.good("Continues"))))
            .toList();
    effects.forEach(
        effect ->
            links.add(
                new Diagram.Link(
                    self.id(),
                    effect.id(),
                    new Health(effect.health().orElseThrow().level(), ""))));
    columns.add(new Diagram.Column("Object", List.of(self)));
    columns.add(new Diagram.Column("Effects", effects));
    return new Diagram(columns, links);
  }
}
