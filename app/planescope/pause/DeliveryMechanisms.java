package planescope.pause;

import java.util.List;
import planescope.model.Json;
import tools.jackson.databind.node.BooleanNode;

/** The pauses of Flux, Argo CD and Karmada. */
final class DeliveryMechanisms {
  static final String FLUX_GROUP = "kustomize.toolkit.fluxcd.io";

  private static final MechanismScope APPLICATIONS =
      MechanismScope.of("argoproj.io", "Application");
  private static final MechanismScope POLICIES =
      MechanismScope.of("policy.karmada.io", "PropagationPolicy", "ClusterPropagationPolicy");
  private static final PauseWords DISABLED = PauseWords.only("Reconcile disabled");
  private static final PauseEffects OF_DISPATCHING =
      new PauseEffects(
          List.of("Dispatching changes to member clusters"),
          List.of("Workloads already dispatched", "Reporting status"),
          "Member clusters keep what they have. Karmada confirms the suspension on each Work, and not on the policy.",
          "Changes that were made during the suspension reach the member clusters.");

  static final List<PauseMechanism> ALL =
      List.of(
          new PauseMechanism(
                  "Flux suspension",
                  "Suspend",
                  MechanismScope.of(
                          kind ->
                              kind.id().group().endsWith(".toolkit.fluxcd.io")
                                  && !kind.name().equals("ExternalArtifact"))
                      .where(
                          object ->
                              !(object.kind().equals("HelmRepository")
                                  && object.text("spec", "type").equals("oci"))),
                  PauseSwitch.flag("spec.suspend"),
                  PauseSignal.NEVER,
                  new PauseEffects(
                      List.of(
                          "Fetching and applying",
                          "Correcting drift",
                          "Pruning and uninstalling on deletion"),
                      List.of("Workloads already applied"),
                      "Flux stops reconciling this object. Workloads that Flux already applied keep running, and Ready keeps its last value.",
                      "Flux applies its source again, and undoes changes that were made by hand."))
              .called(PauseWords.SUSPENDED),
          new PauseMechanism(
                  "ArtifactGenerator annotation",
                  "Pause",
                  MechanismScope.of("source.extensions.fluxcd.io", "ArtifactGenerator"),
                  PauseSwitch.annotation("source.extensions.fluxcd.io/reconcile", "disabled")
                      .inAnyCase(),
                  PauseSignal.NEVER,
                  new PauseEffects(
                      List.of("Generating artifacts"),
                      List.of("Artifacts already generated"),
                      "Flux generates no new artifacts from the sources.",
                      "Flux generates artifacts from the present sources."))
              .called(DISABLED),
          new PauseMechanism(
                  "Argo CD annotation",
                  "Pause",
                  APPLICATIONS,
                  PauseSwitch.annotation("argocd.argoproj.io/skip-reconcile", "true")
                      .parsedAsBoolean(),
                  PauseSignal.NEVER,
                  new PauseEffects(
                      List.of("Syncing", "Updating its status"),
                      List.of("Workloads already applied"),
                      "Argo CD ignores the Application, and its status keeps its last value.",
                      "Argo CD compares the Application with its source again, and may sync it."))
              .called(PauseWords.only("Reconcile skipped")),
          // Lifting this on an Application that never synced by itself would make it do so.
          new PauseMechanism(
                  "Argo CD automatic sync",
                  "Turn off auto-sync",
                  APPLICATIONS.where(
                      object ->
                          Json.at(object.json(), "spec", "syncPolicy", "automated").isObject()),
                  PauseSwitch.of(
                      "spec.syncPolicy.automated.enabled", BooleanNode.FALSE, BooleanNode.TRUE),
                  PauseSignal.NEVER,
                  new PauseEffects(
                      List.of("Automatic syncs"),
                      List.of("Syncs by hand", "Updating its status"),
                      "Argo CD still compares the Application with its source, but does not sync it by itself.",
                      "Argo CD syncs whatever is out of sync."))
              .called(PauseWords.only("Auto-sync off")),
          new PauseMechanism(
                  "Karmada dispatching",
                  "Suspend",
                  POLICIES,
                  PauseSwitch.present("spec.suspension.dispatching", BooleanNode.TRUE),
                  PauseSignal.NEVER,
                  OF_DISPATCHING)
              .called(PauseWords.SUSPENDED),
          new PauseMechanism(
                  "Karmada dispatching to some clusters",
                  "",
                  POLICIES,
                  PauseSwitch.nonEmpty("spec.suspension.dispatchingOnClusters"),
                  PauseSignal.NEVER,
                  OF_DISPATCHING)
              .called(PauseWords.only("Partly suspended")),
          new PauseMechanism(
                  "Karmada Work",
                  "",
                  MechanismScope.of("work.karmada.io", "Work"),
                  PauseSwitch.flag("spec.suspendDispatching")
                      .onlyShown(
                          "Karmada copies this suspension from a propagation policy. Resume that policy instead."),
                  PauseSignal.DISPATCHING,
                  OF_DISPATCHING)
              .called(PauseWords.SUSPENDED),
          new PauseMechanism(
                  "Karmada scheduling",
                  "",
                  MechanismScope.of("work.karmada.io", "ResourceBinding", "ClusterResourceBinding"),
                  PauseSwitch.flag("spec.suspension.scheduling"),
                  PauseSignal.NEVER,
                  new PauseEffects(
                      List.of("Scheduling to member clusters"),
                      List.of("Workloads already dispatched"),
                      "Karmada chooses no clusters for this binding.",
                      "Karmada schedules the binding, which can't be suspended again afterwards."))
              .called(PauseWords.SUSPENDED),
          new PauseMechanism(
                  "Flux annotation",
                  "",
                  MechanismScope.annotated(FLUX_GROUP + "/reconcile"),
                  PauseSwitch.annotation(FLUX_GROUP + "/reconcile", "disabled").inAnyCase(),
                  PauseSignal.NEVER,
                  new PauseEffects(
                      List.of("Applying and pruning this one object"),
                      List.of("The rest of its Kustomization"),
                      "Flux leaves this object as it is.",
                      "Flux applies the object again, and undoes changes that were made by hand."))
              .called(DISABLED));

  private DeliveryMechanisms() {}
}
