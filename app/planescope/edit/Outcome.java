package planescope.edit;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import planescope.edit.merge.Merge;
import planescope.model.Problem;
import planescope.model.Resource;
import planescope.plane.Write;

/** How a step of the write path ended. Whatever it is, the user's text is left alone. */
public sealed interface Outcome
    permits Review,
        Outcome.Saved,
        Outcome.Unchanged,
        Outcome.Refused,
        Outcome.Conflicted,
        Outcome.Contested,
        Outcome.Gone,
        Outcome.Uncertain {
  /** The server took the write. */
  record Saved(Write write, Resource object, List<String> warnings) implements Outcome {}

  /** There was nothing to write. */
  record Unchanged(String why) implements Outcome {}

  /** A check, a guard or the server said no, and nothing was written. */
  record Refused(String message, List<Problem> problems) implements Outcome {}

  /** Someone else changed the same fields. */
  record Conflicted(Edit.Update edit, List<Merge.Conflict> conflicts) implements Outcome {
    /** The same edit, with these conflicts decided. One that changes again is asked again. */
    public Edit deciding(Map<Merge.Conflict, Merge.Side> sides) {
      var all = new HashMap<>(edit.decided());
      all.putAll(sides);
      return new Edit.Update(edit.type(), edit.base(), edit.edited(), all);
    }
  }

  /** An apply would change fields that others manage. Each problem names one, and its manager. */
  record Contested(List<Problem> fields) implements Outcome {}

  /** The object was deleted, and perhaps made again under the same name. */
  record Gone(boolean recreated) implements Outcome {}

  /**
   * No clear answer came, and reading the object again did not show the write. It is not resent.
   */
  record Uncertain(String message) implements Outcome {}
}
