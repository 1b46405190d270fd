package planescope.pause;

import java.util.List;
import java.util.Set;
import planescope.model.Json;
import tools.jackson.databind.node.LongNode;

/**
 * One way to ask for a pause.
 *
 * @param title also names it in an intent
 * @param verb on the button that asks for it; empty if the app only lifts it
 */
record PauseMechanism(
    String title,
    String verb,
    MechanismScope scope,
    SwitchHolder holder,
    PauseSwitch asking,
    PauseSignal signal,
    PauseEffects effects) {
  private static final PauseSwitch CROSSPLANE_ANNOTATION =
      PauseSwitch.present("metadata.annotations[crossplane.io/paused]", Json.string("true"));
  private static final MechanismScope MANAGED =
      MechanismScope.crossplane(Set.of("managed"), "forProvider");
  static final MechanismScope COMPOSITES =
      MechanismScope.crossplane(
          Set.of("composite", "claim"),
          "resourceRefs",
          "resourceRef",
          "compositionRef",
          "crossplane.resourceRefs",
          "crossplane.compositionRef");
  private static final MechanismScope CLUSTER_API =
      MechanismScope.of(
          kind ->
              ("." + kind.id().group()).endsWith(".cluster.x-k8s.io")
                  && !kind.name().endsWith("Template"));
  private static final PauseEffects OF_MANAGED =
      new PauseEffects(
          List.of("Creating, updating and observing", "Deleting (postponed until resumed)"),
          List.of("The external resource"),
          "The provider does not apply changes or correct drift, Ready keeps its last value, and a deletion waits until the resource is resumed. A provider that is not running never confirms the pause.",
          "Changes and deletions that were requested during the pause take effect.");
  private static final PauseEffects OF_CLUSTER =
      new PauseEffects(
          List.of("Reconciling", "Scaling and upgrades", "Remediation"),
          List.of("Running machines"),
          "Every Cluster API object of this cluster pauses too. Failed machines are not replaced.",
          "Every object of the cluster resumes, unless it has its own pause annotation.");

  /** An object's first mechanism with a verb is the one that "Pause" uses. */
  static final List<PauseMechanism> ALL =
      List.of(
          new PauseMechanism(
              "Crossplane state",
              "Pause",
              MechanismScope.of("spaces.upbound.io", "ControlPlane"),
              SwitchHolder.ITSELF,
              PauseSwitch.of(
                  "spec.crossplane.state", Json.string("Paused"), Json.string("Running")),
              PauseSignal.CROSSPLANE_RUNNING,
              new PauseEffects(
                  List.of("Crossplane", "Every provider"),
                  List.of("External resources"),
                  "Crossplane and all providers are scaled down. Nothing in the control plane is reconciled, and conditions there may be stale.",
                  "Crossplane and all providers start, and act on everything that changed during the pause.")),
          new PauseMechanism(
              "Managed resource annotation",
              "Pause",
              MANAGED,
              SwitchHolder.ITSELF,
              CROSSPLANE_ANNOTATION,
              PauseSignal.RECONCILE_PAUSED,
              OF_MANAGED),
          new PauseMechanism(
              "Empty management policies",
              "",
              MANAGED,
              SwitchHolder.ITSELF,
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
              SwitchHolder.ITSELF,
              CROSSPLANE_ANNOTATION,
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
              SwitchHolder.ITSELF,
              CROSSPLANE_ANNOTATION,
              PauseSignal.RECONCILE_PAUSED,
              new PauseEffects(
                  List.of("Installing and upgrading"),
                  List.of("Its pods", "The resources that its pods manage"),
                  "Only package management stops. The package's pods keep running, and keep reconciling.",
                  "A package version that was changed during the pause is installed.")),
          new PauseMechanism(
              "Scaled to zero",
              "Scale to zero",
              MechanismScope.of("pkg.crossplane.io", "Provider", "Function"),
              SwitchHolder.RUNTIME_CONFIG,
              PauseSwitch.present("spec.deploymentTemplate.spec.replicas", LongNode.valueOf(0))
                  .besideEmpty("selector", "template"),
              PauseSignal.RUNTIME_REPLICAS,
              new PauseEffects(
                  List.of("Its pods", "Reconciling resources"),
                  List.of("Package management", "External resources"),
                  "The package's pods stop. Its resources keep stale conditions, and Healthy may stay True.",
                  "The package's Deployment goes back to one replica.")),
          new PauseMechanism(
              "Cluster pause",
              "Pause",
              MechanismScope.of("cluster.x-k8s.io", "Cluster"),
              SwitchHolder.ITSELF,
              PauseSwitch.flag("spec.paused"),
              PauseSignal.CLUSTER_API_PAUSED,
              OF_CLUSTER),
          new PauseMechanism(
              "Cluster API annotation",
              "Pause",
              CLUSTER_API,
              SwitchHolder.ITSELF,
              PauseSwitch.present(
                      "metadata.annotations[cluster.x-k8s.io/paused]", Json.string("true"))
                  .withAnyValue(),
              PauseSignal.CLUSTER_API_PAUSED,
              new PauseEffects(
                  List.of("Reconciling this one object"),
                  List.of("The objects that it owns", "Running machines"),
                  "The annotation pauses this object regardless of its value. No other object inherits the pause.",
                  "Changes that were made during the pause take effect.")),
          new PauseMechanism(
              "Inherited from its Cluster",
              "",
              MechanismScope.of(
                  CLUSTER_API.kinds().and(kind -> !kind.id().equals(SwitchHolder.CLUSTERS))),
              SwitchHolder.CLUSTER,
              PauseSwitch.flag("spec.paused"),
              PauseSignal.CLUSTER_API_PAUSED,
              OF_CLUSTER),
          new PauseMechanism(
              "Rollout pause",
              "Pause rollouts",
              MechanismScope.of("cluster.x-k8s.io", "MachineDeployment"),
              SwitchHolder.ITSELF,
              PauseSwitch.flag("spec.paused"),
              PauseSignal.NEVER,
              new PauseEffects(
                  List.of("Rollouts"),
                  List.of("Scaling", "Running machines"),
                  "Only rollouts halt. Scaling continues, and the Paused condition stays False.",
                  "A template that was changed during the pause rolls out, replacing machines.")),
          new PauseMechanism(
              "Flux suspension",
              "Pause",
              MechanismScope.of(
                  kind ->
                      kind.id().group().endsWith(".toolkit.fluxcd.io")
                          && !kind.name().equals("ExternalArtifact")),
              SwitchHolder.ITSELF,
              PauseSwitch.flag("spec.suspend"),
              PauseSignal.NEVER,
              new PauseEffects(
                  List.of("Fetching and applying", "Correcting drift"),
                  List.of("Workloads already applied"),
                  "Flux stops reconciling this object. Workloads that Flux already applied keep running, and Ready keeps its last value.",
                  "Flux applies its source again, and undoes changes that were made by hand.")),
          new PauseMechanism(
              "Deployment pause",
              "Pause",
              MechanismScope.of("apps", "Deployment"),
              SwitchHolder.ITSELF,
              PauseSwitch.flag("spec.paused"),
              PauseSignal.DEPLOYMENT_PAUSED,
              new PauseEffects(
                  List.of("Rollouts"),
                  List.of("Its pods", "Scaling"),
                  "Only rollouts halt. The Deployment's pods keep running, and scaling still works.",
                  "A template that was changed during the pause rolls out.")),
          new PauseMechanism(
              "Job suspension",
              "Pause",
              MechanismScope.of("batch", "Job"),
              SwitchHolder.ITSELF,
              PauseSwitch.flag("spec.suspend"),
              PauseSignal.JOB_SUSPENDED,
              new PauseEffects(
                  List.of("Active pods, which are deleted", "Starting pods"),
                  List.of("Completions so far"),
                  "Suspending a Job deletes its active pods, and their work is lost.",
                  "New pods start, and startTime is reset.")),
          new PauseMechanism(
              "CronJob suspension",
              "Pause",
              MechanismScope.of("batch", "CronJob"),
              SwitchHolder.ITSELF,
              PauseSwitch.flag("spec.suspend"),
              PauseSignal.NEVER,
              new PauseEffects(
                  List.of("Starting Jobs"),
                  List.of("Jobs that are running"),
                  "No new Job starts. Running Jobs continue.",
                  "A run that was missed may start at once.")));
}
