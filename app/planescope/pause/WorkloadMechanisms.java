package planescope.pause;

import java.util.List;

/** The pauses of Kubernetes' own workloads, Argo Rollouts and KEDA. */
final class WorkloadMechanisms {
  private static final String KEDA = "autoscaling.keda.sh/";
  private static final MechanismScope SCALED_OBJECTS = MechanismScope.of("keda.sh", "ScaledObject");
  private static final MechanismScope ROLLOUTS = MechanismScope.of("argoproj.io", "Rollout");
  private static final String SCALES_AGAIN = "KEDA scales the workload by its triggers again.";

  static final List<PauseMechanism> ALL =
      List.of(
          new PauseMechanism(
              "Deployment pause",
              "Pause",
              MechanismScope.of("apps", "Deployment"),
              PauseSwitch.flag("spec.paused"),
              PauseSignal.DEPLOYMENT_PAUSED,
              new PauseEffects(
                  List.of("Rollouts"),
                  List.of("Its pods", "Scaling"),
                  "Only rollouts halt. The Deployment's pods keep running, and scaling still works.",
                  "A template that was changed during the pause rolls out.")),
          new PauseMechanism(
                  "Job suspension",
                  "Suspend",
                  MechanismScope.of("batch", "Job"),
                  PauseSwitch.flag("spec.suspend"),
                  PauseSignal.JOB_SUSPENDED,
                  new PauseEffects(
                      List.of("Active pods, which are deleted", "Starting pods"),
                      List.of("Completions so far"),
                      "Suspending a Job deletes its active pods, and their work is lost.",
                      "New pods start, and startTime is reset."))
              .called(PauseWords.SUSPENDED),
          new PauseMechanism(
                  "CronJob suspension",
                  "Suspend",
                  MechanismScope.of("batch", "CronJob"),
                  PauseSwitch.flag("spec.suspend"),
                  PauseSignal.NEVER,
                  new PauseEffects(
                      List.of("Starting Jobs"),
                      List.of("Jobs that are running"),
                      "No new Job starts. Running Jobs continue.",
                      "A run that was missed may start at once."))
              .called(PauseWords.SUSPENDED),
          new PauseMechanism(
              "Argo Rollout pause",
              "Pause",
              ROLLOUTS,
              PauseSwitch.flag("spec.paused"),
              PauseSignal.ROLLOUT_PHASE,
              new PauseEffects(
                  List.of("The rollout's steps"),
                  List.of("Its pods", "Scaling"),
                  "The rollout stays at its present step, and traffic stays split as it is.",
                  "The rollout goes on from its present step.")),
          new PauseMechanism(
              "Argo Rollout step",
              "",
              ROLLOUTS,
              PauseSwitch.nonEmpty("status.pauseConditions"),
              PauseSignal.ROLLOUT_PHASE,
              new PauseEffects(
                  List.of("The rollout's steps"),
                  List.of("Its pods", "Scaling"),
                  "The controller has paused the rollout at one of its steps.",
                  "This promotes the rollout past the step at which it waits.")),
          new PauseMechanism(
              "KEDA annotation",
              "Pause",
              MechanismScope.of("keda.sh", "ScaledObject", "ScaledJob"),
              PauseSwitch.annotation(KEDA + "paused", "true").unlessFalse(),
              PauseSignal.PAUSED_CONDITION,
              new PauseEffects(
                  List.of("Autoscaling"),
                  List.of("Running pods"),
                  "KEDA leaves the replicas as they are, and starts no Jobs.",
                  SCALES_AGAIN)),
          new PauseMechanism(
              "KEDA fixed replicas",
              "",
              SCALED_OBJECTS,
              PauseSwitch.annotation(KEDA + "paused-replicas", "0").withAnyValue(),
              PauseSignal.PAUSED_CONDITION,
              new PauseEffects(
                  List.of("Autoscaling"),
                  List.of("As many pods as the annotation says"),
                  "KEDA holds the workload at the annotation's count, even if its other annotation says false.",
                  SCALES_AGAIN)),
          oneDirection("in", "out"),
          oneDirection("out", "in"));

  private WorkloadMechanisms() {}

  private static PauseMechanism oneDirection(String stopped, String other) {
    return new PauseMechanism(
        "KEDA scale-" + stopped + " pause",
        "",
        SCALED_OBJECTS,
        PauseSwitch.annotation(KEDA + "paused-scale-" + stopped, "true").unlessFalse(),
        PauseSignal.PAUSED_CONDITION,
        new PauseEffects(
            List.of("Scaling " + stopped),
            List.of("Scaling " + other),
            "KEDA only scales the workload " + other + ".",
            SCALES_AGAIN));
  }
}
