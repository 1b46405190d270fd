package planescope.validation.cel;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import planescope.model.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.BooleanNode;
import tools.jackson.databind.node.NullNode;

/** How an expression ended. */
public sealed interface Evaluation {
  /** It gave a value. */
  record Value(Object value) implements Evaluation {
    public JsonNode json() {
      return toJson(value);
    }

    private static JsonNode toJson(Object value) {
      return switch (value) {
        case Boolean truth -> BooleanNode.valueOf(truth);
        case Double real -> Json.number(real);
        case Number whole -> Json.number(new BigInteger(whole.toString()));
        case dev.cel.common.values.NullValue _, com.google.protobuf.NullValue _ ->
            NullNode.getInstance();
        case List<?> items -> Json.array().addAll(items.stream().map(Value::toJson).toList());
        case Map<?, ?> entries -> {
          var object = Json.object();
          entries.forEach((key, entry) -> object.set(key.toString(), toJson(entry)));
          yield object;
        }
        default -> Json.string(value.toString());
      };
    }
  }

  /** It failed as it would on the server, for instance on a field that is absent. */
  record Failed(String why) implements Evaluation {}

  /** It uses something that is not implemented here, so nothing is known. */
  record Unsupported(String why) implements Evaluation {}

  /** It was stopped. */
  record TooCostly() implements Evaluation {}
}
