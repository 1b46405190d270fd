package planescope.model;

import java.util.regex.Pattern;

/** What tells kinds apart across versions. The same plural can exist in two groups. */
public record KindId(String group, String plural) {
  private static final Pattern OWN_GROUPS =
      Pattern.compile(
          "(admissionregistration|apiextensions|apiregistration|authentication|authorization|certificates|coordination|discovery|events|(flowcontrol|internal)\\.apiserver|((custom|external)\\.)?metrics|networking|node|rbac\\.authorization|resource|scheduling|storage|storagemigration)\\.k8s\\.io");

  public static final KindId NAMESPACES = new KindId("", "namespaces");
  public static final KindId PODS = new KindId("", "pods");
  public static final KindId SERVICES = new KindId("", "services");
  public static final KindId CONFIG_MAPS = new KindId("", "configmaps");
  public static final KindId SECRETS = new KindId("", "secrets");
  public static final KindId NODES = new KindId("", "nodes");
  public static final KindId CLAIMS = new KindId("", "persistentvolumeclaims");
  public static final KindId ENDPOINT_SLICES = new KindId("discovery.k8s.io", "endpointslices");
  public static final KindId DEPLOYMENTS = new KindId("apps", "deployments");
  public static final KindId REPLICA_SETS = new KindId("apps", "replicasets");
  public static final KindId STATEFUL_SETS = new KindId("apps", "statefulsets");
  public static final KindId DAEMON_SETS = new KindId("apps", "daemonsets");
  public static final KindId JOBS = new KindId("batch", "jobs");
  public static final KindId CRON_JOBS = new KindId("batch", "cronjobs");
  public static final KindId EVENTS = new KindId("", "events");
  public static final KindId CRDS = new KindId("apiextensions.k8s.io", "customresourcedefinitions");

  /**
   * Like {@link #toString}, but with a final dot for the core group, so that no other can match.
   */
  public String qualified() {
    return plural + "." + group;
  }

  /** The reverse of {@link #qualified}. */
  public static KindId parse(String qualified) {
    var parts = qualified.split("\\.", 2);
    return new KindId(parts.length > 1 ? parts[1] : "", parts[0]);
  }

  @Override
  public String toString() {
    return group.isEmpty() ? plural : plural + "." + group;
  }

  /** Whether Kubernetes itself defines its group. Other groups under k8s.io come as CRDs. */
  public boolean builtIn() {
    return !group.contains(".") || OWN_GROUPS.matcher(group).matches();
  }

  // Compared several times for each object, where a record's own methods are slow until optimised.
  @Override
  public boolean equals(Object other) {
    return other instanceof KindId id && plural.equals(id.plural) && group.equals(id.group);
  }

  @Override
  public int hashCode() {
    return 31 * group.hashCode() + plural.hashCode();
  }
}
