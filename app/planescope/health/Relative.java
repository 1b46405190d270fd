package planescope.health;

import java.util.Optional;
import planescope.model.ApiVersion;
import planescope.model.Json;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.nav.Place;
import planescope.plane.PlanePath;

/** Names another object in the same plane, as an ownerReference does. */
public record Relative(String group, String kind, ObjectName name) {
  /**
   * The object's controller, or else the Crossplane claim that it serves, or else its first owner.
   * An owner has its dependent's namespace here, even if its kind has none.
   */
  public static Optional<Relative> ownerOf(Resource object) {
    var owners = object.owners();
    var owner = owners.stream().filter(Resource.Owner::controller).findFirst();
    var claim = Json.at(object.json(), "spec", "claimRef");
    if (owner.isEmpty() && !object.apiVersion().group().isEmpty() && claim.has("kind")) {
      return Optional.of(
          new Relative(
              ApiVersion.parse(Json.text(claim, "apiVersion")).group(),
              Json.text(claim, "kind"),
              new ObjectName(Json.text(claim, "namespace"), Json.text(claim, "name"))));
    }
    return owner
        .or(() -> owners.stream().findFirst())
        .map(
            found ->
                new Relative(
                    found.apiVersion().group(),
                    found.kind(),
                    new ObjectName(object.namespace(), found.name())));
  }

  public static Relative pod(ObjectName name) {
    return new Relative("", "Pod", name);
  }

  /** Needs no discovery, since a table takes a kind's name as kubectl does. */
  public Place placeIn(PlanePath plane) {
    return Place.of(plane).showing(kind + "." + group).opening(name);
  }

  public Relative withoutNamespace() {
    return new Relative(group, kind, new ObjectName("", name.name()));
  }
}
