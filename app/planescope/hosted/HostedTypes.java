package planescope.hosted;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.plane.Discovery;
import planescope.plane.Urls;
import tools.jackson.databind.JsonNode;

/**
 * The control planes that are entered on request. Those of Spaces are planes below their host
 * instead.
 */
public final class HostedTypes {
  static final HostedType CLUSTER_API =
      new HostedType(
          "Cluster API",
          List.of(new KindId("cluster.x-k8s.io", "clusters")),
          Map.of(),
          _ -> Optional.empty(),
          cluster -> cluster.text("spec", "topology", "version"),
          cluster ->
              hostAndPort(Json.at(cluster.json(), "spec", "controlPlaneEndpoint"), "host", "port"),
          HostedTypes::namedAfterIt);

  static final List<HostedType> ALL =
      List.of(
          CLUSTER_API,
          new HostedType(
              "HyperShift",
              List.of(new KindId("hypershift.openshift.io", "hostedclusters")),
              Map.of(),
              HostedHealth::ofHyperShift,
              cluster -> HostedHealth.completedVersion(cluster).orElse(""),
              cluster ->
                  hostAndPort(
                      Json.at(cluster.json(), "status", "controlPlaneEndpoint"), "host", "port"),
              cluster ->
                  new Entrance.InSecret(
                      cluster.text("status", "kubeconfig", "name"), "kubeconfig")),
          new HostedType(
              "Kamaji",
              List.of(new KindId("kamaji.clastix.io", "tenantcontrolplanes")),
              Map.of(),
              HostedHealth::ofKamaji,
              tenant -> tenant.text("status", "kubernetesResources", "version", "version"),
              tenant -> tenant.text("status", "controlPlaneEndpoint"),
              tenant ->
                  new Entrance.InSecret(
                      tenant.text("status", "kubeconfig", "admin", "secretName"), "admin.conf")),
          new HostedType(
              "Gardener",
              List.of(new KindId("core.gardener.cloud", "shoots")),
              Map.of(),
              HostedHealth::ofGardener,
              shoot -> shoot.text("spec", "kubernetes", "version"),
              shoot ->
                  Json.text(Json.at(shoot.json(), "status", "advertisedAddresses").path(0), "url"),
              _ -> new Entrance.Issued()),
          new HostedType(
              "k0smotron",
              List.of(new KindId("k0smotron.io", "clusters")),
              Map.of(),
              HostedHealth::ofK0smotron,
              cluster -> cluster.text("spec", "version"),
              cluster ->
                  hostAndPort(cluster.json().path("spec"), "externalAddress", "service", "apiPort"),
              HostedTypes::namedAfterIt),
          new HostedType(
              "vCluster",
              List.of(KindId.STATEFUL_SETS, KindId.DEPLOYMENTS),
              Map.of("app", "vcluster"),
              _ -> Optional.empty(),
              workload -> workload.labels().getOrDefault("chart", ""),
              workload -> releaseOf(workload) + "." + workload.namespace() + ".svc",
              workload -> new Entrance.InSecret("vc-" + releaseOf(workload), "config")),
          new HostedType(
              "Karmada",
              List.of(new KindId("cluster.karmada.io", "clusters")),
              Map.of(),
              _ -> Optional.empty(),
              member -> member.text("status", "kubernetesVersion"),
              member -> member.text("spec", "apiEndpoint"),
              member ->
                  new Entrance.Below(
                      "/apis/cluster.karmada.io/v1alpha1/clusters/"
                          + Urls.segment(member.name())
                          + "/proxy")));

  private HostedTypes() {}

  public static Optional<HostedType> of(KindId kind, Resource object) {
    for (var type : ALL) {
      if (type.covers(kind, object)) {
        return Optional.of(type);
      }
    }
    return Optional.empty();
  }

  /** Any plane serves the kinds of a vCluster, so they say nothing. */
  public static boolean areServedBy(Discovery kinds) {
    return ALL.stream()
        .flatMap(type -> type.kinds().stream())
        .anyMatch(id -> !id.builtIn() && kinds.find(id).isPresent());
  }

  private static Entrance namedAfterIt(Resource cluster) {
    return new Entrance.InSecret(cluster.name() + "-kubeconfig", "value");
  }

  private static String releaseOf(Resource workload) {
    return workload.labels().getOrDefault("release", workload.name());
  }

  private static String hostAndPort(JsonNode holder, String hostField, String... portPath) {
    var host = Json.text(holder, hostField);
    var port = Json.text(holder, portPath);
    return host.isEmpty() || port.isEmpty() ? host : host + ":" + port;
  }
}
