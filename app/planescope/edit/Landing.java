package planescope.edit;

import java.util.List;
import java.util.Optional;
import planescope.model.Resource;
import planescope.plane.PlaneException;
import planescope.plane.Write;

/** After a write that got no clear answer, reads the object again to learn what became of it. */
final class Landing {
  private Landing() {}

  static Outcome check(Review review, Write sent, PlaneException failure) {
    var noAnswer = "No clear answer came: " + failure.getMessage() + " ";
    if (sent.object().name().isEmpty()) {
      return new Outcome.Uncertain(
          noAnswer
              + "The server was to choose the name, so look in the table before you try again.");
    }
    Optional<Resource> now;
    try {
      now = review.plane().find(sent.type(), sent.object().objectName());
    } catch (PlaneException _) {
      return new Outcome.Uncertain(
          noAnswer
              + "The object can't be read either, so it is not known whether the write landed.");
    }
    var before = review.proposal().stored();
    boolean landed =
        sent instanceof Write.Delete
            ? now.filter(
                    object -> object.uid().equals(sent.object().uid()) && !object.isTerminating())
                .isEmpty()
            : now.filter(
                    object ->
                        ServerOwned.substance(object)
                            .equals(ServerOwned.substance(review.result().orElseThrow())))
                .isPresent();
    if (landed) {
      return new Outcome.Saved(
          sent,
          now.orElse(sent.object()),
          List.of(
              "The answer was lost, but reading the object again shows that the write landed."));
    } else if (now.map(ServerOwned::substance).equals(before.map(ServerOwned::substance))) {
      return new Outcome.Uncertain(
          noAnswer
              + "Reading the object again shows that the write has not landed. It was not sent again.");
    }
    return new Outcome.Uncertain(
        noAnswer
            + "The object has changed, but not to what the review showed, so it is not known whether the write landed.");
  }
}
