package planescope.overview;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import planescope.changes.RecentChange;
import planescope.health.Readiness;
import planescope.health.Relative;
import planescope.model.Health;
import planescope.model.Kind;
import planescope.plane.PlaneException;
import planescope.plane.PlanePath;
import planescope.plane.tree.Coverage;
import planescope.support.Words;
import planescope.table.RowMarker;

/** Gathers the judged objects of one plane into its summary. */
final class Digest {
  private final PlanePath plane;
  private final String uid;
  private final Map<Relative, Tracked> objects = new HashMap<>();
  private final Map<Relative, Readiness> problems = new HashMap<>();
  private final Map<String, Tally> tallies = new HashMap<>();
  private final List<PlaneSummary.Inner> inner = new ArrayList<>();
  private final Map<PlanePath, String> innerUids = new HashMap<>();
  private final List<Coverage.Unread> unread = new ArrayList<>();

  /** By the sentence about their window, so that a window is one entry. */
  private final Map<String, List<Tracked>> overdue = new HashMap<>();

  private boolean dependsOnTime;
  private Instant nextDeadline = Instant.MAX;
  private PlaneSummary.Progress progress = PlaneSummary.Progress.WATCHED;

  /** {@code uid} is of the object that stands for the plane; it may be empty. */
  Digest(PlanePath plane, String uid) {
    this.plane = plane;
    this.uid = uid;
  }

  void add(Tracked tracked, Optional<Readiness> readiness, Optional<RowMarker.Mark> mark) {
    var pause = mark.map(RowMarker.Mark::badge);
    var stuck =
        mark.filter(own -> own.badge().level() == Health.Level.ERROR)
            .map(own -> new Readiness(own.badge(), own.why()));
    var problem = readiness.filter(Readiness::isProblem).or(() -> stuck);
    mark.filter(own -> own.badge().level() == Health.Level.WARNING)
        .ifPresent(own -> overdue.computeIfAbsent(own.why(), _ -> new ArrayList<>()).add(tracked));
    mark.flatMap(RowMarker.Mark::until)
        .filter(nextDeadline::isAfter)
        .ifPresent(time -> nextDeadline = time);
    var health =
        problem.map(Readiness::health).or(() -> pause).or(() -> readiness.map(Readiness::health));
    var tally = Tally.of(health.map(Health::level).orElse(Health.Level.NEUTRAL));
    var identity = tracked.identity();
    objects.put(identity, tracked);
    problem.ifPresent(found -> problems.put(identity, found));
    tracked.views().forEach(view -> tallies.merge(view, tally, Tally::plus));
    pause
        .filter(badge -> badge.level() != Health.Level.NEUTRAL)
        .ifPresent(
            badge -> tallies.merge(MonitorSetup.PAUSED_VIEW, Tally.of(badge.level()), Tally::plus));
    dependsOnTime |= health.filter(state -> state.level() == Health.Level.BUSY).isPresent();
    tracked
        .inner()
        .ifPresent(
            below -> {
              inner.add(new PlaneSummary.Inner(below, tracked.kind().id(), tracked.name(), health));
              innerUids.put(below, tracked.uid());
            });
  }

  void note(Kind kind, KindFeed.Status status) {
    progress = Collections.max(List.of(progress, status.progress()));
    if (!status.gap().isEmpty()) {
      cannotRead(new Coverage.Unread(plane, kind.id().toString(), status.gap()));
    }
  }

  void cannotRead(Coverage.Unread part) {
    unread.add(part);
  }

  /** Whether something is under way, and will be stuck if it stays so. */
  boolean dependsOnTime() {
    return dependsOnTime;
  }

  /** When the next window ends. */
  Instant nextDeadline() {
    return nextDeadline;
  }

  Map<PlanePath, String> innerUids() {
    return innerUids;
  }

  PlaneSummary summary(boolean isDiscovering, List<RecentChange> changes) {
    // A context can point into a mount, where every longer path gives the same answer.
    if (!uid.isEmpty() && innerUids.containsValue(uid)) {
      return PlaneSummary.unreachable(
          plane,
          new PlaneException(
              PlaneException.Reason.UNSUPPORTED, "kcp can't reach workspaces inside a mount."));
    }
    inner.sort(Comparator.comparing(each -> each.name().toString()));
    unread.sort(Coverage.Unread.ORDER);
    return new PlaneSummary(
        plane,
        isDiscovering ? PlaneSummary.Progress.READING : progress,
        attention(),
        Map.copyOf(tallies),
        List.copyOf(inner),
        changes,
        List.copyOf(unread),
        Optional.empty());
  }

  private List<Attention> attention() {
    var entries = new ArrayList<>(Causes.of(plane, objects, problems));
    overdue.forEach(
        (why, members) -> {
          var first =
              Collections.min(
                  members, Comparator.comparing(member -> member.identity().toString()));
          var more =
              members.size() == 1
                  ? ""
                  : " It also holds " + Words.count(members.size() - 1L, "other object") + " here.";
          entries.add(
              new Attention(
                  plane,
                  first.kind(),
                  first.name(),
                  Readiness.warning("Pause overdue", why + more),
                  0,
                  List.of()));
        });
    entries.sort(Attention.WORST_FIRST);
    return entries;
  }
}
