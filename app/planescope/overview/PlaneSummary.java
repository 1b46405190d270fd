package planescope.overview;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import planescope.changes.RecentChange;
import planescope.model.Health;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.plane.PlaneException;
import planescope.plane.PlanePath;
import planescope.plane.tree.Coverage;

/**
 * What is known of one plane itself.
 *
 * @param tallies by the id of a view
 * @param inner the planes directly below it
 */
public record PlaneSummary(
    PlanePath plane,
    Progress progress,
    List<Attention> attention,
    Map<String, Tally> tallies,
    List<Inner> inner,
    List<RecentChange> changes,
    List<Coverage.Unread> unread,
    Optional<PlaneException> failure) {
  /**
   * How far the reading has come, and how the plane is kept current. Of several lists, the last in
   * this order counts.
   */
  public enum Progress {
    WATCHED,
    IN_TURNS,
    STALE,
    READING,
    UNREACHABLE
  }

  /** A plane, and what the object that stands for it says. */
  public record Inner(PlanePath plane, KindId kind, ObjectName name, Optional<Health> health) {}

  static PlaneSummary waiting(PlanePath plane) {
    return new PlaneSummary(
        plane,
        Progress.READING,
        List.of(),
        Map.of(),
        List.of(),
        List.of(),
        List.of(),
        Optional.empty());
  }

  static PlaneSummary unreachable(PlanePath plane, PlaneException cause) {
    return new PlaneSummary(
        plane,
        Progress.UNREACHABLE,
        List.of(),
        Map.of(),
        List.of(),
        List.of(),
        List.of(new Coverage.Unread(plane, "the whole plane", cause.getMessage())),
        Optional.of(cause));
  }
}
