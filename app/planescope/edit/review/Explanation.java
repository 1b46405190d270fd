package planescope.edit.review;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import planescope.edit.LineDiff;
import planescope.edit.ObjectText;
import planescope.edit.Review;
import planescope.edit.SecretMask;
import planescope.edit.ServerOwned;
import planescope.edit.assist.Outline;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.Resource;

/** A review as it is shown. Making one takes time for a large object. */
public record Explanation(LineDiff diff, List<String> consequences) {
  public static Explanation of(Review review, boolean revealSecrets) {
    var before = review.proposal().stored().map(ServerOwned::strip);
    var after = review.result().map(ServerOwned::strip);
    var oldText = before.map(object -> ObjectText.of(object, revealSecrets)).orElse("");
    var newText =
        after
            .map(
                object ->
                    ObjectText.of(
                        revealSecrets
                            ? object
                            : SecretMask.hideChanges(before.orElse(object), object),
                        true))
            .orElse("");
    var sent = review.write().object().json();
    var oldJson = before.map(Resource::json).orElseGet(Json::object);
    var newJson = after.map(Resource::json).orElseGet(Json::object);
    var oldPaths = pathsByLine(oldText);
    var newPaths = pathsByLine(newText);
    IntPredicate droppedByServer =
        line -> oldPaths.apply(line).in(sent).equals(oldPaths.apply(line).in(oldJson));
    IntPredicate addedByServer =
        line -> {
          var typed = newPaths.apply(line).in(sent);
          return typed.isMissingNode()
              || (!typed.isContainer() && !typed.equals(newPaths.apply(line).in(newJson)));
        };
    return new Explanation(
        LineDiff.of(oldText, newText, droppedByServer, addedByServer), Consequences.of(review));
  }

  /** A line with no key, such as block text, belongs to the key above it. */
  private static IntFunction<FieldPath> pathsByLine(String text) {
    var paths = new TreeMap<Integer, FieldPath>(Map.of(-1, FieldPath.ROOT));
    new Outline(text, -1).entries().forEach(entry -> paths.put(entry.line(), entry.path()));
    return line -> requireNonNull(paths.floorEntry(line)).getValue();
  }
}
