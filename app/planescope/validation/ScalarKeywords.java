package planescope.validation;

import com.google.re2j.PatternSyntaxException;
import java.util.List;
import java.util.Optional;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.Problem;
import planescope.model.Remedy;
import planescope.schema.Schema;
import planescope.support.Spelling;
import planescope.support.Words;
import planescope.validation.syntax.Format;
import planescope.validation.syntax.Patterns;
import planescope.validation.syntax.Quantity;
import planescope.yaml.PlainScalars;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.LongNode;

/** The keywords that look at one value alone: type, enum, and those for text and numbers. */
record ScalarKeywords(
    Schema schema, boolean builtIn, JsonNode value, FieldPath path, Findings findings) {
  private static final double LARGEST_EXACT = 9007199254740991.0;

  /** Returns false if the value has the wrong type, when no other keyword has more to say. */
  boolean check() {
    if (!checkDecodable()) {
      return false;
    }
    checkAllowedValues();
    if (value.isString()) {
      checkText(value.stringValue());
    } else if (value.isNumber()) {
      checkNumber();
    }
    return true;
  }

  /** What Go's JSON decoder refuses, before any rule runs. */
  boolean checkDecodable() {
    if (builtIn
        && schema.format().equals("byte")
        && value.isArray()
        && value.valueStream().allMatch(item -> item.isNull() || item.isLong())) {
      // Go also reads bytes from a list of numbers.
      return false;
    } else if (!checkType()) {
      return false;
    } else if (!builtIn || value.isNull()) {
      return true;
    } else if (schema.isQuantity() && (value.isBoolean() || Quantity.of(value).isEmpty())) {
      var meant = Quantity.meant(Json.text(value));
      findings.blocking(
          Problem.error(
                  path,
                  Json.brief(value)
                      + " is not a quantity. "
                      + meant
                          .map(text -> "Use " + text + ".")
                          .orElse("Write a number, perhaps with a unit, such as 500m or 2Gi."))
              .with(
                  meant
                      .<Remedy>map(text -> new Remedy.UseValue(Json.string(text)))
                      .orElse(Remedy.NONE)));
      return false;
    } else if (value.isNumber()
        && (schema.format().equals("int32") || schema.isIntOrString())
        && !value.canConvertToInt()) {
      findings.error(path, value + " is out of range for a 32-bit integer.");
      return false;
    } else if (value.isString()) {
      checkFormat(Format.decoded(schema.format()), value.stringValue());
    }
    return true;
  }

  private void checkFormat(Optional<Format> format, String text) {
    format
        .filter(known -> !known.test().test(text))
        .ifPresent(
            known ->
                findings.blocking(
                    Problem.error(path, "This must be " + known.description() + ".")));
  }

  private boolean checkType() {
    var type = schema.isIntOrString() ? "int-or-string" : schema.type();
    boolean fits =
        value.isNull()
            ? builtIn || type.isEmpty() || schema.isNullable()
            : switch (type) {
              case "string" -> value.isString();
              case "integer" -> value.isLong();
              case "int-or-string" -> value.isLong() || value.isString();
              case "number" -> value.isNumber();
              case "boolean" -> value.isBoolean();
              case "object" -> value.isObject();
              case "array" -> value.isArray();
              default -> true;
            };
    if (fits) {
      return true;
    }
    var problem = wrongType(type);
    // Where a format is set, the server forgets to refuse a list.
    if (!builtIn
        && type.equals("string")
        && value.isArray()
        && Format.named(schema.format()).isPresent()) {
      findings.add(problem.as(Problem.Severity.WARNING));
      return true;
    }
    findings.blocking(problem);
    return false;
  }

  /** The value itself is never quoted, since it may be a Secret's. */
  private Problem wrongType(String type) {
    if (value.isBigInteger() && type.startsWith("int")) {
      return Problem.error(path, "This number is out of range for a 64-bit integer.");
    }
    var wanted =
        switch (type) {
          case "string" -> "text";
          case "integer" -> "a whole number";
          case "int-or-string" -> "a whole number or text";
          case "number" -> "a number";
          case "boolean" -> "true or false";
          case "array" -> "a list";
          default -> "a map of fields";
        };
    var found =
        value.isNull()
            ? "empty"
            : value.isString()
                ? "text"
                : value.isBoolean()
                    ? "a boolean"
                    : value.isArray()
                        ? "a list"
                        : value.isObject() ? "a map" : value.isDouble() ? "a fraction" : "a number";
    var message = "This must be " + wanted + ", but it is " + found + ".";
    if (type.endsWith("string") && (value.isNumber() || value.isBoolean())) {
      return Problem.error(path, message + " Put it in quotes.").with(new Remedy.Quote());
    }
    var unquoted = value.isString() ? PlainScalars.resolve(value.stringValue()) : value;
    boolean fitsUnquoted =
        type.equals("boolean")
            ? unquoted.isBoolean()
            : type.equals("integer")
                ? unquoted.isLong()
                : type.equals("number")
                    && unquoted.isNumber()
                    && Double.isFinite(unquoted.doubleValue());
    if (fitsUnquoted) {
      return Problem.error(path, message + " Remove the quotes.")
          .with(new Remedy.UseValue(unquoted));
    }
    return Spelling.closest(
            Json.text(value), type.equals("boolean") ? List.of("true", "false") : List.of())
        .map(
            word ->
                Problem.error(path, message + " Did you mean " + word + "?")
                    .with(new Remedy.UseValue(PlainScalars.resolve(word))))
        .orElseGet(() -> Problem.error(path, message));
  }

  private void checkAllowedValues() {
    var allowed = schema.allowedValues();
    // In Go an empty string is an absent one. And the server cuts a fraction to compare it with an
    // integer.
    if (allowed.isEmpty()
        || (allowed.contains(value) && !value.isNull())
        || (builtIn && !schema.isRuled() && (value.isNull() || value.equals(Json.string(""))))
        || (value.isDouble() && allowed.contains(LongNode.valueOf((long) value.doubleValue())))) {
      return;
    }
    if (value.isNull()) {
      findings.blocking(
          Problem.error(
              path,
              "The server never accepts null for an enum, even if the enum lists null. Leave the field out."));
      return;
    }
    var names =
        allowed.stream()
            .map(
                one ->
                    one.isString() && !one.stringValue().isEmpty()
                        ? one.stringValue()
                        : one.toString())
            .toList();
    var meant =
        value.isString()
            ? Spelling.closest(value.stringValue(), names)
                .or(() -> Spelling.abbreviated(value.stringValue(), names))
                .map(name -> allowed.get(names.indexOf(name)))
            : Optional.<JsonNode>empty();
    var message =
        Json.brief(value)
            + " is not allowed; use "
            + Words.either(names)
            + "."
            + meant.map(one -> " Did you mean " + Json.text(one) + "?").orElse("");
    findings.blocking(
        Problem.error(path, message)
            .with(meant.<Remedy>map(Remedy.UseValue::new).orElse(Remedy.NONE)));
  }

  private void checkText(String text) {
    int length = text.codePointCount(0, text.length());
    var pattern = Json.text(schema.keyword("pattern"));
    if (length > schema.keyword("maxLength").asLong(Long.MAX_VALUE)
        && schema.keyword("maxLength").isNumber()) {
      findings.blocking(
          Problem.error(
              path,
              "This has "
                  + Words.count(length, "character")
                  + "; the limit is "
                  + schema.keyword("maxLength")
                  + "."));
    } else if (length < schema.keyword("minLength").asLong(0)) {
      findings.error(
          path,
          length == 0
              ? "This must not be empty."
              : "This needs at least "
                  + schema.keyword("minLength")
                  + " characters, and has "
                  + length
                  + ".");
    } else if (!pattern.isEmpty()) {
      checkPattern(text, pattern);
    }
    if (!builtIn) {
      checkFormat(Format.named(schema.format()), text);
    }
    Format.upcoming(schema.format())
        .map(form -> form.check(text))
        .filter(faults -> !faults.isEmpty())
        .ifPresent(
            faults ->
                findings.add(
                    Problem.warning(
                        path, "On servers newer than 1.34, this " + faults.getFirst() + ".")));
  }

  private void checkPattern(String text, String pattern) {
    try {
      if (!Patterns.compile(pattern).matcher(text).find()) {
        findings.error(path, Json.brief(value) + " does not match the pattern " + pattern);
      }
    } catch (PatternSyntaxException _) {
      findings.add(
          Problem.warning(
              path, "The pattern " + pattern + " can't be evaluated here, so this is unchecked."));
    }
  }

  private void checkNumber() {
    checkBound("minimum", "exclusiveMinimum", -1, "at least", "greater than");
    checkBound("maximum", "exclusiveMaximum", 1, "at most", "less than");
    var factor = schema.keyword("multipleOf");
    if (factor.isNumber() && !isMultipleOf(factor.doubleValue())) {
      boolean cutToZero = value.isLong() && factor.doubleValue() < 1;
      findings.error(
          path,
          cutToZero
              ? "The server refuses every whole number here, because it truncates the multipleOf of "
                  + factor
                  + " to zero."
              : value + " must be a multiple of " + factor + ".");
    }
  }

  private void checkBound(
      String keyword,
      String exclusiveKeyword,
      int beyond,
      String inclusiveWords,
      String exclusiveWords) {
    var bound = schema.keyword(keyword);
    if (bound.isNumber()) {
      // A bound is kept as a float, and cut to an integer to be compared with one.
      int side =
          value.isLong()
              ? Long.compare(value.longValue(), (long) bound.doubleValue())
              : Double.compare(value.doubleValue(), bound.doubleValue());
      boolean exclusive = schema.keyword(exclusiveKeyword).asBoolean(false);
      if (side == beyond || (exclusive && side == 0)) {
        findings.error(
            path,
            value
                + " must be "
                + (exclusive ? exclusiveWords : inclusiveWords)
                + " "
                + bound
                + ".");
      }
    }
  }

  private boolean isMultipleOf(double factor) {
    if (value.isLong()) {
      return (long) factor > 0 && value.longValue() % (long) factor == 0;
    }
    double times = factor < 1 ? 1 / factor * value.doubleValue() : value.doubleValue() / factor;
    // The server's test for "nearly whole" cuts instead of rounding, and fails below zero.
    double whole = times < 0 ? Double.NaN : Math.floor(times);
    return Math.abs(times) <= LARGEST_EXACT
        && (times == Math.rint(times) || (times - whole) / (times + whole) < 1e-9);
  }
}
