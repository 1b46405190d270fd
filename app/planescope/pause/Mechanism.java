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
record Mechanism(
    String title,
    String verb,
    Scope scope,
    Holder holder,
    Switch asking,
    Signal signal,
    Reach reach) {
  private static final Switch CROSSPLANE_ANNOTATION =
      Switch.present("metadata.annotations[crossplane.io/paused]", Json.string("true"));
  private static final Scope MANAGED = Scope.crossplane(Set.of("managed"), "forProvider");
  static final Scope COMPOSITES =
      Scope.crossplane(
          Set.of("composite", "claim"),
          "resourceRefs",
          "resourceRef",
          "compositionRef",
          "crossplane.resourceRefs",
          "crossplane.compositionRef");
  private static final Scope CLUSTER_API =
      Scope.of(
          kind ->
              ("." + kind.id().group()).endsWith(".cluster.x-k8s.io")
                  && !kind.name().endsWith("Template"));
  private static final Reach OF_MANAGED =
      new Reach(
          List.of("Creating, updating and observing", "Deleting, which waits for a resume"),
          List.of("The external resource"),
          "Changes and drift are left alone, Ready keeps its last value, and a deletion waits until it is resumed. A provider that is not running never confirms.",
          "Changes and deletions that were asked for meanwhile take effect.");
  private static final Reach OF_CLUSTER =
      new Reach(
          List.of("Reconciling", "Scaling and upgrades", "Remediation"),
          List.of("Running machines"),
          "Every Cluster API object of this cluster pauses too. Failed machines are not replaced.",
          "Every object of the cluster resumes, unless it has its own pause annotation.");

  /** An object's first mechanism with a verb is the one that "Pause" uses. */
  static final List<Mechanism> ALL =
      List.of(
          new Mechanism(
              "Crossplane state",
              "Pause",
              Scope.of("spaces.upbound.io", "ControlPlane"),
              Holder.ITSELF,
              Switch.of("spec.crossplane.state", Json.string("Paused"), Json.string("Running")),
              Signal.CROSSPLANE_RUNNING,
              new Reach(
                  List.of("Crossplane", "Every provider"),
                  List.of("External resources"),
                  "Crossplane and all providers are scaled down. Nothing inside is reconciled, and conditions there may be stale.",
                  "Crossplane and all providers start, and act on everything that changed meanwhile.")),
          new Mechanism(
              "Managed resource annotation",
              "Pause",
              MANAGED,
              Holder.ITSELF,
              CROSSPLANE_ANNOTATION,
              Signal.RECONCILE_PAUSED,
              OF_MANAGED),
          new Mechanism(
              "Empty management policies",
              "",
              MANAGED,
              Holder.ITSELF,
              Switch.present("spec.managementPolicies", Json.array()),
              Signal.RECONCILE_PAUSED,
              new Reach(
                  OF_MANAGED.stops(),
                  OF_MANAGED.carriesOn(),
                  OF_MANAGED.pausing(),
                  "The policies go back to their default, which lets the provider change and delete the external resource. For narrower ones, edit the YAML instead.")),
          new Mechanism(
              "Composite annotation",
              "Pause",
              COMPOSITES,
              Holder.ITSELF,
              CROSSPLANE_ANNOTATION,
              Signal.RECONCILE_PAUSED,
              new Reach(
                  List.of("Composing this one object"),
                  List.of("What it composed, or claimed"),
                  "A composite's pause does not reach what it composed, nor a claim's its composite.",
                  "It is composed again, which may change or delete composed resources.")),
          new Mechanism(
              "Package annotation",
              "Pause",
              Scope.of(
                  "pkg.crossplane.io",
                  "Provider",
                  "Configuration",
                  "Function",
                  "ProviderRevision",
                  "ConfigurationRevision",
                  "FunctionRevision"),
              Holder.ITSELF,
              CROSSPLANE_ANNOTATION,
              Signal.RECONCILE_PAUSED,
              new Reach(
                  List.of("Installing and upgrading"),
                  List.of("Its pods", "The resources that they manage"),
                  "Only package management stops. Its pods keep running, and keep reconciling.",
                  "A package version that was changed meanwhile is installed.")),
          new Mechanism(
              "Scaled to zero",
              "Scale to zero",
              Scope.of("pkg.crossplane.io", "Provider", "Function"),
              Holder.RUNTIME_CONFIG,
              Switch.present("spec.deploymentTemplate.spec.replicas", LongNode.valueOf(0))
                  .besideEmpty("selector", "template"),
              Signal.RUNTIME_REPLICAS,
              new Reach(
                  List.of("Its pods", "Reconciling resources"),
                  List.of("Package management", "External resources"),
                  "Its pods stop. Its resources keep stale conditions, and Healthy may stay True.",
                  "It goes back to one replica.")),
          new Mechanism(
              "Cluster pause",
              "Pause",
              Scope.of("cluster.x-k8s.io", "Cluster"),
              Holder.ITSELF,
              Switch.flag("spec.paused"),
              Signal.CLUSTER_API_PAUSED,
              OF_CLUSTER),
          new Mechanism(
              "Cluster API annotation",
              "Pause",
              CLUSTER_API,
              Holder.ITSELF,
              Switch.present("metadata.annotations[cluster.x-k8s.io/paused]", Json.string("true"))
                  .withAnyValue(),
              Signal.CLUSTER_API_PAUSED,
              new Reach(
                  List.of("Reconciling this one object"),
                  List.of("The objects below it", "Running machines"),
                  "The annotation pauses whatever its value, and no other object inherits it.",
                  "Changes that were made meanwhile take effect.")),
          new Mechanism(
              "Inherited from its Cluster",
              "",
              Scope.of(CLUSTER_API.kinds().and(kind -> !kind.id().equals(Holder.CLUSTERS))),
              Holder.CLUSTER,
              Switch.flag("spec.paused"),
              Signal.CLUSTER_API_PAUSED,
              OF_CLUSTER),
          new Mechanism(
              "Rollout pause",
              "Pause rollouts",
              Scope.of("cluster.x-k8s.io", "MachineDeployment"),
              Holder.ITSELF,
              Switch.flag("spec.paused"),
              Signal.NEVER,
              new Reach(
                  List.of("Rollouts"),
                  List.of("Scaling", "Running machines"),
                  "Only rollouts halt. Scaling continues, and the Paused condition stays False.",
                  "A template that was changed meanwhile rolls out, replacing machines.")),
          new Mechanism(
              "Flux suspension",
              "Pause",
              Scope.of(
                  kind ->
                      kind.id().group().endsWith(".toolkit.fluxcd.io")
                          && !kind.name().equals("ExternalArtifact")),
              Holder.ITSELF,
              Switch.flag("spec.suspend"),
              Signal.NEVER,
              new Reach(
                  List.of("Fetching and applying", "Correcting drift"),
                  List.of("Workloads already applied"),
                  "Flux stops reconciling it. What it applied keeps running, and Ready keeps its last value.",
                  "Flux applies its source again, and undoes changes that were made by hand.")),
          new Mechanism(
              "Deployment pause",
              "Pause",
              Scope.of("apps", "Deployment"),
              Holder.ITSELF,
              Switch.flag("spec.paused"),
              Signal.DEPLOYMENT_PAUSED,
              new Reach(
                  List.of("Rollouts"),
                  List.of("Its pods", "Scaling"),
                  "Only rollouts halt. Its pods keep running, and it still scales.",
                  "A template that was changed meanwhile rolls out.")),
          new Mechanism(
              "Job suspension",
              "Pause",
              Scope.of("batch", "Job"),
              Holder.ITSELF,
              Switch.flag("spec.suspend"),
              Signal.JOB_SUSPENDED,
              new Reach(
                  List.of("Active pods, which are deleted", "Starting pods"),
                  List.of("Completions so far"),
                  "Suspending a Job deletes its active pods, and their work is lost.",
                  "New pods start, and startTime is reset.")),
          new Mechanism(
              "CronJob suspension",
              "Pause",
              Scope.of("batch", "CronJob"),
              Holder.ITSELF,
              Switch.flag("spec.suspend"),
              Signal.NEVER,
              new Reach(
                  List.of("Starting Jobs"),
                  List.of("Jobs that are running"),
                  "No new Job starts. Those that are running continue.",
                  "A run that was missed may start at once.")));
}
