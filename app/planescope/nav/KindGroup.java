package planescope.nav;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import planescope.model.Kind;
import planescope.plane.Discovery;

/** Kinds that the sidebar lists under one heading. */
public record KindGroup(String title, List<Kind> kinds) {
  /**
   * In the sidebar's order. A group's name stands for all of its kinds that are not named
   * themselves.
   */
  private static final List<Map.Entry<String, List<String>>> USUAL =
      List.of(
          usual(
              "Workloads",
              "pods deployments.apps statefulsets.apps daemonsets.apps replicasets.apps jobs.batch cronjobs.batch apps batch autoscaling policy replicationcontrollers podtemplates"),
          usual(
              "Network",
              "services ingresses.networking.k8s.io discovery.k8s.io networking.k8s.io endpoints"),
          usual("Config", "configmaps secrets resourcequotas limitranges"),
          usual(
              "Storage",
              "persistentvolumeclaims persistentvolumes storageclasses.storage.k8s.io storage.k8s.io"),
          usual("Access", "serviceaccounts rbac.authorization.k8s.io certificates.k8s.io"),
          usual("Cluster", "nodes namespaces events apiextensions.k8s.io componentstatuses"));

  private static Map.Entry<String, List<String>> usual(String title, String members) {
    return Map.entry(title, List.of(members.split(" ")));
  }

  /** The usual groups that have a kind, and then each other API group by name. */
  public static List<KindGroup> of(Discovery discovery) {
    var left =
        new ArrayList<>(
            discovery.kinds().stream()
                .filter(kind -> kind.can("list"))
                .sorted(Comparator.comparing(Kind::name))
                .toList());
    var groups = new ArrayList<KindGroup>();
    for (var usual : USUAL) {
      var kinds = new ArrayList<Kind>();
      for (var member : usual.getValue()) {
        var found =
            left.stream()
                .filter(
                    kind -> kind.id().toString().equals(member) || kind.id().group().equals(member))
                .toList();
        kinds.addAll(found);
        left.removeAll(found);
      }
      if (!kinds.isEmpty()) {
        groups.add(new KindGroup(usual.getKey(), kinds));
      }
    }
    left.stream()
        .collect(
            Collectors.groupingBy(
                kind -> kind.id().group().isEmpty() ? "core" : kind.id().group(),
                TreeMap::new,
                Collectors.toList()))
        .forEach((group, kinds) -> groups.add(new KindGroup(group, kinds)));
    return groups;
  }
}
