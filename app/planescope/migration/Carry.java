package planescope.migration;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.model.SameField;
import planescope.schema.KindSchema;
import planescope.schema.Schema;
import planescope.secret.SecretMask;
import planescope.secret.Secrets;
import planescope.versions.Difference;
import planescope.versions.Mover;
import planescope.versions.Pruning;
import planescope.versions.map.SchemaMap;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Puts the values that an object had in an old version into its copy in the storage version. */
final class Carry {
  private final ObjectNode json;
  private final KindSchema target;
  private final List<FieldPath> placed = new ArrayList<>();
  private final List<String> obstacles = new ArrayList<>();
  private final List<String> homeless = new ArrayList<>();

  Carry(Resource current, KindSchema target) {
    this.json = current.copy();
    this.target = target;
  }

  Resource result() {
    return new Resource(json);
  }

  /** The fields that it has set. */
  List<FieldPath> placed() {
    return placed;
  }

  /** A sentence for each value that has a field, but can't be put there. */
  List<String> obstacles() {
    return obstacles;
  }

  /** A sentence for each value that has no field, and that the plan does not give up. */
  List<String> homeless() {
    return homeless;
  }

  /** Whether this copy shows values that the storage version does not. */
  boolean hidesValues(Resource earlier) {
    return !Difference.between(earlier, pruned(earlier)).isEmpty();
  }

  private Resource pruned(Resource earlier) {
    return Pruning.convert(earlier, target.type().version(), target.root());
  }

  /**
   * Takes the values of one copy.
   *
   * @param isCurrent false for a copy from a backup. Someone may have written the object since, and
   *     then their value stands.
   */
  void from(Resource earlier, SchemaMap map, boolean isCurrent) {
    var moved = Mover.move(earlier, map, target.type());
    var shown = pruned(earlier).json();
    // List items are recognised by what both versions show of them.
    var common =
        Pruning.convert(result(), earlier.apiVersion().version(), map.from().schema()).json();
    for (var path : moved.homeless()) {
      if (!path.in(earlier.json()).equals(path.in(shown))) {
        noteHomeless(path, path.in(earlier.json()), map);
      }
    }
    for (var value : Difference.between(new Resource(moved.json()), new Resource(shown))) {
      var source = map.translate(map.to(), value.path()).orElse(value.path());
      var place = SameField.find(value.path(), shown, common);
      if (place.isPresent()) {
        boolean staysVisible = !source.equals(value.path()) && !source.in(shown).isMissingNode();
        put(place.get(), value, source, staysVisible, isCurrent);
      } else if (!isInNamedItem(value.path(), shown)) {
        obstacles.add(
            "The list item that held "
                + source
                + " has changed, so that value has no certain place.");
      }
    }
  }

  private void noteHomeless(FieldPath path, JsonNode value, SchemaMap map) {
    var transform = map.transformOf(map.fieldAt(path));
    var destination = map.translate(map.from(), path).filter(_ -> transform.changesValue());
    if (destination.isEmpty()) {
      homeless.add("%s has no place in %s.".formatted(path, target.type().version()));
      return;
    }
    // A value that someone has put there by hand takes its place. A default does not.
    var have = destination.get().in(json);
    if (have.isMissingNode()
        || have.isNull()
        || have.equals(value)
        || target.at(destination.get()).flatMap(Schema::defaultValue).equals(Optional.of(have))) {
      homeless.add(
          "%s is %s, which can't be converted exactly (%s). Set %s by hand."
              .formatted(
                  path,
                  Secrets.in(value).isEmpty() ? Json.brief(value) : "secret",
                  transform.title(),
                  destination.get()));
    }
  }

  /** Such an item is not found only if someone has removed it. */
  private static boolean isInNamedItem(FieldPath path, JsonNode object) {
    for (var at = path; !at.isRoot(); at = at.parent()) {
      if (at.steps().getLast() instanceof FieldPath.Index && !at.in(object).has("name")) {
        return false;
      }
    }
    return true;
  }

  private void put(
      FieldPath place,
      Difference value,
      FieldPath source,
      boolean staysVisible,
      boolean isCurrent) {
    var wanted = value.before();
    var have = place.in(json);
    boolean isUnset = have.isMissingNode() || have.isNull();
    if (have.equals(wanted)
        || (!isUnset && (staysVisible || (wanted.isObject() && wanted.isEmpty())))) {
      return;
    }
    // The write that dropped the value gave the new field its default.
    boolean isDefault =
        !isCurrent && target.at(place).flatMap(Schema::defaultValue).equals(Optional.of(have));
    if (!isUnset && !isDefault && !have.equals(value.after())) {
      if (isCurrent) {
        obstacles.add("%s already holds another value than %s.".formatted(place, source));
      }
    } else if (!isCurrent && wanted.toString().contains(SecretMask.MASK)) {
      obstacles.add(
          "Another write dropped " + source + ", and the backup does not hold secret values.");
    } else {
      place.set(json, wanted.deepCopy());
      if (place.in(json).equals(wanted)) {
        placed.add(place);
      } else {
        obstacles.add("Another value stands in the way of " + place + ".");
      }
    }
  }
}
