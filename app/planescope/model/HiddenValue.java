package planescope.model;

import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/**
 * A value that is still stored, but can be read only in an earlier version of its kind. The next
 * write to its object drops it.
 *
 * @param path its place in that version
 * @param destination the field that it seems to have moved to, in the version that is being used
 * @param carried the value as that field holds it, such as seconds for a duration
 * @param isSecret whether it is secret in its object, which the value alone may not show
 */
public record HiddenValue(
    String version,
    FieldPath path,
    JsonNode value,
    Optional<FieldPath> destination,
    JsonNode carried,
    boolean isSecret) {
  /** What one object hides. {@code doubts} say why there may be more, which can't be read. */
  public record Findings(List<HiddenValue> values, List<String> doubts) {
    public static final Findings NONE = new Findings(List.of(), List.of());
  }

  public HiddenValue movedTo(Optional<FieldPath> field) {
    return new HiddenValue(version, path, value, field, carried, isSecret);
  }

  /** A copy of the object with each value that has a destination put there. */
  public static Resource carriedInto(Resource object, List<HiddenValue> values) {
    var json = object.copy();
    values.forEach(hidden -> hidden.destination.ifPresent(path -> path.set(json, hidden.carried)));
    return new Resource(json);
  }

  public boolean isOfStatus() {
    return path.names().getFirst().equals("status");
  }

  /** Such as "spec.retentionDays in v1alpha1". */
  public String name() {
    return path + " in " + version;
  }

  /** Leaves out the value. */
  @Override
  public String toString() {
    return name();
  }
}
