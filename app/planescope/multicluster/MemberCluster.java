package planescope.multicluster;

import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import planescope.plane.PlanePath;

/**
 * What one cluster exports and imports.
 *
 * @param id its ID in its clusterset; empty if it does not say
 * @param services those that it exports, where they may be read
 */
record MemberCluster(
    PlanePath plane,
    String name,
    String id,
    String clusterSet,
    Map<ObjectName, ServiceImport> imports,
    Map<ObjectName, ServiceExport> exports,
    Map<ObjectName, Resource> services) {
  private static final KindId PROPERTIES = new KindId("about.k8s.io", "clusterproperties");

  /** Blocks. Empty if the plane serves neither kind. */
  static Optional<MemberCluster> read(Catalog catalog, String name) {
    if (catalog.served(ServiceImport.KIND).or(() -> catalog.served(ServiceExport.KIND)).isEmpty()) {
      return Optional.empty();
    }
    var properties =
        PlaneException.unlessDenied(() -> catalog.objects(PROPERTIES)).orElse(List.of()).stream()
            .collect(toMap(Resource::name, property -> property.text("spec", "value")));
    var exports = byName(catalog.objects(ServiceExport.KIND), ServiceExport::new);
    var services =
        exports.isEmpty()
            ? List.<Resource>of()
            : PlaneException.unlessDenied(() -> catalog.objects(KindId.SERVICES)).orElse(List.of());
    return Optional.of(
        new MemberCluster(
            catalog.plane().path(),
            name,
            properties.getOrDefault(
                "cluster.clusterset.k8s.io", properties.getOrDefault("id.k8s.io", "")),
            properties.getOrDefault("clusterset.k8s.io", ""),
            byName(catalog.objects(ServiceImport.KIND), ServiceImport::new),
            exports,
            byName(
                services.stream()
                    .filter(service -> exports.containsKey(service.objectName()))
                    .toList(),
                service -> service)));
  }

  private static <T> Map<ObjectName, T> byName(
      List<Resource> objects, Function<Resource, T> reading) {
    return objects.stream().collect(toMap(Resource::objectName, reading));
  }
}
