package planescope.overview;

import java.util.concurrent.Semaphore;
import planescope.plane.tree.PlaneWalk;

/** Bounds what all of a window's monitoring asks of servers at one time. */
final class RequestBudget {
  static final int MAX_WATCHES = 64;

  /** A list that is empty or out of focus leaves these to the others. */
  private static final int RESERVED_WATCHES = 24;

  private static final int MAX_TURNS = 16;

  /** The way down has lanes of its own, so that the map is whole before the planes are read. */
  private final Semaphore structure = new Semaphore(PlaneWalk.AT_ONCE, true);

  private final Semaphore contents = new Semaphore(PlaneWalk.AT_ONCE, true);
  private final Semaphore turns = new Semaphore(MAX_TURNS, true);
  private final Semaphore watches = new Semaphore(MAX_WATCHES);

  void read(boolean isStructure, Runnable work) throws InterruptedException {
    within(isStructure ? structure : contents, work);
  }

  /** For a list that has no watch of its own, and catches up in a short one. */
  void takeTurn(Runnable work) throws InterruptedException {
    within(turns, work);
  }

  private static void within(Semaphore lanes, Runnable work) throws InterruptedException {
    lanes.acquire();
    try {
      work.run();
    } finally {
      lanes.release();
    }
  }

  /** Returns false, and does not run the work, if no watch is free. */
  boolean tryWatch(boolean canWait, Runnable work) {
    if ((canWait && watches.availablePermits() <= RESERVED_WATCHES) || !watches.tryAcquire()) {
      return false;
    }
    try {
      work.run();
      return true;
    } finally {
      watches.release();
    }
  }
}
