package planescope.plane;

import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Answers of a plane that are used for a short while. A failure is remembered too, so that typing
 * does not repeat a request that is refused. Any thread may use it.
 */
public final class Remembered<K, V> {
  private static final Duration FRESH = Duration.ofSeconds(15);

  private record Dated<V>(Instant time, V value) {}

  private final Map<K, Dated<V>> answers = new ConcurrentHashMap<>();

  /** The last answer, however old. Does not block. */
  public Optional<V> last(K key) {
    return Optional.ofNullable(answers.get(key)).map(Dated::value);
  }

  /** Blocks unless the last answer is fresh. */
  public V get(K key, Supplier<V> read, Function<PlaneException, V> ifUnread) {
    var before = answers.get(key);
    if (before != null && before.time().plus(FRESH).isAfter(Instant.now())) {
      return before.value();
    }
    V value;
    try {
      value = read.get();
    } catch (PlaneException e) {
      e.rethrowIfCancelled();
      value = ifUnread.apply(e);
    }
    answers.put(key, new Dated<>(Instant.now(), value));
    return value;
  }

  public void forget(K key) {
    answers.remove(key);
  }
}
