package planescope.views.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import planescope.nav.Place;
import planescope.overview.Survey;
import planescope.plane.PlaneException;
import planescope.plane.PlanePath;
import planescope.plane.tree.PlaneTree;
import planescope.views.common.Command;
import planescope.views.common.Controls;
import planescope.views.common.Navigator;

/**
 * The tree of contexts and the planes below them. Moving through it with the keys dials nothing.
 */
public final class PlaneTreeView extends TreeView<TreeNode> {
  private final PlaneTree planes;
  private final PlaneItem.Surroundings around;
  private final Navigator navigator;
  private final Consumer<PlanePath> enter;

  /** The plane to show, until the tree has loaded down to it. */
  private Optional<PlanePath> revealing = Optional.empty();

  private Optional<PlanePath> current = Optional.empty();

  /** {@code enter} moves to a plane, staying on the same kind where it can. */
  public PlaneTreeView(
      PlaneTree planes,
      ObservableValue<Survey> survey,
      Navigator navigator,
      Consumer<PlanePath> enter,
      Function<PlanePath, List<Command>> commands) {
    super(new TreeItem<>(new TreeNode.LoadingNode()));
    this.planes = planes;
    this.navigator = navigator;
    this.enter = enter;
    this.around = new PlaneItem.Surroundings(planes, new Watches(planes), this::continueRevealing);
    Controls.style(this, PlaneTreeView.class, "tree.css");
    setId("planes");
    setAccessibleText("Planes");
    setShowRoot(false);
    setFixedCellSize(28);
    setCellFactory(
        _ -> {
          var cell = new PlaneCell(survey);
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
    Controls.contextMenu(
        this,
        () -> {
          var row = selected();
          var plane = selectedPlane();
          var menu =
              new ArrayList<>(
                  List.of(
                      Command.of("Open in new tab", () -> row.ifPresent(item -> open(item, true))),
                      Command.of("Reload", () -> plane.ifPresent(this::retry))));
          plane.ifPresent(item -> menu.addAll(commands.apply(item.path())));
          return menu;
        });
    contextMenuProperty().subscribe((_, menu) -> menu.setOnHidden(_ -> selectCurrent()));
    focusedProperty()
        .subscribe(
            (_, isFocused) -> {
              if (!isFocused) {
                selectCurrent();
              }
            });
    showRoots();
  }

  public void close() {
    roots().forEach(PlaneItem::rest);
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
            .<TreeNode>map(root -> TreeNode.PlaneNode.of(PlanePath.of(root.name())))
            .toList();
    PlaneItem.reconcile(getRoot(), nodes, around);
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
      case TreeNode.PlaneNode plane when inNewTab -> navigator.openInNewTab(Place.of(plane.path()));
      case TreeNode.PlaneNode plane -> enter.accept(plane.path());
      case TreeNode.GroupNode(var parent, var namespace, var kind) -> {
        item.setExpanded(true);
        Consumer<Place> go = inNewTab ? navigator::openInNewTab : navigator::go;
        go.accept(Place.of(parent).showing(kind).inNamespace(namespace));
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

  /** A row that was only pointed at must not look like the plane that the window acts on. */
  private void selectCurrent() {
    for (int row = 0; row < getExpandedItemCount(); row++) {
      if (getTreeItem(row) instanceof PlaneItem item
          && item.getValue() instanceof TreeNode.PlaneNode
          && current.equals(Optional.of(item.path()))) {
        getSelectionModel().select(row);
        return;
      }
    }
    getSelectionModel().clearSelection();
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
            if (depth < target.steps().size()
                && isUnlisted(item.get(), target.ancestor(depth + 1))) {
              item.get().include(target.ancestor(depth + 1));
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

  /** Entering a workspace takes no right to list it, and no list holds a logical cluster. */
  private static boolean isUnlisted(PlaneItem parent, PlanePath child) {
    return child.is(PlanePath.Role.LOGICAL_CLUSTER)
        || (child.is(PlanePath.Role.WORKSPACE)
            && parent.planesBelow().noneMatch(item -> item.path().equals(child))
            && parent.getChildren().stream()
                .anyMatch(
                    item ->
                        item.getValue() instanceof TreeNode.FailureNode(var _, var cause)
                            && cause.is(PlaneException.Reason.FORBIDDEN)));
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
