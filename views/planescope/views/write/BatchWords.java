package planescope.views.write;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import planescope.action.Batch;
import planescope.action.BatchItem;
import planescope.action.ObjectAction;
import planescope.edit.Outcome;
import planescope.edit.Review;
import planescope.plane.Write;
import planescope.support.Words;
import planescope.views.common.Tone;

/** What a batch's sheet says of it. Counts are of the objects that will really be written. */
final class BatchWords {
  private static final String CLEANED_UP = "cleaned up";

  private BatchWords() {}

  static String title(Batch batch) {
    var label = batch.label();
    if (!batch.ready().isEmpty()) {
      return label.verbOn(Batch.name(batch.ready())) + "?";
    }
    return batch.items().size() == 1
        ? label.verbOn(batch.items().getFirst().title())
        : label.verb();
  }

  static String button(Batch batch) {
    var label = batch.label();
    int count =
        Batch.oneForEachObject(batch.ready().stream().filter(item -> !item.isCleanUp()).toList())
            .size();
    var planes = batch.planes();
    return label.verb()
        + (count > 0 && batch.items().size() > 1 ? " " + Words.number(count) : "")
        + (planes.size() == 1
            ? " "
                + label.preposition()
                + " "
                + Words.shortenInTheMiddle(planes.getFirst().path().name(), 36)
            : "");
  }

  /** Such as "10 will be paused. 2 need no change." */
  static String summary(Batch batch) {
    var sentences = new ArrayList<String>();
    for (var done : List.of(participle(batch.label()), CLEANED_UP)) {
      Predicate<BatchItem> meant = item -> item.isCleanUp() == done.equals(CLEANED_UP);
      add(
          sentences,
          batch,
          meant.and(item -> item.outcome() instanceof Outcome.Saved),
          "was " + done,
          "were " + done);
      add(sentences, batch, meant.and(BatchItem::isReady), "will be " + done, "will be " + done);
    }
    add(
        sentences,
        batch,
        item -> item.outcome() instanceof Outcome.Unchanged && !item.isDeferred(),
        "needs no change",
        "need no change");
    if (Batch.oneForEachObject(batch.items()).size() > 1) {
      add(
          sentences,
          batch,
          BatchItem::isDeferred,
          "is checked after those",
          "are checked after those");
    }
    add(
        sentences,
        batch,
        item -> !item.isTicked(),
        "is left as it is unless you tick it",
        "are left as they are unless you tick them");
    add(sentences, batch, BatchItem::hasFailed, "has a problem", "have problems");
    return String.join(" ", sentences);
  }

  /** An action such as "Remove finalizer from" is done to a part of the object. */
  private static String participle(ObjectAction.Label label) {
    return label.link().isEmpty() ? label.done().toLowerCase(Locale.ROOT) : "changed";
  }

  private static void add(
      List<String> sentences, Batch batch, Predicate<BatchItem> counted, String one, String many) {
    int count = Batch.oneForEachObject(batch.items().stream().filter(counted).toList()).size();
    if (count > 0) {
      sentences.add(Words.count(count, "object") + " " + (count == 1 ? one : many) + ".");
    }
  }

  static String stateOf(BatchItem item, ObjectAction.Label label) {
    var done = item.isCleanUp() ? CLEANED_UP : participle(label);
    if (!item.isTicked()) {
      return item.remark();
    }
    return switch (item.outcome()) {
      case Review review ->
          "will be "
              + (review.proposal().stored().isEmpty()
                  ? "created"
                  : review.write() instanceof Write.Delete ? "deleted" : done)
              + (review.write() instanceof Write.Status ? " in its status" : "")
              + (review.write() instanceof Write.Apply apply && apply.force()
                  ? ", taking fields over"
                  : "")
              + (review.warnings().isEmpty()
                  ? ""
                  : ", with " + Words.count(review.warnings().size(), "warning"))
              + (item.remark().isEmpty() ? "" : "; " + item.remark());
      case Outcome.Saved _ -> done;
      default -> item.outcome().describe();
    };
  }

  static Tone toneOf(BatchItem item) {
    return switch (item.outcome()) {
      case Review review ->
          review.warnings().isEmpty()
                  && review.forecasts().stream()
                      .noneMatch(forecast -> forecast.verdict().isProblem())
              ? Tone.INFO
              : Tone.WARNING;
      case Outcome.Saved _ -> Tone.GOOD;
      case Outcome.Unchanged _ -> Tone.NEUTRAL;
      case Outcome.Refused _, Outcome.Gone _ -> Tone.DANGER;
      default -> Tone.WARNING;
    };
  }
}
