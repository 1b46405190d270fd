package planescope.files;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import planescope.async.Delay;
import planescope.async.LatestTask;
import planescope.edit.draft.TextBuffer;
import planescope.plane.PlaneException;
import planescope.support.Tasks;
import planescope.validation.PassedRules;

/** Checks a file's text whenever typing pauses. Use it from its owner's thread. */
public final class FileChecker {
  private static final Duration PAUSE = Duration.ofMillis(150);

  private final TextBuffer buffer;
  private final Consumer<FileChecks.Result> listener;
  private final Consumer<PlaneException> onFailure;
  private final LatestTask checking;
  private final LatestTask lookingUp;
  private final Delay soon;
  private final PassedRules passed = new PassedRules();
  private Optional<FileChecks> checks = Optional.empty();
  private FileRole role = FileRole.MANIFEST;

  public FileChecker(
      Tasks tasks,
      TextBuffer buffer,
      Consumer<FileChecks.Result> listener,
      Consumer<PlaneException> onFailure) {
    this.buffer = buffer;
    this.listener = listener;
    this.onFailure = onFailure;
    this.checking = new LatestTask(tasks);
    this.lookingUp = new LatestTask(tasks);
    this.soon = new Delay(tasks, PAUSE, this::check);
    buffer.onChange(
        () -> {
          checking.cancel();
          soon.restart();
        });
  }

  public void use(FileChecks next, FileRole nextRole) {
    checks = Optional.of(next);
    role = nextRole;
    check();
  }

  private void check() {
    soon.cancel();
    var text = buffer.snapshot();
    var asked = role;
    checks.ifPresent(
        own ->
            checking.run(
                () -> passed.during(() -> own.check(text.get(), asked)),
                result -> {
                  listener.accept(result);
                  // Apart from the check, so that a slow server holds up no mark.
                  lookingUp.run(
                      () -> own.lookUp(result),
                      hasNews -> {
                        if (hasNews) {
                          check();
                        }
                      });
                },
                onFailure));
  }

  public void close() {
    soon.cancel();
    checking.cancel();
    lookingUp.cancel();
  }
}
