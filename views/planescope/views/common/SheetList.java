package planescope.views.common;

import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import org.jspecify.annotations.Nullable;
import planescope.support.Words;

/** A short list inside a sheet, each entry one line with an icon. */
public final class SheetList<T> extends ListView<T> {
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
                setGraphic(item == null ? null : tone.apply(item).icon());
              }
            });
  }
}
