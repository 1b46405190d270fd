package planescope.migration;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import planescope.model.FieldPath;
import planescope.model.Resource;
import planescope.plane.query.Query;
import planescope.versions.map.Field;
import tools.jackson.databind.JsonNode;

/**
 * Which fields a kind's objects set in one version, for a plan to be judged by.
 *
 * @param counts by each field's path, how many objects set it
 * @param sample the object that sets the most
 */
public record FieldUse(long objects, Map<String, Long> counts, Optional<Resource> sample) {
  /**
   * Blocks. It reads the objects once, and keeps one of them. Once a migration has begun, only its
   * backup shows them as they were.
   */
  public static FieldUse of(MigrationState state, Backups backups, String version) {
    var root = Field.treeOf(state.versions().schema(version).root());
    var counts = new HashMap<String, Long>();
    var objects = new AtomicLong();
    var richest = new TreeMap<Integer, Resource>();
    Consumer<Resource> count =
        object -> {
          var fields = new HashSet<String>();
          collect(root, object.json(), fields);
          fields.forEach(field -> counts.merge(field, 1L, Long::sum));
          objects.incrementAndGet();
          richest.putIfAbsent(fields.size(), object);
          richest.headMap(richest.lastKey()).clear();
        };
    var oldest =
        state.record().stream()
            .flatMap(record -> record.backups().reversed().stream())
            .flatMap(id -> backups.find(id).stream())
            .filter(backup -> backup.counts().containsKey(version))
            .findFirst();
    if (oldest.isPresent()) {
      try (var contents = backups.open(oldest.get())) {
        contents.uids().forEach(uid -> contents.find(version, uid).ifPresent(count));
      }
    } else if (state.versions().served().contains(version)) {
      state
          .plane()
          .list(
              Query.of(state.versions().kind().in(version), Query.Form.OBJECTS),
              item -> count.accept(item.object()));
    }
    return new FieldUse(objects.get(), Map.copyOf(counts), richest.values().stream().findFirst());
  }

  private static void collect(Field field, JsonNode value, Set<String> into) {
    into.add(field.path());
    for (var entry : value.properties()) {
      field
          .child(new FieldPath.Field(entry.getKey()))
          .ifPresent(child -> collect(child, entry.getValue(), into));
    }
    if (value.isArray()) {
      field
          .child(Field.ITEMS)
          .ifPresent(items -> value.forEach(item -> collect(items, item, into)));
    }
  }

  public long countOf(Field field) {
    return counts.getOrDefault(field.path(), 0L);
  }
}
