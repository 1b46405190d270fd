package planescope.views.audit;

import atlantafx.base.theme.Styles;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.Period;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import planescope.async.LatestTask;
import planescope.audit.AuditInputException;
import planescope.audit.Waiver;
import planescope.audit.WaiverFile;
import planescope.model.ObjectName;
import planescope.panel.Intent;
import planescope.plane.PlaneException;
import planescope.views.common.Banner;
import planescope.views.common.Controls;
import planescope.views.common.Fx;
import planescope.views.common.Sheet;
import planescope.views.common.Tone;
import planescope.views.core.WindowContext;

/** Adds a waiver to the source's waivers file, or chooses that file. No server is written to. */
public final class WaiverSheet {
  private static final Period USUAL_TERM = Period.ofMonths(3);

  private final WindowContext window;
  private final String source;
  private final TextField file = Controls.field("waivers-file", "Path of the file", "Waivers file");
  private final Banner status = new Banner();
  private final LatestTask worker = Fx.latestTask();

  public WaiverSheet(WindowContext window) {
    this.window = window;
    this.source = window.workbench().planes().source().key();
    file.setText(window.workbench().settings().current().visit(source).waivers());
  }

  public void choose(Runnable onChosen) {
    var sheet =
        new Sheet(
            window.overlay(),
            "Choose a waivers file",
            "Cancel",
            Controls.wrapped(
                "Use the file that your pipeline passes to audit --waivers. Leave the path empty to audit without waivers.",
                "muted"),
            fileRow(false),
            status);
    open(
        sheet,
        "Use this file",
        file,
        () ->
            finish(
                sheet,
                onChosen,
                path -> {
                  if (!path.isEmpty()) {
                    var _ = WaiverFile.read(Path.of(path));
                  }
                }));
  }

  public void waive(Intent.Waive asked) {
    var reason = Controls.field("waiver-reason", "Why is this acceptable?", "Reason");
    var owner = Controls.field("waiver-owner", "A person or a team", "Owner");
    var expires = Controls.field("waiver-expires", "YYYY-MM-DD", "Last day");
    var today = LocalDate.now(ZoneOffset.UTC);
    owner.setText(System.getProperty("user.name"));
    expires.setText(today.plus(USUAL_TERM).toString());
    if (file.getText().isEmpty()) {
      file.setText(Path.of(System.getProperty("user.home"), "waivers.yaml").toString());
    }
    var subject =
        asked.name().isEmpty()
            ? asked.kind()
            : asked.kind() + " " + new ObjectName(asked.namespace(), asked.name());
    var sheet =
        new Sheet(
            window.overlay(),
            asked.rule().equals(Waiver.UNREAD)
                ? "Waive a part that can't be read"
                : "Waive " + asked.rule(),
            "Cancel",
            Controls.wrapped(
                "The waiver covers "
                    + subject
                    + " in "
                    + asked.plane()
                    + ". Reports list it under Waived until the end of its last day.",
                "muted"),
            Controls.labelled("Reason", reason),
            Controls.labelled("Owner", owner),
            Controls.labelled("Last day", expires),
            Controls.label("Waivers file", "muted"),
            fileRow(true),
            status);
    Stream.of(owner, expires, file).forEach(sheet::focusing);
    open(
        sheet,
        "Add the waiver",
        reason,
        () -> {
          var last = dateIn(expires.getText());
          if (reason.getText().isBlank() || owner.getText().isBlank() || file.getText().isBlank()) {
            status.show(Tone.WARNING, "A waiver needs a reason, an owner and a file.");
          } else if (last.isEmpty() || last.get().isBefore(today)) {
            status.show(
                Tone.WARNING,
                "Give the last day as a date such as "
                    + today.plus(USUAL_TERM)
                    + ", today or later.");
          } else {
            var waiver =
                new Waiver(
                    asked.rule(),
                    asked.plane(),
                    asked.kind(),
                    asked.namespace(),
                    asked.name(),
                    reason.getText().strip(),
                    owner.getText().strip(),
                    last.get());
            finish(sheet, asked.onSaved(), path -> WaiverFile.add(Path.of(path), waiver));
          }
        });
  }

  private static Optional<LocalDate> dateIn(String text) {
    try {
      return Optional.of(LocalDate.parse(text.strip()));
    } catch (DateTimeParseException _) {
      return Optional.empty();
    }
  }

  private Node fileRow(boolean mayBeNew) {
    return Controls.row("save-inputs", Controls.grow(file), Controls.browse(file, mayBeNew));
  }

  private void open(Sheet sheet, String verb, TextField first, Runnable action) {
    var confirm = Controls.button(verb, action, Styles.ACCENT);
    confirm.setId("confirm");
    sheet.lifetime().onClose(worker::cancel);
    sheet.with(confirm).focusing(first).open();
  }

  private void finish(Sheet sheet, Runnable onDone, Consumer<String> useFile) {
    var typed = file.getText().strip();
    worker.run(
        () -> {
          try {
            useFile.accept(typed);
            return typed.isEmpty() ? "" : Path.of(typed).toAbsolutePath().toString();
          } catch (AuditInputException | InvalidPathException e) {
            throw new PlaneException(PlaneException.Reason.INVALID, String.valueOf(e.getMessage()));
          }
        },
        path -> {
          window
              .workbench()
              .settings()
              .update(all -> all.with(source, all.visit(source).withWaivers(path)));
          sheet.close();
          onDone.run();
        },
        failure -> status.show(Tone.DANGER, failure.getMessage()));
  }
}
