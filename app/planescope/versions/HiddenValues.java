package planescope.versions;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import planescope.model.FieldPath;
import planescope.model.HiddenValue;
import planescope.model.Kind;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.plane.Catalog;
import planescope.plane.Origin;
import planescope.plane.Plane;
import planescope.plane.PlaneException;
import planescope.plane.query.Query;
import planescope.secret.Secrets;
import planescope.support.Words;
import planescope.versions.map.SchemaMap;
import tools.jackson.databind.JsonNode;

/**
 * Finds the values that an object still has in etcd from an earlier storage version, and that the
 * present one has no field for. Changing the storage version rewrites nothing, so they can be read
 * in the earlier version until any write drops them. Its methods block.
 */
public final class HiddenValues {
  private final Plane plane;
  private final KindVersions versions;
  private final String storage;
  private final Map<List<String>, SchemaMap> maps = new HashMap<>();

  /**
   * Values then move where the user has said that they belong, and not only where it is inferred.
   */
  public HiddenValues following(Corrections corrections) {
    for (var from : readableVersions()) {
      var key = new Corrections.Key(plane.path(), versions.kind().id(), from, storage);
      try {
        maps.put(List.of(from, storage), versions.map(from, storage, corrections.of(key)));
      } catch (PlaneException _) {
        // The corrections are for schemas that have changed since, so inference stands.
      }
    }
    return this;
  }

  private HiddenValues(Plane plane, KindVersions versions, String storage) {
    this.plane = plane;
    this.versions = versions;
    this.storage = storage;
  }

  /**
   * Empty where nothing can be hidden: in files, and for a kind that the server converts itself.
   */
  public static Optional<HiddenValues> of(Catalog catalog, Kind kind) {
    var plane = catalog.plane();
    return kind.id().builtIn() || !keepsEarlierVersions(plane)
        ? Optional.empty()
        : of(plane, KindVersions.of(catalog, kind));
  }

  private static boolean keepsEarlierVersions(Plane plane) {
    return plane.origin().type() != Origin.Type.FILES || plane.capture().isPresent();
  }

  static Optional<HiddenValues> of(Plane plane, KindVersions versions) {
    return versions
        .storage()
        .filter(_ -> keepsEarlierVersions(plane))
        .filter(
            _ -> versions.strategy() != Strategy.KCP && versions.strategy() != Strategy.BUILT_IN)
        .map(storage -> new HiddenValues(plane, versions, storage))
        .filter(finder -> !finder.earlierVersions().isEmpty());
  }

  /** Without storedVersions, which only a CRD has, any served version may once have been stored. */
  private List<String> earlierVersions() {
    boolean isKnown =
        versions.definition().filter(known -> !known.storedVersions().isEmpty()).isPresent();
    return (isKnown ? versions.staleStored() : versions.served())
        .stream().filter(version -> !versions.droppedByNone(version, storage).isEmpty()).toList();
  }

  /** The versions to read an object in, besides the storage version. */
  public List<String> readableVersions() {
    return earlierVersions().stream().filter(versions.served()::contains).toList();
  }

  private Resource pruned(Resource earlier) {
    return Pruning.convert(earlier, storage, versions.schema(storage).root());
  }

  /** Reads the object once in each earlier version. */
  public HiddenValue.Findings in(Resource object) {
    return in(object, version -> plane.find(versions.kind().in(version), object.objectName()));
  }

  /** For many objects: it lists each earlier version once, and then sends no more requests. */
  public Function<Resource, HiddenValue.Findings> inAll() {
    var copies = new HashMap<String, Map<ObjectName, Resource>>();
    var failures = new HashMap<String, PlaneException>();
    for (var version : readableVersions()) {
      var byName = new HashMap<ObjectName, Resource>();
      copies.put(version, byName);
      try {
        plane.list(
            Query.of(versions.kind().in(version), Query.Form.OBJECTS),
            item -> {
              var copy = inVersion(item.object(), version);
              if (!Difference.between(copy, pruned(copy)).isEmpty()) {
                byName.put(item.object().objectName(), item.object());
              }
            });
      } catch (PlaneException e) {
        e.rethrowIfCancelled();
        failures.put(version, e);
      }
    }
    return object ->
        in(
            object,
            version -> {
              var failure = failures.get(version);
              if (failure != null) {
                throw failure;
              }
              return Optional.ofNullable(
                  copies.getOrDefault(version, Map.of()).get(object.objectName()));
            });
  }

  /** A snapshot that lacks a version answers in the one that it has. */
  private static Resource inVersion(Resource copy, String version) {
    if (!copy.apiVersion().version().equals(version)) {
      throw new PlaneException(
          PlaneException.Reason.UNSUPPORTED, "The snapshot does not hold that version.");
    }
    return copy;
  }

  private HiddenValue.Findings in(Resource object, Function<String, Optional<Resource>> read) {
    var values = new LinkedHashMap<FieldPath, HiddenValue>();
    var doubts = new ArrayList<String>();
    for (var version : earlierVersions()) {
      if (!versions.served().contains(version)) {
        if (versions.strategy() == Strategy.NONE) {
          doubts.add(doubt(version, "That version is no longer served."));
        }
        continue;
      }
      try {
        read.apply(version)
            .filter(copy -> copy.uid().equals(object.uid()))
            .ifPresent(
                copy ->
                    hiddenIn(inVersion(copy, version), object)
                        .forEach(value -> values.putIfAbsent(value.path(), value)));
      } catch (PlaneException e) {
        e.rethrowIfCancelled();
        doubts.add(doubt(version, "Reading the object in that version failed. " + e.getMessage()));
      }
    }
    return new HiddenValue.Findings(List.copyOf(values.values()), doubts);
  }

  private String doubt(String version, String why) {
    return "If the object is still stored as %s, a write drops %s. %s"
        .formatted(version, Words.all(versions.droppedByNone(version, storage)), why);
  }

  private List<HiddenValue> hiddenIn(Resource earlier, Resource object) {
    var from = earlier.apiVersion().version();
    var to = object.apiVersion().version();
    if (from.equals(to) || !versions.schemas().containsKey(to)) {
      return List.of();
    }
    var map = maps.computeIfAbsent(List.of(from, to), _ -> versions.map(from, to));
    var pruned = pruned(earlier);
    // Whatever converts it, an answer that is only pruned has lost what strategy None would.
    boolean onlyPruned =
        versions.strategy() == Strategy.NONE
            || (Difference.between(object, pruned).isEmpty()
                && object.annotations().equals(earlier.annotations()));
    var lost =
        onlyPruned ? Difference.between(earlier, pruned) : LostValues.missing(earlier, object, map);
    var isSecret = Secrets.touchedIn(earlier.json());
    var values = new ArrayList<HiddenValue>();
    for (var difference : lost) {
      var path = difference.path();

      if (!path.in(object.json()).equals(difference.before())) {
        var field = map.fieldAt(path);
        var carried =
            map.counterpart(field)
                .flatMap(twin -> map.transformOf(field).apply(difference.before(), twin));
        var destination =
            carried.flatMap(
                value ->
                    map.translate(map.from(), path).filter(place -> canHold(to, place, value)));
        values.add(
            new HiddenValue(
                from,
                path,
                difference.before(),
                destination,
                carried.orElse(difference.before()),
                isSecret.test(path)));
      }
    }
    return values;
  }

  /** A list whose items have changed their shape would lose part of itself on the way. */
  private boolean canHold(String version, FieldPath field, JsonNode value) {
    var schema = versions.schema(version);
    if (schema.hasStatusSubresource() && field.names().getFirst().equals("status")) {
      return false;
    }

    return schema.keepsUnchecked(field)
        || schema.at(field).filter(own -> Pruning.keepsWhole(value, own)).isPresent();
  }
}
