package planescope.pause;

import java.util.Optional;
import java.util.stream.Stream;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.model.Resource;

/** Which object has the switch. */
enum Holder {
  ITSELF,

  /** Its Cluster API Cluster, whose pause it can't override. */
  CLUSTER,

  /** Its DeploymentRuntimeConfig, which other packages may share. */
  RUNTIME_CONFIG;

  static final KindId CLUSTERS = new KindId("cluster.x-k8s.io", "clusters");
  static final KindId RUNTIME_CONFIGS = new KindId("pkg.crossplane.io", "deploymentruntimeconfigs");

  Optional<Located> of(Located subject, Neighbours neighbours) {
    var object = subject.object();
    return switch (this) {
      case ITSELF -> Optional.of(subject);
      case CLUSTER ->
          clusterName(object)
              .map(name -> new ObjectName(object.namespace(), name))
              .flatMap(
                  name -> neighbours.find(CLUSTERS, name).or(() -> reportedCluster(subject, name)));
      case RUNTIME_CONFIG ->
          neighbours.find(RUNTIME_CONFIGS, new ObjectName("", runtimeConfigName(object)));
    };
  }

  /**
   * Stands in for a Cluster that may not be read, where the child's condition gives it as a cause.
   */
  private static Optional<Located> reportedCluster(Located child, ObjectName name) {
    return Signal.clusterApiCondition(child.object())
        .filter(paused -> paused.isTrue() && paused.message().contains("Cluster spec.paused"))
        .flatMap(_ -> child.catalog().served(CLUSTERS))
        .map(
            kind -> {
              var cluster =
                  Json.object()
                      .put("apiVersion", CLUSTERS.group() + "/" + kind.preferred().version())
                      .put("kind", kind.name());
              cluster
                  .putObject("metadata")
                  .put("namespace", name.namespace())
                  .put("name", name.name());
              cluster.putObject("spec").put("paused", true);
              return new Located(child.catalog(), kind, new Resource(cluster));
            });
  }

  private static Optional<String> clusterName(Resource object) {
    var owners =
        object.owners().stream()
            .filter(
                owner ->
                    owner.kind().equals("Cluster")
                        && owner.apiVersion().group().equals(CLUSTERS.group()))
            .map(Resource.Owner::name);
    return Stream.of(
            Stream.of(object.text("spec", "clusterName")),
            owners,
            Stream.of(object.text("metadata", "labels", "cluster.x-k8s.io/cluster-name")))
        .flatMap(names -> names)
        .filter(name -> !name.isEmpty())
        .findFirst();
  }

  static String runtimeConfigName(Resource pack) {
    var name = pack.text("spec", "runtimeConfigRef", "name");
    return name.isEmpty() ? "default" : name;
  }
}
