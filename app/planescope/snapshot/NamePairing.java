package planescope.snapshot;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import planescope.edit.ServerOwned;
import planescope.model.ObjectName;
import planescope.model.Resource;

/** Pairs the objects of two lists by name. Objects that share a name may come in any order. */
final class NamePairing {
  private final Map<ObjectName, List<Resource>> earlier = new HashMap<>();
  private final List<Resource> unpaired = new ArrayList<>();

  static boolean areEqual(Resource one, Resource other) {
    return ServerOwned.strip(one).json().equals(ServerOwned.strip(other).json());
  }

  private static ObjectName keyOf(Resource object) {
    return new ObjectName(object.namespace(), object.name(), object.objectName().cluster());
  }

  void addEarlier(Resource object) {
    earlier.computeIfAbsent(keyOf(object), _ -> new ArrayList<>(1)).add(object);
  }

  /** The version that the earlier objects are in. */
  Optional<String> version() {
    return earlier.values().stream()
        .findFirst()
        .map(objects -> objects.getFirst().apiVersion().version());
  }

  /** An object that equals none of its name waits, since one that does may still come. */
  void addLater(Resource object, BiConsumer<Optional<Resource>, Resource> onPair) {
    var namesakes = earlier.getOrDefault(keyOf(object), List.of());
    for (int i = 0; i < namesakes.size(); i++) {
      if (areEqual(namesakes.get(i), object)) {
        onPair.accept(Optional.of(namesakes.remove(i)), object);
        return;
      }
    }
    unpaired.add(object);
  }

  /** Returns the earlier objects that are left over. */
  List<Resource> finish(BiConsumer<Optional<Resource>, Resource> onPair) {
    for (var object : unpaired) {
      var namesakes = earlier.getOrDefault(keyOf(object), List.of());
      onPair.accept(
          namesakes.isEmpty() ? Optional.empty() : Optional.of(namesakes.removeFirst()), object);
    }
    return earlier.values().stream().flatMap(List::stream).toList();
  }
}
