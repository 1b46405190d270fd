package planescope.overview;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import planescope.model.Health;
import planescope.nav.NamedView;
import planescope.plane.PlanePath;
import planescope.plane.tree.PlaneTree;

/** All monitored planes at one moment. */
public final class Survey {
  public static final int MAX_CHANGES = 8;

  private final Map<PlanePath, PlaneSummary> summaries;
  private final Map<PlanePath, List<Attention>> attention = new HashMap<>();
  private final Map<PlanePath, Tally> problems = new HashMap<>();

  private final Map<PlanePath, Health> fromParents = new HashMap<>();

  Survey(Map<PlanePath, PlaneSummary> summaries) {
    this.summaries = summaries;
    summaries.forEach(
        (plane, summary) -> attention.put(plane, new ArrayList<>(summary.attention())));
    summaries.values().forEach(this::explainControlPlanes);
    summaries
        .values()
        .forEach(
            summary ->
                summary
                    .inner()
                    .forEach(
                        inner ->
                            inner
                                .health()
                                .ifPresent(health -> fromParents.put(inner.plane(), health))));
    attention.forEach(
        (plane, entries) -> {
          var own = tallyOf(entries);
          for (int depth = 0; depth <= plane.steps().size() && own.total() > 0; depth++) {
            // Of a plane that is not followed itself, the sum would be only a part.
            if (summaries.containsKey(plane.ancestor(depth))) {
              problems.merge(plane.ancestor(depth), own, Tally::plus);
            }
          }
        });
  }

  static Tally tallyOf(List<Attention> entries) {
    return entries.stream()
        .map(entry -> Tally.of(entry.readiness().health().level()))
        .reduce(Tally.NONE, Tally::plus);
  }

  /** A control plane that is not ready, and the worst fault inside it, are one cause. */
  private void explainControlPlanes(PlaneSummary space) {
    var entries = attentionIn(space.plane());
    for (var inner : space.inner()) {
      var inside =
          inner.plane().is(PlanePath.Role.CONTROL_PLANE)
              ? attentionIn(inner.plane())
              : List.<Attention>of();
      for (int i = 0; i < entries.size() && !inside.isEmpty(); i++) {
        if (entries.get(i).kind().id().equals(inner.kind())
            && entries.get(i).name().equals(inner.name())) {
          var worst = inside.removeFirst();
          entries.set(
              i, entries.get(i).explainedBy(worst.kind().name(), worst.name(), worst.readiness()));
        }
      }
    }
  }

  private List<Attention> attentionIn(PlanePath plane) {
    return attention.getOrDefault(plane, List.of());
  }

  public Set<PlanePath> planes() {
    return summaries.keySet();
  }

  public Optional<PlaneSummary> of(PlanePath plane) {
    return Optional.ofNullable(summaries.get(plane));
  }

  /** Of the object that stands for a plane, such as its Workspace. */
  public Optional<Health> healthOf(PlanePath plane) {
    return Optional.ofNullable(fromParents.get(plane));
  }

  /** The causes in a plane and below it. */
  public Tally problemsFrom(PlanePath top) {
    return problems.getOrDefault(top, Tally.NONE);
  }

  Tally problemsIn(PlanePath plane) {
    return tallyOf(attentionIn(plane));
  }

  /** A plane and those below it, each before its children. */
  List<PlaneSummary> from(PlanePath top) {
    var found = new ArrayList<PlaneSummary>();
    of(top).ifPresent(found::add);
    for (int i = 0; i < found.size(); i++) {
      found.get(i).inner().forEach(inner -> of(inner.plane()).ifPresent(found::add));
    }
    return found;
  }

  List<Attention> attentionFrom(PlanePath top) {
    // Seen from inside, a control plane keeps the fault that its parent has taken over.
    return from(top).stream()
        .flatMap(
            summary ->
                (summary.plane().equals(top) && PlaneTree.isLeaf(top)
                        ? summary.attention()
                        : attentionIn(summary.plane()))
                    .stream())
        .sorted(Attention.WORST_FIRST)
        .toList();
  }

  /** Where a view has something to show, in a plane or below it. */
  public Spread spreadOf(NamedView view, PlanePath top) {
    var tallies = new LinkedHashMap<PlanePath, Tally>();
    from(top)
        .forEach(
            summary ->
                Optional.ofNullable(summary.tallies().get(view.id()))
                    .ifPresent(tally -> tallies.put(summary.plane(), tally)));
    return new Spread(view, top, tallies);
  }
}
