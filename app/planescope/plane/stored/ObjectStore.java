package planescope.plane.stored;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.model.ResourceType;
import planescope.plane.Discovery;
import planescope.plane.PlaneException;
import planescope.schema.Definition;
import planescope.schema.SchemaSet;
import planescope.versions.Pruning;

/** A stored plane's kinds and objects, with the history of changes that watches replay. */
final class ObjectStore {
  /** {@code before} is empty for a create, {@code after} for a delete. */
  record Change(KindId kind, Optional<Resource> before, Optional<Resource> after) {}

  /** Objects, and how many changes had been made when they were read. */
  record Listing(List<Resource> objects, int revision) {}

  private final Map<KindId, StoredKind> kinds =
      new TreeMap<>(Comparator.comparing(KindId::group).thenComparing(KindId::plural));
  private final Map<KindId, Map<ObjectName, Resource>> objects = new HashMap<>();
  private final List<Change> history = new ArrayList<>();
  private final List<Discovery.Gap> skipped;
  private final boolean spansClusters;
  private final SchemaSet schemas = new SchemaSet();

  /** The kinds whose CRD has been written to, and whose objects may be in several versions now. */
  private final Map<KindId, Definition> redefined = new HashMap<>();

  /** {@code prepare} sees each object once, as it is loaded. */
  ObjectStore(Folder folder, UnaryOperator<Resource> prepare) {
    var own = folder.objects();
    var shared = folder.schemas();
    this.skipped = Stream.concat(own.skipped().stream(), shared.skipped().stream()).toList();
    this.spansClusters =
        own.objects().stream().anyMatch(object -> !object.objectName().cluster().isEmpty());
    var installed = definitions(own.objects());
    Stream.of(own, shared).flatMap(contents -> contents.schemas().stream()).forEach(schemas::add);
    var byKind =
        own.objects().stream()
            .collect(
                Collectors.groupingBy(
                    object -> List.of(object.apiVersion().group(), object.kind())));
    byKind.forEach(
        (groupAndKind, found) -> {
          var stored =
              schemas
                  .definitionsOf(groupAndKind.getFirst(), groupAndKind.getLast())
                  .findFirst()
                  .map(definition -> StoredKind.defined(definition, found))
                  .orElseGet(() -> StoredKind.inferred(found));
          kinds.put(stored.kind().id(), stored);
          found.stream()
              .map(prepare)
              .forEach(object -> of(stored.kind().id()).put(object.objectName(), object));
        });
    installed.forEach(
        definition ->
            kinds.putIfAbsent(definition.kind().id(), StoredKind.defined(definition, List.of())));
  }

  private static List<Definition> definitions(List<Resource> objects) {
    return objects.stream().flatMap(object -> Definition.of(object).stream()).toList();
  }

  boolean spansClusters() {
    return spansClusters;
  }

  SchemaSet schemas() {
    return schemas;
  }

  synchronized Discovery discovery() {
    return new Discovery(kinds.values().stream().map(StoredKind::kind).toList(), skipped, Set.of());
  }

  synchronized StoredKind kind(KindId id) {
    var kind = kinds.get(id);
    if (kind == null) {
      throw new PlaneException(PlaneException.Reason.NOT_FOUND, "This plane has no " + id + ".");
    }
    return kind;
  }

  private Map<ObjectName, Resource> of(KindId kind) {
    return objects.computeIfAbsent(kind, _ -> new LinkedHashMap<>());
  }

  synchronized Listing list(KindId kind) {
    return new Listing(List.copyOf(of(kind).values()), history.size());
  }

  synchronized Optional<Resource> find(KindId kind, ObjectName name) {
    return Optional.ofNullable(of(kind).get(name));
  }

  Resource get(KindId kind, ObjectName name) {
    return find(kind, name)
        .orElseThrow(
            () ->
                new PlaneException(
                    PlaneException.Reason.NOT_FOUND, kind + " \"" + name.name() + "\" not found"));
  }

  synchronized void set(KindId kind, ObjectName name, Optional<Resource> object) {
    history.add(new Change(kind, find(kind, name), object));
    object.ifPresentOrElse(present -> of(kind).put(name, present), () -> of(kind).remove(name));
    object.filter(_ -> kind.equals(KindId.CRDS)).flatMap(Definition::of).ifPresent(this::redefine);
    notifyAll();
  }

  private void redefine(Definition definition) {
    schemas.addFirst(definition);
    redefined.put(definition.kind().id(), definition);
    kinds.put(definition.kind().id(), StoredKind.defined(definition, List.of()));
  }

  /**
   * The object as it was written, until its CRD changes. From then on, as strategy None shows it.
   */
  synchronized Resource in(ResourceType type, Resource object) {
    return Optional.ofNullable(redefined.get(type.id()))
        .flatMap(definition -> definition.schemaEvenIfUnserved(type.version()))
        .map(schema -> Pruning.convert(object, type.version(), schema.root()))
        .orElse(object);
  }

  Resource inStorageVersion(KindId id, Resource object) {
    return in(kind(id).kind().preferred(), object);
  }

  /** Waits for the change that follows {@code revision}. */
  synchronized Change awaitChange(int revision) throws InterruptedException {
    while (history.size() <= revision) {
      wait();
    }
    return history.get(revision);
  }
}
