package planescope.views.tree;

import static java.util.Objects.requireNonNullElseGet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.control.TreeItem;
import planescope.async.LatestTask;
import planescope.async.Lifetime;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import planescope.plane.PlanePath;
import planescope.plane.tree.Child;
import planescope.plane.tree.PlaneTree;
import planescope.views.common.Fx;

/** A plane in the tree. Its children are read when it is expanded, and not before. */
final class PlaneItem extends TreeItem<TreeNode> {
  /** What all items of a tree share. */
  record Surroundings(PlaneTree planes, Watches watches, Runnable onLoaded) {}

  private final Surroundings around;
  private final PlanePath path;
  private final LatestTask loading = Fx.latestTask();
  private final Lifetime expanded = Fx.lifetime();

  /** Logical clusters that were opened by name, which no list holds. */
  private final Set<PlanePath> opened = new LinkedHashSet<>();

  private TreeNode.PlaneNode listed;
  private boolean busy;
  private boolean outdated;
  private boolean wantsWatch;

  PlaneItem(Surroundings around, TreeNode.PlaneNode node) {
    super(node);
    this.around = around;
    this.path = node.path();
    this.listed = node;
    if (!PlaneTree.isLeaf(path)) {
      getChildren().add(new TreeItem<>(new TreeNode.LoadingNode()));
    }
    expandedProperty()
        .addListener(
            (_, _, open) -> {
              if (open) {
                wantsWatch = true;
                catalog().ifPresent(catalog -> expanded.follow(catalog, this::onCatalogChange));
                load();
              } else {
                rest();
              }
            });
  }

  PlanePath path() {
    return path;
  }

  private Optional<Catalog> catalog() {
    return around.planes().tryOpen(path);
  }

  /** Ends this item's watches and those below it. */
  void rest() {
    expanded.close();
    around.watches().stop(path);
    planesBelow().forEach(PlaneItem::rest);
  }

  private void onCatalogChange() {
    boolean wasRefused = !listed.equals(getValue());
    showOwnState();
    if (wasRefused && listed.equals(getValue())) {
      onChange();
    }
  }

  private void showOwnState() {
    var node =
        (isExpanded() ? catalog().flatMap(Catalog::failure) : Optional.<PlaneException>empty())
            .map(listed::refusing)
            .orElse(listed);
    if (!node.equals(getValue())) {
      setValue(node);
    }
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

  void include(PlanePath logicalCluster) {
    if (opened.add(logicalCluster) && isExpanded()) {
      load();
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
    outdated = false;
    loading.run(
        () -> around.planes().children(path),
        this::show,
        failure -> show(new PlaneTree.Children(List.of(), List.of(failure))));
  }

  private void onChange() {
    outdated = busy;
    if (!busy) {
      load();
    }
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
    opened.stream()
        .filter(cluster -> !children.planesBelow(path).contains(cluster))
        .forEach(
            cluster ->
                nodes.add(new TreeNode.PlaneNode(cluster, "opened by name", Optional.empty(), "")));
    reconcile(this, nodes, around);
    getChildren().stream()
        .filter(item -> grouped.containsKey(item.getValue()))
        .forEach(
            group -> reconcile(group, grouped.getOrDefault(group.getValue(), List.of()), around));
    around.onLoaded().run();
    if (wantsWatch && isExpanded() && children.failures().isEmpty()) {
      wantsWatch = false;
      catalog().ifPresent(catalog -> around.watches().start(catalog, this::onChange));
    } else if (outdated) {
      load();
    }
  }

  private TreeNode node(Child.Entry entry) {
    return new TreeNode.PlaneNode(
        path.then(entry.step()), entry.type(), entry.health(), entry.why());
  }

  /** Keeps the items that are still there, and with them what is expanded below. */
  static void reconcile(TreeItem<TreeNode> parent, List<TreeNode> nodes, Surroundings around) {
    var gone = new HashMap<Object, TreeItem<TreeNode>>();
    parent.getChildren().forEach(item -> gone.put(item.getValue().key(), item));
    var items = new ArrayList<TreeItem<TreeNode>>();
    for (var node : nodes) {
      var item =
          requireNonNullElseGet(
              gone.remove(node.key()),
              () ->
                  node instanceof TreeNode.PlaneNode plane
                      ? new PlaneItem(around, plane)
                      : new TreeItem<>(node));
      if (item instanceof PlaneItem known && node instanceof TreeNode.PlaneNode plane) {
        known.listed = plane;
        known.showOwnState();
      }
      items.add(item);
    }
    gone.values().stream()
        .filter(PlaneItem.class::isInstance)
        .forEach(item -> ((PlaneItem) item).rest());
    if (!items.equals(parent.getChildren())) {
      parent.getChildren().setAll(items);
    }
  }
}
