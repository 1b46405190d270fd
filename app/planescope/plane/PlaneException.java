package planescope.plane;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import planescope.model.Problem;
import planescope.support.ErrorLog;

/** A request that failed. The message is fit to show, and holds no credentials. */
public final class PlaneException extends RuntimeException {
  /** What went wrong, or for a connection, at which step. */
  public enum Reason {
    CONFIGURATION,
    NAME_LOOKUP,
    PROXY,
    CONNECTION,
    TLS,
    LOGIN,
    FORBIDDEN,
    NOT_FOUND,
    CONFLICT,
    INVALID,
    /** A resourceVersion or a page token is too old. */
    EXPIRED,
    /** The kind lacks this verb. */
    UNSUPPORTED,
    UNAVAILABLE,
    /** The request left, but no whole answer came. A write may or may not have landed. */
    NO_ANSWER,
    READ_ONLY,
    /** The way to the server changed, so the request was not sent, or was given up. */
    REROUTED,
    CANCELLED,
    /** A bug in Planescope. No server is at fault, and waiting won't help. */
    INTERNAL
  }

  private final Reason reason;
  private final transient List<Problem> causes;
  private final Duration retryAfter;

  public PlaneException(Reason reason, String message) {
    this(reason, message, List.of(), Duration.ZERO);
  }

  public PlaneException(Reason reason, String message, List<Problem> causes, Duration retryAfter) {
    super(message);
    this.reason = reason;
    this.causes = List.copyOf(causes);
    this.retryAfter = retryAfter;
  }

  /** For a catch of {@link InterruptedException}; keeps the thread's flag set. */
  public static PlaneException cancelled() {
    Thread.currentThread().interrupt();
    return new PlaneException(Reason.CANCELLED, "The request was cancelled.");
  }

  /** Any other failure is a fault in the app. It is logged, and shown where it happened. */
  public static PlaneException of(Throwable failure) {
    if (failure instanceof PlaneException known) {
      return known;
    }
    ErrorLog.report(failure);
    return new PlaneException(
        Reason.INTERNAL,
        "Planescope hit an unexpected error (" + failure.getClass().getSimpleName() + ").");
  }

  /** Empty after a 403 or a 404. Any other failure is thrown. */
  public static <T> Optional<T> unlessDenied(Supplier<T> read) {
    try {
      return Optional.of(read.get());
    } catch (PlaneException e) {
      if (e.is(Reason.FORBIDDEN) || e.is(Reason.NOT_FOUND)) {
        return Optional.empty();
      }
      throw e;
    }
  }

  /** As {@link #unlessDenied}, for a read that may itself find nothing. */
  public static <T> Optional<T> findUnlessDenied(Supplier<Optional<T>> read) {
    return unlessDenied(read).flatMap(found -> found);
  }

  /** For code that notes a failure and goes on, which it must not do once it is cancelled. */
  public void rethrowIfCancelled() {
    if (is(Reason.CANCELLED)) {
      throw this;
    }
  }

  public Reason reason() {
    return reason;
  }

  public boolean is(Reason other) {
    return reason == other;
  }

  /** The fields that the server named. */
  public List<Problem> causes() {
    return causes;
  }

  /** How long the server asked us to wait; zero if it did not. */
  public Duration retryAfter() {
    return retryAfter;
  }

  @Override
  public String getMessage() {
    return requireNonNull(super.getMessage());
  }
}
