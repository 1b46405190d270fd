package planescope.pause;

import java.util.List;
import planescope.edit.Edit;
import planescope.edit.Review;
import planescope.edit.WritePath;

/**
 * The patches that an order needs, each checked and dry-run, and the objects that it leaves alone.
 *
 * @param hasComposites whether {@link PauseOrder#withComposed} makes a difference
 */
public record PausePlan(
    PauseOrder order,
    List<Step> steps,
    List<Skip> skips,
    List<String> consequences,
    boolean hasComposites) {
  /** One patch. */
  public record Step(Pause pause, Edit.Patch edit, Review review) {}

  /** {@code isFailure} is false where there is simply nothing to do. */
  public record Skip(String object, String why, boolean isFailure) {}

  /** Blocks. Writes nothing. */
  public static PausePlan of(Pauses pauses, WritePath writes, PauseOrder order) {
    return new PausePlanner(pauses, writes, order).plan();
  }
}
