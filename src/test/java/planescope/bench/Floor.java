package planescope.bench;

import atlantafx.base.theme.PrimerLight;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.beans.property.SimpleStringProperty;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.text.Font;
import javafx.stage.Stage;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.LineNumberFactory;

/**
 * What JavaFX and its libraries cost by themselves: plain controls with the app's theme and fonts,
 * and none of its code. The {@link Probe} times them as it times the app.
 */
public final class Floor {
  private static final List<String> COLUMNS =
      List.of("Name", "Namespace", "Ready", "Type", "IP", "Ports", "Affinity", "Clusters", "Age");

  private Floor() {}

  /** Takes "start", "editor FILE" or "table ROWS". */
  public static void main(String[] args) {
    Probe.listen();
    Platform.startup(
        () -> {
          Stream.of(
                  "inter/Inter-Regular.otf",
                  "inter/Inter-SemiBold.otf",
                  "jetbrains_mono/JetBrainsMono-Regular.ttf")
              .forEach(
                  file ->
                      Font.loadFont(
                          Floor.class.getResourceAsStream("/com/formdev/flatlaf/fonts/" + file),
                          13));
          Application.setUserAgentStylesheet(new PrimerLight().getUserAgentStylesheetBSS());
          var root =
              new StackPane(
                  switch (args[0]) {
                    case "start" -> firstScreen();
                    case "editor" -> editor(Path.of(args[1]));
                    default -> table(Integer.parseInt(args[1]));
                  });
          root.setStyle("-fx-font-family: Inter; -fx-font-size: 13px");
          var stage = new Stage();
          stage.setScene(new Scene(root, 1280, 720));
          stage.show();
        });
  }

  /**
   * A tree, a tab, a field, 20 buttons and 100 labels, which is less than the sample's overview
   * has.
   */
  private static Node firstScreen() {
    var tree = new TreeView<>(new TreeItem<>("sample"));
    IntStream.range(0, 4)
        .forEach(i -> tree.getRoot().getChildren().add(new TreeItem<>("plane " + i)));
    tree.getRoot().setExpanded(true);
    var content = new javafx.scene.layout.FlowPane(new TextField());
    IntStream.range(0, 120)
        .forEach(
            i ->
                content
                    .getChildren()
                    .add(
                        i < 20
                            ? new Button("Button " + i)
                            : new Label("A line of the overview " + i)));
    content.getChildren().getLast().getStyleClass().add("count-tile");
    var home = new ScrollPane(content);
    home.setId("home");
    return new HBox(tree, new TabPane(new Tab("Overview", home)));
  }

  private static Node editor(Path file) {
    var area = new CodeArea();
    area.setId("yaml");
    area.setStyle("-fx-font-family: 'JetBrains Mono'");
    area.setParagraphGraphicFactory(LineNumberFactory.get(area));
    try {
      area.replaceText(Files.readString(file));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new VirtualizedScrollPane<>(area);
  }

  /**
   * The rows are in memory. A click builds the table, and a change of the filter shows other rows.
   */
  private static Node table(int count) {
    var rows =
        IntStream.range(0, count)
            .mapToObj(
                i ->
                    List.of(
                        "service-%06d".formatted(i),
                        "team-" + i % 50,
                        "Pending",
                        "ClusterSetIP",
                        "2001:db8::" + i,
                        "http 80, grpc 9090",
                        "None",
                        "",
                        "5m"))
            .toList();
    var link = new Button("Service imports");
    link.getStyleClass().add("side-link");
    var filter = new TextField();
    filter.setId("filter");
    var root = new VBox(new HBox(link, filter));
    link.setOnAction(
        _ -> {
          var table = new TableView<>(FXCollections.observableList(rows));
          table.setId("rows");
          table.setFixedCellSize(30);
          for (int i = 0; i < COLUMNS.size(); i++) {
            int index = i;
            var column = new TableColumn<List<String>, String>(COLUMNS.get(i));
            column.setPrefWidth(120);
            column.getStyleClass().add("name-cell");
            column.setCellValueFactory(
                cell -> new SimpleStringProperty(cell.getValue().get(index)));
            table.getColumns().add(column);
          }
          filter
              .textProperty()
              .addListener(
                  (_, _, text) ->
                      table.setItems(
                          FXCollections.observableList(
                              rows.stream().filter(row -> row.get(1).contains(text)).toList())));
          VBox.setVgrow(table, Priority.ALWAYS);
          root.getChildren().add(table);
        });
    return root;
  }
}
