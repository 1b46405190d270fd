package planescope.views.draft;

import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import planescope.edit.DraftText;
import planescope.edit.ObjectText;
import planescope.edit.SecretMask;
import planescope.edit.ServerOwned;
import planescope.edit.TextEdit;
import planescope.model.Resource;
import planescope.schema.KindSchema;
import planescope.schema.Skeleton;
import planescope.views.common.Latest;
import planescope.views.editor.TextBuffer;
import planescope.yaml.YamlWriter;

/**
 * One object's text, and the server's copies around it. The text follows the server only while the
 * user has not touched it; after that, only a save or a discard replaces it.
 */
final class DraftViewModel {
  /** What has happened on the server since the user began to type. */
  enum Drift {
    NONE,
    CHANGED,
    GONE,
    /** Deleted, and another object now has the name. */
    REPLACED
  }

  private record Rendered(String text, List<TextEdit> edits) {}

  private final TextBuffer buffer;
  private final Latest rendering = new Latest();

  private final ReadOnlyBooleanWrapper edited = new ReadOnlyBooleanWrapper();
  private final ReadOnlyBooleanWrapper revealed = new ReadOnlyBooleanWrapper();
  private final ReadOnlyObjectWrapper<Drift> drift = new ReadOnlyObjectWrapper<>(Drift.NONE);

  private Subject subject;
  private Optional<Resource> latest = Optional.empty();
  private String baseText = "";
  private Optional<KindSchema> schema = Optional.empty();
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

  /** A new object that is still untouched starts again from the schema's skeleton. */
  void onSchema(KindSchema known) {
    if (subject instanceof Subject.New fresh
        && schema.isEmpty()
        && known.type().kind().equals(fresh.type().kind())) {
      schema = Optional.of(known);
      if (!edited.get()) {
        reload();
      }
    }
  }

  /** Makes the text a draft of the object that now has the name. */
  void adoptReplacement() {
    latest.ifPresent(
        replacement -> {
          subject = new Subject.Existing(subject.type(), replacement);
          drift.set(Drift.NONE);
        });
  }

  boolean hasSecrets() {
    return subject instanceof Subject.Existing existing && SecretMask.covers(existing.base());
  }

  private void onTextChange() {
    revision++;

    if (!replacingText) {
      boolean wasEdited = edited.get();
      edited.set(!buffer.holds(baseText));
      if (wasEdited && !edited.get()) {
        // Later, when the undo that brought the text back has been recorded.
        Platform.runLater(() -> onServerCopy(latest));
      }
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
      drift.set(copy.isEmpty() ? Drift.GONE : Drift.REPLACED);
    } else {
      // Text that looks untouched must not pass for current, even if only the status has moved on.
      boolean behind =
          edited.get()
              ? ServerOwned.differInSubstance(base, copy.get())
              : !base.resourceVersion().equals(copy.get().resourceVersion());
      drift.set(behind ? Drift.CHANGED : Drift.NONE);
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
    var known = schema;
    rendering.run(
        () -> {
          var text =
              next instanceof Subject.New(var type, var namespace)
                  ? YamlWriter.write(Skeleton.of(type, known, namespace))
                  : ObjectText.of(((Subject.Existing) next).base(), reveal);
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

  private void replaceText(Rendered rendered) {
    baseText = rendered.text();
    replacingText = true;
    buffer.apply(rendered.edits());
    replacingText = false;
    edited.set(!buffer.holds(baseText));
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
                              ObjectText.of(existing.base(), reveal),
                              SecretMask.toggle(document, existing.base(), reveal))),
          rendered ->
              rendered
                  .filter(_ -> asked == revision)
                  .ifPresentOrElse(
                      toggled -> {
                        revealed.set(reveal);
                        replaceText(toggled);
                        if (!reveal) {
                          // Or undo would show the values again.
                          buffer.forgetHistory();
                        }
                      },
                      onUnreadable));
    }
  }

  void close() {
    rendering.cancel();
  }
}
