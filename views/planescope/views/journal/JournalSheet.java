package planescope.views.journal;

import atlantafx.base.theme.Styles;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import planescope.async.LatestTask;
import planescope.edit.review.ObjectDiff;
import planescope.edit.review.Revert;
import planescope.edit.store.JournalledWrite;
import planescope.secret.SecretMask;
import planescope.views.common.Controls;
import planescope.views.common.Facts;
import planescope.views.common.Fx;
import planescope.views.common.Sheet;
import planescope.views.common.SheetList;
import planescope.views.common.Tone;
import planescope.views.core.WindowContext;
import planescope.views.write.ChangesView;

/** The writes made from the app, each with its diff and a way back. */
public final class JournalSheet {

  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT);

  private final WindowContext window;
  private final LatestTask work = Fx.latestTask();
  private final SheetList<JournalledWrite> list =
      new SheetList<>(
          "journal",
          "Writes",
          entry -> entry.confirmed() ? Tone.GOOD : Tone.WARNING,
          JournalSheet::line);
  private final VBox detail = new VBox(10);
  private final SimpleBooleanProperty canRevert = new SimpleBooleanProperty();
  private Runnable revert = () -> {};

  private JournalSheet(WindowContext window) {
    this.window = window;
  }

  public static void open(WindowContext window) {
    new JournalSheet(window).show();
  }

  private void show() {
    detail.setMinHeight(0);
    list.getSelectionModel().selectedItemProperty().addListener((_, _, entry) -> choose(entry));
    new Sheet(window.overlay(), "Journal of writes", "Close", list, detail)
        .wide()
        .action("Revert as a draft", Styles.ACCENT, () -> revert.run())
        .requiring(canRevert)
        .open();
    work.run(
        window.workbench().journal()::entries,
        entries -> {
          list.getItems().setAll(entries);
          Controls.show(list, !entries.isEmpty());
          detail
              .getChildren()
              .setAll(
                  Controls.wrapped(
                      entries.isEmpty() ? "Nothing has been written from here yet." : "", "muted"));
          list.getSelectionModel().selectFirst();
        });
  }

  private static String line(JournalledWrite entry) {
    return TIME.format(entry.time().atZone(ZoneId.systemDefault()))
        + "   "
        + entry.verb()
        + " "
        + entry.destination().type().kind()
        + " "
        + entry.name()
        + " in "
        + entry.destination().plane()
        + (entry.confirmed() ? "" : " (no clear answer)");
  }

  private void choose(@Nullable JournalledWrite entry) {
    canRevert.set(false);
    if (entry != null) {
      work.run(() -> Revert.diff(entry), diff -> showDetail(entry, diff));
    }
  }

  private void showDetail(JournalledWrite entry, ObjectDiff diff) {
    var catalog = entry.destination().reopen(window.workbench().planes());
    detail.getChildren().clear();
    if (entry.before().isEmpty() && entry.after().isEmpty()) {
      note("This object holds a Secret's content, so no copy of it was kept.");
      return;
    }
    detail.getChildren().add(new ChangesView("BEFORE", "AFTER", diff));
    if (!entry.hidden().isEmpty()) {
      var values = new Facts();
      entry
          .hidden()
          .forEach(hidden -> values.add(hidden.name(), SecretMask.hide(hidden).value().toString()));
      note("Before this write the object also held these hidden values:");
      detail.getChildren().add(Controls.scrolling(values, 70));
    }
    if (entry.masked()) {
      note(
          "Secret values are never written to disk. A revert needs you to type those that this write changed.");
    }
    if (entry.before().isEmpty()) {
      note("There is no earlier state to go back to.");
    } else if (catalog.isEmpty()) {
      note("Its context is gone, or no longer leads to " + entry.destination().address() + ".");
    } else if (catalog.get().plane().writer().isPresent()) {
      revert =
          () ->
              work.run(
                  () -> Revert.of(entry, catalog.get().plane()),
                  draft -> window.drafts().revert(catalog.get(), entry, draft),
                  failure -> window.overlay().toast(Tone.DANGER, failure.getMessage()));
      canRevert.set(true);
    }
  }

  private void note(String text) {
    detail.getChildren().add(Controls.wrapped(text, "muted"));
  }
}
