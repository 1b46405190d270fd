package planescope.search;

import java.util.ArrayDeque;
import java.util.List;
import java.util.function.Consumer;
import planescope.plane.PlanePath;
import planescope.plane.tree.PlaneTree;

/** Finds planes that the tree has not loaded yet. Its methods block. */
public final class PlaneSearch {
  /** Each plane costs a discovery, so a walk stops here. A typed path reaches the rest. */
  private static final int MAX_PLANES_WALKED = 100;

  private final PlaneTree tree;

  public PlaneSearch(PlaneTree tree) {
    this.tree = tree;
  }

  /** Reports the planes below {@code root}, the nearest first, until interrupted. */
  public void walk(PlanePath root, Consumer<List<PlanePath>> found) {
    var queue = new ArrayDeque<>(List.of(root));
    for (int walked = 0;
        walked < MAX_PLANES_WALKED && !queue.isEmpty() && !Thread.currentThread().isInterrupted();
        walked++) {
      var next = queue.removeFirst();
      var below = tree.lastSeenBelow(next).orElseGet(() -> read(next));
      found.accept(below);
      below.stream().filter(path -> !PlaneTree.isLeaf(path)).forEach(queue::add);
    }
  }

  /**
   * Follows a typed path such as {@code prod/acme/pay} as far as it goes, and lists what is there.
   */
  public List<PlanePath> along(PlanePath root, String typed) {
    var below = read(root);
    return below.stream()
        .filter(path -> !PlaneTree.isLeaf(path) && typed.startsWith(path + "/"))
        .findFirst()
        .map(next -> along(next, typed))
        .orElse(below);
  }

  private List<PlanePath> read(PlanePath path) {
    return tree.children(path).planesBelow(path);
  }
}
