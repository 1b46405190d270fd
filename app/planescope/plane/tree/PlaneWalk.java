package planescope.plane.tree;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import planescope.plane.PlanePath;
import planescope.support.Tasks;

/**
 * Visits a plane and the planes below it, a few at a time. A failure stays with its plane.
 *
 * @param enters which of the planes below are visited
 */
public record PlaneWalk(PlaneTree tree, boolean onlyWorkspaces, Predicate<PlanePath> enters) {
  public static final int AT_ONCE = 12;

  /** More, as each costs a list or two rather than all of a plane's objects. */
  public static final int WORKSPACES_AT_ONCE = 24;

  private static final Duration BETWEEN_REPORTS = Duration.ofMillis(200);

  /** Reads a plane and the planes below it in one go, in place of a visit, where it can. */
  public interface Shortcut {
    Shortcut NONE = _ -> Optional.empty();

    Optional<List<PlanePath>> take(Catalog catalog);
  }

  private record Visited(PlanePath plane, List<PlanePath> below, List<Coverage.Unread> unread) {}

  public static PlaneWalk everywhere(PlaneTree tree) {
    return new PlaneWalk(tree, false, tree::includes);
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
    return run(top, Shortcut.NONE, visit, progress);
  }

  public Coverage run(
      PlanePath top, Shortcut shortcut, Consumer<Catalog> visit, Consumer<Coverage> progress) {
    return run(List.of(top), plane -> visit(plane, shortcut, visit), progress, () -> false);
  }

  /** Visits these planes, and none below them. */
  public Coverage runOver(
      List<PlanePath> planes, Consumer<Catalog> visit, Consumer<Coverage> progress) {
    Shortcut alone =
        catalog -> {
          visit.accept(catalog);
          return Optional.of(List.of());
        };
    return run(planes, plane -> visit(plane, alone, visit), progress, () -> false);
  }

  /** Stops at a plane that is {@code wanted}. */
  public Optional<Catalog> first(PlanePath top, Predicate<Catalog> wanted) {
    var found = new ConcurrentLinkedQueue<Catalog>();
    run(
        List.of(top),
        plane ->
            visit(
                plane,
                Shortcut.NONE,
                catalog -> Optional.of(catalog).filter(wanted).ifPresent(found::add)),
        _ -> {},
        () -> !found.isEmpty());
    return Optional.ofNullable(found.peek());
  }

  private Coverage run(
      List<PlanePath> tops,
      Function<PlanePath, Visited> visit,
      Consumer<Coverage> progress,
      BooleanSupplier enough) {
    var planes = new ArrayList<PlanePath>();
    var unread = new ArrayList<Coverage.Unread>();
    var threads = Tasks.pool("walk", onlyWorkspaces ? WORKSPACES_AT_ONCE : AT_ONCE);
    // Every task ends in a future, even one that fails while it reports a failure.
    var results = new ExecutorCompletionService<Visited>(threads);
    Consumer<PlanePath> start =
        plane -> {
          var _ = results.submit(() -> visit.apply(plane));
        };
    try {
      tops.forEach(start);
      long nextReport = System.nanoTime();
      boolean hasNews = false;
      for (int waiting = tops.size(); waiting > 0 && !enough.getAsBoolean(); ) {
        if (hasNews && System.nanoTime() >= nextReport) {
          progress.accept(new Coverage(planes, waiting, unread));
          nextReport = System.nanoTime() + BETWEEN_REPORTS.toNanos();
          hasNews = false;
        }
        var finished =
            hasNews
                ? results.poll(nextReport - System.nanoTime(), TimeUnit.NANOSECONDS)
                : results.take();
        if (finished == null) {
          continue;
        }
        var visited = finished.get();
        hasNews = true;
        planes.add(visited.plane());
        unread.addAll(visited.unread());
        visited.below().forEach(start);
        waiting += visited.below().size() - 1;
      }
      return new Coverage(planes, 0, unread).with(List.of());
    } catch (InterruptedException _) {
      throw PlaneException.cancelled();
    } catch (ExecutionException e) {
      throw PlaneException.of(requireNonNull(e.getCause()));
    } finally {
      threads.shutdownNow();
    }
  }

  private Visited visit(PlanePath plane, Shortcut shortcut, Consumer<Catalog> visit) {
    var unread = new ArrayList<Coverage.Unread>();
    try {
      var catalog = tree.open(plane);
      var below = shortcut.take(catalog);
      if (below.isPresent()) {
        return new Visited(plane, below.get().stream().filter(enters).toList(), List.of());
      }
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
          .forEach(failure -> unread.add(unread(plane, Coverage.Unread.PLANES_BELOW, failure)));
      try {
        visit.accept(catalog);
      } catch (Throwable e) {
        unread.add(unread(plane, "its objects", e));
      }
      return new Visited(
          plane, children.planesBelow(plane).stream().filter(enters).toList(), unread);
    } catch (Throwable e) {
      return new Visited(plane, List.of(), List.of(unread(plane, Coverage.Unread.WHOLE_PLANE, e)));
    }
  }

  private static Coverage.Unread unread(PlanePath plane, String what, Throwable failure) {
    return new Coverage.Unread(plane, what, PlaneException.of(failure).getMessage());
  }
}
