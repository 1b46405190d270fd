package planescope.pause;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import planescope.model.Health;
import planescope.nav.Place;
import planescope.panel.Block;
import planescope.panel.Board;
import planescope.panel.Cell;
import planescope.panel.Panel;
import planescope.plane.Catalog;
import planescope.plane.Discovery;
import planescope.plane.PlaneObject;
import planescope.plane.PlanePath;
import planescope.plane.tree.Coverage;
import planescope.plane.tree.PlaneTree;
import planescope.plane.tree.PlaneWalk;
import planescope.support.Ages;
import planescope.support.Words;

/**
 * Everything that is paused in a plane and below it: each maintenance window, and then the rest,
 * the oldest first.
 */
public record PausedBoard(PlaneTree planes, Pauses pauses) implements Board {
  static final String ID = "paused";

  @Override
  public String id() {
    return ID;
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
  public List<String> selectionVerbs() {
    return List.of(PauseAction.verb(false));
  }

  @Override
  public List<Panel> read(Catalog catalog, Consumer<List<Panel>> early) {
    var search = new PauseSearch(pauses);
    Function<Coverage, List<Panel>> draw =
        coverage -> draw(catalog, search, coverage.with(search.unread()));
    return draw.apply(
        PlaneWalk.everywhere(planes)
            .run(
                catalog.plane().path(),
                search::read,
                coverage -> early.accept(draw.apply(coverage))));
  }

  private List<Panel> draw(Catalog catalog, PauseSearch search, Coverage coverage) {
    var top = catalog.plane().path();
    var found = search.notRunning();
    var byWindow =
        search.members().stream()
            .collect(
                Collectors.groupingBy(
                    member -> member.window().name(), TreeMap::new, Collectors.toList()));
    var windows =
        byWindow.entrySet().stream()
            .map(
                entry ->
                    new WindowPanel(
                        new WindowSearch(planes, pauses, entry.getKey()),
                        catalog,
                        entry.getValue()))
            .sorted(Comparator.comparing(window -> window.due().orElse(Instant.MAX)))
            .toList();
    var others =
        found.stream()
            .filter(pause -> pause.window().isEmpty())
            .sorted(
                Comparator.comparing((Pause pause) -> pauses.since(pause).orElse(Instant.MAX))
                    .thenComparing(pause -> Place.of(pause.subject()).toString()))
            .map(pause -> row(top, pause))
            .toList();

    var panels = new ArrayList<Panel>();
    panels.add(headline(found, windows.size(), coverage));
    for (var window : windows) {
      panels.add(
          window.above(table(window.members().stream().map(member -> row(top, member)).toList())));
    }
    if (!others.isEmpty()) {
      panels.add(
          windows.isEmpty()
              ? Panel.of("", table(others))
              : Panel.of("In no window", table(others)).detailed("the oldest first"));
    }
    panels.add(Panel.of(coverage, "plane"));
    return panels;
  }

  private Panel headline(List<Pause> found, int windows, Coverage coverage) {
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
    return Panel.of(
            Words.count(found.size(), "pause") + (stuck == 0 ? "" : ", " + stuck + " stuck"))
        .detailed(
            "in "
                + coverage.describe("plane")
                + (windows == 0
                    ? ", the oldest first"
                    : ", with " + Words.count(windows, "maintenance window")));
  }

  private static Block table(List<List<Cell>> rows) {
    return new Block.Grid(
        List.of("Object", "Plane", "State", "Since", "How", ""),
        rows,
        List.of(22, 15, 18, 14, 21, 10));
  }

  private List<Cell> row(PlanePath top, WindowMember member) {
    var subject = member.subject();
    return member
        .pause()
        .map(pause -> row(top, pause))
        .orElseGet(
            () ->
                List.of(
                    nameOf(subject),
                    Cell.of(subject.plane().seenFrom(top)),
                    Cell.of(Health.warning("Resumed elsewhere")),
                    Cell.EMPTY,
                    Cell.of("Only its annotations are left."),
                    Cell.EMPTY));
  }

  private static Cell nameOf(PlaneObject subject) {
    return Cell.link(subject.object().objectName().toString(), Place.of(subject))
        .over(subject.kind().name());
  }

  private List<Cell> row(PlanePath top, Pause pause) {
    var subject = pause.subject();
    var resume = pause.action().filter(_ -> pause.stage().isAsked());
    return List.of(
        resume.isPresent() ? nameOf(subject).selecting(subject.ref()) : nameOf(subject),
        Cell.of(subject.plane().seenFrom(top)),
        Cell.of(pauses.health(pause)),
        pauses
            .since(pause)
            .map(time -> Cell.of(Ages.local(time)).over(Ages.ago(time, pause.now())))
            .orElse(Cell.of("Not recorded")),
        (pause.isInherited()
                ? Cell.link(
                    "Inherited from " + pause.holder().object().name(), Place.of(pause.holder()))
                : Cell.of(pause.how()))
            .over(pause.who().isEmpty() ? "" : "by " + pause.who()),
        Cell.EMPTY.offering(resume.stream().toList()));
  }
}
