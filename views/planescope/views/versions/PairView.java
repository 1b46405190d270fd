package planescope.views.versions;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.css.PseudoClass;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planescope.support.Words;
import planescope.versions.ObjectPair;
import planescope.versions.PairLayout;
import planescope.versions.map.Change;
import planescope.views.common.Controls;
import planescope.views.common.Curves;
import planescope.views.common.Tone;
import planescope.views.write.ChangeBadges;

/** An object in two versions, in one list, with a curve from each value to its counterpart. */
public final class PairView extends VBox {
  private static final double ROW = 22;
  private static final double GUTTER = 44;
  private static final PseudoClass LIT = PseudoClass.getPseudoClass("lit");

  private final ListView<PairLayout.Row> rows = new ListView<>();
  private final CheckBox unfold = new CheckBox("Show equal lines");

  /** The left line that is chosen, or whose counterpart is. */
  private final IntegerProperty lit = new SimpleIntegerProperty(-1);

  private ObjectPair pair = new ObjectPair(List.of(), List.of());
  private PairLayout layout = new PairLayout(List.of(), List.of());

  public PairView() {
    Controls.style(this, PairView.class, "versions.css");
    rows.setId("pair");
    rows.setAccessibleText("The object in both versions");
    rows.setFixedCellSize(ROW);
    rows.setCellFactory(_ -> new RowCell());
    rows.setPlaceholder(Controls.label("Reading…", "muted"));
    rows.setMinHeight(0);
    rows.getSelectionModel()
        .selectedItemProperty()
        .addListener((_, _, row) -> lit.set(row == null ? -1 : leftLineOf(row)));
    rows.setOnKeyPressed(
        key -> {
          if (key.getCode() == KeyCode.ENTER) {
            unfold.setSelected(!unfold.isSelected());
          }
        });
    unfold.selectedProperty().addListener((_, _, _) -> lay());
    getChildren().add(Controls.grow(rows));
    setMinHeight(0);
  }

  private static int leftLineOf(PairLayout.Row row) {
    return row.left()
        .map(PairLayout.Side::index)
        .or(() -> row.right().map(side -> side.line().counterpart()))
        .orElse(-1);
  }

  /** For its owner to place. */
  public Node unfoldSwitch() {
    return Controls.unshrinkable(unfold);
  }

  public void show(ObjectPair next) {
    pair = next;
    lay();
  }

  /** Asks for as much height as its rows take, up to {@code mostRows}. */
  public PairView sizedTo(int mostRows) {
    rows.prefHeightProperty()
        .bind(Bindings.min(mostRows, Bindings.size(rows.getItems())).multiply(ROW).add(4));
    setMinHeight(USE_PREF_SIZE);
    return this;
  }

  private void lay() {
    layout = PairLayout.of(pair, unfold.isSelected());
    rows.getItems().setAll(layout.rows());
    rows.refresh();
  }

  void focus() {
    rows.requestFocus();
  }

  private static Tone toneOf(ObjectPair.Mark mark) {
    return switch (mark) {
      case EQUAL, WRAPPER -> Tone.NEUTRAL;
      case MOVED -> ChangeBadges.toneOf(Change.Type.MOVED);
      case TRANSFORMED -> ChangeBadges.toneOf(Change.Type.TRANSFORMED);
      case LOST -> Tone.DANGER;
      case ADDED -> Tone.GOOD;
    };
  }

  private static String wordOf(ObjectPair.Mark mark) {
    return toneOf(mark) == Tone.NEUTRAL ? "" : mark.name().toLowerCase(Locale.ROOT);
  }

  private final class RowCell extends ListCell<PairLayout.Row> {
    private final List<Runnable> lights = new ArrayList<>();

    RowCell() {
      setPrefWidth(0);
      lit.when(sceneProperty().isNotNull()).subscribe(_ -> lights.forEach(Runnable::run));
    }

    @Override
    protected void updateItem(PairLayout.@Nullable Row row, boolean empty) {
      super.updateItem(row, empty);
      lights.clear();
      if (row == null || empty) {
        setGraphic(null);
        setAccessibleText(null);
        return;
      }
      var line = Controls.row("map-row", side(row, false), gutter(), side(row, true));
      setGraphic(line);
      setAccessibleText(
          row.folded() > 0
              ? Words.count(row.folded(), "equal line")
              : Stream.of(row.left(), row.right())
                  .flatMap(Optional::stream)
                  .map(
                      side ->
                          (side.line().text().strip() + " " + wordOf(side.line().mark())).strip())
                  .collect(joining("; ")));
      lights.forEach(Runnable::run);
    }

    private HBox side(PairLayout.Row row, boolean isRight) {
      var box = Controls.row("pair-side");
      var width = rows.widthProperty().subtract(GUTTER + 14).divide(2);
      Stream.of(box.minWidthProperty(), box.prefWidthProperty(), box.maxWidthProperty())
          .forEach(size -> size.bind(width));
      if (row.folded() > 0) {
        var fold = Controls.label(Words.count(row.folded(), "equal line"), "muted", "map-detail");
        fold.setGraphic(new FontIcon(Feather.MORE_HORIZONTAL));
        box.getChildren().add(fold);
        box.setCursor(Cursor.HAND);
        box.setOnMouseClicked(_ -> unfold.setSelected(true));
      }
      (isRight ? row.right() : row.left()).ifPresent(side -> fill(box, side, isRight));
      return box;
    }

    private void fill(HBox box, PairLayout.Side side, boolean isRight) {
      var mark = side.line().mark();
      var text = Controls.label(Words.shorten(side.line().text(), 400), "mono");
      text.setMinWidth(0);
      box.getChildren().addAll(text, Controls.spacer());
      toneOf(mark).applyTo(box);
      if (side.startsMark()
          && !wordOf(mark).isEmpty()
          && (isRight || mark == ObjectPair.Mark.LOST)) {
        box.getChildren().add(Controls.unshrinkable(Controls.label(wordOf(mark), "pair-mark")));
      }
      int own = isRight ? side.line().counterpart() : side.index();
      lights.add(() -> box.pseudoClassStateChanged(LIT, own >= 0 && own == lit.get()));
      box.setOnMouseClicked(_ -> lit.set(own));
    }

    private Node gutter() {
      var gutter = Curves.gutter(GUTTER, ROW);
      int row = getIndex();
      for (var link : layout.curves()) {
        if (Math.min(link.from(), link.to()) <= row && row <= Math.max(link.from(), link.to())) {
          var curve = Curves.slice(gutter, row, link.from(), link.to(), toneOf(link.mark()));
          int own = leftLineOf(layout.rows().get(link.from()));
          lights.add(() -> curve.pseudoClassStateChanged(LIT, own == lit.get()));
        }
      }
      return gutter;
    }
  }
}
