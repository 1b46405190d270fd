package planescope.cli;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import planescope.model.ApiVersion;
import planescope.model.Kind;
import planescope.plane.Catalog;
import planescope.plane.Discovery;
import planescope.schema.BundledSchemas;
import planescope.schema.KindSchema;
import planescope.schema.SchemaSet;
import planescope.validation.FileCheck;

/**
 * The schemas of validate: those of the input itself, then of --schemas, then of the plane, then
 * the bundled ones.
 */
record LayeredSchemas(SchemaSet input, SchemaSet given, Optional<Catalog> plane)
    implements FileCheck.Schemas {
  @Override
  public Optional<KindSchema> find(ApiVersion version, String kind) {
    // The input's definition replaces the kind whole, with the versions that it leaves out.
    if (input.definitionsOf(version.group(), kind).findAny().isPresent()) {
      return input.find(version, kind);
    }
    return given
        .find(version, kind)
        .map(
            schema ->
                schema.builtIn()
                    ? schema.forServer(
                        plane.map(catalog -> catalog.plane().serverVersion()).orElse(""))
                    : schema)
        .or(
            () ->
                plane.isPresent()
                    ? plane.get().schema(version, kind)
                    : BundledSchemas.find(version, kind, ""));
  }

  @Override
  public List<Kind> kinds() {
    boolean isServer = plane.filter(catalog -> catalog.plane().origin().isServer()).isPresent();
    var own = input.kinds();
    var others =
        Stream.of(
                given.kinds(),
                plane.flatMap(Catalog::known).map(Discovery::kinds).orElse(List.of()),
                isServer ? List.<Kind>of() : BundledSchemas.kinds())
            .flatMap(List::stream)
            .filter(kind -> own.stream().noneMatch(defined -> defined.id().equals(kind.id())));
    return Stream.concat(own.stream(), others).toList();
  }
}
