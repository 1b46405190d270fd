package planescope.pause;

import java.util.Optional;
import planescope.model.Kind;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.model.ResourceType;
import planescope.plane.Catalog;
import planescope.settings.Place;

/** An object together with its plane and its kind. */
public record Located(Catalog catalog, Kind kind, Resource object) {
  /** Empty if there is no such object. Blocks. */
  public static Optional<Located> find(Catalog catalog, Kind kind, ObjectName name) {
    return catalog
        .plane()
        .find(catalog.typeOf(kind), name)
        .map(object -> new Located(catalog, kind, object));
  }

  public ResourceType type() {
    return kind.in(object.apiVersion().version());
  }

  public Place place() {
    return Place.of(catalog.plane().path(), kind.id(), object.objectName());
  }

  /** The same object as it is now. Blocks. */
  public Optional<Located> reread() {
    return catalog
        .plane()
        .find(type(), object.objectName())
        .filter(now -> now.uid().equals(object.uid()))
        .map(now -> new Located(catalog, kind, now));
  }

  @Override
  public String toString() {
    return kind.name() + " " + object.objectName();
  }
}
