package planescope.edit.review;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import planescope.edit.LineDiff;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.schema.KindSchema;
import planescope.schema.Schema;
import tools.jackson.databind.JsonNode;

/**
 * One field that differs between two copies of an object. A side that lacks it is a missing node.
 *
 * @param label its path, with list items named by their keys
 * @param from its path in the earlier copy
 * @param to its path in the later copy
 */
record FieldChange(FieldPath label, FieldPath from, FieldPath to, JsonNode before, JsonNode after) {
  /** A map that comes or goes with more values than this is one change. */
  private static final int MAX_LEAVES = 4;

  static List<FieldChange> between(Schema schema, JsonNode before, JsonNode after) {
    var changes = new ArrayList<FieldChange>();
    new FieldChange(FieldPath.ROOT, FieldPath.ROOT, FieldPath.ROOT, before, after)
        .split(schema, changes);
    return changes;
  }

  private void split(Schema schema, List<FieldChange> into) {
    if (before.equals(after)) {
      return;
    } else if (before.isArray() && after.isArray()) {
      splitList(schema, into);
    } else if ((before.isObject() && after.isObject())
        || isSmallMap(before, after)
        || isSmallMap(after, before)) {
      var fields = KindSchema.fieldsOf(schema, label.isRoot());
      var names = new LinkedHashSet<>(after.propertyNames());
      names.addAll(before.propertyNames());
      for (var name : names) {
        new FieldChange(
                label.field(name),
                from.field(name),
                to.field(name),
                before.path(name),
                after.path(name))
            .split(
                Optional.ofNullable(fields.get(name)).or(schema::values).orElse(Schema.ANY), into);
      }
    } else {
      into.add(this);
    }
  }

  private boolean isSmallMap(JsonNode value, JsonNode other) {
    return other.isMissingNode()
        && value.isObject()
        && !value.isEmpty()
        && !(label.steps().getLast() instanceof FieldPath.Key
            || label.steps().getLast() instanceof FieldPath.Index)
        && (value.size() == 1
            || leaves(value) <= MAX_LEAVES
            || label.parent().names().equals(List.of("metadata")));
  }

  private static int leaves(JsonNode value) {
    return value.isContainer() ? value.valueStream().mapToInt(FieldChange::leaves).sum() : 1;
  }

  private void splitList(Schema schema, List<FieldChange> into) {
    var items = schema.items().orElse(Schema.ANY);
    var olds = positionsByKey(schema, before);
    var news = positionsByKey(schema, after);
    if (olds.size() < before.size() || news.size() < after.size()) {
      for (var hunk : LineDiff.hunks(Json.items(before), Json.items(after))) {
        for (int i = 0; i < Math.max(hunk.to() - hunk.from(), hunk.added().size()); i++) {
          int old = hunk.from() + i < hunk.to() ? hunk.from() + i : -1;
          int now = i < hunk.added().size() ? hunk.addedFrom() + i : -1;
          item(label.index(now < 0 ? old : now), old, now).split(items, into);
        }
      }
      return;
    }
    var keys = new LinkedHashSet<>(news.keySet());
    keys.addAll(olds.keySet());
    for (var key : keys) {
      item(label.key(key), olds.getOrDefault(key, -1), news.getOrDefault(key, -1))
          .split(items, into);
    }
    var oldOrder = olds.keySet().stream().filter(news::containsKey).toList();
    var newOrder = news.keySet().stream().filter(olds::containsKey).toList();
    if (!oldOrder.equals(newOrder)) {
      into.add(this);
    }
  }

  private FieldChange item(FieldPath name, int old, int now) {
    return new FieldChange(name, from.index(old), to.index(now), before.path(old), after.path(now));
  }

  /** It has fewer entries than the list if some items have no key, or share one. */
  private static Map<String, Integer> positionsByKey(Schema schema, JsonNode list) {
    var keys = schema.listKeys().isEmpty() ? List.of("name") : schema.listKeys();
    var positions = new LinkedHashMap<String, Integer>();
    for (int i = 0; i < list.size(); i++) {
      var item = list.path(i);
      var parts = new ArrayList<String>();
      for (var key : keys) {
        var fallback = schema.items().flatMap(own -> own.field(key)).flatMap(Schema::defaultValue);
        item.optional(key).or(() -> fallback).map(Json::text).ifPresent(parts::add);
      }
      if (item.isObject() && !parts.isEmpty()) {
        positions.put(String.join("/", parts), i);
      }
    }
    return positions;
  }

  /** Whether the same items now stand in another order. */
  boolean isReordering() {
    return before.isArray() && after.isArray();
  }
}
