package planescope.pause;

import java.util.List;
import java.util.Set;
import planescope.model.Kind;

/** The pauses of Cluster API. */
final class ClusterApiMechanisms {
  private static final String GROUP = "cluster.x-k8s.io";

  /**
   * ClusterClasses, ClusterResourceSets and ExtensionConfigs never inherit, whatever their labels.
   */
  private static final Set<String> HEIRS =
      Set.of("Machine", "MachineSet", "MachineDeployment", "MachinePool", "MachineHealthCheck");

  private static final Set<String> PROVIDER_GROUPS =
      Set.of("bootstrap." + GROUP, "controlplane." + GROUP, "infrastructure." + GROUP);

  private static final PauseEffects OF_CLUSTER =
      new PauseEffects(
          List.of(
              "Reconciling",
              "Scaling and upgrades",
              "Remediation",
              "Deleting (postponed until resumed)"),
          List.of("Running machines"),
          "The cluster's machines, control plane and infrastructure objects pause too. Failed machines are not replaced.",
          "Every object of the cluster resumes, unless it has its own pause annotation.");

  static final List<PauseMechanism> ALL =
      List.of(
          new PauseMechanism(
              "Cluster pause",
              "Pause",
              MechanismScope.of(GROUP, "Cluster"),
              PauseSwitch.flag("spec.paused"),
              PauseSignal.CLUSTER_API_PAUSED,
              OF_CLUSTER),
          new PauseMechanism(
              "Cluster API annotation",
              "Pause",
              MechanismScope.of(ClusterApiMechanisms::isReconciled),
              PauseSwitch.annotation(GROUP + "/paused", "true").withAnyValue(),
              PauseSignal.CLUSTER_API_PAUSED,
              new PauseEffects(
                  List.of("Reconciling this one object"),
                  List.of("The objects that it owns", "Running machines"),
                  "The annotation pauses this object regardless of its value. No other object inherits the pause.",
                  "Changes that were made during the pause take effect.")),
          new PauseMechanism(
                  "Inherited from its Cluster",
                  "",
                  MechanismScope.of(ClusterApiMechanisms::inherits),
                  PauseSwitch.flag("spec.paused"),
                  PauseSignal.CLUSTER_API_PAUSED,
                  OF_CLUSTER)
              .heldBy(SwitchHolder.CLUSTER),
          new PauseMechanism(
                  "Rollout pause",
                  "Pause rollouts",
                  MechanismScope.of(GROUP, "MachineDeployment"),
                  PauseSwitch.flag("spec.paused"),
                  PauseSignal.NEVER,
                  new PauseEffects(
                      List.of("Rollouts"),
                      List.of("Scaling", "Running machines"),
                      "Only rollouts halt. Scaling continues, and the Paused condition stays False.",
                      "A template that was changed during the pause rolls out, replacing machines."))
              .called(PauseWords.only("Rollouts paused")));

  private ClusterApiMechanisms() {}

  private static boolean isReconciled(Kind kind) {
    var group = kind.id().group();
    return (group.equals(GROUP) || group.endsWith("." + GROUP))
        && !kind.name().endsWith("Template")
        && !kind.name().equals("MachineDrainRule");
  }

  private static boolean inherits(Kind kind) {
    return isReconciled(kind)
        && (kind.id().group().equals(GROUP)
            ? HEIRS.contains(kind.name())
            : PROVIDER_GROUPS.contains(kind.id().group()));
  }
}
