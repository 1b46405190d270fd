package planescope.views.tree;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.control.TreeItem;
import planescope.plane.Child;
import planescope.plane.PlanePath;
import planescope.plane.PlaneTree;
import planescope.views.common.Latest;

/** A plane in the tree. Its children are read when it is expanded, and not before. */
final class PlaneItem extends TreeItem<TreeNode> {
  private final PlaneTree planes;
  private final PlanePath path;
  private final Runnable onLoaded;
  private final Latest loading = new Latest();
  private boolean busy;

  PlaneItem(PlaneTree planes, TreeNode.PlaneNode node, Runnable onLoaded) {
    super(node);
    this.planes = planes;
    this.path = node.path();
    this.onLoaded = onLoaded;
    if (!PlaneTree.isLeaf(path)) {
      getChildren().add(new TreeItem<>(new TreeNode.LoadingNode()));
    }
    expandedProperty()
        .addListener(
            (_, _, expanded) -> {
              if (expanded) {
                load();
              }
            });
  }

  PlanePath path() {
    return path;
  }

  /** Reads this plane's children again, and those of each plane that is open below it. */
  void refresh() {
    if (isExpanded()) {
      if (!busy) {
        load();
      }
      planesBelow().forEach(PlaneItem::refresh);
    }
  }

  Stream<PlaneItem> planesBelow() {
    return getChildren().stream()
        .flatMap(
            child -> child instanceof PlaneItem ? Stream.of(child) : child.getChildren().stream())
        .map(PlaneItem.class::cast);
  }

  void load() {
    busy = true;
    loading.run(
        () -> planes.children(path),
        this::show,
        failure -> show(new PlaneTree.Children(List.of(), List.of(failure))));
  }

  private void show(PlaneTree.Children children) {
    busy = false;
    var nodes = new ArrayList<TreeNode>();
    var grouped = new HashMap<TreeNode, List<TreeNode>>();
    for (var child : children.found()) {
      switch (child) {
        case Child.Entry entry -> nodes.add(node(entry));
        case Child.Group(var namespace, var kind, var entries) -> {
          nodes.add(new TreeNode.GroupNode(path, namespace, kind));
          grouped.put(nodes.getLast(), entries.stream().map(this::node).toList());
        }
      }
    }
    children.failures().forEach(failure -> nodes.add(new TreeNode.FailureNode(path, failure)));
    reconcile(this, nodes, this::item);
    getChildren().stream()
        .filter(item -> grouped.containsKey(item.getValue()))
        .forEach(
            group ->
                reconcile(group, grouped.getOrDefault(group.getValue(), List.of()), this::item));
    onLoaded.run();
  }

  private TreeNode node(Child.Entry entry) {
    return new TreeNode.PlaneNode(path.then(entry.step()), entry.health());
  }

  private TreeItem<TreeNode> item(TreeNode node) {
    return node instanceof TreeNode.PlaneNode plane
        ? new PlaneItem(planes, plane, onLoaded)
        : new TreeItem<>(node);
  }

  /** Keeps the items that are still there, and with them what is expanded below. */
  static void reconcile(
      TreeItem<TreeNode> parent,
      List<TreeNode> nodes,
      Function<TreeNode, TreeItem<TreeNode>> newItem) {
    var existing = new HashMap<Object, TreeItem<TreeNode>>();
    parent.getChildren().forEach(item -> existing.put(item.getValue().key(), item));
    var items =
        nodes.stream()
            .map(
                node -> {
                  var item = existing.computeIfAbsent(node.key(), _ -> newItem.apply(node));
                  if (!item.getValue().equals(node)) {
                    item.setValue(node);
                  }
                  return item;
                })
            .toList();
    if (!items.equals(parent.getChildren())) {
      parent.getChildren().setAll(items);
    }
  }
}
