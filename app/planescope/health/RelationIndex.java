package planescope.health;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import planescope.model.ObjectName;
import planescope.model.Resource;

/** The facts of one relation, kept equal to a list of objects. Any thread may use it. */
public final class RelationIndex<T> {
  private final Relation<T> relation;
  private final Map<ObjectName, ObjectName> keys = new HashMap<>();
  private final Map<ObjectName, Map<ObjectName, T>> facts = new HashMap<>();

  public RelationIndex(Relation<T> relation) {
    this.relation = relation;
  }

  public Relation<T> relation() {
    return relation;
  }

  public synchronized void put(Resource object) {
    remove(object.objectName());
    relation
        .index()
        .apply(object)
        .ifPresent(
            entry -> {
              keys.put(object.objectName(), entry.getKey());
              facts
                  .computeIfAbsent(
                      entry.getKey(),
                      _ -> new TreeMap<>(Comparator.comparing(ObjectName::toString)))
                  .put(object.objectName(), entry.getValue());
            });
  }

  /** Removes the facts of all other objects. */
  public synchronized void retain(Set<ObjectName> names) {
    keys.keySet().stream().filter(name -> !names.contains(name)).toList().forEach(this::remove);
  }

  public synchronized void remove(ObjectName name) {
    var key = keys.remove(name);
    if (key != null) {
      var siblings = Objects.requireNonNull(facts.get(key));
      siblings.remove(name);
      if (siblings.isEmpty()) {
        facts.remove(key);
      }
    }
  }

  /** {@code asked} must be this index's own relation, which vouches for the type. */
  @SuppressWarnings("unchecked")
  public synchronized <U> List<U> get(Relation<U> asked, ObjectName key) {
    if (!asked.equals(relation)) {
      throw new IllegalArgumentException("This index holds another relation.");
    }
    var found = facts.get(key);
    return found == null ? List.of() : (List<U>) List.copyOf(found.values());
  }
}
