package planescope.views.palette;

import java.util.List;
import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planescope.views.common.Controls;
import planescope.views.common.Overlay;
import planescope.views.draft.Desk;

/** The Go to box. */
public final class Palette extends VBox {
  private static final String HINT =
      "Any object: kind/name, such as secret/db. Any plane: context/workspace/…";

  private final Overlay overlay;
  private final PaletteViewModel model;
  private final TextField input =
      Controls.field("palette-input", "Go to a plane, kind, object or command", "Go to");
  private final ListView<Choice> list = new ListView<>();
  private boolean movedByUser;

  private Palette(Desk desk, Reach reach) {
    this.overlay = desk.overlay();
    this.model = new PaletteViewModel(desk, reach);
    Controls.style(this, Palette.class, "palette.css");
    getStyleClass().add("palette");
    StackPane.setAlignment(this, Pos.TOP_CENTER);
    setMaxHeight(USE_PREF_SIZE);
    var hint = Controls.label("", "muted", "palette-hint");
    hint.textProperty()
        .bind(model.statusProperty().map(status -> status.isEmpty() ? HINT : status));
    getChildren()
        .addAll(
            Controls.row("palette-top", new FontIcon(Feather.SEARCH), Controls.grow(input)),
            list,
            hint);
    list.setId("palette-choices");
    list.setAccessibleText("Matches");
    list.setFocusTraversable(false);
    list.setFixedCellSize(32);
    list.setPlaceholder(Controls.label("Nothing matches.", "muted"));
    list.setCellFactory(_ -> new ChoiceCell());
    input
        .textProperty()
        .addListener(
            (_, _, text) -> {
              movedByUser = false;
              model.setTyped(text);
            });
    addEventFilter(KeyEvent.KEY_PRESSED, this::onKey);
    model.choicesProperty().subscribe(this::show);
    sceneProperty()
        .addListener(
            (_, _, scene) -> {
              if (scene == null) {
                model.close();
              }
            });
  }

  public static void open(Desk desk, Reach reach) {
    var palette = new Palette(desk, reach);
    desk.overlay().open(palette, palette.input, true);
  }

  /** Results that arrive late must not move a line that the user has picked. */
  private void show(List<Choice> choices) {
    var picked =
        Optional.ofNullable(list.getSelectionModel().getSelectedItem())
            .filter(_ -> movedByUser)
            .map(Choice::identity);
    list.getItems().setAll(choices);
    select(
        Math.max(
            0, picked.map(choices.stream().map(Choice::identity).toList()::indexOf).orElse(0)));
  }

  private void select(int index) {
    list.getSelectionModel().select(index);
    list.scrollTo(Math.max(0, index - 5));
  }

  private void onKey(KeyEvent key) {
    if (key.getCode() == KeyCode.ENTER) {
      key.consume();
      Optional.ofNullable(list.getSelectionModel().getSelectedItem()).ifPresent(this::choose);
    } else if ((key.getCode() == KeyCode.UP || key.getCode() == KeyCode.DOWN)
        && !list.getItems().isEmpty()) {
      key.consume();
      movedByUser = true;
      select(
          Math.floorMod(
              list.getSelectionModel().getSelectedIndex() + (key.getCode() == KeyCode.UP ? -1 : 1),
              list.getItems().size()));
    }
  }

  private void choose(Choice choice) {
    overlay.close(this);
    choice.action().run();
  }

  private final class ChoiceCell extends ListCell<Choice> {
    ChoiceCell() {
      setPrefWidth(0);
      setOnMouseClicked(_ -> Optional.ofNullable(getItem()).ifPresent(Palette.this::choose));
    }

    @Override
    protected void updateItem(@Nullable Choice choice, boolean empty) {
      super.updateItem(choice, empty);
      setAccessibleText(choice == null ? null : choice.title() + ", " + choice.detail());
      setGraphic(
          choice == null
              ? null
              : Controls.row(
                  "choice",
                  new FontIcon(choice.icon()),
                  Controls.label(choice.title()),
                  Controls.spacer(),
                  Controls.label(choice.detail(), "muted")));
    }
  }
}
