package planescope.views.shell;

import javafx.beans.binding.BooleanBinding;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.SplitPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** Keeps the sidebar beside the tabs. In a narrow window it is a drawer that opens over them. */
final class SidebarFrame extends StackPane {
  private static final double NARROW = 900;
  private static final double SIDEBAR_WIDTH = 260;

  private final Region sidebar;
  private final SplitPane split;
  private final HBox drawer = new HBox();
  private final BooleanBinding narrow =
      widthProperty().lessThan(NARROW).and(widthProperty().greaterThan(0));

  SidebarFrame(Region sidebar, Region main) {
    this.sidebar = sidebar;
    this.split = new SplitPane(sidebar, main);
    setMinSize(0, 0);
    main.setMinWidth(0);
    SplitPane.setResizableWithParent(sidebar, false);
    split.addEventFilter(MouseEvent.MOUSE_DRAGGED, _ -> sidebar.setMinWidth(SIDEBAR_WIDTH / 2));
    drawer.getStyleClass().add("drawer");
    drawer.setOnMousePressed(
        click -> {
          if (drawer.equals(click.getTarget())) {
            setDrawerOpen(false);
          }
        });
    drawer.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (key.getCode() == KeyCode.ESCAPE) {
            setDrawerOpen(false);
          }
        });
    getChildren().addAll(split, drawer);
    narrow.subscribe(this::arrange);
  }

  ObservableValue<Boolean> narrowProperty() {
    return narrow;
  }

  private void arrange(boolean isNarrow) {
    drawer.setVisible(false);
    // The split is first laid out before the window has its size, which would lose this width.
    sidebar.setMinWidth(SIDEBAR_WIDTH);
    sidebar.setPrefWidth(SIDEBAR_WIDTH);
    if (isNarrow) {
      split.getItems().remove(sidebar);
      drawer.getChildren().setAll(sidebar);
    } else {
      drawer.getChildren().clear();
      if (!split.getItems().contains(sidebar)) {
        split.getItems().addFirst(sidebar);
      }
      split.setDividerPositions(0);
    }
  }

  void setDrawerOpen(boolean open) {
    drawer.setVisible(open && narrow.get());
  }

  void toggleDrawer() {
    setDrawerOpen(!drawer.isVisible());
  }
}
