package planescope.plane;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Visits a plane and the planes below it, a few at a time. A failure stays with its plane.
 *
 * @param enters which of the planes below are visited
 */
public record PlaneWalk(PlaneTree tree, boolean onlyWorkspaces, Predicate<PlanePath> enters) {
  public static final int AT_ONCE = 12;

  /** More, as each costs a list or two rather than all of a plane's objects. */
  public static final int WORKSPACES_AT_ONCE = 24;

  private record Visited(PlanePath plane, List<PlanePath> below, List<Coverage.Unread> unread) {}

  public static PlaneWalk everywhere(PlaneTree tree) {
    return new PlaneWalk(tree, false, _ -> true);
  }

  /** Workspaces and mounts, but no control planes. */
  public static PlaneWalk workspaces(PlaneTree tree) {
    return new PlaneWalk(tree, true, _ -> true);
  }

  /**
   * Blocks until all is read or the thread is interrupted. {@code visit} is called on several
   * threads at once, and {@code progress} on this one.
   */
  public Coverage run(PlanePath top, Consumer<Catalog> visit, Consumer<Coverage> progress) {
    return run(top, visit, progress, () -> false);
  }

  /** Stops at a plane that is {@code wanted}. */
  public Optional<Catalog> first(PlanePath top, Predicate<Catalog> wanted) {
    var found = new ConcurrentLinkedQueue<Catalog>();
    run(
        top,
        catalog -> Optional.of(catalog).filter(wanted).ifPresent(found::add),
        _ -> {},
        () -> !found.isEmpty());
    return Optional.ofNullable(found.peek());
  }

  private Coverage run(
      PlanePath top, Consumer<Catalog> visit, Consumer<Coverage> progress, BooleanSupplier enough) {
    var planes = new ArrayList<PlanePath>();
    var unread = new ArrayList<Coverage.Unread>();
    var threads =
        Executors.newFixedThreadPool(
            onlyWorkspaces ? WORKSPACES_AT_ONCE : AT_ONCE, Thread.ofVirtual().factory());
    var results = new LinkedBlockingQueue<Visited>();
    Consumer<PlanePath> start = plane -> threads.execute(() -> results.add(visit(plane, visit)));
    try {
      start.accept(top);
      for (int waiting = 1; waiting > 0 && !enough.getAsBoolean(); ) {
        var visited = results.take();
        planes.add(visited.plane());
        unread.addAll(visited.unread());
        visited.below().forEach(start);
        waiting += visited.below().size() - 1;
        if (waiting > 0 && results.isEmpty()) {
          progress.accept(new Coverage(planes, waiting, unread));
        }
      }
      return new Coverage(planes, 0, unread).with(List.of());
    } catch (InterruptedException _) {
      throw PlaneException.cancelled();
    } finally {
      threads.shutdownNow();
    }
  }

  private Visited visit(PlanePath plane, Consumer<Catalog> visit) {
    var unread = new ArrayList<Coverage.Unread>();
    try {
      var catalog = tree.open(plane);
      if (!onlyWorkspaces || PlaneTree.isLeaf(plane) || catalog.known().isPresent()) {
        catalog.awaitRecent();
      }
      var children = onlyWorkspaces ? tree.workspaces(plane) : tree.children(plane);
      if (!children.failures().isEmpty()) {
        // Throws if the plane does not answer at all.
        catalog.awaitRecent();
      }
      children
          .failures()
          .forEach(failure -> unread.add(unread(plane, "the planes below it", failure)));
      try {
        visit.accept(catalog);
      } catch (RuntimeException e) {
        unread.add(unread(plane, "its objects", e));
      }
      return new Visited(
          plane, children.planesBelow(plane).stream().filter(enters).toList(), unread);
    } catch (RuntimeException e) {
      return new Visited(plane, List.of(), List.of(unread(plane, "the whole plane", e)));
    }
  }

  private static Coverage.Unread unread(PlanePath plane, String what, RuntimeException failure) {
    return new Coverage.Unread(plane, what, PlaneException.of(failure).getMessage());
  }
}
