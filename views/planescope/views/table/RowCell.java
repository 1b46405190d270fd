package planescope.views.table;

import java.time.Instant;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.TableCell;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;
import planescope.health.Readiness;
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
  private final Consumer<Row> onLink;
  private @Nullable Hyperlink link;
  private Optional<Health> badge = Optional.empty();

  /** Held here, since the clock refers to it only weakly. */
  private final InvalidationListener onTick = _ -> draw();

  RowCell(int column, Heading heading, ObservableValue<Instant> now, Consumer<Row> onLink) {
    this.column = column;
    this.heading = heading;
    this.now = now;
    this.onLink = onLink;
    getStyleClass().add(heading.type().name().toLowerCase(Locale.ROOT) + "-cell");
    setContentDisplay(ContentDisplay.RIGHT);
    setOnMouseEntered(_ -> setTooltip(explanation().map(Controls::tooltip).orElse(null)));
    if (heading.type() == Heading.Type.AGE || heading.type() == Heading.Type.ELAPSED) {
      now.addListener(new WeakInvalidationListener(onTick));
    }
  }

  /** Why a badge says what it does, or a text that is too long for its cell. */
  private Optional<String> explanation() {
    return Optional.ofNullable(getItem())
        .map(
            row ->
                heading.type() == Heading.Type.HEALTH
                    ? row.readiness().map(Readiness::why).orElse("")
                    : row.cell(column).length() * 6 > getWidth() ? row.cell(column) : "")
        .filter(text -> !text.isEmpty());
  }

  @Override
  protected void updateItem(@Nullable Row row, boolean empty) {
    super.updateItem(row, empty);
    draw();
  }

  private void draw() {
    var row = Optional.ofNullable(getItem());
    var time = now.getValue();
    var text = row.map(own -> own.text(column, heading, time)).orElse("");
    boolean isLink = heading.type() == Heading.Type.LINK && row.flatMap(Row::link).isPresent();
    setText(isLink || heading.type() == Heading.Type.HEALTH ? "" : text);
    // Addresses differ at the end.
    setTextOverrun(
        text.startsWith("https://") ? OverrunStyle.CENTER_ELLIPSIS : OverrunStyle.ELLIPSIS);
    var wanted =
        switch (heading.type()) {
          case HEALTH -> row.flatMap(Row::health);
          case NAME -> row.flatMap(Row::mark);
          default -> Optional.<Health>empty();
        };
    setAccessibleText(
        heading.type() == Heading.Type.NAME
            ? text + wanted.map(mark -> ", " + mark.word()).orElse("")
            : text);
    if (heading.type() == Heading.Type.LINK) {
      setGraphic(isLink ? linkSaying(text) : null);
    } else if (!wanted.equals(badge)) {
      // New nodes would have to be styled and laid out, which is most of the cost of a change.
      badge = wanted;
      setGraphic(wanted.map(Tone::badge).orElse(null));
    }
  }

  private Hyperlink linkSaying(String text) {
    if (link == null) {
      link = Controls.link("", () -> Optional.ofNullable(getItem()).ifPresent(onLink));
      link.setFocusTraversable(false);
      link.setOnMouseClicked(MouseEvent::consume);
      link.maxWidthProperty().bind(widthProperty().subtract(20));
    }
    link.setText(text);
    return link;
  }
}
