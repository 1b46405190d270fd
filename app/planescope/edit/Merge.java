package planescope.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.yaml.YamlWriter;
import tools.jackson.databind.JsonNode;

/**
 * Joins the user's changes with those made on the server meanwhile. Maps merge by key. A list
 * counts as one value, so an edit can never land on the wrong item.
 *
 * @param conflicts those that the user has yet to decide; {@code merged} has their own side of each
 */
public record Merge(JsonNode merged, List<Conflict> conflicts) {
  /** Whose value a conflict gets. */
  public enum Side {
    MINE,
    THEIRS
  }

  /** A field that both sides changed. A missing node means that it is absent on that side. */
  public record Conflict(FieldPath path, JsonNode mine, JsonNode theirs) {
    /** From their value to the user's. Takes time for a large value. */
    public LineDiff diff(boolean hideValues) {
      BiFunction<JsonNode, String, String> text =
          (value, whose) ->
              value.isMissingNode()
                  ? ""
                  : hideValues ? SecretMask.MASK + " (" + whose + ")" : YamlWriter.write(value);
      return LineDiff.of(text.apply(theirs, "theirs"), text.apply(mine, "yours"));
    }

    /** Leaves out the values, which may be a Secret's. */
    @Override
    public String toString() {
      return "a conflict at " + path;
    }
  }

  static Merge of(JsonNode base, JsonNode mine, JsonNode theirs, Map<Conflict, Side> decided) {
    var open = new ArrayList<Conflict>();
    return new Merge(
        merge(
            FieldPath.ROOT,
            base,
            mine,
            theirs,
            conflict -> {
              if (!decided.containsKey(conflict)) {
                open.add(conflict);
              }
              return decided.get(conflict) == Side.THEIRS ? conflict.theirs() : conflict.mine();
            }),
        open);
  }

  private static JsonNode merge(
      FieldPath path,
      JsonNode base,
      JsonNode mine,
      JsonNode theirs,
      Function<Conflict, JsonNode> decide) {
    if (mine.equals(base) || mine.equals(theirs)) {
      return theirs;
    } else if (theirs.equals(base)) {
      return mine;
    } else if (!mine.isObject() || !theirs.isObject()) {
      return decide.apply(new Conflict(path, mine, theirs));
    }
    var merged = Json.object();
    Stream.concat(mine.propertyNames().stream(), theirs.propertyNames().stream())
        .distinct()
        .forEach(
            name -> {
              var value =
                  merge(
                      path.field(name),
                      base.path(name),
                      mine.path(name),
                      theirs.path(name),
                      decide);
              if (!value.isMissingNode()) {
                merged.set(name, value);
              }
            });
    return merged;
  }
}
