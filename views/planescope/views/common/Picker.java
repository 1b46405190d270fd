package planescope.views.common;

import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A box to type in over a list to choose from. */
public final class Picker extends VBox {
  private final Overlay overlay;
  private final TextField input;
  private final ListView<Choice> list = new ListView<>();
  private boolean movedByUser;

  public Picker(String prompt, ObservableValue<String> hintText, Overlay overlay) {
    this.overlay = overlay;
    this.input = Controls.field("palette-input", prompt, prompt);
    Controls.style(this, Picker.class, "picker.css");
    getStyleClass().add("palette");
    StackPane.setAlignment(this, Pos.TOP_CENTER);
    setMaxHeight(USE_PREF_SIZE);
    var hint = Controls.label("", "muted", "palette-hint");
    hint.textProperty().bind(hintText);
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
    input.textProperty().addListener((_, _, _) -> movedByUser = false);
    addEventFilter(KeyEvent.KEY_PRESSED, this::onKey);
  }

  public ObservableValue<String> typedProperty() {
    return input.textProperty();
  }

  public void open() {
    overlay.open(this, input, true);
  }

  /** Results that arrive late do not move a line that the user has picked. */
  public void show(List<Choice> choices) {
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
      setOnMouseClicked(_ -> Optional.ofNullable(getItem()).ifPresent(Picker.this::choose));
    }

    @Override
    protected void updateItem(@Nullable Choice choice, boolean empty) {
      super.updateItem(choice, empty);
      setAccessibleText(choice == null ? null : choice.title() + ", " + choice.detail());
      setGraphic(choice == null ? null : lineOf(choice));
    }

    private static Node lineOf(Choice choice) {
      var title = Controls.label(choice.title());
      title.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
      var detail = Controls.label(choice.detail(), "muted");
      // The detail tells long names apart, so they leave it some room.
      detail.setMinWidth(choice.detail().length() > 24 ? 150 : Region.USE_PREF_SIZE);
      return Controls.row("choice", new FontIcon(choice.icon()), title, Controls.spacer(), detail);
    }
  }
}
