package planescope.overview;

import java.util.List;
import java.util.Optional;
import planescope.health.Assessment;
import planescope.health.Relative;
import planescope.model.Kind;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.plane.PlanePath;
import planescope.table.RowMarker;

/**
 * What the overview keeps of one object.
 *
 * @param views the ids of those that count it
 * @param object kept only where its pause must be read again
 * @param inner the plane that it stands for
 */
record Tracked(
    Kind kind,
    ObjectName name,
    String uid,
    Assessment assessment,
    Optional<Relative> owner,
    boolean hasEnded,
    boolean isTerminating,
    List<String> views,
    Optional<RowMarker.Mark> pause,
    Optional<Resource> object,
    Optional<PlanePath> inner) {
  Relative identity() {
    return new Relative(kind.id().group(), kind.name(), name);
  }
}
