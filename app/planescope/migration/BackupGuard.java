package planescope.migration;

import java.util.List;
import planescope.edit.Proposal;
import planescope.edit.Review;
import planescope.edit.WriteCheck;
import planescope.impact.Impact;
import planescope.model.Problem;
import planescope.plane.PlaneException;

/**
 * Saves a kind's objects before a CRD is written that can cost them a value. From then on, anyone's
 * write may drop that value, and only the backup has it.
 */
public record BackupGuard(Backups backups) implements WriteCheck {
  @Override
  public List<Problem> check(Proposal proposal) {
    return List.of();
  }

  @Override
  public void prepare(Review review) {
    for (var forecast : review.forecasts()) {
      if (forecast instanceof Impact impact && impact.callsForBackup()) {
        try {
          backups.take(
              review.plane(),
              impact.changes().getFirst().live(),
              Backup.Reason.CRD_CHANGE,
              _ -> {});
        } catch (PlaneException e) {
          throw new PlaneException(e.reason(), "The CRD was not written. " + e.getMessage());
        }
      }
    }
  }
}
