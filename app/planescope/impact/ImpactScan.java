package planescope.impact;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import planescope.plane.PlanePath;
import planescope.plane.query.Query;
import planescope.plane.tree.Coverage;
import planescope.schema.Definition;
import planescope.versions.map.Field;
import tools.jackson.databind.JsonNode;

/** Streams a kind's objects past a change of its definition. Planes may be scanned at once. */
public final class ImpactScan {
  private static final int MAX_EXAMPLES = 3;

  /** Hears of each object that is affected, one at a time. */
  public interface Listener {
    void onAffected(PlanePath plane, ObjectName name, List<Affected> effects);
  }

  private record Key(Effect effect, String version, String field) {}

  private final Definition next;
  private final Listener listener;

  /** Planes that have the same schemas share the work of comparing them. */
  private final Map<JsonNode, DefinitionChange> changes = new LinkedHashMap<>();

  private final Map<Key, Impact.Group> groups = new HashMap<>();
  private final Map<Effect, Long> counts = new EnumMap<>(Effect.class);
  private final List<Coverage.Unread> unread = new ArrayList<>();
  private final LongAdder objects = new LongAdder();
  private volatile String serverVersion = "";

  public ImpactScan(Definition next, Listener listener) {
    this.next = next;
    this.listener = listener;
  }

  /** Blocks. It does nothing in a plane that lacks the kind. */
  public void scan(Catalog catalog) {
    var id = next.kind().id();
    try {
      var kind = catalog.served(id);
      var live = kind.flatMap(catalog::definition).or(() -> unserved(catalog));
      if (live.isPresent()) {
        scan(catalog, live.get());
      } else if (kind.isPresent()) {
        cannotRead(
            catalog,
            "the definition of " + id,
            "The plane has the kind, but its definition is missing or may not be read.");
      }
    } catch (PlaneException e) {
      e.rethrowIfCancelled();
      cannotRead(catalog, id.toString(), e.getMessage());
    }
  }

  /** A CRD that serves no version is not in discovery, but its objects are still stored. */
  private Optional<Definition> unserved(Catalog catalog) {
    var name = new ObjectName("", next.kind().id().toString());
    return PlaneException.findUnlessDenied(() -> catalog.object(KindId.CRDS, name))
        .flatMap(Definition::of);
  }

  /** Blocks. */
  public void scan(Catalog catalog, Definition live) {
    var change = compareWith(live);
    if (serverVersion.isEmpty()) {
      serverVersion = catalog.plane().serverVersion();
    }
    var served = live.kind().versions();
    if (served.isEmpty()) {
      cannotRead(catalog, live.kind().id().toString(), "No version of the kind is served.");
      return;
    }
    var version = live.storageVersion().filter(served::contains).orElse(served.getFirst());
    var plane = catalog.plane();
    var further = change.furtherPasses(version);
    // An object that several lists find is counted once.
    var counted =
        further.isEmpty()
            ? Optional.<Set<List<Object>>>empty()
            : Optional.<Set<List<Object>>>of(new HashSet<>());
    var form =
        change.touchesObjects(version) || !plane.origin().isServer()
            ? Query.Form.OBJECTS
            : Query.Form.METADATA;
    try {
      QuickList.run(
          plane,
          Query.of(live.kind().in(version), form),
          item -> {
            objects.increment();
            if (form == Query.Form.OBJECTS) {
              add(plane.path(), item.object(), change.check(item.object()), counted);
            }
          });
      for (var pass : further) {
        QuickList.run(
            plane,
            Query.of(live.kind().in(pass.version()), Query.Form.OBJECTS),
            item -> {
              // Files and snapshots answer in the version that they have.
              if (item.object().apiVersion().version().equals(pass.version())) {
                add(plane.path(), item.object(), pass.check().apply(item.object()), counted);
              }
            });
      }
    } catch (PlaneException e) {
      e.rethrowIfCancelled();
      cannotRead(catalog, live.kind().id().toString(), e.getMessage());
    }
  }

  synchronized DefinitionChange compareWith(Definition live) {
    var json = live.resource().json();
    var key =
        Json.array()
            .add(json.path("spec"))
            .add(Json.at(json, "status", "storedVersions").toString());
    return changes.computeIfAbsent(key, _ -> new DefinitionChange(live, next));
  }

  private void add(
      PlanePath plane,
      Resource object,
      List<Affected> effects,
      Optional<Set<List<Object>>> counted) {
    if (effects.isEmpty()) {
      return;
    }
    var name = object.objectName();
    var keys = new HashSet<Key>();
    var kinds = EnumSet.noneOf(Effect.class);
    synchronized (this) {
      for (var each : effects) {
        if (kinds.add(each.effect())
            && counted.map(seen -> seen.add(List.of(name, each.effect()))).orElse(true)) {
          counts.merge(each.effect(), 1L, Long::sum);
        }
        var key = new Key(each.effect(), each.version(), Field.pathOf(each.path()));
        if (keys.add(key)) {
          groups.put(key, grown(groups.get(key), key, each, new Impact.Example(plane, name)));
        }
      }
      listener.onAffected(plane, name, effects);
    }
  }

  private static Impact.Group grown(
      Impact.@Nullable Group group, Key key, Affected first, Impact.Example example) {
    if (group == null) {
      return new Impact.Group(key.effect(), key.field(), first.message(), 1, List.of(example));
    }
    var examples =
        group.examples().size() < MAX_EXAMPLES
            ? Stream.concat(group.examples().stream(), Stream.of(example)).toList()
            : group.examples();
    return new Impact.Group(
        key.effect(), key.field(), group.message(), group.count() + 1, examples);
  }

  private void cannotRead(Catalog catalog, String what, String why) {
    cannotRead(List.of(new Coverage.Unread(catalog.plane().path(), what, why)));
  }

  public synchronized void cannotRead(List<Coverage.Unread> parts) {
    unread.addAll(parts);
  }

  public synchronized Impact result() {
    return new Impact(
        next,
        serverVersion,
        List.copyOf(changes.values()),
        objects.sum(),
        Map.copyOf(counts),
        groups.values().stream()
            .sorted(
                Comparator.comparing(Impact.Group::effect)
                    .thenComparingLong(group -> -group.count())
                    .thenComparing(Impact.Group::field))
            .toList(),
        unread.stream().distinct().sorted(Coverage.Unread.ORDER).toList());
  }
}
