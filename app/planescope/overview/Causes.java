package planescope.overview;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import planescope.health.Readiness;
import planescope.health.Relative;
import planescope.model.Health;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.plane.PlanePath;

/** Reduces the failing objects of one plane to one entry for each cause. */
final class Causes {
  /** Owners and causes can form a ring. */
  private static final int MAX_STEPS = 12;

  private final PlanePath plane;
  private final Function<Relative, Optional<Tracked>> lookup;
  private final Map<Relative, Readiness> problems;

  private Causes(
      PlanePath plane,
      Function<Relative, Optional<Tracked>> lookup,
      Map<Relative, Readiness> problems) {
    this.plane = plane;
    this.lookup = lookup;
    this.problems = problems;
  }

  /** {@code problems} are by the identity of a tracked object. */
  static List<Attention> of(
      PlanePath plane, Map<Relative, Tracked> objects, Map<Relative, Readiness> problems) {
    return new Causes(
            plane,
            relative ->
                Optional.ofNullable(objects.get(relative))
                    .or(() -> Optional.ofNullable(objects.get(relative.withoutNamespace()))),
            problems)
        .group();
  }

  private List<Attention> group() {
    var byRoot = new HashMap<Relative, List<Tracked>>();
    for (var identity : problems.keySet()) {
      var failing = tracked(identity);
      byRoot.computeIfAbsent(rootOf(failing).identity(), _ -> new ArrayList<>()).add(failing);
    }
    var siblings = new HashMap<Object, List<Attention>>();
    byRoot.forEach(
        (identity, members) -> {
          var root = tracked(identity);
          // What has ended stays as a record. It matters only while its owner is failing too.
          if (!root.hasEnded() || root.owner().isEmpty()) {
            var entry = entry(root, members);
            var key =
                root.owner().isEmpty()
                    ? identity
                    : List.of(topOwner(root), root.kind().id(), entry.readiness().health());
            siblings.computeIfAbsent(key, _ -> new ArrayList<>()).add(entry);
          }
        });
    var entries = new ArrayList<Attention>();
    for (var alike : siblings.values()) {
      var first = Collections.min(alike, Attention.WORST_FIRST);
      entries.add(
          new Attention(
              plane,
              first.kind(),
              first.name(),
              first.readiness(),
              alike.size() - 1,
              alike.stream().flatMap(each -> each.affected().stream()).sorted().toList()));
    }
    entries.sort(Attention.WORST_FIRST);
    return entries;
  }

  private Tracked tracked(Relative identity) {
    return lookup.apply(identity).orElseThrow();
  }

  private Readiness faultOf(Tracked failing) {
    return Objects.requireNonNull(problems.get(failing.identity()));
  }

  private boolean isFailing(Tracked object) {
    return problems.containsKey(object.identity());
  }

  /** The nearest first. */
  private List<Tracked> ownersOf(Tracked object) {
    var owners = new ArrayList<Tracked>();
    for (var at = object.owner().flatMap(lookup);
        at.isPresent() && owners.size() < MAX_STEPS;
        at = at.get().owner().flatMap(lookup)) {
      owners.add(at.get());
    }
    return owners;
  }

  private Relative topOwner(Tracked object) {
    var owners = ownersOf(object);
    return owners.isEmpty() ? object.owner().orElseThrow() : owners.getLast().identity();
  }

  private Tracked rootOf(Tracked failing) {
    var root = failing;
    for (int steps = 0; steps < MAX_STEPS; steps++) {
      var next = explanationOf(root);
      if (next.isEmpty()) {
        return root;
      }
      root = next.get();
    }
    return failing;
  }

  private Optional<Tracked> explanationOf(Tracked failing) {
    var candidates = new ArrayList<Tracked>();
    faultOf(failing)
        .cause()
        .flatMap(lookup)
        .ifPresent(
            cause -> {
              candidates.add(cause);
              candidates.addAll(ownersOf(cause));
            });
    // A Node owns its static Pods, but does not fail with them.
    ownersOf(failing).stream()
        .filter(owner -> !owner.kind().id().equals(KindId.NODES))
        .forEach(candidates::add);
    lookup
        .apply(new Relative("", "Namespace", new ObjectName("", failing.name().namespace())))
        .filter(Tracked::isTerminating)
        .ifPresent(candidates::add);
    return candidates.stream().filter(this::isFailing).findFirst();
  }

  private Attention entry(Tracked root, List<Tracked> members) {
    var affected =
        members.stream()
            .filter(
                each ->
                    !each.equals(root)
                        && faultOf(each).cause().isPresent()
                        && ownersOf(each).stream().noneMatch(this::isFailing))
            .map(each -> each.kind().name() + " " + each.name().name())
            .toList();
    var own = faultOf(root);
    // A cause is as bad as the worst that it breaks.
    var level =
        members.stream()
            .map(each -> faultOf(each).health().level())
            .max(Comparator.naturalOrder())
            .orElse(own.health().level());
    var entry =
        new Attention(
            plane,
            root.kind(),
            root.name(),
            new Readiness(new Health(level, own.health().word()), own.why()).startedAt(own.since()),
            0,
            affected);
    // A built-in workload names its Pods' fault itself. Another owner says only that it is not
    // ready.
    var deepest =
        members.stream()
            .filter(
                each ->
                    !root.kind().id().builtIn()
                        && !each.hasEnded()
                        && ownersOf(each).contains(root))
            .max(
                Comparator.comparingInt((Tracked each) -> ownersOf(each).size())
                    .thenComparing(each -> each.name().toString(), Comparator.reverseOrder()));
    return deepest
        .map(each -> entry.explainedBy(each.kind().name(), each.name(), faultOf(each)))
        .orElse(entry);
  }
}
