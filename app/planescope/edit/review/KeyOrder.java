package planescope.edit.review;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import planescope.model.Json;
import tools.jackson.databind.JsonNode;

/** Gives the keys of several copies one order, since a map's order means nothing. */
final class KeyOrder {
  private final Map<String, KeyOrder> fields = new LinkedHashMap<>();
  private int rank;

  /** The first copy that is given decides where a key stands. */
  JsonNode applyTo(JsonNode value) {
    if (value.isArray()) {
      return Json.array().addAll(value.valueStream().map(this::applyTo).toList());
    } else if (!value.isObject()) {
      return value;
    }
    var ordered = new TreeMap<Integer, Map.Entry<String, JsonNode>>();
    for (var field : value.properties()) {
      var below = orderBelow(field.getKey());
      ordered.put(below.rank, Map.entry(field.getKey(), below.applyTo(field.getValue())));
    }
    var copy = Json.object();
    ordered.values().forEach(field -> copy.set(field.getKey(), field.getValue()));
    return copy;
  }

  private KeyOrder orderBelow(String key) {
    var below = fields.get(key);
    if (below == null) {
      below = new KeyOrder();
      below.rank = fields.size();
      fields.put(key, below);
    }
    return below;
  }
}
