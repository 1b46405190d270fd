package planescope.plane.tree;

import java.lang.ref.WeakReference;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SequencedMap;
import java.util.function.Supplier;

/** Keeps a value while it is asked for now and then, and after that only while others hold it. */
final class IdleCache<K, V> {
  static final Duration MAX_IDLE = Duration.ofMinutes(5);

  private record Used<V>(V value, Instant time) {}

  private final InstantSource clock;
  private final Map<K, WeakReference<V>> all = new HashMap<>();

  /** The least recently used come first. */
  private final SequencedMap<K, Used<V>> recent = new LinkedHashMap<>();

  IdleCache(InstantSource clock) {
    this.clock = clock;
  }

  V get(K key, Supplier<V> make) {
    var known = all.get(key);
    var value = known == null ? null : known.get();
    if (value == null) {
      value = make.get();
      all.put(key, new WeakReference<>(value));
    }
    recent.putLast(key, new Used<>(value, clock.instant()));
    return value;
  }

  void dropIdle() {
    var oldest = clock.instant().minus(MAX_IDLE);
    while (!recent.isEmpty() && recent.firstEntry().getValue().time().isBefore(oldest)) {
      recent.pollFirstEntry();
    }
  }
}
