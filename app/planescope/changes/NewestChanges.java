package planescope.changes;

import java.time.Instant;
import java.util.List;
import java.util.TreeSet;
import java.util.function.Predicate;

/** Keeps the newest of the changes that it is given. Any thread may use it. */
public final class NewestChanges {
  private final int limit;
  private final TreeSet<RecentChange> changes = new TreeSet<>(RecentChange.NEWEST_FIRST);

  public NewestChanges(int limit) {
    this.limit = limit;
  }

  /** A change that is no newer would not be kept. */
  public synchronized Instant cutoff() {
    return changes.size() < limit ? Instant.MIN : changes.last().time();
  }

  public synchronized void add(RecentChange change) {
    changes.add(change);
    if (changes.size() > limit) {
      changes.pollLast();
    }
  }

  public synchronized void removeIf(Predicate<RecentChange> isGone) {
    changes.removeIf(isGone);
  }

  public synchronized List<RecentChange> list() {
    return List.copyOf(changes);
  }
}
