package planescope.views.files;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import planescope.async.LatestTask;
import planescope.edit.LineDiff;
import planescope.edit.TextEdit;
import planescope.edit.assist.Analysis;
import planescope.edit.assist.Assistant;
import planescope.edit.store.FileDrafts;
import planescope.files.FileChecker;
import planescope.files.FileChecks;
import planescope.files.FileDraft;
import planescope.files.FileKeeper;
import planescope.files.FileMigration;
import planescope.files.FileRole;
import planescope.files.FolderScan;
import planescope.views.common.Banner;
import planescope.views.common.Command;
import planescope.views.common.Controls;
import planescope.views.common.Fx;
import planescope.views.common.Navigator;
import planescope.views.common.Overlay;
import planescope.views.common.Sheet;
import planescope.views.common.Shortcut;
import planescope.views.common.Tone;
import planescope.views.core.WindowContext;
import planescope.views.draft.MigrateSheet;
import planescope.views.draft.ProblemList;
import planescope.views.editor.YamlEditor;
import planescope.views.write.DiffView;

/** One file's editor, with its problems and its buttons. */
final class FileView extends VBox {
  private final Overlay overlay;
  private final YamlEditor editor;
  private final FileDraft draft;
  private final FileKeeper keeper;
  private final FileChecker checker;
  private final ProblemList problems;
  private final Banner notice = new Banner();
  private final Label summary = Controls.label("", "muted", "schema-source");
  private final Label status = Controls.unshrinkable(Controls.label("", "draft-status"));
  private final Button save = Controls.button("Save", this::save, Styles.SMALL, Styles.ACCENT);
  private final Button discard = Controls.button("Discard", this::askToDiscard, Styles.SMALL);
  private final Runnable onChange;
  private final LatestTask rewriting = Fx.latestTask();
  private Optional<FolderScan.Count> count = Optional.empty();
  private FileChecks checks = new FileChecks(Optional.empty(), "");
  private String remark = "";

  /**
   * {@code onChange} hears when the file's problems change, when it is saved, and when it is first
   * edited.
   */
  FileView(WindowContext window, Navigator navigator, FileDrafts.Stored start, Runnable onChange) {
    this.overlay = window.overlay();
    this.onChange = onChange;
    this.editor = new YamlEditor(overlay, navigator::openInNewTab);
    this.problems = new ProblemList(editor);
    this.draft = new FileDraft(Fx.TASKS, editor, start.file(), start.base(), start.text());
    this.keeper =
        new FileKeeper(Fx.TASKS, window.workbench().files().drafts(), start.id(), editor, draft);
    this.checker =
        new FileChecker(
            Fx.TASKS,
            editor,
            this::show,
            failure -> summary.setText("Unchecked: " + failure.getMessage()));
    Controls.style(this, ProblemList.class, "draft.css");
    setMinSize(0, 0);
    var position = editor.newPositionLabel();
    save.setId("save");
    getChildren()
        .addAll(
            Controls.grow(editor),
            notice,
            problems,
            Controls.row(
                "draft-footer", position, summary, Controls.spacer(), status, discard, save));
    problems.show(Analysis.EMPTY);
    draft.baseText().subscribe(editor::compareWith);
    draft.notice().subscribe(this::show);
    draft.edited().onChange(this::showStatus);
    draft.edited().onChange(onChange);
    keeper.isKept().onChange(this::showStatus);
    showStatus();
    draft.refresh();
  }

  FileDraft draft() {
    return draft;
  }

  YamlEditor editor() {
    return editor;
  }

  boolean isEdited() {
    return draft.edited().get();
  }

  boolean isInMemoryOnly() {
    return isEdited() && !keeper.isKept().get();
  }

  Optional<FolderScan.Count> count() {
    return count;
  }

  void use(FileChecks next, FileRole role, String whyNoManifest) {
    checks = next;
    remark = whyNoManifest;
    editor.setAssistant(role == FileRole.TEMPLATE ? Assistant.NONE : next.assistant());
    checker.use(next, role);
  }

  private void show(FileChecks.Result result) {
    var analysis = result.analysis();
    problems.show(analysis);
    editor.mark(analysis.markers(), analysis.locks());
    summary.setText(remark.isEmpty() ? result.summary() : remark);
    Controls.name(summary, summary.getText());
    var next = Optional.of(FolderScan.Count.of(result));
    if (!next.equals(count)) {
      count = next;
      onChange.run();
    }
  }

  private void showStatus() {
    status.setText(!isEdited() ? "" : isInMemoryOnly() ? "Unsaved, in memory only" : "Unsaved");
    save.setDisable(!isEdited() && !(draft.notice().get() instanceof FileDraft.Notice.Gone));
    discard.setDisable(!isEdited());
  }

  private void show(FileDraft.Notice news) {
    showStatus();
    switch (news) {
      case FileDraft.Notice.None _ -> notice.hide();
      case FileDraft.Notice.Merged _ ->
          notice.show(
              Tone.INFO,
              "The file changed on disk, and those changes were merged into your text.",
              Controls.iconButton("Dismiss", Feather.X, notice::hide));
      case FileDraft.Notice.Conflict(var theirs) ->
          notice.show(
              Tone.WARNING,
              "The file changed on disk, in lines that you changed too. It can't be saved until you choose.",
              Controls.button("Compare…", () -> compare(theirs), Styles.SMALL));
      case FileDraft.Notice.Gone _ ->
          notice.show(Tone.WARNING, "The file was deleted or moved. Saving makes it again.");
      case FileDraft.Notice.Failed(var why) -> notice.show(Tone.DANGER, why);
    }
  }

  private void compare(String theirs) {
    var text = editor.snapshot();
    rewriting.run(
        () -> LineDiff.of(theirs, text.get()),
        diff ->
            new Sheet(
                    overlay,
                    name() + " changed on disk",
                    "Decide later",
                    Controls.wrapped(
                        "If you keep your lines, the file's other changes are still merged. Undo takes either choice back.",
                        "muted"),
                    Controls.grow(new DiffView("ON DISK", "YOUR TEXT", diff)))
                .wide()
                .action("Load the file", Styles.DANGER, draft::discard)
                .action("Keep my lines", Styles.ACCENT, draft::keepMine)
                .open());
  }

  String name() {
    return String.valueOf(draft.file().getFileName());
  }

  private void save() {
    draft.save(
        () -> {},
        () -> {
          if (draft.notice().get() instanceof FileDraft.Notice.Conflict(var theirs)) {
            compare(theirs);
          }
        });
  }

  private void askToDiscard() {
    new Sheet(
            overlay,
            "Discard your changes?",
            "Keep editing",
            Controls.wrapped("Your changes to " + name() + " have not been saved."))
        .action("Discard changes", Styles.DANGER, draft::discard)
        .open();
  }

  /** Changes the text as one step that can be undone. {@code change} runs on a worker. */
  void rewrite(UnaryOperator<String> change, Runnable onDone) {
    var before = editor.text();
    rewriting.run(
        () -> TextEdit.between(before, change.apply(before)),
        edits -> {
          if (editor.holds(before)) {
            editor.apply(edits);
            onDone.run();
          } else {
            overlay.toast(Tone.WARNING, name() + " changed meanwhile, so it is left as it is.");
          }
        },
        failure -> overlay.toast(Tone.DANGER, failure.getMessage()));
  }

  private void migrate() {
    var text = editor.text();
    int caret = editor.caret();
    var known = checks;
    new MigrateSheet()
        .open(
            overlay,
            "Rewrite the text",
            "",
            () -> {
              var migration = new FileMigration(known, text, caret);
              return new MigrateSheet.Choices(
                  migration.kind(),
                  migration.targets(),
                  version -> {
                    var result = migration.to(version);
                    return new MigrateSheet.Preview(
                        result.remarks(),
                        "YOUR TEXT",
                        "MIGRATED",
                        LineDiff.of(text, result.text()),
                        () ->
                            rewrite(
                                now ->
                                    now.equals(text)
                                        ? result.text()
                                        : new FileMigration(known, now, caret).to(version).text(),
                                editor::focus));
                  });
            });
  }

  List<Command> commands() {
    var commands = new ArrayList<>(editor.commands());
    commands.addAll(problems.commands());
    commands.add(Command.of("Save " + name(), Shortcut.REVIEW, this::save));
    commands.add(migrateCommand());
    if (isEdited()) {
      commands.add(Command.of("Discard changes…", this::askToDiscard));
    }
    return commands;
  }

  Command migrateCommand() {
    return Command.of("Migrate to another version…", this::migrate);
  }

  void close(boolean discarded) {
    keeper.close(discarded);
    rewriting.cancel();
    checker.close();
    draft.close();
    editor.close();
  }
}
