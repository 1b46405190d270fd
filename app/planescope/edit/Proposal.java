package planescope.edit;

import java.util.Optional;
import planescope.model.Resource;
import planescope.plane.Catalog;
import planescope.plane.Write;
import planescope.schema.KindSchema;

/**
 * A write that is worked out, but not yet reviewed.
 *
 * @param stored the object that it was worked out against; empty if there is none yet
 */
public record Proposal(
    Catalog catalog, Write write, Optional<Resource> stored, Optional<KindSchema> schema) {}
