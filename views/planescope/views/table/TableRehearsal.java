package planescope.views.table;

import java.time.Instant;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.scene.Parent;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.VBox;
import planescope.table.Row;
import planescope.table.TableSnapshot;
import planescope.views.common.Controls;

/** A table with the cells and styles of a real one, to warm their code up. */
public final class TableRehearsal {
  private TableRehearsal() {}

  public static Parent of(TableSnapshot snapshot) {
    var now = new SimpleObjectProperty<>(Instant.now());
    var table = new TableView<>(FXCollections.observableList(snapshot.rows()));
    table.setFixedCellSize(RowTable.ROW_HEIGHT);
    table.setTableMenuButtonVisible(true);
    var headings = snapshot.headings();
    var all = IntStream.range(0, headings.size()).boxed().toList();
    var widths =
        ColumnWidths.fit(
            headings, all, Map.of(), snapshot.rows(), ColumnWidths.Badges.in(snapshot.rows()), 0);
    for (int index : all) {
      var column = new TableColumn<Row, Row>(headings.get(index).name());
      column.setPrefWidth(widths.getOrDefault(index, 0.0));
      column.setCellValueFactory(cell -> new SimpleObjectProperty<>(cell.getValue()));
      column.setCellFactory(_ -> new RowCell(index, headings.get(index), now, _ -> {}));
      table.getColumns().add(column);
    }
    var root = new VBox(Controls.grow(table));
    Controls.style(root, TablePage.class, "table.css");
    return root;
  }
}
