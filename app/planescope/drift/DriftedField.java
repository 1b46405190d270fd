package planescope.drift;

import java.util.Optional;
import planescope.model.FieldManagers;
import planescope.model.FieldPath;
import tools.jackson.databind.JsonNode;

/**
 * A field that a file sets, and that has another value on the plane. Secret values are hidden in
 * both.
 *
 * @param path its place in the file
 * @param live a missing node if the object does not have it
 * @param standIn for a list item that the object lacks, the item at its position if the file lacks
 *     that one, as after a port's number was changed; else a missing node
 * @param manager who last wrote the live value, if that is known
 */
public record DriftedField(
    FieldPath path,
    JsonNode wanted,
    JsonNode live,
    JsonNode standIn,
    boolean isSecret,
    Optional<FieldManagers.Manager> manager) {
  /** What the file would have here if it were taken from the plane. */
  JsonNode toTake() {
    return live.isMissingNode() ? standIn : live;
  }
}
