package planescope.multicluster;

import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import planescope.plane.PlanePath;

/**
 * Who one plane is in its cluster set.
 *
 * @param id empty if the cluster does not say
 * @param clusterSet likewise
 */
public record ClusterIds(PlanePath plane, String id, String clusterSet) {
  private static final KindId PROPERTIES = new KindId("about.k8s.io", "clusterproperties");
  private static final Pattern MEMBERSHIP =
      Pattern.compile("projects/[^/]+/locations/([^/]+)/memberships/([^/]+)");

  /** What gcloud, eksctl, the aws command and kind make of a cluster's name in a kubeconfig. */
  private static final Pattern CONTEXT =
      Pattern.compile(
          "(?:gke_[^_]+_[^_]+_|connectgateway_[^_]+_[^_]+_|arn:.*:cluster/|kind-|[^@]+@)?(.+?)(?:\\.[a-z0-9-]+\\.eksctl\\.io)?");

  record Membership(String location, String name) {}

  /** Blocks. */
  public static ClusterIds of(Catalog catalog) {
    var properties = new HashMap<String, String>();
    PlaneException.unlessDenied(() -> catalog.objects(PROPERTIES))
        .orElse(List.of())
        .forEach(property -> properties.put(property.name(), property.text("spec", "value")));
    var id =
        properties.getOrDefault(
            "cluster.clusterset.k8s.io", properties.getOrDefault("id.k8s.io", ""));
    if (id.isEmpty()) {
      id =
          PlaneException.findUnlessDenied(
                  () ->
                      catalog.object(
                          KindId.CONFIG_MAPS, new ObjectName("kube-system", "cilium-config")))
              .map(config -> config.text("data", "cluster-name"))
              .filter(name -> !name.equals("default"))
              .orElse("");
    }
    return new ClusterIds(
        catalog.plane().path(), id, properties.getOrDefault("clusterset.k8s.io", ""));
  }

  static Optional<Membership> gkeMembership(String id) {
    var parts = MEMBERSHIP.matcher(id);
    return parts.matches()
        ? Optional.of(new Membership(parts.group(1), parts.group(2)))
        : Optional.empty();
  }

  public static String shortName(String id) {
    return gkeMembership(id).map(Membership::name).orElse(id);
  }

  /** By the ID that the cluster declares or, failing that, by its context's name. */
  public boolean is(String other) {
    var name = CONTEXT.matcher(plane.name());
    return id.isEmpty()
        ? plane.name().equals(other) || (name.matches() && name.group(1).equals(shortName(other)))
        : shortName(id).equals(shortName(other));
  }

  /** One that does not name its cluster set may be in any. */
  boolean mayShareSetWith(ClusterIds other) {
    return clusterSet.isEmpty()
        || other.clusterSet.isEmpty()
        || clusterSet.equals(other.clusterSet);
  }
}
