package planescope.pause;

import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import planescope.nav.Place;

/** The changes of stage that this run of the app has seen. */
final class PauseLog {
  private static final int MAX_OBJECTS = 5000;
  private static final int MAX_CHANGES = 12;

  record Change(Instant seen, PauseStage stage) {}

  private record Key(Place place, String uid, String mechanism) {
    static Key of(Pause pause) {
      return new Key(Place.of(pause.subject()), pause.subject().object().uid(), pause.how());
    }
  }

  private record History(String resourceVersion, Deque<Change> changes) {}

  private final SequencedMap<Key, History> histories = new LinkedHashMap<>();

  /**
   * Most objects run and always have, so one gets a history only if it is paused or {@code looked}
   * at.
   */
  synchronized void note(Pause pause, boolean looked) {
    var key = Key.of(pause);
    var known = histories.get(key);
    var version = pause.subject().object().resourceVersion();
    if (known == null
        ? !looked && pause.stage() == PauseStage.RUNNING
        : isOlder(version, known.resourceVersion())) {
      return;
    }
    var changes = known == null ? new ArrayDeque<Change>() : known.changes();
    if (changes.isEmpty() || changes.getLast().stage() != pause.stage()) {
      changes.add(new Change(Instant.now(), pause.stage()));
    }
    if (changes.size() > MAX_CHANGES) {
      changes.removeFirst();
    }
    histories.putLast(key, new History(version, changes));
    if (histories.size() > MAX_OBJECTS) {
      histories.pollFirstEntry();
    }
  }

  /** Several views report the same object, and one may lag behind another. */
  private static boolean isOlder(String version, String other) {
    return version.length() == other.length()
        ? version.compareTo(other) < 0
        : version.length() < other.length();
  }

  synchronized List<Change> of(Pause pause) {
    return Optional.ofNullable(histories.get(Key.of(pause)))
        .map(history -> List.copyOf(history.changes()))
        .orElse(List.of());
  }
}
