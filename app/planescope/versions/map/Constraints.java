package planescope.versions.map;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import planescope.model.Json;
import planescope.schema.Schema;
import planescope.support.Words;
import tools.jackson.databind.JsonNode;

/** Compares what two fields of the same type allow. */
final class Constraints {
  private static final List<String> LOWER_BOUNDS =
      List.of("minimum", "minLength", "minItems", "minProperties");
  private static final List<String> UPPER_BOUNDS =
      List.of("maximum", "maxLength", "maxItems", "maxProperties");
  private static final List<String> RESTRICTIONS =
      List.of("pattern", "multipleOf", "allOf", "anyOf", "oneOf", "not");

  private final Schema from;
  private final Schema to;
  private final List<String> tighter = new ArrayList<>();
  private final List<String> looser = new ArrayList<>();

  private Constraints(Schema from, Schema to) {
    this.from = from;
    this.to = to;
  }

  static List<Change> compare(Field from, Field to) {
    var found = new Constraints(from.schema(), to.schema());
    found.flag(from.isRequired(), to.isRequired(), "required", "optional");
    found.compare();
    var defaulted =
        to.schema()
            .defaultValue()
            .filter(value -> !Optional.of(value).equals(from.schema().defaultValue()))
            .map(
                value ->
                    "defaults to "
                        + Json.brief(value)
                        + from.schema()
                            .defaultValue()
                            .map(old -> ", was " + Json.brief(old))
                            .orElse(""));
    return Stream.of(
            Map.entry(Change.Type.TIGHTENED, found.tighter),
            Map.entry(Change.Type.LOOSENED, found.looser),
            Map.entry(Change.Type.DEFAULTED, defaulted.stream().toList()))
        .filter(entry -> !entry.getValue().isEmpty())
        .map(
            entry ->
                new Change(
                    entry.getKey(),
                    Optional.of(from),
                    Optional.of(to),
                    String.join("; ", entry.getValue())))
        .toList();
  }

  private void compare() {
    LOWER_BOUNDS.forEach(keyword -> bound(keyword, 1));
    UPPER_BOUNDS.forEach(keyword -> bound(keyword, -1));
    Stream.of("exclusiveMinimum", "exclusiveMaximum", "uniqueItems")
        .forEach(
            keyword ->
                flag(
                    Json.isTrue(from.keyword(keyword)),
                    Json.isTrue(to.keyword(keyword)),
                    keyword,
                    "no " + keyword));
    RESTRICTIONS.stream()
        .filter(keyword -> !(from.isIntOrString() && keyword.endsWith("Of")))
        .forEach(this::restriction);
    flag(!from.isNullable(), !to.isNullable(), "not nullable", "nullable");
    flag(
        !from.keepsUnknownFields(),
        !to.keepsUnknownFields(),
        "drops unknown fields",
        "keeps unknown fields");
    flag(
        from.listType() != Schema.ListType.ATOMIC,
        to.listType() != Schema.ListType.ATOMIC,
        "items must be unique",
        "items may repeat");
    if (!from.listKeys().isEmpty()
        && !to.listKeys().isEmpty()
        && !Set.copyOf(from.listKeys()).equals(Set.copyOf(to.listKeys()))) {
      (to.listKeys().containsAll(from.listKeys()) ? looser : tighter)
          .add("items are unique by " + String.join(", ", to.listKeys()));
    }
    format();
    allowedValues();
    var oldRules = rules(from);
    var newRules = rules(to);
    newRules.stream()
        .filter(rule -> !oldRules.contains(rule))
        .forEach(rule -> tighter.add("new rule " + Words.shorten(rule, 120)));
    oldRules.stream()
        .filter(rule -> !newRules.contains(rule))
        .forEach(rule -> looser.add("no rule " + Words.shorten(rule, 120)));
  }

  private void flag(boolean wasStrict, boolean isStrict, String strict, String lax) {
    if (wasStrict != isStrict) {
      (isStrict ? tighter : looser).add(isStrict ? strict : lax);
    }
  }

  /** {@code direction} is 1 where a larger number allows less. */
  private void bound(String keyword, int direction) {
    var before = limit(from, keyword);
    var after = limit(to, keyword);
    int order =
        before.isPresent() && after.isPresent()
            ? direction * after.get().decimalValue().subtract(before.get().decimalValue()).signum()
            : Boolean.compare(after.isPresent(), before.isPresent());
    if (order != 0) {
      (order > 0 ? tighter : looser)
          .add(
              after.map(value -> keyword + " " + value).orElse("no " + keyword)
                  + before.map(value -> ", was " + value).orElse(""));
    }
  }

  /** A least size of zero limits nothing. */
  private static Optional<JsonNode> limit(Schema schema, String keyword) {
    return Optional.of(schema.keyword(keyword))
        .filter(
            value -> value.isNumber() && !(keyword.matches("min[A-Z].*") && value.asDouble() == 0));
  }

  /**
   * Whether one pattern allows all that another does can't be told, so any new one counts as
   * tighter.
   */
  private void restriction(String keyword) {
    var before = from.keyword(keyword);
    var after = to.keyword(keyword);
    if (after.isMissingNode() && !before.isMissingNode()) {
      looser.add("no " + keyword);
    } else if (!after.equals(before)) {
      tighter.add(
          (before.isMissingNode() ? "" : "another ")
              + keyword
              + (after.isContainer() ? "" : " " + Words.shorten(Json.text(after), 120)));
    }
  }

  private void format() {
    if (!from.format().equals(to.format())) {
      boolean wider =
          to.format().isEmpty()
              || Set.of("int32 int64", "float double").contains(from.format() + " " + to.format());
      (wider ? looser : tighter)
          .add(to.format().isEmpty() ? "no format, was " + from.format() : "format " + to.format());
    }
  }

  private void allowedValues() {
    var before = from.allowedValues();
    var after = to.allowedValues();
    if (before.isEmpty() || after.isEmpty()) {
      flag(!before.isEmpty(), !after.isEmpty(), "only " + listed(after), "any value");
      return;
    }
    Optional.of(before.stream().filter(value -> !after.contains(value)).toList())
        .filter(gone -> !gone.isEmpty())
        .ifPresent(gone -> tighter.add("no longer " + listed(gone)));
    Optional.of(after.stream().filter(value -> !before.contains(value)).toList())
        .filter(more -> !more.isEmpty())
        .ifPresent(more -> looser.add("also " + listed(more)));
  }

  private static List<String> rules(Schema schema) {
    return Json.items(schema.keyword("x-kubernetes-validations")).stream()
        .map(rule -> Words.oneLine(Json.text(rule, "rule")).strip())
        .toList();
  }

  private static String listed(List<JsonNode> values) {
    return Words.either(values.stream().map(Json::brief).toList());
  }
}
