package planescope.versions;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import planescope.kcp.Kcp;
import planescope.model.ApiVersion;
import planescope.model.Health;
import planescope.model.Kind;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import planescope.schema.Definition;
import planescope.schema.KindSchema;
import planescope.support.Words;
import planescope.versions.map.Field;
import planescope.versions.map.Mapping;
import planescope.versions.map.SchemaMap;

/**
 * All that is known of one kind's versions.
 *
 * @param served the server's preferred one first
 * @param schemas by version, for those whose schema can be read
 */
public record KindVersions(
    Kind kind,
    List<String> served,
    Optional<String> storage,
    Strategy strategy,
    Optional<Definition> definition,
    Map<String, KindSchema> schemas) {
  /** What is dropped between the storage version and another. */
  public record Loss(String version, List<String> onReading, List<String> onWriting) {}

  /** From a file. */
  public static KindVersions of(Definition definition) {
    return of(definition, definition.kind().versions(), Kcp.convertsInCode(definition.kind().id()));
  }

  public static KindVersions of(Definition definition, List<String> served, boolean byKcp) {
    var schemas = new HashMap<String, KindSchema>();
    definition
        .versions()
        .forEach(
            version ->
                definition
                    .schemaEvenIfUnserved(version.name())
                    .ifPresent(schema -> schemas.put(version.name(), schema)));
    return new KindVersions(
        definition.kind(),
        served,
        definition.storageVersion(),
        definition.usesWebhook() ? Strategy.WEBHOOK : byKcp ? Strategy.KCP : Strategy.NONE,
        Optional.of(definition),
        Map.copyOf(schemas));
  }

  /** Blocks. Without the definition, it goes by discovery and OpenAPI. */
  public static KindVersions of(Catalog catalog, Kind kind) {
    boolean byKcp = Kcp.convertsInCode(kind.id()) && Kcp.runs(catalog);
    var definition = catalog.definition(kind);
    if (definition.isPresent()) {
      return of(
          definition.get(),
          catalog.plane().origin().isServer()
              ? kind.versions()
              : definition.get().kind().versions(),
          byKcp);
    }
    var schemas = new HashMap<String, KindSchema>();
    for (var version : kind.versions()) {
      catalog
          .publishedSchema(new ApiVersion(kind.id().group(), version), kind.name())
          .ifPresent(schema -> schemas.put(version, schema));
    }
    var strategy =
        byKcp
            ? Strategy.KCP
            : schemas.values().stream().anyMatch(KindSchema::builtIn)
                ? Strategy.BUILT_IN
                : Strategy.UNKNOWN;
    return new KindVersions(
        kind,
        kind.versions(),
        catalog.storageVersion(kind),
        strategy,
        Optional.empty(),
        Map.copyOf(schemas));
  }

  /** Whether there may be more than one, told without a request to any server. Blocks on files. */
  public static boolean hasSeveral(Catalog catalog, Kind kind) {
    return kind.versions().size() > 1
        || catalog
            .plane()
            .definition(kind)
            .filter(definition -> definition.kind().versions().size() > 1)
            .isPresent();
  }

  /** The served ones, and then those that are only defined. */
  public List<String> all() {
    return Stream.concat(
            served.stream(),
            definition.stream()
                .flatMap(known -> known.versions().stream())
                .map(Definition.Version::name))
        .distinct()
        .toList();
  }

  public KindSchema schema(String version) {
    var schema = schemas.get(version);
    if (schema == null) {
      throw new PlaneException(
          PlaneException.Reason.NOT_FOUND,
          all().contains(version)
              ? "The schema of " + kind.name() + " " + version + " can't be read."
              : kind.name() + " has no version " + version + ". It has " + Words.all(all()) + ".");
    }
    return schema;
  }

  public SchemaMap map(String from, String to) {
    return map(from, to, Mapping.NONE);
  }

  public SchemaMap map(String from, String to, Mapping mapping) {
    return new SchemaMap(schema(from).root(), schema(to).root(), mapping);
  }

  /** What strategy None would drop, whether or not it is this kind's. */
  public List<String> droppedByNone(String from, String to) {
    return schemas.containsKey(from) && schemas.containsKey(to)
        ? Pruning.losses(schema(from).root(), schema(to).root())
        : List.of();
  }

  /** Empty where the conversion is code that can't be seen. */
  public Optional<Boolean> isLossy(String from, String to) {
    return switch (strategy) {
      case NONE -> Optional.of(!droppedByNone(from, to).isEmpty());
      case KCP -> Optional.of(false);
      case WEBHOOK, BUILT_IN, UNKNOWN -> Optional.empty();
    };
  }

  /** The served versions that lose data, or that do unless the unknown strategy is a webhook. */
  public List<Loss> losses() {
    return storage.filter(_ -> strategy == Strategy.NONE || strategy == Strategy.UNKNOWN).stream()
        .flatMap(
            stored ->
                served.stream()
                    .filter(version -> !version.equals(stored))
                    .map(
                        version ->
                            new Loss(
                                version,
                                droppedByNone(stored, version),
                                droppedByNone(version, stored))))
        .filter(loss -> !loss.onReading().isEmpty() || !loss.onWriting().isEmpty())
        .toList();
  }

  /** The served version that shows most of what is stored. */
  public String safe() {
    return storage
        .filter(served::contains)
        .orElseGet(
            () ->
                served.stream()
                    .min(
                        Comparator.comparingInt(
                            version ->
                                storage
                                    .filter(_ -> strategy == Strategy.NONE)
                                    .map(stored -> droppedByNone(stored, version).size())
                                    .orElse(0)))
                    .orElseGet(() -> all().getFirst()));
  }

  /** Versions that objects may still be stored in, besides the storage version. */
  public List<String> staleStored() {
    return definition.stream()
        .flatMap(known -> known.storedVersions().stream())
        .filter(version -> !Optional.of(version).equals(storage))
        .toList();
  }

  public Optional<String> deprecation(String version) {
    return definition
        .flatMap(known -> known.version(version))
        .flatMap(Definition.Version::deprecation);
  }

  /** In a few words, what a value meets on its way from one version to another. */
  public Health crossing(String from, String to) {
    var dropped = droppedByNone(from, to);
    return switch (strategy) {
      case NONE ->
          dropped.isEmpty()
              ? Health.good("strategy None keeps every field")
              : Health.error("strategy None drops " + Words.all(dropped));
      case KCP -> Health.good("kcp converts it");
      case WEBHOOK -> Health.neutral("a webhook converts it");
      case BUILT_IN -> Health.neutral("the server converts it");
      case UNKNOWN ->
          dropped.isEmpty()
              ? Health.neutral("the strategy is unknown")
              : Health.warning("it may drop " + Words.all(dropped));
    };
  }

  /** Such as "v1 (storage, preferred)". */
  public String describe(String version) {
    var roles =
        Stream.of(
                storage.equals(Optional.of(version)) ? "storage" : "",
                served.indexOf(version) == 0 ? "preferred" : "",
                deprecation(version).isPresent() ? "deprecated" : "",
                served.contains(version) ? "" : "not served")
            .filter(role -> !role.isEmpty())
            .collect(joining(", "));
    return roles.isEmpty() ? version : version + " (" + roles + ")";
  }

  /** What converting this way does, in a sentence. */
  public Health verdict(String from, String to) {
    var dropped =
        droppedByNone(from, to).stream()
            .map(path -> path.equals(Field.VALUES) ? "every field that has no schema" : path)
            .toList();
    return switch (strategy) {
      case NONE ->
          dropped.isEmpty()
              ? Health.good("Strategy None keeps every field of " + from + " in " + to + ".")
              : Health.error(
                  "Strategy None does not move fields. From "
                      + from
                      + " to "
                      + to
                      + ", the server drops "
                      + Words.all(dropped)
                      + ".");
      case WEBHOOK ->
          Health.neutral(
              "A webhook converts this kind. Planescope can't inspect the webhook, so only a round trip shows which fields are kept.");
      case KCP ->
          Health.good(
              "kcp converts this kind in its own code, and uses annotations to keep values that have no field in the other version.");
      case BUILT_IN -> Health.neutral("The server converts this kind in its own code.");
      case UNKNOWN ->
          dropped.isEmpty()
              ? Health.neutral(
                  "The definition can't be read, so the strategy is unknown. Even strategy None would keep every field.")
              : Health.warning(
                  "The definition can't be read, so the strategy is unknown. Unless a webhook converts this kind, the server drops "
                      + Words.all(dropped)
                      + ".");
    };
  }

  /** Why a table shows this version, or why it should not; empty if there is nothing to say. */
  public Optional<Health> noteOn(String shown) {
    var safe = safe();
    var unless = strategy == Strategy.UNKNOWN ? ", unless a webhook converts it." : ".";
    Function<String, Optional<String>> hidden =
        version ->
            losses().stream()
                .filter(loss -> loss.version().equals(version) && !loss.onReading().isEmpty())
                .findFirst()
                .map(loss -> Words.all(loss.onReading()));
    return hidden
        .apply(shown)
        .map(
            fields ->
                Health.warning(
                    shown
                        + " hides "
                        + fields
                        + unless
                        + (shown.equals(safe) ? "" : " " + safe + " shows all stored fields.")))
        .or(
            () ->
                served.stream()
                    .limit(1)
                    .filter(_ -> shown.equals(safe))
                    .flatMap(
                        preferred ->
                            hidden
                                .apply(preferred)
                                .map(
                                    fields ->
                                        Health.neutral(
                                            "Shown as "
                                                + safe
                                                + ". The server prefers "
                                                + preferred
                                                + ", which hides "
                                                + fields
                                                + unless))
                                .stream())
                    .findFirst())
        .or(
            () ->
                deprecation(shown)
                    .map(
                        warning -> Health.neutral((shown + " is deprecated. " + warning).strip())));
  }
}
