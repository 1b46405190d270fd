package planescope.views.versions;

import atlantafx.base.theme.Styles;
import java.util.List;
import planescope.versions.MappingFile;
import planescope.views.common.Banner;
import planescope.views.common.Command;
import planescope.views.common.Controls;
import planescope.views.common.Fx;
import planescope.views.common.Overlay;
import planescope.views.common.SaveSheet;
import planescope.views.common.Sheet;
import planescope.views.common.Tone;
import planescope.yaml.YamlWriter;

/** Saves a map's moves as a file for --map, and takes corrections from such a file. */
public record MappingFiles(Overlay overlay, CorrectionSheet.Subject subject, Runnable onChange) {
  public List<Command> commands() {
    return List.of(
        Command.of("Save the mapping…", this::save), Command.of("Open a mapping…", this::open));
  }

  private void save() {
    var key = subject.key();
    var kind = subject.versions().kind();
    var file = MappingFile.of(kind, key.from(), key.to(), subject.map().mapping());
    var name = "%s-%s-to-%s.map.yaml".formatted(kind.id().plural(), key.from(), key.to());
    SaveSheet.ofText(overlay, "Save the mapping", name, () -> YamlWriter.write(file.toJson()))
        .open();
  }

  private void open() {
    var path = Controls.field("mapping-path", "Path of the file", "File");
    var status = new Banner();
    var worker = Fx.latestTask();
    var sheet =
        new Sheet(
            overlay,
            "Open a mapping",
            "Cancel",
            Controls.row("save-inputs", Controls.grow(path), Controls.browse(path, false)),
            status);
    Runnable read =
        () -> {
          var key = subject.key();
          var file = path.getText().strip();
          worker.run(
              () -> {
                subject
                    .corrections()
                    .set(
                        key,
                        subject.versions(),
                        MappingFile.read(file, subject.versions().kind(), key.from(), key.to()));
                return true;
              },
              _ -> {
                sheet.close();
                onChange.run();
              },
              failure -> status.show(Tone.DANGER, failure.getMessage()));
        };
    sheet.lifetime().onClose(worker::cancel);
    sheet.with(Controls.button("Open", read, Styles.ACCENT)).focusing(path).open();
  }
}
