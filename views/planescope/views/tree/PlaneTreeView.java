package planescope.views.tree;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import planescope.plane.PlanePath;
import planescope.plane.PlaneTree;
import planescope.settings.Place;
import planescope.views.common.Controls;
import planescope.views.common.Navigator;
import planescope.views.common.Pins;

/**
 * The tree of contexts and the planes below them. Moving through it with the keys dials nothing.
 */
public final class PlaneTreeView extends TreeView<TreeNode> {
  private final PlaneTree planes;
  private final Navigator navigator;
  private final Consumer<PlanePath> enter;

  /** The plane to show, until the tree has loaded down to it. */
  private Optional<PlanePath> revealing = Optional.empty();

  private Optional<PlanePath> current = Optional.empty();

  /** {@code enter} moves to a plane, staying on the same kind where it can. */
  public PlaneTreeView(
      PlaneTree planes, Pins pins, Navigator navigator, Consumer<PlanePath> enter) {
    super(new TreeItem<>(new TreeNode.LoadingNode()));
    this.planes = planes;
    this.navigator = navigator;
    this.enter = enter;
    Controls.style(this, PlaneTreeView.class, "tree.css");
    setId("planes");
    setAccessibleText("Planes");
    setShowRoot(false);
    setFixedCellSize(28);
    setCellFactory(
        _ -> {
          var cell = new PlaneCell();
          cell.setOnMouseClicked(
              click -> {
                boolean onArrow =
                    cell.getDisclosureNode() != null
                        && !cell.isEmpty()
                        && !cell.getTreeItem().isLeaf()
                        && cell.getDisclosureNode()
                            .getBoundsInParent()
                            .contains(click.getX(), click.getY());
                if (!cell.isEmpty() && !onArrow && click.getButton() != MouseButton.SECONDARY) {
                  open(
                      cell.getTreeItem(),
                      click.getButton() == MouseButton.MIDDLE || click.isShortcutDown());
                }
              });
          return cell;
        });
    addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (key.getCode() == KeyCode.ENTER) {
            selected().ifPresent(item -> open(item, key.isShortcutDown()));
          }
        });
    setContextMenu(
        new ContextMenu(
            Controls.item("Open in new tab", () -> selected().ifPresent(item -> open(item, true))),
            Controls.item(
                "Pin or unpin", () -> selectedPlane().map(PlaneItem::path).ifPresent(pins::toggle)),
            Controls.item("Reload", () -> selectedPlane().ifPresent(this::retry))));
    showRoots();
  }

  private Optional<TreeItem<TreeNode>> selected() {
    return Optional.ofNullable(getSelectionModel().getSelectedItem());
  }

  private Optional<PlaneItem> selectedPlane() {
    return selected().filter(PlaneItem.class::isInstance).map(PlaneItem.class::cast);
  }

  private Stream<PlaneItem> roots() {
    return getRoot().getChildren().stream().map(PlaneItem.class::cast);
  }

  /** Shows the contexts that the source has now. */
  public void showRoots() {
    var nodes =
        planes.source().contents().roots().stream()
            .<TreeNode>map(
                root -> new TreeNode.PlaneNode(PlanePath.of(root.name()), Optional.empty()))
            .toList();
    PlaneItem.reconcile(
        getRoot(),
        nodes,
        node -> new PlaneItem(planes, (TreeNode.PlaneNode) node, this::continueRevealing));
  }

  /** Reads again what is expanded in the current context, or in all of them. */
  public void refresh(boolean everywhere) {
    roots()
        .filter(
            root ->
                everywhere
                    || current.filter(path -> path.root().equals(root.path().root())).isPresent())
        .forEach(PlaneItem::refresh);
  }

  private void open(TreeItem<TreeNode> item, boolean inNewTab) {
    switch (item.getValue()) {
      case TreeNode.PlaneNode(var path, var _) when inNewTab ->
          navigator.openInNewTab(Place.of(path));
      case TreeNode.PlaneNode(var path, var _) -> enter.accept(path);
      case TreeNode.GroupNode(var parent, var namespace, var kind) -> {
        item.setExpanded(true);
        Consumer<Place> go = inNewTab ? navigator::openInNewTab : navigator::go;
        go.accept(Place.of(parent).showing(kind, "").inNamespace(namespace));
      }
      case TreeNode.FailureNode _ -> retry((PlaneItem) item.getParent());
      case TreeNode.LoadingNode _ -> {}
    }
  }

  private void retry(PlaneItem item) {
    planes
        .tryOpen(item.path())
        .ifPresent(
            catalog -> {
              catalog.plane().retryLogin();
              catalog.retry();
            });
    item.load();
  }

  /** Expands down to a plane as its ancestors load, and selects it. */
  public void reveal(Optional<PlanePath> plane) {
    if (!plane.equals(current)) {
      current = plane;
      revealing = plane;
      if (plane.isEmpty()) {
        getSelectionModel().clearSelection();
      }
      continueRevealing();
    }
  }

  private void continueRevealing() {
    revealing.ifPresent(
        target -> {
          var candidates = roots();
          for (int depth = 0; depth <= target.steps().size(); depth++) {
            var wanted = target.ancestor(depth);
            var item = candidates.filter(candidate -> candidate.path().equals(wanted)).findFirst();
            if (item.isEmpty()) {
              return;
            }
            item.get().getParent().setExpanded(true);
            item.get().setExpanded(true);
            candidates = item.get().planesBelow();
            if (wanted.equals(target)) {
              revealing = Optional.empty();
              select(item.get());
            }
          }
        });
  }

  private void select(PlaneItem item) {
    boolean inItsGroup =
        selected()
            .filter(
                chosen ->
                    chosen.getValue() instanceof TreeNode.GroupNode
                        && item.equals(chosen.getParent())
                        && isFocused())
            .isPresent();
    if (!inItsGroup) {
      getSelectionModel().select(item);
      if (lookup(".virtual-flow") instanceof javafx.scene.control.skin.VirtualFlow<?> flow) {
        flow.scrollTo(getRow(item));
      }
    }
  }
}
