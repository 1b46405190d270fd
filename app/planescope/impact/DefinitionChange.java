package planescope.impact;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.schema.Definition;
import planescope.versions.Difference;
import planescope.versions.KindVersions;
import planescope.versions.Pruning;
import planescope.versions.Strategy;
import planescope.versions.map.SchemaMap;

/** A kind's live definition and the one that is to replace it. */
public final class DefinitionChange {
  /** The schema of a new version against a live one, which may have the same name. */
  public record Comparison(String from, String to, SchemaMap map) {
    public String title() {
      return from.equals(to) ? to + ", live → new" : from + " → " + to;
    }
  }

  /** One list of the objects, and what is checked of each. */
  record Pass(String version, Function<Resource, List<Affected>> check) {}

  private final Definition live;
  private final Definition next;
  private final String storage;
  private final String nextStorage;
  private final Map<List<String>, SchemaMap> maps = new ConcurrentHashMap<>();
  private final Map<String, List<VersionCheck>> checks = new ConcurrentHashMap<>();

  public DefinitionChange(Definition live, Definition next) {
    this.live = live;
    this.next = next;
    this.storage = live.storageVersion().orElse(live.versions().getFirst().name());
    this.nextStorage = next.storageVersion().orElse(storage);
  }

  public Definition live() {
    return live;
  }

  public Definition next() {
    return next;
  }

  public boolean movesStorage() {
    return !storage.equals(nextStorage);
  }

  /**
   * Those that show a change: of each version with itself, and of the stored one with each new one.
   */
  public List<Comparison> comparisons() {
    var all = new ArrayList<Comparison>();
    for (var version : next.versions()) {
      var name = version.name();
      var sources = new LinkedHashSet<String>();
      if (live.version(name).isEmpty() || (movesStorage() && name.equals(nextStorage))) {
        sources.add(storage);
      }
      if (hasOtherSchema(name)) {
        sources.add(name);
      }
      sources.forEach(
          from -> map(from, name).ifPresent(map -> all.add(new Comparison(from, name, map))));
    }
    all.removeIf(comparison -> comparison.map().changes().isEmpty());
    all.sort(Comparator.comparing(comparison -> !comparison.to().equals(nextStorage)));
    return all;
  }

  private boolean hasOtherSchema(String version) {
    var before = live.version(version).map(Definition.Version::schema);
    return before.isPresent()
        && !before.equals(next.version(version).map(Definition.Version::schema));
  }

  private Optional<SchemaMap> map(String from, String to) {
    var before = live.schemaEvenIfUnserved(from);
    var after = next.schemaEvenIfUnserved(to);
    return before.isEmpty() || after.isEmpty()
        ? Optional.empty()
        : Optional.of(
            maps.computeIfAbsent(
                List.of(from, to), _ -> new SchemaMap(before.get().root(), after.get().root())));
  }

  /** What changes about the versions themselves, and what can't be foreseen. */
  public List<String> notes() {
    var notes = new ArrayList<String>();
    if (movesStorage()) {
      notes.add(
          "The storage version changes from %s to %s. Objects stay stored as %s until they are rewritten."
              .formatted(storage, nextStorage, storage));
    }
    for (var version : live.versions()) {
      if (next.version(version.name()).isEmpty()) {
        notes.add(
            version.name()
                + " is removed"
                + (version.served() ? ", and its clients will get 404 Not Found." : "."));
      } else if (version.served() && !isServed(next, version.name())) {
        notes.add(version.name() + " is no longer served, and its clients will get 404 Not Found.");
      }
    }
    if (isUnforeseeable()) {
      notes.add(
          "The objects are not checked in a version that only a webhook can convert them to.");
    }
    return notes;
  }

  /** Whether objects will be converted in a way that can't be tried before the change. */
  public boolean isUnforeseeable() {
    return isConvertedInCode(next)
        && next.versions().stream()
            .anyMatch(
                version ->
                    (version.served() || version.storage())
                        && !(isConvertedInCode(live)
                            ? isServed(live, version.name())
                            : version.name().equals(storage)));
  }

  private static boolean isConvertedInCode(Definition definition) {
    return KindVersions.of(definition).strategy() != Strategy.NONE;
  }

  private static boolean isServed(Definition definition, String version) {
    return definition.version(version).filter(Definition.Version::served).isPresent();
  }

  /** Whether any object could lose a value by this change, or by a write after it. */
  public boolean mayLoseValues() {
    return movesStorage()
        || !fadingVersions().isEmpty()
        || checksOf(storage).stream().anyMatch(VersionCheck::mayHide);
  }

  /** False where the objects need only be counted. */
  boolean touchesObjects(String version) {
    return !checksOf(version).isEmpty();
  }

  /** Takes the object in whichever version it comes, as those of files do. */
  List<Affected> check(Resource object) {
    var found = new LinkedHashMap<List<Object>, Affected>();
    for (var check : checksOf(object.apiVersion().version())) {
      // The storage version comes first, and another adds only what is news.
      check.of(object).forEach(one -> found.putIfAbsent(List.of(one.effect(), one.path()), one));
    }
    return List.copyOf(found.values());
  }

  private List<VersionCheck> checksOf(String from) {
    return checks.computeIfAbsent(from, this::makeChecks);
  }

  private List<VersionCheck> makeChecks(String from) {
    var made = new ArrayList<VersionCheck>();
    for (var version : next.versions()) {
      var name = version.name();
      boolean isStorage = name.equals(nextStorage);
      boolean isUsed = version.served() || isStorage || name.equals(from);
      if (!isUsed || (!name.equals(from) && isConvertedInCode(next))) {
        continue;
      }
      // A version that was served is held against itself, unless it now decides what is stored.
      boolean againstItself =
          isServed(live, name) && !isConvertedInCode(live) && !(isStorage && movesStorage());
      var baseline = live.version(againstItself ? name : from).map(Definition.Version::schema);
      var part = baseline.flatMap(schema -> ChangedPart.between(schema, version.schema()));
      if (part.isPresent()) {
        map(from, name)
            .map(map -> new VersionCheck(from, map, part.get(), baseline.orElseThrow(), next, name))
            .ifPresent(check -> made.add(isStorage ? 0 : made.size(), check));
      }
    }
    return made;
  }

  /** The lists that are needed besides the one in {@code listed}. */
  List<Pass> furtherPasses(String listed) {
    var passes = new ArrayList<Pass>();
    for (var version : live.kind().versions()) {
      if (!version.equals(listed)
          && isConvertedInCode(live)
          && isConvertedInCode(next)
          && touchesObjects(version)) {
        passes.add(new Pass(version, this::check));
      }
    }
    fadingVersions().forEach(version -> passes.add(new Pass(version, this::lastHiddenValues)));
    return passes;
  }

  /** Versions that still show values which the storage version hides, and will stop doing so. */
  private List<String> fadingVersions() {
    var versions = KindVersions.of(live);
    return versions.staleStored().stream()
        .filter(version -> versions.strategy() == Strategy.NONE && isServed(live, version))
        .filter(version -> !versions.droppedByNone(version, storage).isEmpty())
        .filter(version -> !isServed(next, version) || hasOtherSchema(version))
        .toList();
  }

  private List<Affected> lastHiddenValues(Resource earlier) {
    var version = earlier.apiVersion().version();
    var shown =
        Pruning.convert(earlier, storage, live.schemaEvenIfUnserved(storage).orElseThrow().root());
    var left =
        next.schema(version)
            .map(schema -> Pruning.convert(earlier, version, schema.root()).json())
            .orElseGet(Json::object);
    return Difference.between(earlier, shown).stream()
        .filter(hidden -> !hidden.path().in(left).equals(hidden.before()))
        .map(
            hidden ->
                new Affected(
                    Effect.HIDDEN,
                    version,
                    hidden.path(),
                    "Only "
                        + version
                        + " still shows this value. After the change no version does, and the next write drops it."))
        .toList();
  }
}
