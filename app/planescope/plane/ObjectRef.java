package planescope.plane;

import java.util.Optional;
import planescope.model.ObjectName;
import planescope.model.ResourceType;

/** Which object, and where: its plane, the version to read it in, and its name. */
public record ObjectRef(Catalog catalog, ResourceType type, ObjectName name) {
  public Plane plane() {
    return catalog.plane();
  }

  /** Empty if there is no such object, or no such kind any more. Blocks. */
  public Optional<PlaneObject> read() {
    return catalog
        .served(type.id())
        .flatMap(
            kind -> plane().find(type, name).map(object -> new PlaneObject(this, kind, object)));
  }

  /** Whether both name one object, in whichever version. */
  public boolean isSameObject(ObjectRef other) {
    return catalog.equals(other.catalog)
        && type.id().equals(other.type.id())
        && name.equals(other.name);
  }

  @Override
  public String toString() {
    return type.kind() + " " + name;
  }
}
