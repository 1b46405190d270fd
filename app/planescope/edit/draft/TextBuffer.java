package planescope.edit.draft;

import java.util.List;
import java.util.function.Supplier;
import planescope.edit.TextEdit;

/** An editor's text, as a view model sees it. Use it from its owner's thread. */
public interface TextBuffer {
  String text();

  /** Whether the text is exactly {@code other}; cheap when the lengths differ. */
  boolean holds(String other);

  /** Takes the text as it is now, to be joined later on any thread. */
  Supplier<String> snapshot();

  /** Applies edits as one step that can be undone. The caret stays with its text. */
  void apply(List<TextEdit> edits);

  /** Makes the text as it is now the oldest that undo can reach. */
  void forgetHistory();

  boolean canRedo();

  /** Whether the change being reported comes from undo or redo. */
  boolean isUndoingOrRedoing();

  void onChange(Runnable listener);
}
