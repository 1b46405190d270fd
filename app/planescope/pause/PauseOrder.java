package planescope.pause;

import java.util.List;
import planescope.plane.ObjectRef;

/**
 * What the user asks to pause or resume.
 *
 * @param how a mechanism's name; empty for the usual way to pause, or every way to resume
 * @param withComposed also all that each composite composed
 */
public record PauseOrder(List<ObjectRef> targets, boolean pause, String how, boolean withComposed) {

  public PauseOrder withComposed(boolean wanted) {
    return new PauseOrder(targets, pause, how, wanted);
  }
}
