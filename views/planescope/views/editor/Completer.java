package planescope.views.editor;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import planescope.async.LatestTask;
import planescope.edit.assist.Assistant;
import planescope.edit.assist.Suggestion;
import planescope.views.common.Controls;
import planescope.views.common.Fx;

/** Offers keys and values as the user types, or on Ctrl+Space. The keyboard stays in the text. */
final class Completer {
  private static final double LINE_HEIGHT = 24;
  private static final int MAX_LINES_AT_ONCE = 8;
  private static final int MAX_DESCRIPTION = 220;

  private final YamlArea area;
  private final Pane layer;
  private final Supplier<Assistant> assistant;
  private final ListView<Suggestion> list = new ListView<>();
  private final VBox card = Controls.column("completion-card", list);
  private final LatestTask worker = Fx.latestTask();

  /** False from a change of the text until the list has caught up with it. */
  private boolean current;

  Completer(YamlArea area, Pane layer, Supplier<Assistant> assistant) {
    this.area = area;
    this.layer = layer;
    this.assistant = assistant;
    list.setId("completions");
    list.setAccessibleText("Completions");
    list.setFixedCellSize(LINE_HEIGHT);
    list.setFocusTraversable(false);
    list.setMinHeight(LINE_HEIGHT);
    list.visibleProperty().bind(card.visibleProperty());
    card.setVisible(false);
    list.setCellFactory(_ -> new SuggestionCell());
    layer.getChildren().add(card);
    area.multiPlainChanges()
        .subscribe(
            _ -> {
              current = false;
              worker.cancel();
            });
    area.addEventFilter(KeyEvent.KEY_PRESSED, this::onKey);
    area.addEventFilter(
        KeyEvent.KEY_TYPED,
        key -> {
          if (!key.isControlDown()
              && !key.isMetaDown()
              && !key.isAltDown()
              && key.getCharacter().matches("[^\\p{Cc}]")) {
            Platform.runLater(() -> offer(false));
          }
        });
    area.addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> hide());
    area.addEventFilter(ScrollEvent.SCROLL, _ -> hide());
    area.focusedProperty().addListener((_, _, _) -> hide());
  }

  void offer(boolean asked) {
    var text = area.getContent().snapshot();
    int caret = area.getCaretPosition();
    var asking = assistant.get();
    if (area.isEditable()) {
      worker.run(() -> asking.complete(text.getText(), caret, asked), this::show);
    }
  }

  private void show(List<Suggestion> suggestions) {
    current = true;
    if (suggestions.isEmpty() && !card.isVisible()) {
      return;
    }
    list.getItems().setAll(suggestions);
    list.getSelectionModel().selectFirst();
    list.scrollTo(0);
    list.setPrefHeight(Math.min(suggestions.size(), MAX_LINES_AT_ONCE) * LINE_HEIGHT + 10);
    area.layout();
    place();
  }

  /** The highlighted item's description goes below the list. */
  private void place() {
    card.getChildren().retainAll(list);
    var chosen = Optional.ofNullable(list.getSelectionModel().getSelectedItem());
    chosen
        .map(Suggestion::description)
        .filter(text -> !text.isBlank())
        .ifPresent(text -> card.getChildren().add(new DescriptionView(text, MAX_DESCRIPTION)));
    area.getCaretBounds()
        .filter(_ -> chosen.isPresent())
        .ifPresentOrElse(bounds -> Floating.place(card, layer, bounds), this::hide);
  }

  private void onKey(KeyEvent key) {
    if (!list.isVisible() || key.isAltDown()) {
      return;
    }
    switch (key.getCode()) {
      case UP, DOWN -> {
        int index =
            Math.floorMod(
                list.getSelectionModel().getSelectedIndex()
                    + (key.getCode() == KeyCode.UP ? -1 : 1),
                list.getItems().size());
        list.getSelectionModel().select(index);
        list.scrollTo(Math.max(0, index - MAX_LINES_AT_ONCE / 2));
        place();
        key.consume();
      }
      case ENTER, TAB -> {
        if (accept(list.getSelectionModel().getSelectedItem())) {
          key.consume();
        }
      }
      case ESCAPE -> {
        hide();
        key.consume();
      }
      case BACK_SPACE -> Platform.runLater(() -> offer(false));
      default -> {
        if (key.getCode().isNavigationKey()
            || key.getCode() == KeyCode.DELETE
            || key.isShortcutDown()) {
          hide();
        }
      }
    }
  }

  private boolean accept(Suggestion chosen) {
    boolean applies = current;
    hide();
    if (applies) {
      area.getUndoManager().preventMerge();
      area.replaceText(
          chosen.edit().span().start(), chosen.edit().span().end(), chosen.edit().replacement());
      area.requestFollowCaret();
      if (chosen.leadsOn()) {
        offer(true);
      }
    }
    return applies;
  }

  void hide() {
    worker.cancel();
    card.setVisible(false);
  }

  private final class SuggestionCell extends ListCell<Suggestion> {
    SuggestionCell() {
      setPrefWidth(0);
      // A filter, because the cell's own handler would take the keyboard from the text.
      addEventFilter(
          MouseEvent.MOUSE_PRESSED,
          press -> {
            press.consume();
            Optional.ofNullable(getItem()).ifPresent(Completer.this::accept);
          });
    }

    @Override
    protected void updateItem(@Nullable Suggestion one, boolean empty) {
      super.updateItem(one, empty);
      setAccessibleText(one == null ? null : one.label());
      setGraphic(
          one == null
              ? null
              : Controls.row(
                  "suggestion",
                  Controls.label(one.label(), "mono"),
                  Controls.spacer(),
                  Controls.label((one.required() ? "required · " : "") + one.detail(), "muted")));
    }
  }
}
