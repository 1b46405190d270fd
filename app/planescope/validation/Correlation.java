package planescope.validation;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import planescope.schema.Schema;
import tools.jackson.databind.JsonNode;

/**
 * A value of an update beside the stored value that it replaces. Fields are paired by name, and the
 * items of a keyed list by key. Items of other lists have no counterpart.
 */
final class Correlation {
  private final Schema schema;
  private final JsonNode value;
  private final JsonNode old;
  private final boolean exact;
  private @Nullable Map<List<JsonNode>, JsonNode> oldByKey;
  private @Nullable Boolean unchanged;

  /** {@code exact} compares values as they are, without the blind spots of the CRD machinery. */
  Correlation(Schema schema, JsonNode value, JsonNode old, boolean exact) {
    this.schema = schema;
    this.value = value;
    this.old = old;
    this.exact = exact;
  }

  JsonNode old() {
    return old;
  }

  Optional<Correlation> field(String name) {
    return value.has(name) && old.has(name)
        ? schema
            .field(name)
            .map(field -> new Correlation(field, value.path(name), old.path(name), exact))
        : Optional.empty();
  }

  Optional<Correlation> item(int index) {
    if (schema.listType() != Schema.ListType.MAP || !old.isArray()) {
      return Optional.empty();
    }
    if (oldByKey == null) {
      var keyed = new HashMap<List<JsonNode>, JsonNode>();
      old.forEach(item -> keyOf(item).ifPresent(key -> keyed.putIfAbsent(key, item)));
      oldByKey = keyed;
    }
    var item = value.path(index);
    return keyOf(item)
        .map(oldByKey::get)
        .flatMap(
            before -> schema.items().map(items -> new Correlation(items, item, before, exact)));
  }

  private Optional<List<JsonNode>> keyOf(JsonNode item) {
    var key = schema.listKeys().stream().map(item::path).toList();
    return key.stream()
            .allMatch(part -> part.isValueNode() && !part.isNull() && !part.isMissingNode())
        ? Optional.of(key)
        : Optional.empty();
  }

  /** To the server, an object with a field that its schema does not name has always changed. */
  boolean isUnchanged() {
    if (unchanged == null) {
      unchanged = compare();
    }
    return unchanged;
  }

  private boolean compare() {
    if (exact) {
      return value.equals(old);
    } else if (value.isObject() && old.isObject()) {
      return value.size() == old.size()
          && value.propertyNames().stream()
              .allMatch(name -> field(name).filter(Correlation::isUnchanged).isPresent());
    } else if (value.isArray() && old.isArray() && schema.listType() == Schema.ListType.MAP) {
      return value.size() == old.size()
          && IntStream.range(0, value.size())
              .allMatch(i -> item(i).filter(Correlation::isUnchanged).isPresent());
    }
    return value.equals(old);
  }
}
