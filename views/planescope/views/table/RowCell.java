package planescope.views.table;

import java.time.Instant;
import java.util.Locale;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.TableCell;
import org.jspecify.annotations.Nullable;
import planescope.table.Heading;
import planescope.table.Row;
import planescope.views.common.Controls;
import planescope.views.common.Tone;

/** One cell. Health and deletion are shown by an icon and a word, not by colour alone. */
final class RowCell extends TableCell<Row, Row> {
  private final int column;
  private final Heading heading;
  private final ObservableValue<Instant> now;

  /** Held here, since the clock refers to it only weakly. */
  private final javafx.beans.InvalidationListener onTick = _ -> draw();

  RowCell(int column, Heading heading, ObservableValue<Instant> now) {
    this.column = column;
    this.heading = heading;
    this.now = now;
    getStyleClass().add(heading.type().name().toLowerCase(Locale.ROOT) + "-cell");
    setContentDisplay(ContentDisplay.RIGHT);
    if (heading.type() == Heading.Type.AGE) {
      now.addListener(new javafx.beans.WeakInvalidationListener(onTick));
    }
  }

  @Override
  protected void updateItem(@Nullable Row row, boolean empty) {
    super.updateItem(row, empty);
    draw();
  }

  private void draw() {
    var time = now.getValue();
    var row = getItem();
    var text = row == null ? "" : row.text(column, heading, time);
    boolean isBadge = heading.type() == Heading.Type.HEALTH && !text.isEmpty();
    setText(isBadge ? "" : text);
    setAccessibleText(text);
    if (row != null && isBadge) {
      setGraphic(Tone.of(row.health()).badge(text));
    } else if (row != null
        && heading.type() == Heading.Type.NAME
        && (row.terminating() || row.mark().isPresent())) {
      var badges = Controls.row("name-badges");
      row.mark()
          .ifPresent(
              mark -> {
                badges.getChildren().add(Tone.badge(mark));
                setAccessibleText(text + ", " + mark.word());
              });
      if (row.terminating()) {
        badges.getChildren().add(Tone.BUSY.badge("Deleting"));
      }
      setGraphic(badges);
    } else {
      setGraphic(null);
    }
  }
}
