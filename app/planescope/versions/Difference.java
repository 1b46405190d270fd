package planescope.versions;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.secret.Secrets;
import planescope.support.Words;
import planescope.versions.map.Field;
import tools.jackson.databind.JsonNode;

/** A value that did not come through as it was. {@code after} is missing if it was lost. */
public record Difference(FieldPath path, JsonNode before, JsonNode after) {
  /** Metadata is left out, since no conversion may change it but to add labels and annotations. */
  public static List<Difference> between(Resource before, Resource after) {
    return before
        .json()
        .propertyStream()
        .filter(field -> !Field.isCommon(field.getKey()))
        .flatMap(
            field ->
                between(
                    FieldPath.ROOT.field(field.getKey()),
                    field.getValue(),
                    after.json().path(field.getKey())))
        .toList();
  }

  private static Stream<Difference> between(FieldPath path, JsonNode before, JsonNode after) {
    if (before.equals(after) || !isValue(path, before)) {
      return Stream.empty();
    } else if (before.isObject()
        && (after.isObject() || (after.isMissingNode() && !before.isEmpty()))) {
      return before
          .propertyStream()
          .flatMap(
              field ->
                  between(
                      path.field(field.getKey()), field.getValue(), after.path(field.getKey())));
    } else if (before.isArray() && after.isArray() && before.size() == after.size()) {
      return IntStream.range(0, before.size())
          .boxed()
          .flatMap(i -> between(path.index(i), before.path(i), after.path(i)));
    }
    return Stream.of(new Difference(path, before, after));
  }

  /**
   * An empty object can be a choice, as in {@code emptyDir: {}}. At the root it is only what tools
   * leave behind, as in {@code status: {}}.
   */
  static boolean isValue(FieldPath path, JsonNode value) {
    return !value.isNull() && !(value.isObject() && value.isEmpty() && path.parent().isRoot());
  }

  public boolean isLoss() {
    return after.isMissingNode();
  }

  /** The path without its list positions, so that objects can be counted by it. */
  public String field() {
    return Field.pathOf(path);
  }

  public String describe() {
    return path
        + (isLoss()
            ? " is lost"
            : " changes from " + Json.brief(before) + " to " + Json.brief(after));
  }

  /** As {@link #describe}, but quotes no value that is secret in {@code object}. */
  public static List<String> describeAll(List<Difference> all, Resource object) {
    var isSecret = Secrets.touchedIn(object.json());
    return all.stream()
        .map(
            each ->
                !each.isLoss() && (isSecret.test(each.path) || !Secrets.in(each.after).isEmpty())
                    ? each.path + " changes"
                    : each.describe())
        .toList();
  }

  public static String named(List<Difference> all) {
    return Words.all(all.stream().map(Difference::field).distinct().toList());
  }

  /** Leaves out the values. */
  @Override
  public String toString() {
    return path.toString();
  }
}
