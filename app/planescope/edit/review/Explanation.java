package planescope.edit.review;

import java.util.List;
import planescope.edit.Review;
import planescope.schema.KindSchema;
import planescope.schema.Schema;

/**
 * A review as it is shown. Making one takes time for a large object.
 *
 * @param effects what will happen in the cluster
 * @param consequences what the change means for the object's managers and for the server
 */
public record Explanation(ObjectDiff diff, List<String> effects, List<String> consequences) {
  public static Explanation of(Review review, boolean revealSecrets) {
    var proposal = review.proposal();
    var schema = proposal.schema().map(KindSchema::root).orElse(Schema.ANY);
    var before = proposal.stored();
    var after = review.result();
    var author =
        after
            .map(result -> Authorship.of(schema, before, review.write().object(), result))
            .orElse(Authorship.UNKNOWN);
    return new Explanation(
        ObjectDiff.of(schema, before, after, revealSecrets, author),
        before.isPresent() && after.isPresent()
            ? new WorkloadEffects(before.get(), after.get()).describe()
            : List.of(),
        Consequences.of(review));
  }
}
