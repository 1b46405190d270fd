package planescope.views.data;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import planescope.async.Lifetime;
import planescope.data.DataEdits;
import planescope.data.DataEntry;
import planescope.edit.Outcome;
import planescope.edit.Review;
import planescope.plane.PlaneObject;
import planescope.secret.Secrets;
import planescope.views.common.Banner;
import planescope.views.common.Command;
import planescope.views.common.Controls;
import planescope.views.common.Fx;
import planescope.views.common.Sheet;
import planescope.views.common.Shortcut;
import planescope.views.common.Tone;
import planescope.views.core.WindowContext;
import planescope.views.draft.DraftSaver;

/** Edits one value as plain text. The text stays in memory until it is saved or discarded. */
final class ValueEditor {
  private final WindowContext window;
  private final PlaneObject subject;
  private final Optional<DataEntry> entry;
  private final String original;
  private final TextField key = Controls.field("data-key", "", "Key");
  private final TextArea text = new TextArea();
  private final Label size = Controls.wrapped("", "muted");
  private final Banner outcome = new Banner();
  private final DraftSaver saver;
  private final Lifetime unsaved = Fx.lifetime();
  private final Lifetime reminder = Fx.lifetime();
  private Optional<Sheet> sheet = Optional.empty();
  private boolean isOver;

  /** Without an entry, it adds a key. {@code onEnd} runs once it holds no text of the user's. */
  ValueEditor(
      WindowContext window, PlaneObject subject, Optional<DataEntry> entry, Runnable onEnd) {
    this.window = window;
    this.subject = subject;
    this.entry = entry;
    this.original = entry.flatMap(DataEntry::editableText).orElse("");
    this.saver =
        new DraftSaver(window.actions(), window.overlay(), subject.catalog(), this::onOutcome);
    text.setId("data-value");
    text.setAccessibleText("Value");
    text.getStyleClass().add("mono");
    text.setWrapText(true);
    text.setPrefRowCount(14);
    text.setMinHeight(80);
    text.setText(original);
    text.editableProperty().bind(saver.activityProperty().isEmpty());
    text.textProperty().subscribe(typed -> size.setText(describe(typed)));
    saver
        .activityProperty()
        .subscribe(
            (_, doing) -> {
              if (doing.isEmpty()) {
                outcome.hide();
              } else {
                outcome.show(Tone.BUSY, doing);
              }
            });
    unsaved.onClose(onEnd);
    unsaved.onClose(
        window
            .sessions()
            .add(() -> Optional.of(change() + " is discarded.").filter(_ -> isEdited())));
  }

  /** A line break at the end can't be seen, and it breaks a password. */
  private String describe(String typed) {
    return (typed.endsWith("\n")
            ? "The value ends with a line break."
            : "The value has no line break at its end.")
        + (entry.filter(DataEntry::usesCrLf).isPresent() ? " Its line breaks stay CR LF." : "")
        + (Secrets.isSecret(subject.object()) ? " It is encoded as base64 for you." : "");
  }

  private String change() {
    return entry.map(own -> "Your change to " + own.key()).orElse("Your new key")
        + " in "
        + subject;
  }

  private boolean isEdited() {
    return !text.getText().equals(original) || !key.getText().isEmpty();
  }

  void open() {
    reminder.close();
    var review = Controls.button("Review…", this::review, Styles.ACCENT);
    review.setId("review-value");
    review.disableProperty().bind(saver.activityProperty().isNotEmpty());
    var title = entry.map(own -> "Edit " + own.key() + " in ").orElse("Add a key to ") + subject;
    var opened = new Sheet(window.overlay(), title, "Close", outcome).wide();
    if (entry.isEmpty()) {
      opened.add(Controls.labelled("Key", key));
    }
    opened.add(Controls.grow(text), size).with(review);
    opened.setOnKeyPressed(
        pressed -> {
          if (Shortcut.REVIEW.keys().match(pressed)) {
            review.fire();
          }
        });
    opened.lifetime().onClose(this::onClosed);
    sheet = Optional.of(opened);
    window.overlay().open(opened, entry.isEmpty() ? key : text, false);
  }

  private void review() {
    outcome.hide();
    var edits = new DataEdits(subject);
    var name = key.getText().strip();
    var typed = text.getText();
    saver.start(
        () -> entry.map(own -> edits.change(own, typed)).orElseGet(() -> edits.add(name, typed)),
        false);
  }

  private void onOutcome(Outcome result) {
    if (result instanceof Outcome.Saved) {
      end();
    } else if (!(result instanceof Review)) {
      outcome.show(
          result instanceof Outcome.Unchanged ? Tone.INFO : Tone.DANGER,
          result instanceof Outcome.Unchanged
              ? "The value is the same as the stored one."
              : "Not saved. " + result.describeWithProblems());
      if (sheet.isEmpty()) {
        open();
      }
    }
  }

  /** Escape closes any sheet, so closing must not lose the text. */
  private void onClosed() {
    sheet = Optional.empty();
    saver.cancel();
    if (isOver || !isEdited()) {
      unsaved.close();
    } else {
      reminder.onClose(
          window
              .overlay()
              .pin(
                  Controls.row(
                      "unsaved-value",
                      Tone.WARNING.icon(),
                      Controls.wrapped(change() + " is not saved."),
                      Controls.button("Discard", this::end, Styles.SMALL),
                      Controls.button("Keep editing", this::open, Styles.SMALL)),
                  Command.of("Keep editing " + subject, this::open)));
    }
  }

  private void end() {
    isOver = true;
    reminder.close();
    unsaved.close();
    sheet.ifPresent(Sheet::close);
  }
}
