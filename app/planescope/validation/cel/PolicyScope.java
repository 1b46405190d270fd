package planescope.validation.cel;

import static java.util.Objects.requireNonNull;

import dev.cel.common.exceptions.CelAttributeNotFoundException;
import dev.cel.common.types.CelType;
import dev.cel.common.types.MapType;
import dev.cel.common.types.SimpleType;
import dev.cel.common.values.NullValue;
import dev.cel.common.values.StructValue;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** The variables of an admission policy. Objects have no schema here, as on the server. */
public final class PolicyScope implements Variables {
  private final Map<String, Supplier<JsonNode>> given;
  private final Map<String, String> declared;
  private final Map<String, Pattern> readsOfUnknown = new LinkedHashMap<>();
  private final Budget budget;
  private final Map<String, Object> converted = new HashMap<>();
  private final Map<String, Evaluation> evaluated = new HashMap<>();

  /**
   * @param given gives a missing node for what can't be known
   * @param declared the expressions of the policy's own variables
   * @param unknownFields names of fields that leave an expression without a value
   */
  public PolicyScope(
      Map<String, Supplier<JsonNode>> given,
      Map<String, String> declared,
      Set<String> unknownFields,
      Budget budget) {
    for (var name : unknownFields) {
      readsOfUnknown.put(
          name,
          Pattern.compile(
              "(?<!\\b(?:oldObject|params|namespaceObject))(\\.\\??|\\[\\??['\"])"
                  + Pattern.quote(name)
                  + "\\b"));
    }
    this.given = given;
    this.declared = declared;
    this.budget = budget;
  }

  public Evaluation evaluate(String source) {
    for (var read : readsOfUnknown.entrySet()) {
      if (read.getValue().matcher(source).find()) {
        return new Evaluation.Unsupported(
            "it reads " + read.getKey() + ", where the server may fill in values");
      }
    }
    var result = Expression.of(source).evaluate(this, budget);
    return result instanceof Evaluation.Unsupported && source.contains("authorizer")
        ? new Evaluation.Unsupported("it asks the authorizer")
        : result;
  }

  @Override
  public Optional<Object> variable(String name) {
    if (name.equals("variables")) {
      return Optional.of(new Lazy(this::declared));
    }
    var value = given.get(name);
    if (value == null) {
      return Optional.empty();
    } else if (name.equals("request")) {
      return Optional.of(
          new Lazy(
              field ->
                  field.equals("userInfo")
                      ? unknown("it reads who makes the request")
                      : value.get().optional(field).map(PolicyScope::valueOf)));
    }
    return Optional.of(
        converted.computeIfAbsent(
            name,
            _ ->
                value.get().isMissingNode()
                    ? unknown("its " + name + " could not be read")
                    : valueOf(value.get())));
  }

  private static Optional<Object> unknown(String why) {
    throw new UnsupportedOperationException(why);
  }

  private Optional<Object> declared(String name) {
    var source = declared.get(name);
    if (source == null) {
      return Optional.empty();
    }
    // A policy from a file may define a variable by itself.
    if (evaluated.putIfAbsent(name, new Evaluation.Failed("the variable " + name + " needs itself"))
        == null) {
      evaluated.put(name, evaluate(source));
    }
    return switch (requireNonNull(evaluated.get(name))) {
      case Evaluation.Value(var value) -> Optional.of(value);
      case Evaluation.Failed(var why) -> throw Functions.error(why);
      case Evaluation.Unsupported(var why) -> unknown(why);
      case Evaluation.TooCostly() -> throw Budget.stop();
    };
  }

  @Override
  public boolean hasDynamicValues() {
    return true;
  }

  private static Object valueOf(JsonNode json) {
    if (json.isObject()) {
      var map = new LinkedHashMap<String, Object>();
      json.properties().forEach(entry -> map.put(entry.getKey(), valueOf(entry.getValue())));
      return map;
    } else if (json.isArray()) {
      return json.valueStream().map(PolicyScope::valueOf).toList();
    } else if (json.isNumber()) {
      return json.isLong() ? (Object) json.longValue() : (Object) json.doubleValue();
    }
    return json.isString()
        ? json.stringValue()
        : json.isBoolean() ? json.booleanValue() : NullValue.NULL_VALUE;
  }

  /** An object whose fields are worked out when an expression reads them. */
  @SuppressWarnings("Immutable") // A field has the same value each time.
  private static final class Lazy extends StructValue<String, Lazy> {
    private final Function<String, Optional<Object>> fields;

    Lazy(Function<String, Optional<Object>> fields) {
      this.fields = fields;
    }

    @Override
    public Optional<Object> find(String name) {
      return fields.apply(name);
    }

    @Override
    public Object select(String name) {
      return find(name)
          .orElseThrow(
              () ->
                  CelAttributeNotFoundException.of(
                      "it reads the field " + name + ", which is not set"));
    }

    @Override
    public Lazy value() {
      return this;
    }

    @Override
    public boolean isZeroValue() {
      return false;
    }

    @Override
    public CelType celType() {
      return MapType.create(SimpleType.STRING, SimpleType.DYN);
    }
  }
}
