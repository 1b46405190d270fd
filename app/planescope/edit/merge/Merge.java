package planescope.edit.merge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.schema.KindSchema;
import planescope.schema.Schema;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/**
 * Joins the user's changes with those made on the server meanwhile. Maps and keyed lists merge by
 * key, sets by value, and anything atomic as a whole.
 *
 * @param merged has the user's side of each open conflict
 * @param rebased the base that {@code merged} should now count as an edit of: the server's copy,
 *     but with the old base at each open conflict, so that it stays one
 */
public record Merge(JsonNode merged, JsonNode rebased, List<Conflict> conflicts) {
  /** Whose value a conflict gets. */
  public enum Side {
    MINE,
    THEIRS
  }

  /** A field that both sides changed. A missing node means that it is absent on that side. */
  public record Conflict(FieldPath path, JsonNode base, JsonNode mine, JsonNode theirs) {
    private boolean isSameButForTheirs(Conflict other) {
      return path.equals(other.path) && base.equals(other.base) && mine.equals(other.mine);
    }

    /** Leaves out the values, which may be a Secret's. */
    @Override
    public String toString() {
      return "a conflict at " + path;
    }
  }

  /** Without a schema every list is atomic, so an edit can never land on the wrong item. */
  public static Merge of(
      Schema root, JsonNode base, JsonNode mine, JsonNode theirs, Map<Conflict, Side> decided) {
    var merger = new Merger(decided);
    var result = merger.merge(FieldPath.ROOT, root, base, mine, theirs);
    return new Merge(result.merged(), result.rebased(), merger.open);
  }

  private record Result(JsonNode merged, JsonNode rebased) {}

  private static final class Merger {
    private final Map<Conflict, Side> decided;
    private final List<Conflict> open = new ArrayList<>();

    Merger(Map<Conflict, Side> decided) {
      this.decided = decided;
    }

    Result merge(FieldPath path, Schema schema, JsonNode base, JsonNode mine, JsonNode theirs) {
      if (mine.equals(base) || mine.equals(theirs)) {
        return new Result(theirs, theirs);
      } else if (theirs.equals(base)) {
        return new Result(mine, theirs);
      } else if (isMap(schema, mine)
          && isMap(schema, theirs)
          && (base.isObject() || base.isMissingNode())
          && !schema.isAtomicMap()) {
        return mergeMaps(path, schema, base, mine, theirs);
      }
      return mergeLists(path, schema, base, mine, theirs)
          .orElseGet(() -> decide(new Conflict(path, base, mine, theirs)));
    }

    /** A map with free keys, such as labels, goes away with its last key. */
    private static boolean isMap(Schema schema, JsonNode value) {
      return value.isObject() || (value.isMissingNode() && schema.values().isPresent());
    }

    /** Status may change faster than anyone can choose, so a choice there outlasts their value. */
    private Optional<Side> sideOf(Conflict conflict) {
      boolean inStatus =
          !conflict.path().isRoot() && conflict.path().steps().getFirst().name().equals("status");
      return Optional.ofNullable(decided.get(conflict))
          .or(
              () ->
                  decided.entrySet().stream()
                      .filter(choice -> inStatus && choice.getKey().isSameButForTheirs(conflict))
                      .map(Map.Entry::getValue)
                      .findFirst());
    }

    private Result decide(Conflict conflict) {
      var side = sideOf(conflict).orElse(null);
      if (side == null) {
        open.add(conflict);
        return new Result(conflict.mine(), conflict.base());
      }
      return new Result(side == Side.MINE ? conflict.mine() : conflict.theirs(), conflict.theirs());
    }

    private Result mergeMaps(
        FieldPath path, Schema schema, JsonNode base, JsonNode mine, JsonNode theirs) {
      var merged = Json.object();
      var rebased = Json.object();
      var fields = KindSchema.fieldsOf(schema, path.isRoot());
      Stream.concat(theirs.propertyNames().stream(), mine.propertyNames().stream())
          .distinct()
          .forEach(
              name -> {
                var field =
                    Optional.ofNullable(fields.get(name)).or(schema::values).orElse(Schema.ANY);
                var result =
                    merge(
                        path.field(name),
                        field,
                        base.path(name),
                        mine.path(name),
                        theirs.path(name));
                result.merged().asOptional().ifPresent(value -> merged.set(name, value));
                result.rebased().asOptional().ifPresent(value -> rebased.set(name, value));
              });
      return containers(merged, rebased, mine, theirs);
    }

    /** What one side removed stays removed, if nothing of the other's is left in it. */
    private static Result containers(
        JsonNode merged, JsonNode rebased, JsonNode mine, JsonNode theirs) {
      var missing = MissingNode.getInstance();
      return new Result(
          merged.isEmpty() && (mine.isMissingNode() || theirs.isMissingNode()) ? missing : merged,
          rebased.isEmpty() && theirs.isMissingNode() ? missing : rebased);
    }

    /** Empty if the lists can only be taken whole. */
    private Optional<Result> mergeLists(
        FieldPath path, Schema schema, JsonNode baseList, JsonNode myList, JsonNode theirList) {
      var sides =
          Stream.of(baseList, myList, theirList)
              .flatMap(list -> ListItems.byIdentity(schema, list).stream())
              .toList();
      if (sides.size() < 3) {
        return Optional.empty();
      }
      var base = sides.get(0);
      var mine = sides.get(1);
      var theirs = sides.get(2);
      boolean theyReordered = !ListItems.sameOrder(base, theirs);
      // Order can matter even in a keyed list, as it does for init containers.
      if (theyReordered && !ListItems.sameOrder(base, mine) && !ListItems.sameOrder(mine, theirs)) {
        return Optional.empty();
      }
      var results = new HashMap<Object, Result>();
      var order =
          theyReordered ? ListItems.interleave(theirs, mine) : ListItems.interleave(mine, theirs);
      var missing = MissingNode.getInstance();
      var merged = Json.array();
      for (var key : order) {
        var result =
            merge(
                path.index(merged.size()),
                schema.items().orElse(Schema.ANY),
                base.getOrDefault(key, missing),
                mine.getOrDefault(key, missing),
                theirs.getOrDefault(key, missing));
        results.put(key, result);
        result.merged().asOptional().ifPresent(merged::add);
      }
      var rebased = Json.array();
      ListItems.interleave(theirs, base).stream()
          .map(results::get)
          .filter(Objects::nonNull)
          .forEach(result -> result.rebased().asOptional().ifPresent(rebased::add));
      return Optional.of(containers(merged, rebased, myList, theirList));
    }
  }
}
