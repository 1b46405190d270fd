package planescope.files;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import planescope.model.ApiVersion;
import planescope.model.Kind;
import planescope.model.Resource;
import planescope.plane.Catalog;
import planescope.plane.Discovery;
import planescope.plane.PlaneException;
import planescope.schema.BundledSchemas;
import planescope.schema.Definition;
import planescope.schema.KindSchema;
import planescope.schema.SchemaSet;
import planescope.validation.FileCheck;

/**
 * The schemas for files: those of the CRDs among them, then the plane's, or else the bundled ones.
 * Any thread may use it.
 */
final class FileSchemas implements FileCheck.Schemas {
  private final Optional<Catalog> plane;
  private final List<SchemaSet> defined;
  private final Map<List<Object>, Optional<KindSchema>> served;

  FileSchemas(Optional<Catalog> plane) {
    this(plane, List.of(), new ConcurrentHashMap<>());
  }

  private FileSchemas(
      Optional<Catalog> plane,
      List<SchemaSet> defined,
      Map<List<Object>, Optional<KindSchema>> served) {
    this.plane = plane;
    this.defined = defined;
    this.served = served;
  }

  /** The definitions among these objects come first. */
  FileSchemas with(List<Resource> objects) {
    var own = new SchemaSet();
    objects.stream().filter(FileSchemas::isDefinition).forEach(object -> own.add(object.json()));
    return own.isEmpty()
        ? this
        : new FileSchemas(plane, Stream.concat(Stream.of(own), defined.stream()).toList(), served);
  }

  static boolean isDefinition(Resource object) {
    return Definition.of(object)
        .filter(definition -> !definition.kind().id().builtIn())
        .isPresent();
  }

  Optional<Definition> definitionOf(String group, String kind) {
    return defined.stream().flatMap(set -> set.definitionsOf(group, kind)).findFirst();
  }

  /**
   * Empty while it does not answer, and the files are then checked as if there were none. Does not
   * block.
   */
  Optional<Catalog> answeringPlane() {
    return plane.filter(catalog -> catalog.failure().isEmpty());
  }

  @Override
  public Optional<KindSchema> find(ApiVersion version, String kind) {
    var definition = definitionOf(version.group(), kind);
    if (definition.isPresent()) {
      return definition.get().schema(version.version());
    } else if (answeringPlane().isPresent()) {
      try {
        return servedSchema(plane.orElseThrow(), version, kind);
      } catch (PlaneException e) {
        e.rethrowIfCancelled();
      }
    }
    return BundledSchemas.find(version, kind, "");
  }

  /** Not computeIfAbsent, which would hold a lock during a request. */
  private Optional<KindSchema> servedSchema(Catalog catalog, ApiVersion version, String kind) {
    // A kind that is half typed must not set off a discovery.
    if (catalog.plane().origin().isServer() && catalog.served(version.group(), kind).isEmpty()) {
      return Optional.empty();
    }
    List<Object> key = List.of(version, kind);
    if (!served.containsKey(key)) {
      served.put(key, catalog.schema(version, kind));
    }
    return requireNonNull(served.get(key));
  }

  @Override
  public List<Kind> kinds() {
    var others =
        answeringPlane()
            .filter(catalog -> catalog.plane().origin().isServer())
            .flatMap(Catalog::known)
            .map(Discovery::kinds)
            .orElseGet(BundledSchemas::kinds);
    return Stream.concat(defined.stream().flatMap(set -> set.kinds().stream()), others.stream())
        .toList();
  }
}
