package planescope.views.draft;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;
import planescope.edit.Marker;
import planescope.edit.assist.Analysis;
import planescope.edit.assist.QuickFix;
import planescope.support.Words;
import planescope.views.common.Command;
import planescope.views.common.Controls;
import planescope.views.common.Shortcut;
import planescope.views.common.Tone;
import planescope.views.editor.YamlEditor;

/** The problems in a draft. Choosing one moves the caret to it. */
public final class ProblemList extends ListView<Marker> {
  private static final double LINE_HEIGHT = 26;
  private static final double MAX_HEIGHT = 4 * LINE_HEIGHT + 3;

  private final YamlEditor editor;
  private Analysis analysis = Analysis.EMPTY;

  public ProblemList(YamlEditor editor) {
    this.editor = editor;
    setId("problems");
    setAccessibleText("Problems");
    getStyleClass().add("problems");
    widthProperty().addListener((_, _, _) -> Platform.runLater(this::fit));
    setMinHeight(USE_PREF_SIZE);
    setCellFactory(_ -> new ProblemCell());
    Runnable choose =
        () ->
            Optional.ofNullable(getSelectionModel().getSelectedItem())
                .ifPresent(marker -> editor.goTo(marker.span().start()));
    setOnMouseClicked(_ -> choose.run());
    setOnKeyPressed(
        key -> {
          if (key.getCode() == KeyCode.ENTER) {
            choose.run();
          }
        });
  }

  public void show(Analysis current) {
    analysis = current;
    getItems().setAll(current.markers());
    Controls.show(this, !getItems().isEmpty());
    fit();
  }

  /** Messages wrap, so only a cell can tell how high its problem is. */
  private void fit() {
    double height = 3;
    if (getScene() != null && getWidth() > 0 && !getItems().isEmpty()) {
      var cell = new ProblemCell();
      getChildren().add(cell);
      for (int i = 0; i < getItems().size() && height < MAX_HEIGHT; i++) {
        cell.updateItem(getItems().get(i), false);
        cell.applyCss();
        height += cell.prefHeight(-1);
      }
      getChildren().remove(cell);
    }
    setPrefHeight(Math.clamp(height, LINE_HEIGHT + 3, MAX_HEIGHT));
  }

  public List<Command> commands() {
    var commands =
        new ArrayList<>(
            List.of(
                Command.of("Next problem", Shortcut.NEXT_PROBLEM, () -> step(true)),
                Command.of("Previous problem", Shortcut.PREVIOUS_PROBLEM, () -> step(false))));
    if (editor.editableProperty().get()) {
      getItems().stream()
          .filter(analysis.fixes()::containsKey)
          .min(
              Comparator.comparingInt(
                  marker ->
                      Math.max(
                          marker.span().start() - editor.caret(),
                          editor.caret() - marker.span().end())))
          .map(analysis.fixes()::get)
          .ifPresent(
              fix ->
                  commands.add(
                      Command.of(
                          "Quick fix: " + fix.title(), Shortcut.QUICK_FIX, () -> apply(fix))));
    }
    return commands;
  }

  /** Several problems can share a place, so the list's own position counts before the caret's. */
  private void step(boolean forward) {
    var markers = getItems();
    if (markers.isEmpty()) {
      return;
    }
    int selected = getSelectionModel().getSelectedIndex();
    int beforeCaret =
        (int) markers.stream().filter(marker -> marker.span().start() < editor.caret()).count();
    boolean atSelected = selected >= 0 && markers.get(selected).span().start() == editor.caret();
    int index =
        Math.floorMod(
            atSelected ? selected + (forward ? 1 : -1) : beforeCaret - (forward ? 0 : 1),
            markers.size());
    getSelectionModel().select(index);
    scrollTo(index);
    editor.goTo(markers.get(index).span().start());
  }

  /** A fix is made for one text, and would land in the wrong place of any other. */
  private void apply(QuickFix fix) {
    if (editor.holds(analysis.text().text())) {
      editor.apply(List.of(fix.edit()));
      editor.goTo(fix.edit().span().start() + fix.edit().replacement().length());
    }
  }

  private final class ProblemCell extends ListCell<Marker> {
    @Override
    protected void updateItem(@Nullable Marker marker, boolean empty) {
      super.updateItem(marker, empty);
      setPrefWidth(0);
      setStyle("-fx-cell-size: -1");
      setAccessibleText(
          marker == null ? null : marker.position() + " " + marker.problem().message());
      setGraphic(marker == null ? null : line(marker));
    }

    @Override
    protected double computePrefHeight(double width) {
      return getGraphic() == null
          ? LINE_HEIGHT
          : Math.max(LINE_HEIGHT, Math.ceil(getGraphic().prefHeight(lineWidth())) + 8);
    }

    private double lineWidth() {
      return ProblemList.this.getWidth() - 40;
    }

    private Node line(Marker marker) {
      var message = Controls.copyable(Words.oneLine(marker.problem().message()), 600);
      var line =
          Controls.row(
              "problem",
              Tone.of(marker.problem().severity()).icon(),
              Controls.unshrinkable(Controls.label(marker.position().toString(), "muted", "mono")),
              message);
      var path = marker.problem().path();
      // In a narrow window the message needs the room, and the position leads to the field.
      if (!path.isRoot() && lineWidth() > 640) {
        line.getChildren()
            .add(
                2,
                Controls.unshrinkable(
                    Controls.label(
                        Words.shortenInTheMiddle(path.toString(), 44), "muted", "mono")));
      }
      Optional.ofNullable(analysis.fixes().get(marker))
          .filter(_ -> editor.editableProperty().get())
          .ifPresent(
              fix -> {
                var link = Controls.unshrinkable(Controls.link(fix.title(), () -> apply(fix)));
                link.addEventHandler(MouseEvent.MOUSE_CLICKED, Event::consume);
                line.getChildren().add(link);
              });
      line.prefWidthProperty().bind(ProblemList.this.widthProperty().subtract(40));
      return line;
    }
  }
}
