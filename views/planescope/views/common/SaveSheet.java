package planescope.views.common;

import atlantafx.base.theme.Styles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import planescope.async.LatestTask;
import planescope.async.Mailbox;
import planescope.plane.PlaneException;
import planescope.support.AtomicFile;
import planescope.support.Words;

/** Asks where to save a file, and writes it off the FX thread. Closing the sheet cancels. */
public final class SaveSheet {
  /** Writes the file, and gives what to tell the user besides. */
  public interface Saver {
    String save(Path file, Consumer<String> progress) throws IOException;
  }

  private final Overlay overlay;
  private final TextField path = Controls.field("save-path", "Path of the file", "File");
  private final Banner status = new Banner();
  private final LatestTask worker = Fx.latestTask();
  private final Button save = Controls.button("Save", this::save, Styles.ACCENT);
  private final Supplier<Saver> saver;
  private final Sheet sheet;
  private boolean mayReplace;

  /** {@code saver} is asked on the FX thread, so it can read the {@code options}. */
  public SaveSheet(
      Overlay overlay, String title, String fileName, Supplier<Saver> saver, Node... options) {
    this.overlay = overlay;
    this.saver = saver;
    path.setText(
        Path.of(System.getProperty("user.home"), fileName.replaceAll("[^\\w.-]+", "-")).toString());
    path.textProperty().addListener((_, _, _) -> offer(false));
    save.setId("confirm");
    this.sheet =
        new Sheet(overlay, title, "Cancel", options)
            .add(
                Controls.row("save-inputs", Controls.grow(path), Controls.browse(path, true)),
                status)
            .with(save)
            .focusing(path);
    sheet.lifetime().onClose(worker::cancel);
  }

  public static SaveSheet ofText(
      Overlay overlay, String title, String fileName, Supplier<String> text) {
    return new SaveSheet(
        overlay,
        title,
        fileName,
        () ->
            (file, _) -> {
              AtomicFile.write(file, text.get());
              return "";
            });
  }

  public void open() {
    sheet.open();
  }

  private void offer(boolean replacing) {
    mayReplace = replacing;
    save.setText(replacing ? "Replace" : "Save");
    status.hide();
  }

  private void save() {
    var name = path.getText().strip();
    var chosen = saver.get();
    boolean replacing = mayReplace;
    save.setDisable(true);
    status.show(Tone.BUSY, "Saving…");
    Mailbox<String> progress = sheet.lifetime().mailbox(text -> status.show(Tone.BUSY, text));
    worker.run(
        () -> write(name, replacing, chosen, progress),
        remark -> {
          progress.close();
          save.setDisable(false);
          if (remark.isEmpty()) {
            offer(true);
            status.show(Tone.WARNING, "That file exists.");
          } else {
            sheet.close();
            overlay.note(
                remark.get().isEmpty() ? Tone.GOOD : Tone.INFO,
                ("Saved " + name + ". " + remark.get()).strip());
          }
        },
        failure -> {
          progress.close();
          save.setDisable(false);
          status.show(Tone.DANGER, failure.getMessage());
        });
  }

  /** Empty if the file exists and may not be replaced. */
  private static Optional<String> write(
      String name, boolean mayReplace, Saver saver, Consumer<String> progress) {
    try {
      var file = Path.of(name);
      return !mayReplace && Files.isRegularFile(file)
          ? Optional.empty()
          : Optional.of(saver.save(file, progress));
    } catch (IOException e) {
      throw new PlaneException(
          PlaneException.Reason.INVALID, name + " can't be written: " + Words.reason(e) + ".");
    } catch (InvalidPathException _) {
      throw new PlaneException(PlaneException.Reason.INVALID, name + " is not a valid path.");
    }
  }
}
