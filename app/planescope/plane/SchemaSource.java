package planescope.plane;

import java.util.Optional;
import planescope.model.Kind;
import planescope.schema.Definition;

/**
 * One way to get a kind's schema that is better than the plane's OpenAPI, which drops some rules.
 */
public interface SchemaSource {
  /** May throw {@link PlaneException}; after a 403 or 404 the next source is asked. */
  Optional<Definition> definition(Catalog catalog, Kind kind);
}
