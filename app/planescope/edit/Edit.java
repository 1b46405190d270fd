package planescope.edit;

import java.util.List;
import java.util.Map;
import planescope.edit.merge.Merge;
import planescope.model.FieldPath;
import planescope.model.HiddenValue;
import planescope.model.Resource;
import planescope.model.ResourceType;
import planescope.plane.DeleteOptions;
import tools.jackson.databind.JsonNode;

/** What the user asks for. The write path turns it into a request. */
public sealed interface Edit {
  Resource object();

  /** The object names its own kind. {@code namespace} is used if it needs one and names none. */
  record Create(Resource object, String namespace) implements Edit {}

  /**
   * Changes an object.
   *
   * @param base the copy that the user started from
   * @param decided the conflicts that the user has seen, and the side chosen for each
   */
  record Update(
      ResourceType type, Resource base, Resource edited, Map<Merge.Conflict, Merge.Side> decided)
      implements Edit {
    @Override
    public Resource object() {
      return edited;
    }
  }

  /**
   * Sets a few fields of this very object, by a JSON merge patch in the name of {@code manager}.
   */
  record Patch(ResourceType type, Resource object, JsonNode patch, String manager)
      implements Edit {}

  /**
   * Gives the stored object the status of {@code object}, through the status subresource. Without a
   * UID, it is whichever object has that name.
   */
  record Status(ResourceType type, Resource object) implements Edit {}

  /** Applies an object server-side. {@code force} takes fields over from their other managers. */
  record Apply(Resource object, String namespace, boolean force) implements Edit {}

  /** Another edit, for which the user has agreed to lose these hidden values. */
  record Dropping(Edit edit, List<HiddenValue> values) implements Edit {
    @Override
    public Resource object() {
      return edit.object();
    }
  }

  /** Deletes this very object, not a later one with the same name. */
  record Delete(ResourceType type, Resource object, DeleteOptions options) implements Edit {}

  /** Scales this very object. {@code field} is the one that its scale subresource sets. */
  record Scale(ResourceType type, Resource object, FieldPath field, long replicas)
      implements Edit {}
}
