package planescope.plane;

import planescope.model.Resource;
import planescope.model.ResourceType;

/** One request that changes a plane. */
public sealed interface Write {
  ResourceType type();

  Resource object();

  /** The verb as RBAC names it. */
  default String verb() {
    return switch (this) {
      case Create _ -> "create";
      case Replace _ -> "update";
      case Delete _ -> "delete";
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

  /** Fails unless the stored object still has this one's UID. */
  record Delete(ResourceType type, Resource object) implements Write {}
}
