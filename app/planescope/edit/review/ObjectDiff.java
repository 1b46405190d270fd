package planescope.edit.review;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import planescope.edit.LineDiff;
import planescope.edit.ObjectText;
import planescope.edit.ServerOwned;
import planescope.edit.assist.Outline;
import planescope.model.Annotations;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.schema.Schema;
import planescope.secret.SecretMask;

/**
 * How two copies of an object differ, by field and by line. Metadata that the server owns and the
 * order of keys are ignored. An object that comes or goes has no list of fields.
 *
 * @param lines with the annotations folded in which tools keep copies of the object
 * @param unfolded with nothing folded
 */
public record ObjectDiff(List<Field> fields, LineDiff lines, LineDiff unfolded) {
  /** One changed field, such as "spec.replicas" and "3 → 0". */
  public record Field(String path, String summary, boolean byServer) {
    @Override
    public String toString() {
      return path + " " + summary;
    }
  }

  private static final int MIN_FOLDED_LENGTH = 60;

  /** Shows which secret values changed, but none of them. */
  public static ObjectDiff masked(Optional<Resource> before, Optional<Resource> after) {
    return of(Schema.ANY, before, after, false, Authorship.UNKNOWN);
  }

  /** For copies that hold nothing secret any more. */
  public static ObjectDiff revealed(Optional<Resource> before, Optional<Resource> after) {
    return of(Schema.ANY, before, after, true, Authorship.UNKNOWN);
  }

  static ObjectDiff of(
      Schema schema,
      Optional<Resource> earlier,
      Optional<Resource> later,
      boolean reveal,
      Authorship author) {
    var order = new KeyOrder();
    UnaryOperator<Resource> tidy =
        object -> new Resource(order.applyTo(ServerOwned.strip(object).json()));
    var before = earlier.map(object -> reveal ? object : SecretMask.hide(object)).map(tidy);
    var after =
        later
            .map(object -> reveal ? object : SecretMask.hideChanges(earlier.orElse(object), object))
            .map(tidy);
    var folded = foldedAnnotations(before, after, author);
    var fields = new ArrayList<Field>();
    if (before.isPresent() && after.isPresent()) {
      var copies = new ArrayList<Field>();
      for (var change : FieldChange.between(schema, before.get().json(), after.get().json())) {
        boolean byServer =
            change.after().isMissingNode()
                ? author.isDroppedByServer(change.from())
                : author.isSetByServer(change.to());
        if (!folded.contains(change.label())) {
          fields.add(new Field(change.label().toString(), ChangeSummary.of(change), byServer));
        } else {
          var verb =
              change.before().isMissingNode()
                  ? "added"
                  : change.after().isMissingNode() ? "removed" : "changed";
          copies.add(
              new Field(
                  change.label().toString(), verb + " (a tool's copy of the object)", byServer));
        }
      }
      // Many new labels must not bury one change to the spec.
      fields.sort(
          Comparator.comparing(Field::byServer)
              .thenComparing(field -> field.path().startsWith("metadata.")));
      fields.addAll(copies);
    }
    var unfolded = lines(before, after, author);
    return new ObjectDiff(
        List.copyOf(fields),
        folded.isEmpty()
            ? unfolded
            : lines(
                before.map(object -> fold(object, folded, object)),
                after.map(object -> fold(object, folded, before.orElse(object))),
                author),
        unfolded);
  }

  /** One that the user edited by hand is shown like any other field. */
  private static Set<FieldPath> foldedAnnotations(
      Optional<Resource> before, Optional<Resource> after, Authorship author) {
    var folded = new HashSet<FieldPath>();
    for (var side : Stream.concat(before.stream(), after.stream()).toList()) {
      side.annotations()
          .forEach(
              (key, text) -> {
                var path = FieldPath.ROOT.field("metadata").field("annotations").field(key);
                if (Annotations.isMachineMade(key)
                    && text.length() >= MIN_FOLDED_LENGTH
                    && !author.isChangedByUser(path)) {
                  folded.add(path);
                }
              });
    }
    return folded;
  }

  private static Resource fold(Resource object, Set<FieldPath> annotations, Resource earlier) {
    var json = object.copy();
    for (var path : annotations) {
      var text = path.in(json);
      var old = path.in(earlier.json());
      if (!text.isMissingNode()) {
        path.set(
            json,
            Json.string(
                old.isMissingNode() || old.equals(text) ? "(folded)" : "(folded, changed)"));
      }
    }
    return new Resource(json);
  }

  private static LineDiff lines(
      Optional<Resource> before, Optional<Resource> after, Authorship author) {
    var oldText = before.map(object -> ObjectText.of(object, true)).orElse("");
    var newText = after.map(object -> ObjectText.of(object, true)).orElse("");
    if (author.equals(Authorship.UNKNOWN)) {
      return LineDiff.of(oldText, newText);
    }
    var oldPaths = pathsByLine(oldText);
    var newPaths = pathsByLine(newText);
    // A line can differ in its layout alone, as when another key takes over an item's dash.
    var gone = new HashSet<List<String>>();
    if (before.isPresent() && after.isPresent()) {
      FieldChange.between(Schema.ANY, before.get().json(), after.get().json()).stream()
          .filter(change -> change.after().isMissingNode())
          .forEach(change -> gone.add(change.from().names()));
    }
    return LineDiff.of(
        oldText,
        newText,
        line ->
            Authorship.isAtOrBelow(oldPaths.apply(line), gone)
                && author.isDroppedByServer(oldPaths.apply(line)),
        line -> author.isSetByServer(newPaths.apply(line)));
  }

  /** A line with no key, such as block text, belongs to the key above it. */
  private static IntFunction<FieldPath> pathsByLine(String text) {
    var paths = new TreeMap<Integer, FieldPath>(Map.of(-1, FieldPath.ROOT));
    new Outline(text, -1).entries().forEach(entry -> paths.put(entry.line(), entry.path()));
    return line -> requireNonNull(paths.floorEntry(line)).getValue();
  }
}
