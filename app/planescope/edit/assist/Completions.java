package planescope.edit.assist;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import planescope.edit.TextEdit;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.schema.CommonFields;
import planescope.schema.KindSchema;
import planescope.schema.Schema;
import planescope.search.Match;
import planescope.yaml.Span;
import planescope.yaml.YamlWriter;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.BooleanNode;

/** The keys and values that the schema allows at the caret. */
public final class Completions {
  private static final int STEP = 2;

  private Completions() {}

  /**
   * Unless {@code asked}, keys are offered only once a letter is typed, and a whole word ends the
   * offer.
   */
  public static List<Suggestion> at(
      KindSchema kind,
      String text,
      int offset,
      boolean asked,
      Function<FieldPath, List<String>> namesFor) {
    return new Outline(text, offset)
        .caret()
        .flatMap(
            caret ->
                kind.at(caret.path())
                    .map(
                        schema -> {
                          boolean atValue = caret.place() == Caret.Place.VALUE;
                          var names =
                              (atValue ? namesFor.apply(caret.path()) : List.<String>of())
                                  .stream()
                                      .map(
                                          name ->
                                              new Suggestion(
                                                  name,
                                                  "",
                                                  "",
                                                  false,
                                                  new TextEdit(
                                                      caret.word(),
                                                      YamlWriter.inline(Json.string(name))),
                                                  false));
                          var fitting =
                              Stream.concat(names, candidates(caret, schema))
                                  .filter(
                                      one ->
                                          Match.rank(caret.typed(), List.of(one.label()))
                                              <= (caret.typed().length() > 2 ? 2 : 1))
                                  .sorted(
                                      Comparator.comparingInt(
                                              (Suggestion one) ->
                                                  Math.max(
                                                      1,
                                                      Match.rank(
                                                          caret.typed(), List.of(one.label()))))
                                          .thenComparing(one -> !one.required()))
                                  .toList();
                          boolean finished =
                              fitting.stream()
                                  .anyMatch(one -> one.edit().replacement().equals(caret.typed()));
                          return !asked && (finished || (caret.typed().isEmpty() && !atValue))
                              ? List.<Suggestion>of()
                              : fitting.stream()
                                  .map(one -> fitted(one, caret, schema, text))
                                  .toList();
                        }))
        .orElse(List.of());
  }

  /** Makes a suggestion agree with the text around it. */
  private static Suggestion fitted(Suggestion one, Caret caret, Schema schema, String text) {
    var word = caret.word();
    boolean keepsQuotes =
        caret.place() == Caret.Place.VALUE
            && schema.type().equals("string")
            && Caret.isQuoteAt(text, word.start());
    var inserted =
        (keepsQuotes ? Json.string(one.label()).toString() : one.edit().replacement())
            // Without a space before it, a comment would become part of the value.
            + (text.startsWith("#", word.end()) ? " " : "");
    var edit =
        caret
            .emptyBrackets()
            .map(
                brackets ->
                    new TextEdit(
                        new Span(brackets.start(), word.end()),
                        text.substring(brackets.end(), word.start()) + inserted))
            .orElseGet(() -> new TextEdit(word, inserted));
    return new Suggestion(
        one.label(), one.detail(), one.description(), one.required(), edit, one.leadsOn());
  }

  private static Stream<Suggestion> candidates(Caret caret, Schema schema) {
    return switch (caret.place()) {
      case VALUE -> values(caret, schema, "");
      case KEY_BEFORE_COLON, INLINE_KEY -> keys(caret, schema, "");
      case LINE_START ->
          schema
              .items()
              .map(item -> Stream.concat(keys(caret, item, "- "), values(caret, item, "- ")))
              .orElseGet(() -> Stream.concat(keys(caret, schema, ""), values(caret, schema, "")));
    };
  }

  private static Stream<Suggestion> keys(Caret caret, Schema map, String dash) {
    boolean isRoot = caret.path().isRoot();
    Predicate<String> required =
        name -> map.required().contains(name) || (isRoot && CommonFields.NAMES.contains(name));
    return KindSchema.fieldsOf(map, isRoot).entrySet().stream()
        .filter(
            field ->
                !caret.presentKeys().contains(field.getKey())
                    && !field.getValue().keyword("readOnly").asBoolean(false))
        .sorted(Map.Entry.comparingByKey())
        .map(
            field -> {
              var schema = field.getValue();
              var indent = "\n" + " ".repeat(caret.column() + dash.length());
              var after =
                  switch (caret.place()) {
                    case KEY_BEFORE_COLON -> "";
                    case LINE_START ->
                        schema.type().equals("object")
                            ? ":" + indent + " ".repeat(STEP)
                            : schema.type().equals("array") ? ":" + indent + "- " : ": ";
                    default -> ": ";
                  };
              var key = YamlWriter.inline(Json.string(field.getKey()));
              return new Suggestion(
                  field.getKey(),
                  FieldInfo.typeOf(schema),
                  schema.description(),
                  required.test(field.getKey()),
                  new TextEdit(caret.word(), dash + key + after),
                  !after.isEmpty());
            });
  }

  private static Stream<Suggestion> values(Caret caret, Schema schema, String dash) {
    var choices =
        schema.type().equals("boolean")
            ? Stream.<JsonNode>of(BooleanNode.TRUE, BooleanNode.FALSE)
            : Stream.concat(schema.allowedValues().stream(), FieldInfo.defaultOf(schema).stream());
    return choices
        .filter(value -> value.isValueNode() && !value.isNull())
        .distinct()
        .map(
            value ->
                new Suggestion(
                    Json.text(value),
                    FieldInfo.defaultOf(schema).equals(Optional.of(value)) ? "default" : "",
                    schema.description(),
                    false,
                    new TextEdit(caret.word(), dash + YamlWriter.inline(value)),
                    false));
  }
}
