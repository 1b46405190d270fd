package planescope.plane.live.login;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import planescope.plane.PlaneException;
import planescope.plane.live.kubeconfig.Context;
import planescope.plane.live.kubeconfig.Section;
import planescope.plane.source.LoginListener;
import planescope.support.Tasks;

/** One connection's credential, shared by all its planes: however many ask, one login runs. */
public final class Credentials implements AutoCloseable {
  /** A credential that is refused or expired this soon would fare no better if fetched again. */
  private static final Duration MIN_LIFE = Duration.ofSeconds(1);

  /** After this many refusals in a row, logging in again waits for the user. */
  private static final int MAX_REFUSALS = 2;

  private final Login login;

  /** A plugin may open a browser, so after a failure only the user may start it again. */
  private final boolean involvesUser;

  private @Nullable CompletableFuture<Credential> attempt;
  private @Nullable Thread running;
  private int refusals;

  private Credentials(Login login, boolean involvesUser) {
    this.login = login;
    this.involvesUser = involvesUser;
  }

  public static Credentials of(
      Context context, Environment environment, Supplier<LoginListener> listener) {
    var user = context.user();
    var plain = new StaticLogin(user);
    if (!context.usesTls()) {
      // kubectl too presents nothing to a server on plain http.
      return new Credentials(_ -> Credential.NONE, false);
    } else if (user.has("auth-provider")) {
      var name = user.text("auth-provider", "name");
      Login unsupported =
          _ -> {
            throw Section.refusal(
                "The auth-provider \"" + name + "\" is not supported. Use its exec plugin.");
          };
      return new Credentials(
          name.equals("oidc") ? new OidcLogin(user, environment) : unsupported, false);
    } else if (user.has("exec") && !plain.isConfigured()) {
      return new Credentials(new ExecLogin(context, environment, listener), true);
    }
    return new Credentials(plain, false);
  }

  /**
   * Blocks while a login runs. Interrupting the caller leaves that login running for the others.
   */
  public Credential get() {
    try {
      return current().get();
    } catch (InterruptedException _) {
      throw PlaneException.cancelled();
    } catch (ExecutionException e) {
      throw (PlaneException) requireNonNull(e.getCause());
    }
  }

  private synchronized CompletableFuture<Credential> current() {
    if (attempt == null || isSpent(attempt)) {
      var next = new CompletableFuture<Credential>();
      boolean rejected = refusals > 0;
      attempt = next;
      // Not the caller's thread, whose view may close while others still wait for this login.
      running = Tasks.start("log in", () -> obtain(next, rejected));
    }
    return attempt;
  }

  private boolean isSpent(CompletableFuture<Credential> last) {
    return switch (last.state()) {
      case RUNNING -> false;
      case SUCCESS -> !last.resultNow().expires().isAfter(Instant.now());
      case FAILED, CANCELLED -> !involvesUser;
    };
  }

  private void obtain(CompletableFuture<Credential> result, boolean rejected) {
    try {
      var fresh = login.obtain(rejected);
      var expires = Collections.max(List.of(fresh.expires(), Instant.now().plus(MIN_LIFE)));
      result.complete(new Credential(fresh.authorization(), fresh.certificate(), expires));
    } catch (Throwable e) {
      result.completeExceptionally(PlaneException.of(e));
    }
  }

  /** The server answered 401 to {@code used}. */
  public synchronized void refused(Credential used) {
    if (attempt != null
        && attempt.state() == Future.State.SUCCESS
        && attempt.resultNow().equals(used)
        && (++refusals < MAX_REFUSALS || !involvesUser)) {
      attempt = null;
    }
  }

  public synchronized void accepted() {
    refusals = 0;
  }

  /** Forgets a failure, so that the next request logs in again. */
  public synchronized void retry() {
    if (attempt != null
        && attempt.isDone()
        && (attempt.isCompletedExceptionally() || refusals > 0)) {
      attempt = null;
      refusals = 0;
    }
  }

  @Override
  public synchronized void close() {
    if (running != null) {
      running.interrupt();
    }
  }
}
