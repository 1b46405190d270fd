package planescope.views.table;

import java.util.Optional;
import java.util.function.DoubleSupplier;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import org.jspecify.annotations.Nullable;
import planescope.views.object.DetailLayout;
import planescope.views.object.ObjectView;

/** A table with room below it for one object. The editor gets more of it than the overview. */
final class DetailSplit extends SplitPane {
  private final Node table;
  private final DoubleSupplier rowsHeight;
  private final DetailLayout layout = new DetailLayout();
  private @Nullable ObjectView detail;
  private boolean isDivided;

  /** {@code rowsHeight} is what the table would need to show all of its rows. */
  DetailSplit(Node table, DoubleSupplier rowsHeight) {
    this.rowsHeight = rowsHeight;
    this.table = table;
    setOrientation(Orientation.VERTICAL);
    getItems().add(table);
    layout.tab().addListener((_, _, _) -> divide());
    layout.expanded().addListener((_, _, _) -> arrange());
  }

  DetailLayout layoutChoice() {
    return layout;
  }

  Optional<ObjectView> detail() {
    return Optional.ofNullable(detail);
  }

  void setDetail(Optional<ObjectView> next) {
    var previous = detail;
    detail = next.orElse(null);
    if (previous != null && detail != null) {
      var dividers = getDividerPositions();
      getItems().set(getItems().indexOf(previous), detail);
      setDividerPositions(dividers);
    } else {
      layout.expanded().set(false);
      arrange();
    }
    if (previous != null) {
      previous.close();
    }
  }

  private void arrange() {
    // Items are added and removed singly, as one that leaves the scene loses the keyboard.
    getItems()
        .removeIf(
            item ->
                item.equals(table)
                    ? detail != null && layout.expanded().get()
                    : !item.equals(detail));
    if (!getItems().contains(table) && (detail == null || !layout.expanded().get())) {
      getItems().addFirst(table);
    }
    if (detail != null && !getItems().contains(detail)) {
      getItems().add(detail);
    }
    divide();
  }

  private void divide() {
    isDivided = false;
    requestLayout();
  }

  /** A position that is set before the pane has its skin and its size does not last. */
  @Override
  protected void layoutChildren() {
    super.layoutChildren();
    if (!isDivided && getHeight() > 0 && getItems().size() > 1) {
      isDivided = true;
      double ofAllRows = rowsHeight.getAsDouble() / getHeight();
      // A short table keeps its rows, since the little room is not worth moving the tabs for.
      setDividerPositions(layout.needsRoom() && ofAllRows > 0.28 ? 0.22 : Math.min(0.4, ofAllRows));
      super.layoutChildren();
    }
  }
}
