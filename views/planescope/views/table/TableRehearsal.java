package planescope.views.table;

import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Parent;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.VBox;
import planescope.model.Health;
import planescope.model.ObjectName;
import planescope.table.Heading;
import planescope.table.Row;
import planescope.table.RowKey;
import planescope.views.common.Controls;

/** A table of made-up rows with the cells and styles of a real one, to warm their code up. */
public final class TableRehearsal {
  private static final int ROWS = 20;

  private TableRehearsal() {}

  public static Parent create() {
    var types =
        List.of(
            Heading.Type.NAME,
            Heading.Type.NAMESPACE,
            Heading.Type.HEALTH,
            Heading.Type.TEXT,
            Heading.Type.NUMBER,
            Heading.Type.TEXT,
            Heading.Type.AGE);
    var now = new SimpleObjectProperty<>(Instant.now());
    var table = new TableView<Row>();
    table.setFixedCellSize(RowTable.ROW_HEIGHT);
    table.setTableMenuButtonVisible(true);
    for (int i = 0; i < types.size(); i++) {
      int index = i;
      var heading = new Heading("Column " + i, types.get(i), "", false);
      var column = new TableColumn<Row, Row>(heading.name());
      column.setPrefWidth(120);
      column.setCellValueFactory(cell -> new SimpleObjectProperty<>(cell.getValue()));
      column.setCellFactory(_ -> new RowCell(index, heading, now, _ -> {}));
      table.getColumns().add(column);
    }
    for (int i = 0; i < ROWS; i++) {
      var name = "service-" + i;
      table
          .getItems()
          .add(
              new Row(
                  new RowKey("", new ObjectName("", name)),
                  now.get().getEpochSecond(),
                  0,
                  Optional.empty(),
                  Optional.of(Health.TERMINATING),
                  Optional.empty(),
                  Collections.nCopies(types.size(), name),
                  ""));
    }
    var root = new VBox(Controls.grow(table));
    Controls.style(root, TablePage.class, "table.css");
    return root;
  }
}
