package planescope.validation.builtin;

import java.util.HashSet;
import java.util.List;
import planescope.model.Json;
import planescope.support.Words;

/** The keywords that the rules' data adds to those of OpenAPI. */
final class OwnKeywords {
  private OwnKeywords() {}

  static void check(Field field) {
    var schema = field.schema();
    if (schema.keyword("x-forbidden").isString()) {
      field.forbid(Json.text(schema.keyword("x-forbidden")));
    }
    if (schema.keyword("x-form").isString()) {
      Form.named(Json.text(schema.keyword("x-form"))).check(field);
    }
    if (schema.keyword("x-keys").isString()) {
      var form = Form.named(Json.text(schema.keyword("x-keys")));
      for (var entry : field.children()) {
        form.faults(entry.name())
            .forEach(
                fault ->
                    entry.forbid(
                        "The key " + Json.brief(Json.string(entry.name())) + " " + fault + "."));
      }
    }
    if (schema.keyword("x-unique-by").isArray()) {
      checkUnique(field, Json.texts(schema.keyword("x-unique-by")));
    }
    checkChoice(field, Json.texts(schema.keyword("x-one-of")), 1, 1);
    checkChoice(field, Json.texts(schema.keyword("x-at-most-one")), 0, 1);
    checkChoice(field, Json.texts(schema.keyword("x-any-of")), 1, Integer.MAX_VALUE);
  }

  private static void checkUnique(Field list, List<String> keys) {
    var seen = new HashSet<Object>();
    for (var item : list.items()) {
      var marked = keys.isEmpty() ? item : item.child(keys.getFirst());
      if (marked.isSet()
          && !seen.add(
              keys.isEmpty() ? item.value() : keys.stream().map(item.value()::path).toList())) {
        marked.refuse(
            keys.isEmpty()
                ? Json.brief(item.value()) + " is already in this list."
                : "An earlier item has the same " + Words.all(keys) + ".");
      }
    }
  }

  static void checkChoice(Field field, List<String> names, int least, int most) {
    if (names.isEmpty() || !field.value().isObject()) {
      return;
    }
    var given = field.children().stream().filter(child -> names.contains(child.name())).toList();
    var choices = names.stream().filter(name -> !field.child(name).schema().isUnchecked()).toList();
    field.refuseIf(
        given.size() < least,
        "Set " + (most == 1 ? "one" : "at least one") + " of " + Words.either(choices) + ".");
    // Most servers drop a field that is behind a feature gate.
    var kept = given.stream().filter(child -> !child.schema().isUnchecked()).toList();
    if (kept.size() > most) {
      kept.getLast()
          .forbid(
              "Only one of " + Words.all(kept.stream().map(Field::name).toList()) + " can be set.");
    }
  }
}
