package planescope.edit.draft;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import planescope.async.Delay;
import planescope.async.LatestTask;
import planescope.async.Observed;
import planescope.async.ObservedValue;
import planescope.edit.DraftText;
import planescope.edit.ObjectText;
import planescope.edit.ServerOwned;
import planescope.edit.TextEdit;
import planescope.edit.TextMerge;
import planescope.model.Resource;
import planescope.schema.KindSchema;
import planescope.schema.Skeleton;
import planescope.secret.SecretMask;
import planescope.support.Tasks;
import planescope.yaml.Span;
import planescope.yaml.YamlWriter;

/**
 * One object's text, and the server's copies around it. The text follows the server only while the
 * user has not touched it; after that, the server's changes are merged into it.
 */
public final class Draft {
  /** What has happened on the server since the user began to type. */
  public enum Drift {
    NONE,
    /** Changed in ways that are not in the text. */
    CHANGED,
    MERGED,
    /** Merged, but for fields that the user changed too. */
    CONFLICT,
    GONE,
    /** Deleted, and another object now has the name. */
    REPLACED
  }

  /** Text does not move while the user is typing. */
  private static final Duration PAUSE_BEFORE_MERGE = Duration.ofMillis(600);

  private record Merged(String before, String after, String baseText, TextMerge merge) {}

  private record Rendered(String text, List<TextEdit> edits) {}

  private final TextBuffer buffer;
  private final Tasks tasks;
  private final LatestTask rendering;
  private final LatestTask merging;
  private final Delay mergeSoon;
  private final MergeSteps steps = new MergeSteps();
  private final ObservedValue<Boolean> edited = new ObservedValue<>(false);
  private final ObservedValue<Boolean> revealed = new ObservedValue<>(false);
  private final ObservedValue<Boolean> hasSecrets = new ObservedValue<>(false);
  private final ObservedValue<Drift> drift = new ObservedValue<>(Drift.NONE);

  private DraftTarget target;
  private Optional<Resource> latest = Optional.empty();
  private final ObservedValue<String> baseText = new ObservedValue<>("");
  private Optional<KindSchema> schema = Optional.empty();
  private long revision;
  private boolean replacingText;
  private boolean reloading;

  /** The server's copy at the last merge, unless that merge was undone. */
  private Optional<Resource> mergedWith = Optional.empty();

  /** With {@code text}, the draft begins as already edited. */
  public Draft(Tasks tasks, TextBuffer buffer, DraftTarget target, Optional<String> text) {
    this.tasks = tasks;
    this.rendering = new LatestTask(tasks);
    this.merging = new LatestTask(tasks);
    this.mergeSoon = new Delay(tasks, PAUSE_BEFORE_MERGE, this::merge);
    this.buffer = buffer;
    this.target = target;
    buffer.onChange(this::onTextChange);
    if (target instanceof DraftTarget.Existing existing) {
      latest = Optional.of(existing.base());
    }
    text.ifPresentOrElse(
        typed -> {
          replaceText(
              new Rendered(
                  latest.map(base -> ObjectText.of(base, false)).orElse(""),
                  List.of(new TextEdit(new Span(0, 0), typed))));
          buffer.forgetHistory();
        },
        this::reload);
  }

  public DraftTarget target() {
    return target;
  }

  public Observed<Boolean> edited() {
    return edited;
  }

  /** The text as it would be without the user's changes. */
  public Observed<String> baseText() {
    return baseText;
  }

  public Observed<Boolean> revealed() {
    return revealed;
  }

  public Observed<Drift> drift() {
    return drift;
  }

  /** A new object that is still untouched starts again from the schema's skeleton. */
  public void onSchema(KindSchema known) {
    if (schema.isEmpty() && known.type().kind().equals(target.type().kind())) {
      schema = Optional.of(known);
      if (target instanceof DraftTarget.New && !edited.get()) {
        reload();
      }
    }
  }

  /** Makes the text a draft of the object that now has the name. */
  public void adoptReplacement() {
    latest.ifPresent(
        replacement -> {
          target = new DraftTarget.Existing(target.type(), replacement);
          forgetMerges();
          drift.set(Drift.NONE);
        });
  }

  /** Whether there are values to reveal, or to hide again. */
  public Observed<Boolean> hasSecrets() {
    return hasSecrets;
  }

  private void onTextChange() {
    revision++;

    if (!replacingText) {
      steps.onChange(buffer).ifPresent(this::returnTo);
      mergeSoon.restart();
      boolean wasEdited = edited.get();
      edited.set(!buffer.holds(baseText.get()));
      if (wasEdited && !edited.get()) {
        // Later, when the undo that brought the text back has been recorded.
        tasks.deliver(() -> onServerCopy(latest));
      }
    }
  }

  private void returnTo(MergeSteps.State state) {
    target = state.target();
    baseText.set(state.baseText());
    mergedWith = Optional.empty();
    drift.set(Drift.NONE);
    tasks.deliver(() -> onServerCopy(latest));
  }

  private void forgetMerges() {
    steps.clear();
    mergedWith = Optional.empty();
  }

  private boolean isBehind(Resource base, Resource copy) {
    var known = mergedWith.orElse(base);
    // Files have no resourceVersion. Elsewhere it spares the owner's thread a look at every field.
    boolean same =
        !copy.resourceVersion().isEmpty() && copy.resourceVersion().equals(known.resourceVersion());
    return !same && base.uid().equals(copy.uid()) && ServerOwned.differInSubstance(known, copy);
  }

  /** Waits while something can be redone, which a merge would throw away. */
  private void merge() {
    if (!(target instanceof DraftTarget.Existing(var type, var base))
        || !edited.get()
        || reloading
        || buffer.canRedo()
        || latest.filter(copy -> isBehind(base, copy)).isEmpty()) {
      return;
    }
    var theirs = latest.orElseThrow();
    var current = buffer.snapshot();
    var known = schema;
    boolean reveal = revealed.get();
    long asked = revision;
    merging.run(
        () -> {
          var text = current.get();
          return TextMerge.of(text, base, theirs, known, reveal)
              .map(
                  merge ->
                      new Merged(
                          text,
                          TextEdit.applyAll(text, merge.edits()),
                          ObjectText.of(merge.base(), reveal),
                          merge));
        },
        result ->
            result
                .filter(
                    _ -> asked == revision && target.equals(new DraftTarget.Existing(type, base)))
                .ifPresent(merged -> take(merged, theirs)));
  }

  private void take(Merged merged, Resource theirs) {
    mergedWith = Optional.of(theirs);
    // Without an edit there is no step at which undo could bring the old base back, so it stays.
    if (!merged.merge().edits().isEmpty()) {
      var before = new MergeSteps.State(merged.before(), target, baseText.get());
      target = new DraftTarget.Existing(target.type(), merged.merge().base());
      replaceText(new Rendered(merged.baseText(), merged.merge().edits()));
      steps.add(before, new MergeSteps.State(merged.after(), target, baseText.get()));
    }
    drift.set(merged.merge().conflicts().isEmpty() ? Drift.MERGED : Drift.CONFLICT);
    onServerCopy(latest);
  }

  /** Takes the server's newest copy; empty if the object was deleted. */
  public void onServerCopy(Optional<Resource> copy) {
    latest = copy;
    if (!(target instanceof DraftTarget.Existing(var _, var base))) {
      return;
    }
    // An edit that was undone can still be redone, so it counts as the user's text too.
    if (copy.isPresent() && !edited.get() && !buffer.canRedo()) {
      reload();
    } else if (copy.isEmpty() || !copy.get().uid().equals(base.uid())) {
      drift.set(copy.isEmpty() ? Drift.GONE : Drift.REPLACED);
    } else if (edited.get()
        ? isBehind(base, copy.get())
        : !base.resourceVersion().equals(copy.get().resourceVersion())) {
      // Text that looks untouched must not pass for current, even if only the status has moved on.
      drift.set(Drift.CHANGED);
      mergeSoon.start();
    } else if (mergedWith.isEmpty()) {
      drift.set(Drift.NONE);
    }
  }

  public void onSaved(Resource saved) {
    latest = Optional.of(saved);
    reload();
  }

  /** Replaces the text with the server's newest copy, unless the user types first. */
  public void reload() {
    var next =
        target instanceof DraftTarget.Existing(var type, var base)
            ? new DraftTarget.Existing(type, latest.orElse(base))
            : target;
    var current = buffer.snapshot();
    boolean reveal = revealed.get();
    long asked = revision;
    var loaded = latest;
    var known = schema;
    reloading = true;
    merging.cancel();
    rendering.run(
        () -> {
          var text =
              next instanceof DraftTarget.New(var type, var namespace)
                  ? YamlWriter.write(Skeleton.of(type, known, namespace))
                  : ObjectText.of(((DraftTarget.Existing) next).base(), reveal);
          return new Rendered(text, TextEdit.between(current.get(), text));
        },
        rendered -> {
          reloading = false;
          if (asked == revision) {
            target = next;
            forgetMerges();
            replaceText(rendered);
            // Undoing past this point would bring back old values as if the user had typed them.
            buffer.forgetHistory();
            drift.set(
                next instanceof DraftTarget.Existing && latest.isEmpty() ? Drift.GONE : Drift.NONE);
            if (!latest.equals(loaded)) {
              onServerCopy(latest);
            }
          }
        });
  }

  private void replaceText(Rendered rendered) {
    baseText.set(rendered.text());
    hasSecrets.set(revealed.get() || baseText.get().contains(SecretMask.MASK));
    replacingText = true;
    buffer.apply(rendered.edits());
    replacingText = false;
    edited.set(!buffer.holds(baseText.get()));
  }

  /**
   * Shows or hides a Secret's values in place. {@code onUnreadable} runs if the text won't parse.
   */
  public void reveal(boolean reveal, Runnable onUnreadable) {
    if (!edited.get()) {
      revealed.set(reveal);
      reload();
    } else if (target instanceof DraftTarget.Existing existing) {
      var current = buffer.snapshot();
      long asked = revision;
      reloading = false;
      rendering.run(
          () ->
              DraftText.read(current.get())
                  .toggleSecrets(existing.base(), reveal)
                  .map(edits -> new Rendered(ObjectText.of(existing.base(), reveal), edits)),
          rendered ->
              rendered
                  .filter(_ -> asked == revision)
                  .ifPresentOrElse(
                      toggled -> {
                        revealed.set(reveal);
                        replaceText(toggled);
                        if (!reveal) {
                          // Or undo would show the values again.
                          steps.clear();
                          buffer.forgetHistory();
                        }
                      },
                      onUnreadable));
    }
  }

  public void close() {
    merging.cancel();
    mergeSoon.cancel();
    rendering.cancel();
  }
}
