package planescope.pause;

import java.util.List;
import java.util.Set;
import planescope.model.Json;

/** The pauses of Spaces and Crossplane. */
final class CrossplaneMechanisms {
  static final MechanismScope COMPOSITES =
      MechanismScope.crossplane(
          Set.of("composite", "claim"),
          "resourceRefs",
          "resourceRef",
          "compositionRef",
          "crossplane.resourceRefs",
          "crossplane.compositionRef");

  private static final PauseSwitch ANNOTATION =
      PauseSwitch.annotation("crossplane.io/paused", "true");
  private static final MechanismScope MANAGED =
      MechanismScope.crossplane(Set.of("managed"), "forProvider");
  private static final MechanismScope WITH_PODS =
      MechanismScope.of("pkg.crossplane.io", "Provider", "Function");
  private static final PauseWords SCALED =
      new PauseWords("Stop", "Stopping", "Stopped", "Starting");

  private static final PauseEffects OF_MANAGED =
      new PauseEffects(
          List.of("Creating, updating and observing", "Deleting (postponed until resumed)"),
          List.of("The external resource"),
          "The provider does not apply changes or correct drift, Ready keeps its last value, and a deletion waits until the resource is resumed. A provider that is not running never confirms the pause.",
          "Changes and deletions that were requested during the pause take effect.");
  private static final PauseEffects OF_SCALING =
      new PauseEffects(
          List.of("Its pods", "Reconciling resources"),
          List.of("Package management", "External resources"),
          "The package's pods stop. Its resources keep stale conditions, and Healthy may stay True.",
          "The package's pods start, and act on everything that changed while they were stopped.");

  static final List<PauseMechanism> ALL =
      List.of(
          new PauseMechanism(
              "Crossplane state",
              "Pause",
              MechanismScope.of("spaces.upbound.io", "ControlPlane"),
              PauseSwitch.of(
                  "spec.crossplane.state", Json.string("Paused"), Json.string("Running")),
              PauseSignal.CROSSPLANE_RUNNING,
              new PauseEffects(
                  List.of("Crossplane", "Every provider", "Functions, from Spaces 1.15.1"),
                  List.of("External resources"),
                  "Crossplane and all providers are scaled down. Nothing in the control plane is reconciled, and conditions there may be stale.",
                  "Crossplane and all providers start, and act on everything that changed during the pause.")),
          new PauseMechanism(
              "Managed resource annotation",
              "Pause",
              MANAGED,
              ANNOTATION,
              PauseSignal.RECONCILE_PAUSED,
              OF_MANAGED),
          new PauseMechanism(
              "Empty management policies",
              "",
              MANAGED,
              PauseSwitch.present("spec.managementPolicies", Json.array()),
              PauseSignal.RECONCILE_PAUSED,
              new PauseEffects(
                  OF_MANAGED.stops(),
                  OF_MANAGED.carriesOn(),
                  OF_MANAGED.pausing(),
                  "The policies go back to their default, which lets the provider change and delete the external resource. To set narrower policies, edit the YAML instead.")),
          new PauseMechanism(
              "Composite annotation",
              "Pause",
              COMPOSITES,
              ANNOTATION,
              PauseSignal.RECONCILE_PAUSED,
              new PauseEffects(
                  List.of("Composing this one object"),
                  List.of("Composed resources, or a claim's composite"),
                  "Pausing a composite does not pause its resources. Pausing a claim does not pause its composite.",
                  "Crossplane reconciles the object again, which may change or delete composed resources.")),
          new PauseMechanism(
              "Package annotation",
              "Pause",
              MechanismScope.of(
                  "pkg.crossplane.io",
                  "Provider",
                  "Configuration",
                  "Function",
                  "ProviderRevision",
                  "ConfigurationRevision",
                  "FunctionRevision"),
              ANNOTATION,
              PauseSignal.RECONCILE_PAUSED,
              new PauseEffects(
                  List.of("Installing and upgrading"),
                  List.of("Its pods", "The resources that its pods manage"),
                  "Only package management stops. The package's pods keep running, and keep reconciling.",
                  "A package version that was changed during the pause is installed.")),
          new PauseMechanism(
                  "Scaled to zero",
                  "Scale to zero",
                  WITH_PODS,
                  PauseSwitch.zero("spec.deploymentTemplate.spec.replicas")
                      .besideEmpty("selector", "template"),
                  PauseSignal.RUNTIME_REPLICAS,
                  OF_SCALING)
              .heldBy(SwitchHolder.RUNTIME_CONFIG)
              .called(SCALED),
          new PauseMechanism(
                  "Scaled to zero by a ControllerConfig",
                  "Scale to zero",
                  WITH_PODS,
                  PauseSwitch.zero("spec.replicas"),
                  PauseSignal.RUNTIME_REPLICAS,
                  OF_SCALING)
              .heldBy(SwitchHolder.CONTROLLER_CONFIG)
              .called(SCALED),
          new PauseMechanism(
              "Operation annotation",
              "Pause",
              MechanismScope.of("ops.crossplane.io", "CronOperation", "WatchOperation"),
              ANNOTATION,
              PauseSignal.RECONCILE_PAUSED,
              new PauseEffects(
                  List.of("Starting Operations"),
                  List.of("Operations that are running"),
                  "No new Operation starts. Running Operations continue.",
                  "Operations start again.")),
          new PauseMechanism(
              "Definition annotation",
              "Pause",
              MechanismScope.of(
                  "apiextensions.crossplane.io",
                  "ManagedResourceDefinition",
                  "ManagedResourceActivationPolicy"),
              ANNOTATION,
              PauseSignal.NEVER,
              new PauseEffects(
                  List.of("Activating and updating kinds"),
                  List.of("Kinds that are active", "Their resources"),
                  "Crossplane activates and updates no kind for this object. It reports the pause only in an Event.",
                  "Changes that were made during the pause take effect.")));

  private CrossplaneMechanisms() {}
}
