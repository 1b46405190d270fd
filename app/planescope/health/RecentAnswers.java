package planescope.health;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/** What {@link Neighbours#remember} has read. The more the reading cost, the longer it is kept. */
public final class RecentAnswers {
  private static final Duration MIN_AGE = Duration.ofSeconds(2);
  private static final int REST_FACTOR = 20;

  private final Map<Object, Readiness> answers = new ConcurrentHashMap<>();
  private final AtomicLong spent = new AtomicLong();
  private volatile long cleared = System.nanoTime();

  public Readiness get(Object question, Supplier<Readiness> read) {
    var known = answers.get(question);
    if (known == null) {
      long started = System.nanoTime();
      known = read.get();
      spent.addAndGet(System.nanoTime() - started);
      answers.put(question, known);
    }
    return known;
  }

  /** Forgets all answers if they have been kept long enough, and says whether it did. */
  public boolean expire() {
    boolean isDue =
        System.nanoTime() - cleared >= Math.max(MIN_AGE.toNanos(), spent.get() * REST_FACTOR);
    if (isDue) {
      answers.clear();
      spent.set(0);
      cleared = System.nanoTime();
    }
    return isDue;
  }
}
