package planescope.views.journal;

import atlantafx.base.theme.Styles;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import planescope.action.RevertAction;
import planescope.async.LatestTask;
import planescope.edit.review.ObjectDiff;
import planescope.edit.review.Revert;
import planescope.edit.store.JournalEntry;
import planescope.edit.store.JournalledWrite;
import planescope.plane.Catalog;
import planescope.secret.SecretMask;
import planescope.views.common.Controls;
import planescope.views.common.Facts;
import planescope.views.common.Fx;
import planescope.views.common.Sheet;
import planescope.views.common.SheetList;
import planescope.views.common.Tone;
import planescope.views.core.WindowContext;
import planescope.views.write.ChangesView;

/** What was written from the app, each write with its changes, and the ways back. */
public final class JournalSheet {
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT);

  private final WindowContext window;
  private final LatestTask work = Fx.latestTask();
  private final SheetList<JournalEntry> entries =
      new SheetList<>(
          "journal",
          "Entries",
          entry -> entry.isConfirmed() ? Tone.GOOD : Tone.WARNING,
          JournalSheet::line);
  private final ComboBox<JournalledWrite> writes =
      Controls.choice(
          "journal-write",
          write -> write.subject() + (write.confirmed() ? "" : " (no clear answer)"));
  private final VBox detail = Controls.grow(new VBox(10));
  private final BooleanProperty canDraft = new SimpleBooleanProperty();
  private final BooleanProperty canRevert = new SimpleBooleanProperty();

  private JournalSheet(WindowContext window) {
    this.window = window;
  }

  public static void open(WindowContext window) {
    new JournalSheet(window).show();
  }

  private void show() {
    writes.setAccessibleText("The objects of this entry");
    writes.setMaxWidth(Double.MAX_VALUE);
    Controls.show(writes, false);
    entries.getSelectionModel().selectedItemProperty().addListener((_, _, entry) -> choose(entry));
    writes.valueProperty().addListener((_, _, write) -> choose(write));
    var sheet =
        new Sheet(window.overlay(), "Journal of writes", "Close", entries, writes, detail)
            .wide()
            .action("Revert as a draft", Styles.BUTTON_OUTLINED, this::openDraft)
            .requiring(canDraft)
            .action("Revert the entry…", Styles.ACCENT, this::revertEntry)
            .requiring(canRevert);
    window.overlay().open(sheet, entries, false);
    work.run(
        window.workbench().journal()::entries,
        all -> {
          entries.getItems().setAll(all);
          Controls.show(entries, !all.isEmpty());
          if (all.isEmpty()) {
            note("Nothing has been written from here yet.");
          }
          entries.getSelectionModel().selectFirst();
        });
  }

  private static String line(JournalEntry entry) {
    return TIME.format(entry.time().atZone(ZoneId.systemDefault()))
        + "   "
        + entry.title()
        + (entry.isConfirmed() ? "" : " (no clear answer)");
  }

  private void choose(@Nullable JournalEntry entry) {
    if (entry != null) {
      writes.getItems().setAll(entry.writes());
      writes.setValue(entry.writes().getFirst());
      Controls.show(writes, entry.writes().size() > 1);
      canRevert.set(writableCatalogOf(entry.writes().getFirst()).isPresent());
    }
  }

  private void choose(@Nullable JournalledWrite write) {
    canDraft.set(false);
    if (write != null) {
      work.run(() -> Revert.diff(write), diff -> showDetail(write, diff));
    }
  }

  private Optional<Catalog> writableCatalogOf(JournalledWrite write) {
    return write
        .destination()
        .reopen(window.workbench().planes())
        .filter(catalog -> catalog.plane().writer().isPresent());
  }

  private void showDetail(JournalledWrite write, ObjectDiff diff) {
    detail.getChildren().clear();
    if (write.before().isEmpty() && write.after().isEmpty()) {
      note("This object contains Secret data, so the journal kept no copy.");
      return;
    }
    detail.getChildren().add(new ChangesView("BEFORE", "AFTER", diff));
    if (!write.hidden().isEmpty()) {
      var values = new Facts();
      write
          .hidden()
          .forEach(hidden -> values.add(hidden.name(), SecretMask.hide(hidden).value().toString()));
      note("Before this write the object also held these hidden values:");
      detail.getChildren().add(Controls.scrolling(values, 70));
    }
    if (write.masked()) {
      note(
          "Secret values are never written to disk. To revert, you must retype the values that this write changed.");
    }
    if (write.destination().reopen(window.workbench().planes()).isEmpty()) {
      note(
          "The kubeconfig context was removed, or no longer points to "
              + write.destination().address()
              + ".");
    }
    canDraft.set(write.before().isPresent() && writableCatalogOf(write).isPresent());
  }

  private void openDraft() {
    var write = writes.getValue();
    writableCatalogOf(write)
        .ifPresent(
            catalog ->
                work.run(
                    () -> Revert.of(write, catalog.plane()),
                    draft -> window.drafts().revert(catalog, write, draft),
                    failure -> window.overlay().toast(Tone.DANGER, failure.getMessage())));
  }

  private void revertEntry() {
    var entry = entries.getSelectionModel().getSelectedItem();
    var action = new RevertAction(window.workbench().planes(), entry);
    writableCatalogOf(entry.writes().getFirst())
        .ifPresent(catalog -> window.actions().start(action, catalog, List.of(), Map.of()));
  }

  private void note(String text) {
    detail.getChildren().add(Controls.wrapped(text, "muted"));
  }
}
