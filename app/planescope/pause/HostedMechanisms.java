package planescope.pause;

import java.util.List;
import planescope.model.Json;
import planescope.model.Resource;

/** The pauses of HyperShift, Kamaji, Gardener, vCluster and kcp. */
final class HostedMechanisms {
  static final String VCLUSTER_PAUSED = "loft.sh/paused";
  static final String OLDER_INACTIVE = "internal.kcp.io/inactive";

  private static final String KAMAJI = "kamaji.clastix.io";
  private static final MechanismScope SHOOTS = MechanismScope.of("core.gardener.cloud", "Shoot");
  private static final MechanismScope LOGICAL_CLUSTERS =
      MechanismScope.of("core.kcp.io", "LogicalCluster");
  private static final PauseWords INACTIVE =
      new PauseWords("Deactivate", "Deactivating", "Inactive", "Activating");
  private static final PauseEffects OF_INACTIVITY =
      new PauseEffects(
          List.of("Every other request to the workspace"),
          List.of("Reading and writing the LogicalCluster"),
          "The workspace answers 403 to everyone, its controllers included.",
          "The workspace answers requests again.");

  static final List<PauseMechanism> ALL =
      List.of(
          new PauseMechanism(
              "HyperShift pause",
              "Pause",
              MechanismScope.of("hypershift.openshift.io", "HostedCluster", "NodePool"),
              PauseSwitch.present("spec.pausedUntil", Json.string("true")).orUntil(),
              PauseSignal.RECONCILIATION_ACTIVE,
              new PauseEffects(
                  List.of("Reconciling", "Upgrades"),
                  List.of("The API server", "Running nodes"),
                  "HyperShift applies no change to this object. A NodePool has a pause of its own.",
                  "Changes that were made during the pause take effect.")),
          new PauseMechanism(
              "Kamaji annotation",
              "Pause",
              MechanismScope.of(KAMAJI, "TenantControlPlane", "DataStore"),
              PauseSwitch.annotation(KAMAJI + "/paused", "true").withAnyValue(),
              PauseSignal.NEVER,
              new PauseEffects(
                  List.of("Reconciling", "Renewing certificates"),
                  List.of("Its pods"),
                  "Kamaji applies no change to this object, regardless of the annotation's value. Its pods keep running.",
                  "Changes that were made during the pause take effect.")),
          new PauseMechanism(
                  "Kamaji sleep",
                  "Put to sleep",
                  MechanismScope.of(KAMAJI, "TenantControlPlane"),
                  PauseSwitch.zero("spec.controlPlane.deployment.replicas"),
                  PauseSignal.KAMAJI_SLEEPING,
                  new PauseEffects(
                      List.of("The API server", "The scheduler and controllers"),
                      List.of("Its data", "Pods that are running"),
                      "The tenant's API goes down.",
                      "The control plane's pods start."))
              .called(new PauseWords("Stop", "Going to sleep", "Sleeping", "Waking")),
          new PauseMechanism(
                  "Hibernation",
                  "Hibernate",
                  SHOOTS,
                  PauseSwitch.flag("spec.hibernation.enabled"),
                  PauseSignal.HIBERNATED,
                  new PauseEffects(
                      List.of("The API server", "Every node and workload"),
                      List.of("Volumes", "The data in etcd"),
                      "Gardener deletes the cluster's nodes and scales its control plane down, so every workload stops.",
                      "The control plane starts, and new nodes are created."))
              .called(new PauseWords("Hibernate", "Hibernating", "Hibernated", "Waking")),
          new PauseMechanism(
                  "Gardener annotation",
                  "",
                  SHOOTS,
                  PauseSwitch.annotation("shoot.gardener.cloud/ignore", "true").parsedAsBoolean(),
                  PauseSignal.NEVER,
                  new PauseEffects(
                      List.of("Reconciling", "Deleting (postponed until resumed)"),
                      List.of("The API server", "Running nodes"),
                      "Gardener neither reconciles nor deletes the Shoot.",
                      "Changes and a deletion that were requested meanwhile take effect."))
              .called(PauseWords.only("Ignored")),
          new PauseMechanism(
              "vCluster pause",
              "",
              MechanismScope.of("apps", "StatefulSet", "Deployment")
                  .where(HostedMechanisms::isStoppedVirtualCluster),
              PauseSwitch.annotation(VCLUSTER_PAUSED, "true")
                  .onlyShown(
                      "A vCluster's pause can span several workloads, so Planescope does not lift it. Run vcluster resume."),
              PauseSignal.OWN_REPLICAS,
              new PauseEffects(
                  List.of("The API server", "The virtual cluster's pods"),
                  List.of("Its data"),
                  "The virtual cluster and its workloads are down.",
                  "")),
          new PauseMechanism(
                  "Inactive workspace",
                  "Deactivate",
                  LOGICAL_CLUSTERS,
                  PauseSwitch.annotation("core.kcp.io/inactive", "true"),
                  PauseSignal.INACTIVE_PHASE,
                  OF_INACTIVITY)
              .called(INACTIVE),
          new PauseMechanism(
                  "Inactive workspace, by the older annotation",
                  "",
                  LOGICAL_CLUSTERS,
                  PauseSwitch.annotation(OLDER_INACTIVE, "true"),
                  PauseSignal.INACTIVE_PHASE,
                  OF_INACTIVITY)
              .called(INACTIVE));

  private HostedMechanisms() {}

  /** A scale by hand leaves the annotation behind, and starts the vCluster all the same. */
  private static boolean isStoppedVirtualCluster(Resource workload) {
    return workload.annotation(VCLUSTER_PAUSED).equals("true")
        && workload.text("spec", "replicas").equals("0");
  }
}
