package planescope.validation.builtin;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.Problem;
import planescope.model.Remedy;
import planescope.schema.Schema;
import planescope.schema.Skeleton;
import planescope.support.Spelling;
import planescope.validation.syntax.Quantity;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/**
 * A place in an object that is being checked, whether or not it holds a value. A value of the wrong
 * type reads as empty, since that fault is reported already.
 *
 * @param stored what the stored object has at the same place
 */
record Field(Schema schema, JsonNode value, JsonNode stored, FieldPath path, Field.Check check) {
  /** One object's check. */
  record Check(
      Schema root,
      JsonNode object,
      Optional<JsonNode> stored,
      BuiltInKinds.Values values,
      List<Problem> problems) {}

  static Field rootOf(Check check) {
    return new Field(
        check.root(),
        check.object(),
        check.stored().orElse(MissingNode.getInstance()),
        FieldPath.ROOT,
        check);
  }

  Field root() {
    return rootOf(check);
  }

  /** {@code names} are joined by dots. */
  Field at(String names) {
    var field = this;
    for (var name : names.split("\\.", -1)) {
      field = field.child(name);
    }
    return field;
  }

  /** A field or a map's entry, whose name may hold dots. */
  Field child(String name) {
    return new Field(
        schema.field(name).orElse(Schema.ANY),
        value.path(name),
        stored.path(name),
        schema.pathTo(path, name),
        check);
  }

  Field item(int index) {
    return new Field(
        schema.items().orElse(Schema.ANY),
        value.path(index),
        stored.path(index),
        path.index(index),
        check);
  }

  List<Field> items() {
    return value.isArray()
        ? IntStream.range(0, value.size()).mapToObj(this::item).toList()
        : List.of();
  }

  List<Field> children() {
    return value.propertyNames().stream().map(this::child).toList();
  }

  /** The same place with the stored value. */
  Field before() {
    return new Field(schema, stored, stored, path, check);
  }

  String name() {
    return path.steps().getLast().name();
  }

  boolean isUpdate() {
    return check.stored().isPresent();
  }

  boolean isSet() {
    return !value.isMissingNode();
  }

  boolean has(String names) {
    return at(names).isSet();
  }

  boolean isTrue() {
    return Json.isTrue(value);
  }

  boolean isFalse() {
    return value.isBoolean() && !isTrue();
  }

  boolean is(String... choices) {
    return isSet() && List.of(choices).contains(text());
  }

  String text() {
    return Json.text(value);
  }

  List<String> texts() {
    return Json.texts(value);
  }

  long number() {
    return value.isLong() ? value.longValue() : 0;
  }

  Optional<BigDecimal> quantity() {
    return Quantity.of(value).map(Quantity::value);
  }

  boolean isChanged() {
    return isUpdate() && !GoValues.areEqual(schema, value, stored);
  }

  void refuse(String why) {
    refuse(why, Remedy.NONE);
  }

  void refuse(String why, Remedy remedy) {
    check.problems().add(Problem.error(path, why).with(remedy));
  }

  void refuseIf(boolean isWrong, String why) {
    if (isWrong) {
      refuse(why);
    }
  }

  void warn(String why, Remedy remedy) {
    check.problems().add(Problem.warning(path, why).with(remedy));
  }

  /** {@code where} finishes the sentence, as "for a local volume" does. */
  void require(String where) {
    if (!isSet()) {
      refuse(
          "The field " + name() + " is required " + where + ".",
          new Remedy.AddField(Skeleton.of(schema)));
    }
  }

  void forbid(String why) {
    if (isSet()) {
      refuse(why, new Remedy.ChangeKey(Optional.empty()));
    }
  }

  /** The field must be set exactly where {@code isNeeded}. */
  void requireOnly(boolean isNeeded, String where) {
    if (isNeeded) {
      require(where);
    } else {
      forbid("The field " + name() + " can be set only " + where + ".");
    }
  }

  /**
   * Refuses each change below it. {@code exception} is empty, or starts with a comma or a space.
   */
  void lock(String exception) {
    if (isChanged()) {
      for (var changed : changes()) {
        if (changed.schema.keyword("x-gate").isString()) {
          continue;
        }
        changed.refuse(
            (changed.path.equals(path)
                    ? "This field is immutable"
                    : "This is part of " + path + ", which is immutable")
                + exception
                + " (stored: "
                + (changed.stored.isMissingNode() ? "not set" : Json.brief(changed.stored))
                + ").");
      }
    }
  }

  private List<Field> changes() {
    var below = new ArrayList<Field>();
    if (value.isObject() && stored.isObject()) {
      Stream.concat(value.propertyNames().stream(), stored.propertyNames().stream())
          .distinct()
          .map(this::child)
          .forEach(below::add);
    } else if (value.isArray()
        && stored.isArray()
        && value.size() == stored.size()
        && value.path(0).isObject()) {
      below.addAll(items());
    } else {
      return List.of(this);
    }
    return below.stream()
        .filter(Field::isChanged)
        .flatMap(field -> field.changes().stream())
        .toList();
  }

  /** Refuses a name that is not among {@code known}, and offers the one that was meant. */
  void requireAmong(Collection<String> known, String what) {
    if (isSet() && !known.contains(text())) {
      // Each comparison is quadratic, and an object may hold thousands of names.
      var meant = known.size() > 100 ? Optional.<String>empty() : Spelling.closest(text(), known);
      refuse(
          "There is no "
              + what
              + " named "
              + Json.brief(value)
              + "."
              + meant.map(name -> " Did you mean " + name + "?").orElse(""),
          meant.<Remedy>map(name -> new Remedy.UseValue(Json.string(name))).orElse(Remedy.NONE));
    }
  }

  static void requireUnique(List<Field> fields, Function<Field, Object> key, String why) {
    var seen = new HashSet<Object>();
    fields.forEach(field -> field.refuseIf(field.isSet() && !seen.add(key.apply(field)), why));
  }

  /** Such as 34, for a server of version 1.34. A custom kind counts as being on the newest. */
  int serverMinor() {
    return check.root().keyword("x-server-minor").asInt(Integer.MAX_VALUE);
  }
}
