package planescope.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import planescope.model.FieldPath;
import planescope.model.Json;
import tools.jackson.databind.JsonNode;

/**
 * Joins the user's changes with those made on the server meanwhile. Maps merge by key. A list
 * counts as one value, so an edit can never land on the wrong item.
 */
public record Merge(JsonNode merged, List<Conflict> conflicts) {
  /** A field that both sides changed. A missing node means that it is absent on that side. */
  public record Conflict(FieldPath path, JsonNode base, JsonNode mine, JsonNode theirs) {
    /** Leaves out the values, which may be a Secret's. */
    @Override
    public String toString() {
      return "a conflict at " + path;
    }
  }

  /** In {@code merged}, each conflict has the user's side. */
  static Merge of(JsonNode base, JsonNode mine, JsonNode theirs) {
    var conflicts = new ArrayList<Conflict>();
    return new Merge(merge(FieldPath.ROOT, base, mine, theirs, conflicts), conflicts);
  }

  private static JsonNode merge(
      FieldPath path, JsonNode base, JsonNode mine, JsonNode theirs, List<Conflict> conflicts) {
    if (mine.equals(base) || mine.equals(theirs)) {
      return theirs;
    } else if (theirs.equals(base)) {
      return mine;
    } else if (!mine.isObject() || !theirs.isObject()) {
      conflicts.add(new Conflict(path, base, mine, theirs));
      return mine;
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
                      conflicts);
              if (!value.isMissingNode()) {
                merged.set(name, value);
              }
            });
    return merged;
  }
}
