package planescope.overview;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import planescope.model.Health;
import planescope.plane.PlanePath;
import planescope.support.Words;

/**
 * Planes as boxes within boxes. Where there are too many to name, those that fail keep their names,
 * and the others shrink to dots.
 *
 * @param health the worst of the plane's own faults, or else of those below it, and of what its
 *     parent says of it
 * @param problems how many causes are in the plane and below it, as the tree counts them
 * @param dots planes at any depth below this one, which have no box
 */
public record PlaneMap(
    PlanePath plane, Health health, int problems, List<PlaneMap> boxes, List<PlaneMap> dots) {
  public static final int MAX_BOXES = 40;

  /** In a map that has dots. */
  private static final int MAX_BOXES_BESIDE_DOTS = 20;

  static PlaneMap of(Survey survey, PlanePath top) {
    var whole = whole(survey, top, Optional.empty());
    var all = whole.all().toList();
    if (all.size() <= MAX_BOXES) {
      return whole;
    }
    var named = new HashSet<>(List.of(top));
    var byWeight =
        all.stream()
            .filter(
                each ->
                    each.plane.parent().equals(top)
                        ? each.health.isProblem() || !each.boxes.isEmpty()
                        : survey.problemsIn(each.plane).problems() > 0
                            || survey.healthOf(each.plane).filter(Health::isProblem).isPresent())
            .sorted(
                Comparator.comparing(
                        (PlaneMap each) -> !each.plane.parent().equals(top) || each.boxes.isEmpty())
                    .thenComparing(each -> each.health.level(), Comparator.reverseOrder()))
            .toList();
    for (var each : byWeight) {
      if (named.size() + 1 < MAX_BOXES_BESIDE_DOTS) {
        // A plane further down is drawn in the box of its topmost ancestor.
        named.add(each.plane.ancestor(Math.min(top.steps().size() + 1, each.plane.steps().size())));
        named.add(each.plane);
      }
    }
    return whole.naming(named);
  }

  private static PlaneMap whole(Survey survey, PlanePath plane, Optional<Health> fromParent) {
    var summary = survey.of(plane).orElse(PlaneSummary.waiting(plane));
    var tally = survey.problemsIn(plane);
    var below = survey.problemsFrom(plane);
    var inside =
        tally
            .badge()
            .map(badge -> new Health(badge.level(), Words.count(tally.problems(), "problem")))
            .or(
                () ->
                    below
                        .badge()
                        .map(
                            badge ->
                                new Health(
                                    badge.level(),
                                    Words.count(below.problems(), "problem") + " below")))
            .orElseGet(
                () ->
                    switch (summary.progress()) {
                      case READING -> Health.neutral("Not read yet");
                      case STALE -> Health.neutral("Stale");
                      case UNREACHABLE -> Health.neutral("Not readable");
                      case WATCHED, IN_TURNS ->
                          summary.unread().isEmpty()
                              ? Health.good("Well")
                              : Health.neutral("Read in part");
                    });
    var health =
        fromParent
            .filter(
                own ->
                    own.level().compareTo(inside.level()) > 0 && own.level() != Health.Level.GOOD)
            .orElse(inside);
    return new PlaneMap(
        plane,
        health,
        below.problems(),
        summary.inner().stream()
            .map(inner -> whole(survey, inner.plane(), inner.health()))
            .toList(),
        List.of());
  }

  private Stream<PlaneMap> all() {
    return Stream.concat(Stream.of(this), boxes.stream().flatMap(PlaneMap::all));
  }

  private PlaneMap naming(Set<PlanePath> named) {
    var kept = new ArrayList<PlaneMap>();
    var shrunk = new ArrayList<PlaneMap>();
    sortOut(named, kept, shrunk);
    return new PlaneMap(plane, health, problems, kept, shrunk);
  }

  private void sortOut(Set<PlanePath> named, List<PlaneMap> kept, List<PlaneMap> shrunk) {
    for (var box : boxes) {
      if (named.contains(box.plane)) {
        kept.add(box.naming(named));
      } else {
        shrunk.add(new PlaneMap(box.plane, box.health, box.problems, List.of(), List.of()));
        box.sortOut(named, kept, shrunk);
      }
    }
  }

  /** How many planes it holds, itself included. */
  public int size() {
    return 1 + dots.size() + boxes.stream().mapToInt(PlaneMap::size).sum();
  }

  public boolean isAlone() {
    return boxes.isEmpty() && dots.isEmpty();
  }
}
