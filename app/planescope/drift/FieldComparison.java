package planescope.drift;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import planescope.edit.ServerOwned;
import planescope.edit.merge.ListItems;
import planescope.model.Annotations;
import planescope.model.FieldManagers;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.schema.KindSchema;
import planescope.schema.Schema;
import planescope.secret.Secrets;
import planescope.snapshot.Redaction;
import planescope.validation.Validator;
import planescope.validation.builtin.GoValues;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Compares the fields that a manifest sets with a live object, as a server-side apply would merge
 * them.
 */
final class FieldComparison {
  private static final JsonNode HIDDEN = Json.string("(hidden)");

  /** One field's places, which differ inside a keyed list. */
  private record Place(FieldPath inFile, FieldPath live) {
    Place then(FieldPath.Step step) {
      return new Place(inFile.then(step), live.then(step));
    }
  }

  private final Resource wanted;
  private final Resource live;

  /** Whether the defaults are known, so that a live value can be told from one. */
  private final boolean knowsDefaults;

  private final List<Place> found = new ArrayList<>();
  private final Map<Place, FieldPath> standIns = new HashMap<>();

  private FieldComparison(Resource wanted, Resource live, boolean knowsDefaults) {
    this.wanted = wanted;
    this.live = live;
    this.knowsDefaults = knowsDefaults;
  }

  /** {@code manifest} comes from {@link #asStored}. */
  static List<DriftedField> between(
      Resource manifest, Resource stored, Optional<KindSchema> kind, boolean hasStatusSubresource) {
    UnaryOperator<Resource> decoded =
        object -> kind.map(schema -> Validator.decoded(schema, object)).orElse(object);
    var comparison =
        new FieldComparison(
            decoded.apply(manifest),
            decoded.apply(stored),
            kind.filter(KindSchema::isComplete).isPresent());
    var fields = KindSchema.fieldsOf(kind.map(KindSchema::root).orElse(Schema.ANY), true);
    var set =
        ServerOwned.strip(manifest)
            .copy()
            .without(List.of("apiVersion", "kind", hasStatusSubresource ? "status" : ""));
    Json.child(set, "metadata").remove(List.of("name", "namespace"));
    for (var field : set.properties()) {
      var path = FieldPath.ROOT.field(field.getKey());
      comparison.compare(
          fields.getOrDefault(field.getKey(), Schema.ANY), field.getValue(), new Place(path, path));
    }
    return comparison.found.isEmpty()
        ? List.of()
        : comparison.describe(manifest, FieldManagers.of(stored));
  }

  /** Without what a server never stores as it is written. */
  static Resource asStored(Resource manifest) {
    var json = manifest.copy();
    if (Json.at(json, "metadata", "annotations") instanceof ObjectNode annotations) {
      annotations.remove(Annotations.LAST_APPLIED);
    }
    if (Secrets.isSecret(manifest)) {
      Secrets.encodeStringData(json);
    }
    return new Resource(json);
  }

  /**
   * {@code given} is the file's own value, which says what is set; the decoded one says to what.
   */
  private void compare(Schema schema, JsonNode given, Place place) {
    var own = place.inFile().in(wanted.json());
    var theirs = place.live().in(live.json());
    if (given.isNull()) {
      return;
    } else if (given.isObject()
        && !schema.isAtomicMap()
        && (!given.isEmpty() || theirs.isObject() || own.isMissingNode())
        && (theirs.isObject() || theirs.isMissingNode())) {
      for (var field : given.properties()) {
        // A null leaves a field unset, but in a Go map it is an empty value.
        var value =
            field.getValue().isNull() && schema.isRuled() && schema.values().isPresent()
                ? Json.string("")
                : field.getValue();
        compare(
            schema.field(field.getKey()).orElse(Schema.ANY),
            value,
            place.then(schema.pathTo(FieldPath.ROOT, field.getKey()).steps().getFirst()));
      }
      return;
    }
    var ownItems = ListItems.byIdentity(schema, own);
    var theirItems = ListItems.byIdentity(schema, theirs);
    if (given.isArray() && ownItems.isPresent() && theirItems.isPresent()) {
      var positions = new HashMap<Object, Integer>();
      theirItems.get().keySet().forEach(key -> positions.put(key, positions.size()));
      var theirKeys = List.copyOf(theirItems.get().keySet());
      int index = 0;
      for (var key : ownItems.get().keySet()) {
        var item =
            new Place(
                place.inFile().index(index),
                place.live().index(positions.getOrDefault(key, theirs.size())));
        if (positions.containsKey(key)) {
          compare(schema.items().orElse(Schema.ANY), given.path(index), item);
        } else {
          found.add(item);
          if (index < theirKeys.size() && !ownItems.get().containsKey(theirKeys.get(index))) {
            standIns.put(item, place.live().index(index));
          }
        }
        index++;
      }
    } else if (!(knowsDefaults
        ? GoValues.areEqual(schema, own, theirs)
        : isWithin(schema, own, theirs))) {
      found.add(place);
    }
  }

  /**
   * Where the defaults are not known, a field that only the live value has may be one, and a zero
   * may have been dropped.
   */
  private static boolean isWithin(Schema schema, JsonNode own, JsonNode theirs) {
    if (own.isNull()
        || own.isMissingNode()
        || (theirs.isMissingNode() && own.toString().matches("\"\"|0|false|\\[]|\\{}"))) {
      return true;
    } else if (own.isArray()) {
      return theirs.isArray()
          && own.size() == theirs.size()
          && IntStream.range(0, own.size())
              .allMatch(
                  i -> isWithin(schema.items().orElse(Schema.ANY), own.path(i), theirs.path(i)));
    } else if (own.isObject()) {
      return theirs.isObject()
          && own.propertyStream()
              .allMatch(
                  field ->
                      isWithin(
                          schema.field(field.getKey()).orElse(Schema.ANY),
                          field.getValue(),
                          theirs.path(field.getKey())));
    }
    return GoValues.areEqual(schema, own, theirs);
  }

  private List<DriftedField> describe(Resource manifest, FieldManagers managers) {
    var redaction = new Redaction(false);
    var safeWanted = redaction.of(wanted);
    var safeLive = redaction.of(live);
    return found.stream()
        .map(
            place -> {
              var own = place.inFile().in(wanted.json());
              var at = standIns.getOrDefault(place, place.live());
              var theirs = at.in(live.json());
              // What is secret on one side is hidden on both.
              boolean isSecret =
                  !own.equals(place.inFile().in(safeWanted.json()))
                      || !theirs.equals(at.in(safeLive.json()));
              var shown = isSecret && !theirs.isMissingNode() ? HIDDEN : theirs;
              var none = MissingNode.getInstance();
              boolean standsIn = standIns.containsKey(place);
              // Defaults would show a map with fields that the file does not have.
              return new DriftedField(
                  place.inFile(),
                  isSecret ? HIDDEN : own.isContainer() ? place.inFile().in(manifest.json()) : own,
                  standsIn ? none : shown,
                  standsIn ? shown : none,
                  isSecret,
                  managers.of(at, live.json()).stream()
                      .max(Comparator.comparing(manager -> manager.since().orElse(Instant.MIN))));
            })
        .toList();
  }
}
