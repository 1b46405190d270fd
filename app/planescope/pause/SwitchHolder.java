package planescope.pause;

import java.util.Optional;
import java.util.stream.Stream;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.plane.PlaneObject;

/** Which object has the switch. */
enum SwitchHolder {
  ITSELF,

  /** Its Cluster API Cluster, whose pause it can't override. */
  CLUSTER,

  /** Its DeploymentRuntimeConfig, which other packages may share. */
  RUNTIME_CONFIG,

  /**
   * Its ControllerConfig in Crossplane 1, whose replicas override the DeploymentRuntimeConfig's.
   */
  CONTROLLER_CONFIG;

  static final KindId CLUSTERS = new KindId("cluster.x-k8s.io", "clusters");
  private static final KindId RUNTIME_CONFIGS =
      new KindId("pkg.crossplane.io", "deploymentruntimeconfigs");
  private static final KindId CONTROLLER_CONFIGS =
      new KindId("pkg.crossplane.io", "controllerconfigs");

  boolean isConfig() {
    return this == RUNTIME_CONFIG || this == CONTROLLER_CONFIG;
  }

  Optional<PlaneObject> of(PlaneObject subject, RelatedObjects related) {
    var object = subject.object();
    return switch (this) {
      case ITSELF -> Optional.of(subject);
      case CLUSTER ->
          clusterName(object)
              .map(name -> new ObjectName(object.namespace(), name))
              .flatMap(
                  name -> related.find(CLUSTERS, name).or(() -> reportedCluster(subject, name)));
      case RUNTIME_CONFIG ->
          CONTROLLER_CONFIG.of(subject, related).isPresent()
              ? Optional.empty()
              : related.find(RUNTIME_CONFIGS, new ObjectName("", configName(object)));
      case CONTROLLER_CONFIG ->
          Optional.of(configName(object))
              .filter(name -> !name.isEmpty())
              .flatMap(name -> related.find(CONTROLLER_CONFIGS, new ObjectName("", name)))
              .filter(config -> config.object().json().path("spec").has("replicas"));
    };
  }

  /**
   * Stands in for a Cluster that may not be read, where the child's condition gives it as a cause.
   */
  private static Optional<PlaneObject> reportedCluster(PlaneObject child, ObjectName name) {
    return PauseSignal.clusterApiCondition(child.object())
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
              return new PlaneObject(child.catalog(), kind, new Resource(cluster));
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

  /** The config of this sort that a package names. */
  String configName(Resource pack) {
    if (this == CONTROLLER_CONFIG) {
      return pack.text("spec", "controllerConfigRef", "name");
    }
    var name = pack.text("spec", "runtimeConfigRef", "name");
    return name.isEmpty() ? "default" : name;
  }
}
