package planescope.model;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/**
 * Follows a field from one copy of an object to an edited copy, whose list items may have moved.
 */
public final class SameField {
  private SameField() {}

  /**
   * Empty if an item on the way is gone, or can't be told from another. The field need not exist.
   */
  public static Optional<FieldPath> find(FieldPath path, JsonNode from, JsonNode to) {
    var here = FieldPath.ROOT;
    var there = FieldPath.ROOT;
    for (var step : path.steps()) {
      if (step instanceof FieldPath.Index(int index)) {
        var moved = itemIn(Json.items(here.in(from)), index, Json.items(there.in(to)));
        if (moved.isEmpty()) {
          return Optional.empty();
        }
        there = there.index(moved.get());
      } else {
        there = there.then(step);
      }
      here = here.then(step);
    }
    return Optional.of(there);
  }

  private static Optional<Integer> itemIn(List<JsonNode> from, int index, List<JsonNode> to) {
    if (index >= from.size()) {
      return Optional.empty();
    }
    var item = from.get(index);
    Predicate<JsonNode> same =
        item.has("name") ? other -> other.path("name").equals(item.path("name")) : item::equals;
    var before = positions(from, same);
    var after = positions(to, same);
    if (before.size() == after.size()) {
      return Optional.of(after.get(before.indexOf(index)));
    }
    // An item that was edited is still known by its neighbours, if none of them changed.
    boolean alone =
        !item.has("name")
            && from.size() == to.size()
            && IntStream.range(0, from.size())
                .allMatch(i -> i == index || from.get(i).equals(to.get(i)));
    return alone ? Optional.of(index) : Optional.empty();
  }

  private static List<Integer> positions(List<JsonNode> items, Predicate<JsonNode> wanted) {
    return IntStream.range(0, items.size()).filter(i -> wanted.test(items.get(i))).boxed().toList();
  }
}
