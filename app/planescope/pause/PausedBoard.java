package planescope.pause;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Function;
import planescope.nav.Place;
import planescope.panel.Block;
import planescope.panel.Board;
import planescope.panel.Cell;
import planescope.panel.Panel;
import planescope.plane.Catalog;
import planescope.plane.Discovery;
import planescope.plane.PlanePath;
import planescope.plane.tree.Coverage;
import planescope.plane.tree.PlaneTree;
import planescope.plane.tree.PlaneWalk;
import planescope.support.Ages;
import planescope.support.Words;

/** Everything that is paused in a plane and below it, the oldest first. */
public record PausedBoard(PlaneTree planes, Pauses pauses) implements Board {
  @Override
  public String id() {
    return "paused";
  }

  @Override
  public String title() {
    return "Paused";
  }

  @Override
  public String icon() {
    return "pause-circle";
  }

  @Override
  public boolean suits(Discovery kinds) {
    return true;
  }

  @Override
  public boolean coversBelow() {
    return true;
  }

  @Override
  public List<Panel> read(Catalog catalog, Consumer<List<Panel>> early) {
    var top = catalog.plane().path();
    var found = new ConcurrentLinkedQueue<Pause>();
    var unread = new ConcurrentLinkedQueue<Coverage.Unread>();
    Function<Coverage, List<Panel>> draw =
        coverage ->
            List.of(
                list(top, List.copyOf(found), coverage.with(unread)),
                Panel.of(coverage.with(unread), "plane"));
    return draw.apply(
        PlaneWalk.everywhere(planes)
            .run(
                top,
                each -> found.addAll(new PauseSearch(pauses).in(each, unread::add)),
                coverage -> early.accept(draw.apply(coverage))));
  }

  private Panel list(PlanePath top, List<Pause> found, Coverage coverage) {
    if (found.isEmpty()) {
      return Panel.of(
              !coverage.isDone()
                  ? "Looking…"
                  : coverage.unread().isEmpty()
                      ? "Nothing is paused"
                      : "Nothing that could be read is paused")
          .detailed(coverage.isDone() ? "in " + coverage.describe("plane") : "");
    }
    long stuck = found.stream().filter(pauses::isStuck).count();
    var rows =
        found.stream()
            .sorted(
                Comparator.comparing((Pause pause) -> pauses.since(pause).orElse(Instant.MAX))
                    .thenComparing(pause -> Place.of(pause.subject()).toString()))
            .map(pause -> row(top, pause))
            .toList();
    return Panel.of(
            Words.count(found.size(), "pause") + (stuck == 0 ? "" : ", " + stuck + " stuck"),
            new Block.Grid(List.of("Object", "Plane", "State", "Since", "How", ""), rows))
        .detailed("in " + coverage.describe("plane") + ", the oldest first");
  }

  private List<Cell> row(PlanePath top, Pause pause) {
    var subject = pause.subject();
    var plane = subject.catalog().plane();
    return List.of(
        Cell.link(subject.object().objectName().toString(), Place.of(subject))
            .over(subject.kind().name()),
        Cell.of(plane.path().seenFrom(top)),
        Cell.of(pauses.health(pause)),
        pauses
            .since(pause)
            .map(time -> Cell.of(Ages.local(time)).over(Ages.ago(time, plane.now())))
            .orElse(Cell.of("Not recorded")),
        (pause.isInherited()
                ? Cell.link(
                    "Inherited from " + pause.holder().object().name(), Place.of(pause.holder()))
                : Cell.of(pause.how()))
            .over(pause.askedBy().isEmpty() ? "" : "by " + String.join(", ", pause.askedBy())),
        Cell.EMPTY.offering(pause.action().filter(_ -> pause.stage().isAsked()).stream().toList()));
  }
}
