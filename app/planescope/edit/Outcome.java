package planescope.edit;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import planescope.edit.merge.Merge;
import planescope.model.HiddenValue;
import planescope.model.Problem;
import planescope.model.Remedy;
import planescope.model.Resource;
import planescope.plane.Write;
import planescope.support.Words;

/** How a step of the write path ended. Whatever it is, the user's text is left alone. */
public sealed interface Outcome
    permits Review,
        Outcome.Saved,
        Outcome.Unchanged,
        Outcome.Refused,
        Outcome.Conflicted,
        Outcome.Contested,
        Outcome.DropsHidden,
        Outcome.Gone,
        Outcome.Uncertain {
  /** The server took the write. */
  record Saved(Write write, Resource object, List<String> warnings) implements Outcome {}

  /** There was nothing to write. */
  record Unchanged(String why) implements Outcome {}

  /** A check, a guard or the server said no, and nothing was written. */
  record Refused(String message, List<Problem> problems) implements Outcome {
    /** The version that a guard offers instead. */
    public Optional<String> safeVersion() {
      return problems.stream()
          .flatMap(
              problem ->
                  problem.remedy() instanceof Remedy.UseVersion(var version)
                      ? Stream.of(version)
                      : Stream.empty())
          .findFirst();
    }
  }

  /** Someone else changed the same fields, and made the object {@code stored}. */
  record Conflicted(Edit.Update edit, List<Merge.Conflict> conflicts, Resource stored)
      implements Outcome {
    /** The same edit, with these conflicts decided. One that changes again is asked again. */
    public Edit deciding(Map<Merge.Conflict, Merge.Side> sides) {
      var all = new HashMap<>(edit.decided());
      all.putAll(sides);
      return new Edit.Update(edit.type(), edit.base(), edit.edited(), all);
    }
  }

  /** An apply would change fields that others manage. Each problem names one, and its manager. */
  record Contested(List<Problem> fields, Edit edit) implements Outcome {}

  /**
   * The write would drop values that are stored, but that its version does not show.
   *
   * @param carrying the same change, with each value in its new field. Those that have none are
   *     given up.
   * @param dropping the same change, with all of them given up
   */
  record DropsHidden(List<HiddenValue> values, Edit carrying, Edit dropping) implements Outcome {
    public boolean canCarry() {
      return values.stream().anyMatch(value -> value.destination().isPresent());
    }
  }

  /** The object was deleted, and perhaps made again under the same name. */
  record Gone(boolean recreated) implements Outcome {}

  /**
   * No clear answer came, and reading the object again did not show the write. It is not resent.
   */
  record Uncertain(String message, Optional<LostReplyCheck> check) implements Outcome {
    public Uncertain(String message) {
      this(message, Optional.empty());
    }
  }

  /** For a write with no editor to mark its problems in. */
  default String describeWithProblems() {
    var summary = describe();
    return this instanceof Refused(var _, var problems)
        ? Stream.concat(
                Stream.of(summary),
                problems.stream()
                    .filter(Problem::isError)
                    .map(Problem::message)
                    .filter(message -> !summary.contains(message)))
            .collect(joining(" "))
        : summary;
  }

  /** What to tell the user about an outcome that wrote nothing, or may not have. */
  default String describe() {
    return switch (this) {
      case Unchanged(var why) -> why;
      case Refused(var message, var _) -> message;
      case Gone(boolean recreated) ->
          recreated
              ? "The object was deleted, and a new object now has the same name."
              : "The object no longer exists.";
      case Uncertain(var message, var _) -> message;
      case DropsHidden(var values, var _, var _) ->
          "The write would drop "
              + Words.all(values.stream().map(HiddenValue::name).toList())
              + ", which the storage version hides.";
      case Contested(var fields, var _) ->
          "Other managers have set "
              + Words.count(fields.size(), "field")
              + " that this write would change.";
      case Conflicted(var _, var conflicts, var _) ->
          "Someone else has changed "
              + Words.count(conflicts.size(), "field")
              + " that this write would change too.";
      case Review _, Saved _ -> "";
    };
  }
}
