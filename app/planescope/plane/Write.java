package planescope.plane;

import planescope.model.Resource;
import planescope.model.ResourceType;
import tools.jackson.databind.JsonNode;

/** One request that changes a plane. */
public sealed interface Write {
  /** The app's name in managedFields. */
  String MANAGER = "planescope";

  ResourceType type();

  Resource object();

  default String verb() {
    return switch (this) {
      case Create _ -> "create";
      case Replace _ -> "update";
      case Status _ -> Status.VERB;
      case Apply _ -> "apply";
      case Patch patch -> patch.isOfStatus() ? Status.VERB : "patch";
      case Delete _ -> "delete";
      case Scale _ -> "scale";
    };
  }

  /** Fails if the name is taken. */
  record Create(ResourceType type, Resource object) implements Write {}

  /** Fails unless the stored object still has this one's resourceVersion. */
  record Replace(ResourceType type, Resource object) implements Write {
    public Replace {
      if (object.resourceVersion().isEmpty()) {
        throw new PlaneException(
            PlaneException.Reason.UNSUPPORTED,
            "This object has no resourceVersion, so it can't be updated safely.");
      }
    }
  }

  /** As {@link Replace}, but through the status subresource, which changes nothing else. */
  record Status(ResourceType type, Resource object) implements Write {
    public static final String VERB = "update status";
  }

  /**
   * A server-side apply. Without {@code force} it fails if it would change another manager's field.
   */
  record Apply(ResourceType type, Resource object, boolean force) implements Write {}

  /**
   * A JSON merge patch. Fails unless the stored object still has this one's resourceVersion.
   *
   * @param object the stored object with the patch applied
   * @param manager the name that managedFields will give
   */
  record Patch(ResourceType type, Resource object, JsonNode patch, String manager)
      implements Write {
    /** Then it goes to the status subresource. */
    public boolean isOfStatus() {
      return patch.size() == 1 && patch.has("status");
    }
  }

  /** Fails unless the stored object still has this one's UID. */
  record Delete(ResourceType type, Resource object, DeleteOptions options) implements Write {}

  /**
   * Sets the replicas through the scale subresource, with the same precondition as a patch.
   *
   * @param object the stored object with these replicas
   */
  record Scale(ResourceType type, Resource object, long replicas) implements Write {}
}
