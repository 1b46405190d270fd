package planescope.multicluster;

import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import planescope.health.ListedNeighbours;
import planescope.health.Neighbours;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.nav.Place;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;

/**
 * What one cluster exports and imports.
 *
 * @param services those that it exports, where they may be read
 * @param places of its imports or, for a service that it only exports, of the export
 */
record MemberCluster(
    String name,
    ClusterIds ids,
    Map<ObjectName, ServiceImport> imports,
    Map<ObjectName, ImportState> states,
    Map<ObjectName, ServiceExport> exports,
    Map<ObjectName, Resource> services,
    Map<ObjectName, Place> places,
    Instant readAt) {
  /** Blocks. Empty if the plane serves neither kind. */
  static Optional<MemberCluster> read(Catalog catalog, String name) {
    var kinds =
        Stream.concat(ServiceExport.KINDS.stream(), ServiceImport.KINDS.stream())
            .filter(kind -> catalog.served(kind).isPresent())
            .toList();
    if (kinds.isEmpty()) {
      return Optional.empty();
    }
    var member =
        new MemberCluster(
            name,
            ClusterIds.of(catalog),
            new HashMap<>(),
            new HashMap<>(),
            new HashMap<>(),
            new HashMap<>(),
            new HashMap<>(),
            catalog.plane().now());
    // Slices are optional, so the rest is shown without them.
    var slices = new ListedNeighbours(catalog, "", (_, _) -> {});
    for (var kind : kinds) {
      catalog.objects(kind).forEach(object -> member.add(kind, object, slices));
    }
    for (var service :
        member.exports.isEmpty()
            ? List.<Resource>of()
            : PlaneException.unlessDenied(() -> catalog.objects(KindId.SERVICES))
                .orElse(List.of())) {
      if (member.exports.containsKey(service.objectName())) {
        member.services.put(service.objectName(), service);
      }
    }
    return Optional.of(member);
  }

  private void add(KindId kind, Resource object, Neighbours slices) {
    var service = object.objectName();
    var imported = new ServiceImport(object);
    if (ServiceExport.KINDS.contains(kind)) {
      exports.put(service, new ServiceExport(object));
    } else if (imported.isInternalCopy()) {
      return;
    } else {
      imports.put(service, imported);
      states.put(service, ImportState.of(imported, slices));
    }
    places.put(service, Place.of(ids.plane(), kind, service));
  }

  String clusterSet() {
    return ids.clusterSet();
  }
}
