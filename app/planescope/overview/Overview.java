package planescope.overview;

import java.util.List;
import java.util.Optional;
import planescope.changes.NewestChanges;
import planescope.changes.RecentChange;
import planescope.nav.NamedView;
import planescope.plane.PlaneException;
import planescope.plane.PlanePath;
import planescope.plane.tree.Coverage;

/**
 * What the overview shows of a plane and all below it.
 *
 * @param read how many of the planes have answered or failed
 * @param isWatched whether every list has a watch of its own
 * @param stale how many planes show what they last said, since a list can no longer be followed
 * @param failure why the plane at the top can't be read at all
 */
public record Overview(
    int planes,
    int read,
    boolean isWatched,
    int stale,
    List<Spread> counts,
    PlaneMap map,
    List<Attention> attention,
    List<RecentChange> changes,
    List<Coverage.Unread> unread,
    Optional<PlaneException> failure) {
  public static Overview of(Survey survey, PlanePath top, List<NamedView> tiles) {
    var summaries = survey.from(top);
    var changes = new NewestChanges(Survey.MAX_CHANGES);
    summaries.forEach(summary -> summary.changes().forEach(changes::add));
    return new Overview(
        Math.max(1, summaries.size()),
        (int)
            summaries.stream()
                .filter(summary -> summary.progress() != PlaneSummary.Progress.READING)
                .count(),
        summaries.stream()
            .noneMatch(summary -> summary.progress() == PlaneSummary.Progress.IN_TURNS),
        (int)
            summaries.stream()
                .filter(summary -> summary.progress() == PlaneSummary.Progress.STALE)
                .count(),
        tiles.stream()
            .map(view -> survey.spreadOf(view, top))
            .filter(spread -> !spread.tallies().isEmpty())
            .toList(),
        PlaneMap.of(survey, top),
        survey.attentionFrom(top),
        changes.list(),
        summaries.stream().flatMap(summary -> summary.unread().stream()).toList(),
        survey.of(top).flatMap(PlaneSummary::failure));
  }

  public boolean isReading() {
    return read < planes;
  }
}
