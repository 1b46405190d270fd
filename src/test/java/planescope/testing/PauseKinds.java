package planescope.testing;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * A server with every kind that can pause: the real CRDs where ../shared has them, and else loose
 * ones.
 */
public final class PauseKinds {
  private static ApiServer server;

  private PauseKinds() {}

  public static synchronized ApiServer server() {
    if (server == null) {
      var fresh = ApiServer.named("pause");
      Stream.of(
              SharedFiles.crd("spaces/spaces.upbound.io_controlplanes.yaml")
                  .orElseGet(() -> Values.file("/planescope/sample/schemas/controlplanes.yaml")),
              real("crossplane", "pkg.crossplane.io", "Provider", "Cluster", "v1"),
              real(
                  "crossplane",
                  "pkg.crossplane.io",
                  "DeploymentRuntimeConfig",
                  "Cluster",
                  "v1beta1"),
              real("cluster-api", "cluster.x-k8s.io", "Cluster", "Namespaced", "v1beta2"),
              real("cluster-api", "cluster.x-k8s.io", "MachineDeployment", "Namespaced", "v1beta2"),
              real(
                  "cluster-api",
                  "controlplane.cluster.x-k8s.io",
                  "KubeadmControlPlane",
                  "Namespaced",
                  "v1beta2"),
              real("flux", "kustomize.toolkit.fluxcd.io", "Kustomization", "Namespaced", "v1"),
              Kinds.crd("cluster.x-k8s.io", "Machine", "v1beta1"),
              Kinds.crd("spaces.upbound.io", "Simulation", "v1alpha1"),
              Kinds.crd("hypershift.openshift.io", "HostedCluster", "v1beta1"),
              Kinds.crd("kamaji.clastix.io", "TenantControlPlane", "v1alpha1"),
              Kinds.crd("core.gardener.cloud", "Shoot", "v1beta1"),
              Kinds.crd("cluster.karmada.io", "Cluster", "v1alpha1")
                  .replace("Namespaced", "Cluster"),
              Kinds.crd("argoproj.io", "Rollout", "v1alpha1")
                  .replace("served: true", "served: true, subresources: {status: {}}"),
              inCategory("Bucket", "managed"),
              inCategory("XStore", "composite"),
              inCategory("Store", "claim"),
              // A plain server can't convert, so the proposal is the only version here.
              Kinds.crd("multicluster.x-k8s.io", "ServiceImport", "v1alpha2"),
              Kinds.crd("multicluster.x-k8s.io", "ServiceExport", "v1alpha1"))
          .forEach(fresh.admin()::define);
      server = fresh;
    }
    return server;
  }

  private static String real(
      String folder, String group, String kind, String scope, String version) {
    return SharedFiles.crd(folder + "/" + group + "_" + kind.toLowerCase(Locale.ROOT) + "s.yaml")
        .orElseGet(() -> Kinds.crd(group, kind, version).replace("Namespaced", scope));
  }

  private static String inCategory(String kind, String category) {
    return Kinds.crdInCategory("cloud.demo.test", kind, category);
  }

  /** A status with one condition, which changed just now. */
  public static String condition(String type, String status, String reason) {
    return condition(type, status, reason, Instant.now());
  }

  public static String condition(String type, String status, String reason, Instant since) {
    return "{conditions: [{type: %s, status: '%s', reason: %s, message: '', lastTransitionTime: '%s'}]}"
        .formatted(type, status, reason, since.truncatedTo(ChronoUnit.SECONDS));
  }
}
