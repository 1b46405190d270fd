package planescope.views.draft;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import planescope.edit.DraftText;
import planescope.edit.EditRules;
import planescope.edit.Marker;
import planescope.edit.ObjectText;
import planescope.edit.SecretMask;
import planescope.edit.ServerOwned;
import planescope.edit.TextEdit;
import planescope.model.Problem;
import planescope.model.Resource;
import planescope.views.common.Delay;
import planescope.views.common.Latest;
import planescope.views.editor.TextBuffer;

/**
 * One object's text, and the server's copies around it. The text follows the server only while the
 * user has not touched it; after that, only a save or a discard replaces it.
 */
final class DraftViewModel {
  /** What has happened on the server since the user began to type. */
  enum Drift {
    NONE,
    CHANGED,
    GONE
  }

  /** The text as last checked, with its problems. */
  record Checked(DraftText text, List<Marker> markers) {}

  private record Rendered(String text, List<TextEdit> edits) {}

  private final TextBuffer buffer;
  private final Latest rendering = new Latest();
  private final Latest checking = new Latest();
  private final Delay checkSoon = new Delay(Duration.ofMillis(200), this::check);

  private final ReadOnlyBooleanWrapper edited = new ReadOnlyBooleanWrapper();
  private final ReadOnlyBooleanWrapper revealed = new ReadOnlyBooleanWrapper();
  private final ReadOnlyObjectWrapper<Drift> drift = new ReadOnlyObjectWrapper<>(Drift.NONE);
  private final ReadOnlyObjectWrapper<Checked> checked =
      new ReadOnlyObjectWrapper<>(
          new Checked(new DraftText("", Optional.empty(), List.of()), List.of()));

  private Subject subject;
  private Optional<Resource> latest = Optional.empty();
  private String baseText = "";
  private List<Problem> serverProblems = List.of();
  private long revision;
  private boolean replacingText;

  DraftViewModel(TextBuffer buffer, Subject subject) {
    this.buffer = buffer;
    this.subject = subject;
    buffer.onChange(this::onTextChange);
    if (subject instanceof Subject.Existing existing) {
      latest = Optional.of(existing.base());
    }
    reload();
  }

  Subject subject() {
    return subject;
  }

  ReadOnlyBooleanProperty editedProperty() {
    return edited.getReadOnlyProperty();
  }

  ReadOnlyBooleanProperty revealedProperty() {
    return revealed.getReadOnlyProperty();
  }

  ReadOnlyObjectProperty<Drift> driftProperty() {
    return drift.getReadOnlyProperty();
  }

  ReadOnlyObjectProperty<Checked> checkedProperty() {
    return checked.getReadOnlyProperty();
  }

  boolean hasSecrets() {
    return subject instanceof Subject.Existing existing && SecretMask.covers(existing.base());
  }

  private void onTextChange() {
    revision++;
    serverProblems = List.of();
    checking.cancel();
    checkSoon.restart();
    if (!replacingText) {
      edited.set(!buffer.holds(baseText));
    }
  }

  /** Takes the server's newest copy; empty if the object was deleted. */
  void onServerCopy(Optional<Resource> copy) {
    latest = copy;
    if (!(subject instanceof Subject.Existing(var _, var base))) {
      return;
    }
    // An edit that was undone can still be redone, so it counts as the user's text too.
    if (copy.isPresent() && !edited.get() && !buffer.canRedo()) {
      reload();
    } else if (copy.isEmpty() || !copy.get().uid().equals(base.uid())) {
      drift.set(Drift.GONE);
    } else {
      drift.set(ServerOwned.differInSubstance(base, copy.get()) ? Drift.CHANGED : Drift.NONE);
    }
  }

  void onSaved(Resource saved) {
    latest = Optional.of(saved);
    reload();
  }

  /** Replaces the text with the server's newest copy, unless the user types first. */
  void reload() {
    var next =
        subject instanceof Subject.Existing(var type, var base)
            ? new Subject.Existing(type, latest.orElse(base))
            : subject;
    var current = buffer.snapshot();
    boolean reveal = revealed.get();
    long asked = revision;
    var loaded = latest;
    rendering.run(
        () -> {
          var text = render(next, reveal);
          return new Rendered(text, TextEdit.between(current.get(), text));
        },
        rendered -> {
          if (asked == revision) {
            subject = next;
            replaceText(rendered);
            // Undoing past this point would bring back old values as if the user had typed them.
            buffer.forgetHistory();
            drift.set(
                next instanceof Subject.Existing && latest.isEmpty() ? Drift.GONE : Drift.NONE);
            if (!latest.equals(loaded)) {
              onServerCopy(latest);
            }
          }
        });
  }

  private static String render(Subject subject, boolean reveal) {
    return switch (subject) {
      case Subject.Existing existing -> ObjectText.of(existing.base(), reveal);
      case Subject.New(var type, var namespace) -> ObjectText.blank(type, namespace);
    };
  }

  private void replaceText(Rendered rendered) {
    baseText = rendered.text();
    replacingText = true;
    buffer.apply(rendered.edits());
    replacingText = false;
    edited.set(!buffer.holds(baseText));
    check();
  }

  /**
   * Shows or hides a Secret's values in place. {@code onUnreadable} runs if the text won't parse.
   */
  void reveal(boolean reveal, Runnable onUnreadable) {
    if (!edited.get()) {
      revealed.set(reveal);
      reload();
    } else if (subject instanceof Subject.Existing existing) {
      var current = buffer.snapshot();
      long asked = revision;
      rendering.run(
          () ->
              DraftText.read(current.get())
                  .document()
                  .map(
                      document ->
                          new Rendered(
                              render(existing, reveal),
                              SecretMask.toggle(document, existing.base(), reveal))),
          rendered ->
              rendered
                  .filter(_ -> asked == revision)
                  .ifPresentOrElse(
                      toggled -> {
                        revealed.set(reveal);
                        replaceText(toggled);
                      },
                      onUnreadable));
    }
  }

  /** Marks the fields that the server refused, until the text changes. */
  void showServerProblems(List<Problem> problems) {
    serverProblems = problems;
    check();
  }

  private void check() {
    checkSoon.cancel();
    var current = buffer.snapshot();
    var about = subject;
    var refused = serverProblems;
    boolean untouched = !edited.get();
    checking.run(
        () -> {
          var text = DraftText.read(current.get());
          var problems = new ArrayList<>(refused);
          if (!untouched) {
            text.object()
                .ifPresent(typed -> problems.addAll(EditRules.check(about.edit(typed, List.of()))));
          }
          return new Checked(text, text.mark(problems));
        },
        checked::set);
  }

  void close() {
    rendering.cancel();
    checking.cancel();
    checkSoon.cancel();
  }
}
