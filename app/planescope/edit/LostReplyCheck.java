package planescope.edit;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.plane.PlaneException;
import planescope.plane.Write;
import tools.jackson.databind.JsonNode;

/** After a write that got no clear answer, reads the object again to learn what became of it. */
public final class LostReplyCheck {
  /** A proxy may hold a request for long, but no server works on one for more than a minute. */
  private static final Duration MAX_WAIT = Duration.ofMinutes(10);

  private final Instant deadline = Instant.now().plus(MAX_WAIT);

  private final Review review;
  private final Write sent;
  private final Consumer<Resource> onLanded;

  LostReplyCheck(Review review, Write sent, Consumer<Resource> onLanded) {
    this.review = review;
    this.sent = sent;
    this.onLanded = onLanded;
  }

  Outcome checkNow(PlaneException failure) {
    var noAnswer = "The server gave no clear answer: " + failure.getMessage() + " ";
    if (sent.object().name().isEmpty()) {
      return new Outcome.Uncertain(
          noAnswer
              + "The server generates this object's name, so check the table for the object before you try again.");
    }
    String finding;
    try {
      var now = read();
      if (hasLanded(now)) {
        return saved(now);
      }
      finding =
          now.map(ServerOwned::substance)
                  .equals(review.proposal().stored().map(ServerOwned::substance))
              ? "Reading the object again shows that the write has not been applied yet. The write was not sent again."
              : "The object has changed, but not to what the review showed, so it is not known whether the write succeeded.";
    } catch (PlaneException _) {
      finding = "The object can't be read either, so it is not known whether the write succeeded.";
    }
    return new Outcome.Uncertain(noAnswer + finding, Optional.of(this));
  }

  /** Reads the object once more. Empty while the write does not show, or the read fails. */
  public Optional<Outcome.Saved> checkAgain() {
    try {
      var now = read();
      return !isOver() && hasLanded(now) ? Optional.of(saved(now)) : Optional.empty();
    } catch (PlaneException e) {
      e.rethrowIfCancelled();
      return Optional.empty();
    }
  }

  /** True after ten minutes, or once another server may be answering. */
  public boolean isOver() {
    return Instant.now().isAfter(deadline) || !review.route().equals(review.plane().route());
  }

  private Optional<Resource> read() {
    return review.plane().find(sent.type(), sent.object().objectName());
  }

  private Outcome.Saved saved(Optional<Resource> now) {
    var object = now.orElse(sent.object());
    onLanded.accept(object);
    return new Outcome.Saved(
        sent,
        object,
        List.of(
            "The answer was lost, but reading the object again shows that the write succeeded."));
  }

  private boolean hasLanded(Optional<Resource> now) {
    if (sent instanceof Write.Delete) {
      return now.filter(
              object -> object.uid().equals(sent.object().uid()) && !object.isTerminating())
          .isEmpty();
    } else if (now.isEmpty()) {
      return false;
    } else if (sent instanceof Write.Status) {
      return now.get()
          .json()
          .path("status")
          .equals(review.result().orElseThrow().json().path("status"));
    }
    var before = review.proposal().stored().map(ServerOwned::substance).orElseGet(Json::object);
    var found = ServerOwned.substance(now.get());
    // What a server allocates, such as an address, differs between the dry run and the write.
    return Stream.of(review.result().orElseThrow(), sent.object())
        .map(ServerOwned::substance)
        .anyMatch(wanted -> !wanted.equals(before) && showsChanges(before, wanted, found));
  }

  /** Other fields don't count, since a controller may have answered the write at once. */
  private static boolean showsChanges(JsonNode before, JsonNode wanted, JsonNode found) {
    if (before.equals(wanted) || wanted.equals(found)) {
      return true;
    } else if (wanted.isObject() && found.isObject()) {
      return Stream.concat(wanted.propertyNames().stream(), before.propertyNames().stream())
          .allMatch(name -> showsChanges(before.path(name), wanted.path(name), found.path(name)));
    }
    return wanted.isArray()
        && found.isArray()
        && wanted.size() == found.size()
        && IntStream.range(0, wanted.size())
            .allMatch(i -> showsChanges(before.path(i), wanted.path(i), found.path(i)));
  }
}
