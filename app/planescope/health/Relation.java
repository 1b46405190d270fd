package planescope.health;

import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.model.ResourceType;

/**
 * A way to look up small facts about the objects of one kind.
 *
 * @param type the kind in the version that every server has
 * @param index what an object contributes, and the name that finds it; empty for most objects
 */
public record Relation<T>(
    ResourceType type, Function<Resource, Optional<Map.Entry<ObjectName, T>>> index) {
  public KindId kind() {
    return type.id();
  }

  // See KindId. Each relation is a constant.
  @Override
  public boolean equals(Object other) {
    return this == other;
  }

  @Override
  public int hashCode() {
    return kind().hashCode();
  }
}
