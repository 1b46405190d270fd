package planescope.views.shell;

import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TreeView;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import planescope.views.common.Controls;

/**
 * The plane tree over the views. The tree grows with its rows up to a share of the height, until
 * the user moves the divider.
 */
final class TreeSplit extends SplitPane {
  private static final double MAX_SHARE = 0.45;
  private static final int MIN_ROWS = 3;
  private static final double CAPTION_HEIGHT = 42;

  private final TreeView<?> tree;
  private int rows = MIN_ROWS;
  private boolean isMovedByUser;

  TreeSplit(TreeView<?> tree, Node views) {
    super(new VBox(Controls.label("PLANES", "caption"), Controls.grow(tree)), views);
    this.tree = tree;
    setOrientation(Orientation.VERTICAL);
    tree.setMinHeight(2 * tree.getFixedCellSize());
    addEventFilter(
        MouseEvent.MOUSE_DRAGGED,
        drag ->
            isMovedByUser |=
                drag.getTarget() instanceof Node node
                    && (isDivider(node) || isDivider(node.getParent())));
    // It never shrinks, so that closing a node moves no link.
    tree.expandedItemCountProperty().addListener((_, _, _) -> requestLayout());
  }

  private static boolean isDivider(@Nullable Node node) {
    return node != null && node.getStyleClass().contains("split-pane-divider");
  }

  @Override
  protected void layoutChildren() {
    rows = Math.max(rows, tree.getExpandedItemCount());
    if (!isMovedByUser && getHeight() > 0) {
      setDividerPositions(
          Math.min(MAX_SHARE, (CAPTION_HEIGHT + rows * tree.getFixedCellSize()) / getHeight()));
    }
    super.layoutChildren();
  }
}
