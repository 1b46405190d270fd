package planescope.views.draft;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import org.jspecify.annotations.Nullable;
import planescope.edit.Marker;
import planescope.views.common.Controls;
import planescope.views.common.Tone;

/** The problems in a draft. Choosing one moves the caret to it. */
final class ProblemList extends ListView<Marker> {
  private static final double LINE_HEIGHT = 24;
  private static final int MOST_LINES_AT_ONCE = 3;

  ProblemList(Consumer<Marker> onChosen) {
    setId("problems");
    setAccessibleText("Problems");
    getStyleClass().add("problems");
    setFixedCellSize(LINE_HEIGHT);
    setMinHeight(USE_PREF_SIZE);
    setCellFactory(
        _ ->
            new ListCell<>() {
              @Override
              protected void updateItem(@Nullable Marker marker, boolean empty) {
                super.updateItem(marker, empty);
                setPrefWidth(0);
                setText(marker == null ? null : marker.problem().message().replace('\n', ' '));
                setTooltip(marker == null ? null : new Tooltip(marker.problem().message()));
                setGraphic(
                    marker == null
                        ? null
                        : Controls.row(
                            "problem-place",
                            Tone.of(marker.problem().severity()).icon(),
                            Controls.label(marker.position().toString(), "muted", "mono")));
              }
            });
    Runnable choose =
        () -> Optional.ofNullable(getSelectionModel().getSelectedItem()).ifPresent(onChosen);
    setOnMouseClicked(_ -> choose.run());
    setOnKeyPressed(
        key -> {
          if (key.getCode() == KeyCode.ENTER) {
            choose.run();
          }
        });
  }

  void show(List<Marker> markers) {
    getItems().setAll(markers);
    setPrefHeight(Math.min(markers.size(), MOST_LINES_AT_ONCE) * LINE_HEIGHT + 3);
    Controls.show(this, !markers.isEmpty());
  }
}
