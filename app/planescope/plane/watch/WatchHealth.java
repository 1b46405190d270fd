package planescope.plane.watch;

import java.time.Duration;
import java.util.Collections;
import java.util.List;

/**
 * Judges a follower's watches by their timing. The server ends each watch when it was asked to, so
 * one that outlasts that is dead, and one whose news comes only at the end was held back by a
 * proxy.
 */
final class WatchHealth {
  /** Watches start short and grow, so that a bad path is found out early. */
  private static final Duration FIRST_LENGTH = Duration.ofSeconds(4);

  private static final Duration MAX_LENGTH = Duration.ofSeconds(30);

  /** A watch that ends sooner than this, with nothing said, did not really work. */
  private static final Duration MIN_LIFE = Duration.ofSeconds(2);

  private static final Duration LAST_MOMENT = Duration.ofMillis(500);

  private Duration length = FIRST_LENGTH;
  private long started;
  private boolean opened;
  private boolean heardChange;
  private boolean cameLate;
  private int lateInARow;

  /** A watch opened and then failed with nothing said, so the next one's opening proves nothing. */
  private boolean doubtful;

  /** Returns how long the watch should last. */
  Duration begin() {
    started = System.nanoTime();
    opened = false;
    heardChange = false;
    cameLate = false;
    return length;
  }

  private Duration age() {
    return Duration.ofNanos(System.nanoTime() - started);
  }

  private boolean isLastMoment() {
    return age().compareTo(length.minus(LAST_MOMENT)) >= 0;
  }

  void onOpened() {
    opened = true;
    cameLate = isLastMoment();
  }

  void onChange() {
    if (!heardChange) {
      heardChange = true;
      doubtful = false;
      cameLate = isLastMoment();
      lateInARow = cameLate ? lateInARow : 0;
    }
  }

  boolean isYoung() {
    return age().compareTo(MIN_LIFE) < 0;
  }

  void onEnded() {
    doubtful = false;
    lateInARow = cameLate ? lateInARow + 1 : 0;
    length = cameLate ? FIRST_LENGTH : Collections.min(List.of(length.multipliedBy(2), MAX_LENGTH));
  }

  void onFailed() {
    doubtful |= opened && !heardChange && (isYoung() || isLastMoment());
    length = FIRST_LENGTH;
  }

  /** A change can fall in the last moment by chance. Asking for it again tells. */
  boolean wantsReplay() {
    return lateInARow > 0;
  }

  boolean isHeldBack() {
    return lateInARow > 1;
  }

  boolean isTrusted() {
    return !doubtful && !isHeldBack();
  }
}
