package planescope.versions;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.versions.map.SchemaMap;
import tools.jackson.databind.JsonNode;

/** Looks for an object's values in the server's answer in another version. */
public final class LostValues {
  private LostValues() {}

  /**
   * The values of {@code object} that have no counterpart in {@code other}'s schema, and appear
   * nowhere in it, not even in an annotation. No way back can restore those.
   */
  public static List<Difference> missing(Resource object, Resource other, SchemaMap map) {
    var annotations =
        other.annotations().entrySet().stream()
            .filter(entry -> !entry.getKey().endsWith("last-applied-configuration"))
            .map(Map.Entry::getValue)
            .toList();
    // A converter may rename, split or reformat a value, so whatever is new in the answer may hold
    // it.
    var news =
        Difference.between(other, object).stream()
            .flatMap(found -> leaves(found.before()))
            .toList();
    return Difference.between(object, other).stream()
        .filter(Difference::isLoss)
        .filter(lost -> map.translate(map.from(), lost.path()).isEmpty())
        .filter(
            lost ->
                leaves(lost.before()).findAny().isPresent()
                    && leaves(lost.before())
                        .noneMatch(
                            text ->
                                annotations.stream().anyMatch(kept -> kept.contains(text))
                                    || news.stream()
                                        .anyMatch(
                                            part -> part.contains(text) || text.contains(part))))
        .toList();
  }

  /** Whether a value is missing that Go would not have left out anyway. */
  public static boolean isGone(Difference value) {
    return value.isLoss() && leaves(value.before()).findAny().isPresent();
  }

  /** Go leaves zero values out, so their absence says nothing. */
  private static Stream<String> leaves(JsonNode value) {
    return value.isContainer()
        ? value.valueStream().flatMap(LostValues::leaves)
        : Stream.of(Json.text(value)).filter(text -> !Set.of("", "0", "false").contains(text));
  }
}
