package planescope.views.table;

import static java.util.stream.Collectors.joining;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.TableCell;
import org.jspecify.annotations.Nullable;
import planescope.model.Health;
import planescope.table.Heading;
import planescope.table.Row;
import planescope.views.common.Controls;
import planescope.views.common.Tone;

/** One cell. Health and deletion are shown by an icon and a word, not by colour alone. */
final class RowCell extends TableCell<Row, Row> {
  private final int column;
  private final Heading heading;
  private final ObservableValue<Instant> now;
  private List<Health> badges = List.of();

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
    // Addresses differ at the end.
    setTextOverrun(
        text.startsWith("https://") ? OverrunStyle.CENTER_ELLIPSIS : OverrunStyle.ELLIPSIS);
    var wanted = new ArrayList<Health>();
    if (row != null && isBadge) {
      wanted.add(new Health(row.health(), text));
    } else if (row != null && heading.type() == Heading.Type.NAME) {
      row.mark().ifPresent(wanted::add);
      if (row.terminating()) {
        wanted.add(Health.busy("Deleting"));
      }
    }
    setAccessibleText(
        isBadge
            ? text
            : Stream.concat(Stream.of(text), wanted.stream().map(Health::word))
                .collect(joining(", ")));
    // New nodes would have to be styled and laid out, which is most of the cost of a change.
    if (!wanted.equals(badges)) {
      badges = wanted;
      setGraphic(
          wanted.isEmpty()
              ? null
              : Controls.row("name-badges", wanted.stream().map(Tone::badge).toArray(Node[]::new)));
    }
  }
}
