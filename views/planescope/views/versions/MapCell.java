package planescope.views.versions;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.scene.control.ListCell;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planescope.versions.map.Change;
import planescope.versions.map.Field;
import planescope.versions.map.MapLayout;
import planescope.views.common.Controls;
import planescope.views.common.Curves;
import planescope.views.common.Tone;
import planescope.views.write.ChangeBadges;

/** One row of the map. It draws its own slice of each curve, so a map of any size scrolls alike. */
final class MapCell extends ListCell<MapLayout.Row> {
  static final double HEIGHT = 26;
  static final double LEFT_SHARE = 0.33;
  static final double GUTTER = 120;
  private static final double INDENT = 14;

  private final Supplier<List<MapLayout.Curve>> curves;
  private final ObservableValue<Set<Field>> lit;
  private final BiConsumer<MapLayout.Line, Boolean> onClick;
  private final List<Runnable> lights = new ArrayList<>();

  /** {@code onClick} also hears whether the click asks to fold or unfold. */
  MapCell(
      Supplier<List<MapLayout.Curve>> curves,
      ObservableValue<Set<Field>> lit,
      BiConsumer<MapLayout.Line, Boolean> onClick) {
    this.curves = curves;
    this.lit = lit;
    this.onClick = onClick;
    setPrefWidth(0);
    lit.when(sceneProperty().isNotNull()).subscribe(_ -> lights.forEach(Runnable::run));
  }

  @Override
  protected void updateItem(MapLayout.@Nullable Row row, boolean empty) {
    super.updateItem(row, empty);
    lights.clear();
    if (row == null || empty) {
      setGraphic(null);
      setAccessibleText(null);
      return;
    }
    var width = getListView().widthProperty();
    setGraphic(
        Controls.row(
            "map-row",
            side(row.left(), false, width.multiply(LEFT_SHARE)),
            gutter(),
            side(row.right(), true, width.multiply(1 - LEFT_SHARE).subtract(GUTTER + 16))));
    setAccessibleText(
        row.lines()
            .flatMap(
                line ->
                    line.changes().isEmpty()
                        ? Stream.of(line.label())
                        : line.changes().stream().map(Change::toString))
            .distinct()
            .collect(joining("; ")));
    lights.forEach(Runnable::run);
  }

  private HBox side(
      Optional<MapLayout.Line> shown, boolean isRight, ObservableValue<Number> width) {
    var side = Controls.row("map-side");
    Stream.of(side.minWidthProperty(), side.prefWidthProperty(), side.maxWidthProperty())
        .forEach(size -> size.bind(width));
    shown.ifPresent(
        line -> {
          var twisty = Controls.label("", "map-twisty");
          twisty.setGraphic(
              line.field().children().isEmpty()
                  ? null
                  : new FontIcon(
                      line.folded() > 0
                          ? Feather.MORE_HORIZONTAL
                          : line.isClosed() ? Feather.CHEVRON_RIGHT : Feather.CHEVRON_DOWN));
          HBox.setMargin(twisty, new Insets(0, 0, 0, line.depth() * INDENT));
          side.getChildren()
              .addAll(
                  twisty,
                  Controls.label(line.label(), line.folded() > 0 ? "muted" : "mono", "map-name"));
          if (line.folded() == 0) {
            side.getChildren().add(Controls.label(line.field().type(), "muted", "map-detail"));
            lights.add(
                () ->
                    side.pseudoClassStateChanged(
                        PseudoClass.getPseudoClass("lit"), lit.getValue().contains(line.field())));
          }
          line.changes().stream()
              .filter(change -> isRight || change.type() == Change.Type.REMOVED)
              .forEach(change -> side.getChildren().add(ChangeBadges.of(change)));
          var detail =
              Controls.label(
                  line.changes().stream()
                      .filter(
                          change ->
                              isRight
                                  && change.from().isPresent()
                                  && change.type() != Change.Type.MOVED)
                      .map(
                          change ->
                              change
                                  .move()
                                  .map(move -> move.transform().title())
                                  .orElse(change.detail()))
                      .collect(joining("; ")),
                  "muted",
                  "map-detail");
          detail.setPrefWidth(0);
          detail.setMinWidth(0);
          detail.setMaxWidth(Double.MAX_VALUE);
          side.getChildren().add(Controls.grow(isRight ? detail : leader(line)));
          side.setOnMouseClicked(
              click ->
                  onClick.accept(
                      line,
                      line.folded() > 0
                          || click.getClickCount() == 2
                          || twisty.getBoundsInParent().contains(click.getX(), click.getY())));
        });
    return side;
  }

  /** Carries the eye from a short name to where its curve starts. */
  private Region leader(MapLayout.Line line) {
    var leader = new Region();
    if (line.folded() == 0 && curves.get().stream().anyMatch(curve -> curve.from() == getIndex())) {
      leader.getStyleClass().add("map-leader");
    }
    return leader;
  }

  private Pane gutter() {
    var gutter = Curves.gutter(GUTTER, HEIGHT);
    int row = getIndex();
    var rows = getListView().getItems();
    for (var link : curves.get()) {
      if (link.crosses(row) && link.from() < rows.size()) {
        var tone = link.change().map(ChangeBadges::toneOf).orElse(Tone.NEUTRAL);
        var curve = Curves.slice(gutter, row, link.from(), link.to(), tone);
        rows.get(link.from())
            .left()
            .ifPresent(
                line ->
                    lights.add(
                        () ->
                            curve.pseudoClassStateChanged(
                                PseudoClass.getPseudoClass("lit"),
                                lit.getValue().contains(line.field()))));
      }
    }
    return gutter;
  }
}
