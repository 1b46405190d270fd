package planescope.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import planescope.edit.TextEdit;
import planescope.edit.draft.TextBuffer;

/** A text with undo, and no window. */
public final class PlainBuffer implements TextBuffer {
  private final Deque<String> earlier = new ArrayDeque<>();
  private final Deque<String> later = new ArrayDeque<>();
  private final List<Runnable> listeners = new ArrayList<>();
  private String text = "";
  private boolean isTravelling;

  public void overtype(String old, String typed) {
    assertThat(text).contains(old);
    apply(TextEdit.between(text, text.replace(old, typed)));
  }

  public void undo() {
    travel(earlier, later);
  }

  public void redo() {
    travel(later, earlier);
  }

  private void travel(Deque<String> from, Deque<String> to) {
    to.push(text);
    text = from.pop();
    isTravelling = true;
    listeners.forEach(Runnable::run);
    isTravelling = false;
  }

  @Override
  public String text() {
    return text;
  }

  @Override
  public boolean holds(String other) {
    return text.equals(other);
  }

  @Override
  public Supplier<String> snapshot() {
    var now = text;
    return () -> now;
  }

  @Override
  public void apply(List<TextEdit> edits) {
    if (!edits.isEmpty()) {
      earlier.push(text);
      later.clear();
      text = TextEdit.applyAll(text, edits);
      listeners.forEach(Runnable::run);
    }
  }

  @Override
  public void forgetHistory() {
    earlier.clear();
    later.clear();
  }

  @Override
  public boolean canRedo() {
    return !later.isEmpty();
  }

  @Override
  public boolean isUndoingOrRedoing() {
    return isTravelling;
  }

  @Override
  public void onChange(Runnable listener) {
    listeners.add(listener);
  }
}
