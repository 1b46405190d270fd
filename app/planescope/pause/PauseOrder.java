package planescope.pause;

import java.util.List;
import planescope.model.Kind;
import planescope.model.ObjectName;
import planescope.plane.Catalog;

/**
 * What the user asks to pause or resume.
 *
 * @param how a mechanism's name; empty for the usual way to pause, or every way to resume
 * @param withComposed also all that each composite composed
 */
public record PauseOrder(List<Target> targets, boolean pause, String how, boolean withComposed) {
  /** An object by name. It is read afresh. */
  public record Target(Catalog catalog, Kind kind, ObjectName name) {}

  public PauseOrder withComposed(boolean wanted) {
    return new PauseOrder(targets, pause, how, wanted);
  }
}
