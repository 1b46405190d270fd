package planescope.hosted;

import static java.util.stream.Collectors.joining;

import java.util.Locale;
import java.util.stream.Stream;
import planescope.health.Replicas;
import planescope.model.ApiVersion;
import planescope.model.Json;
import planescope.model.ObjectName;
import planescope.nav.Place;
import planescope.panel.Cell;
import planescope.pause.Pauses;
import planescope.plane.PlaneException;
import planescope.plane.PlaneObject;

/** Follows a Cluster API Cluster to its control plane object, which knows the version. */
final class ClusterApi {
  private ClusterApi() {}

  /** Blocks. v1beta1 refers to the object by apiVersion, and v1beta2 by apiGroup. */
  static Cell versionOf(PlaneObject cluster, Pauses pauses) {
    var reference = Json.at(cluster.object().json(), "spec", "controlPlaneRef");
    var name = Json.text(reference, "name");
    var kindName = Json.text(reference, "kind");
    var group =
        reference.has("apiGroup")
            ? Json.text(reference, "apiGroup")
            : ApiVersion.parse(Json.text(reference, "apiVersion")).group();
    var own = Cell.of(HostedTypes.CLUSTER_API.version().apply(cluster.object()));
    if (name.isEmpty()) {
      return own;
    }
    try {
      return cluster
          .catalog()
          .served(group, kindName)
          .flatMap(
              kind ->
                  PlaneObject.find(
                      cluster.catalog(), kind, new ObjectName(cluster.object().namespace(), name)))
          .map(found -> describe(found, pauses))
          .orElse(Cell.of(kindName + " " + name + " does not exist."));
    } catch (PlaneException e) {
      e.rethrowIfCancelled();
      return Cell.of(kindName + " " + name + " can't be read. " + e.getMessage());
    }
  }

  private static Cell describe(PlaneObject controlPlane, Pauses pauses) {
    var version = controlPlane.object().text("spec", "version");
    var ready = Replicas.ready(controlPlane.object());
    var ownPause =
        pauses.badge(
            pauses.of(controlPlane).stream().filter(pause -> !pause.isInherited()).toList());
    var details =
        Stream.concat(
            Stream.of(ready + " ready").filter(_ -> !ready.isEmpty()),
            ownPause.map(badge -> badge.word().toLowerCase(Locale.ROOT)).stream());
    return Cell.link(
            version.isEmpty() ? controlPlane.kind().name() : version, Place.of(controlPlane))
        .over(details.collect(joining(", ")));
  }
}
