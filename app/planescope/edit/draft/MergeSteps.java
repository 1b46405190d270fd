package planescope.edit.draft;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/**
 * The merges that undo can reach. Undoing one takes the other side's change out of the text, so the
 * draft must go back to its earlier base too, or a save would revert that change.
 */
final class MergeSteps {
  /** A draft's text, and what it was a draft of. */
  record State(String text, DraftTarget target, String baseText) {}

  private record Step(State before, State after) {}

  private final Deque<Step> done = new ArrayDeque<>();
  private final Deque<Step> undone = new ArrayDeque<>();

  /** The text, if a merge, an undo or a redo left it, or if it is as the last merge left it. */
  private Optional<String> atStep = Optional.empty();

  void add(State before, State after) {
    done.push(new Step(before, after));
    undone.clear();
    atStep = Optional.of(after.text());
  }

  /** Call it at every change of the text. Gives the state to return to, if a merge was crossed. */
  Optional<State> onChange(TextBuffer buffer) {
    var left = atStep;
    atStep = Optional.empty();
    if (!buffer.isUndoingOrRedoing()) {
      undone.clear();
      // Typing that is taken back at once leaves no step, so the next undo is the merge's.
      atStep =
          Optional.ofNullable(done.peek()).map(step -> step.after().text()).filter(buffer::holds);
      return Optional.empty();
    }
    // Both ends must match, since the user may have typed their way to either text.
    Optional<State> crossed = Optional.empty();
    if (!done.isEmpty()
        && left.equals(Optional.of(done.getFirst().after().text()))
        && buffer.holds(done.getFirst().before().text())) {
      undone.push(done.pop());
      crossed = Optional.of(undone.getFirst().before());
    } else if (!undone.isEmpty()
        && left.equals(Optional.of(undone.getFirst().before().text()))
        && buffer.holds(undone.getFirst().after().text())) {
      done.push(undone.pop());
      crossed = Optional.of(done.getFirst().after());
    }
    atStep = done.isEmpty() && undone.isEmpty() ? Optional.empty() : Optional.of(buffer.text());
    return crossed;
  }

  void clear() {
    done.clear();
    undone.clear();
  }
}
