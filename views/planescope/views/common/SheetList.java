package planescope.views.common;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import planescope.support.Words;

/** A short list inside a sheet, each entry one line with an icon. */
public final class SheetList<T> extends ListView<T> {
  private Function<T, Optional<Boolean>> tickOf = _ -> Optional.empty();
  private Consumer<T> toggle = _ -> {};

  public SheetList(String id, String name, Function<T, Tone> tone, Function<T, String> line) {
    this(id, name, tone, line, 5);
  }

  public SheetList(
      String id, String name, Function<T, Tone> tone, Function<T, String> line, int mostLines) {
    setId(id);
    setAccessibleText(name);
    getStyleClass().add("sheet-list");
    setFixedCellSize(28);
    minHeightProperty().bind(Bindings.min(3, Bindings.size(getItems())).multiply(28).add(4));
    prefHeightProperty()
        .bind(Bindings.min(mostLines, Bindings.size(getItems())).multiply(28).add(4));
    setCellFactory(
        _ ->
            new ListCell<>() {
              @Override
              protected void updateItem(@Nullable T item, boolean empty) {
                super.updateItem(item, empty);
                setPrefWidth(0);
                setText(item == null ? null : Words.oneLine(line.apply(item)));
                setGraphic(
                    item == null ? null : graphicOf(item, tone.apply(item).icon(), getText()));
              }
            });
  }

  /** An entry for which {@code tick} has an answer gets a check box, which Space toggles too. */
  public void offerTicks(Function<T, Optional<Boolean>> tick, Consumer<T> onToggle) {
    tickOf = tick;
    toggle = onToggle;
    addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          var item = getSelectionModel().getSelectedItem();
          if (key.getCode() == KeyCode.SPACE && item != null && tick.apply(item).isPresent()) {
            key.consume();
            onToggle.accept(item);
          }
        });
  }

  private Node graphicOf(T item, Node icon, String line) {
    var tick = tickOf.apply(item);
    if (tick.isEmpty()) {
      return icon;
    }
    var box = new CheckBox();
    box.setSelected(tick.get());
    box.setFocusTraversable(false);
    box.setAccessibleText("Tick " + line);
    box.setOnAction(_ -> toggle.accept(item));
    return box;
  }
}
