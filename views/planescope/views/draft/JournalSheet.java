package planescope.views.draft;

import atlantafx.base.theme.Styles;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import planescope.edit.LineDiff;
import planescope.edit.Reversal;
import planescope.edit.keep.Journal;
import planescope.views.common.Controls;
import planescope.views.common.Latest;
import planescope.views.common.Sheet;
import planescope.views.common.Tone;

/** The writes made from the app, each with its diff and a way back. */
public final class JournalSheet {
  private static final int MOST_LINES_AT_ONCE = 13;
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT);

  private record Detail(Journal.Entry entry, LineDiff diff, Optional<String> earlier) {}

  private final Desk desk;
  private final Latest work = new Latest();
  private final SheetList<Journal.Entry> list =
      new SheetList<>(
          "journal",
          "Writes",
          entry -> entry.confirmed() ? Tone.GOOD : Tone.WARNING,
          JournalSheet::line);
  private final VBox detail = new VBox(10);
  private final SimpleBooleanProperty canRevert = new SimpleBooleanProperty();
  private Runnable revert = () -> {};

  private JournalSheet(Desk desk) {
    this.desk = desk;
  }

  public static void open(Desk desk) {
    new JournalSheet(desk).show();
  }

  private void show() {
    detail.setMinHeight(0);
    list.getSelectionModel().selectedItemProperty().addListener((_, _, entry) -> choose(entry));
    new Sheet(desk.overlay(), "Journal of writes", "Close", list, detail)
        .wide()
        .action("Revert as a draft", Styles.ACCENT, () -> revert.run())
        .requiring(canRevert)
        .open();
    work.run(
        desk.workbench().journal()::entries,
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

  private static String line(Journal.Entry entry) {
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

  private void choose(Journal.@Nullable Entry entry) {
    canRevert.set(false);
    if (entry != null) {
      work.run(
          () -> new Detail(entry, Reversal.diff(entry), Reversal.text(entry)), this::showDetail);
    }
  }

  private void showDetail(Detail shown) {
    var entry = shown.entry();
    var catalog = entry.destination().reopen(desk.workbench().planes());
    detail.getChildren().clear();
    if (entry.before().isEmpty() && entry.after().isEmpty()) {
      note("This object holds a Secret's content, so no copy of it was kept.");
      return;
    }
    detail
        .getChildren()
        .add(Controls.grow(new DiffView("BEFORE", "AFTER", shown.diff(), MOST_LINES_AT_ONCE)));
    if (shown.earlier().isEmpty()) {
      note("There is no earlier state to go back to.");
    } else if (catalog.isEmpty()) {
      note("Its context is gone, or no longer leads to " + entry.destination().address() + ".");
    } else if (catalog.get().plane().writer().isPresent()) {
      revert = () -> desk.drafts().revert(catalog.get(), entry, shown.earlier().orElseThrow());
      canRevert.set(true);
    }
  }

  private void note(String text) {
    detail.getChildren().add(Controls.wrapped(text, "muted"));
  }
}
