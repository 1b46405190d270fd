package planescope.plane;

import java.util.Optional;
import planescope.model.Kind;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.model.ResourceType;

/** An object as it was read, with its kind and the way to read it again. */
public record PlaneObject(ObjectRef ref, Kind kind, Resource object) {
  public PlaneObject(Catalog catalog, Kind kind, Resource object) {
    this(
        new ObjectRef(catalog, kind.in(object.apiVersion().version()), object.objectName()),
        kind,
        object);
  }

  /** Empty if there is no such object. Blocks. */
  public static Optional<PlaneObject> find(Catalog catalog, Kind kind, ObjectName name) {
    return catalog
        .plane()
        .find(catalog.typeOf(kind), name)
        .map(object -> new PlaneObject(catalog, kind, object));
  }

  public Catalog catalog() {
    return ref.catalog();
  }

  public PlanePath plane() {
    return ref.plane().path();
  }

  public ResourceType type() {
    return ref.type();
  }

  /** The same object as it is now. Blocks. */
  public Optional<PlaneObject> reread() {
    return ref.plane()
        .find(type(), ref.name())
        .filter(now -> now.uid().equals(object.uid()))
        .map(now -> new PlaneObject(ref, kind, now));
  }

  @Override
  public String toString() {
    return ref.toString();
  }
}
