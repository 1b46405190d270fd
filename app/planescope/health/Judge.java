package planescope.health;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.plane.PlaneObject;

/** The one judgement of health, which tables, badges, Trace, the overview and the audit share. */
public record Judge(List<HealthCheck> checks) {
  /** The built-in kinds whose status says how they are. */
  private static final Set<String> BUILT_IN =
      Set.of(
          "pods",
          "nodes",
          "namespaces",
          "services",
          "persistentvolumeclaims",
          "persistentvolumes",
          "replicationcontrollers",
          "deployments.apps",
          "replicasets.apps",
          "statefulsets.apps",
          "daemonsets.apps",
          "jobs.batch",
          "cronjobs.batch",
          "horizontalpodautoscalers.autoscaling",
          "apiservices.apiregistration.k8s.io",
          "certificatesigningrequests.certificates.k8s.io");

  /** Whether a whole object of this kind can say more about its health than its metadata does. */
  public static boolean readsStatusOf(KindId kind) {
    return !kind.builtIn() || BUILT_IN.contains(kind.toString());
  }

  /** Does not block. */
  public Assessment assess(KindId kind, Resource object) {
    for (var check : object.isTerminating() ? List.<HealthCheck>of() : checks) {
      var assessment = check.assess(kind, object);
      if (assessment.isPresent()) {
        return assessment.get();
      }
    }
    return Assessment.of(Conventions.of(object));
  }

  /** Judges one object, and reads its neighbours for that. Blocks. */
  public Optional<Readiness> of(PlaneObject subject) {
    // A check says so itself where unread neighbours leave it in doubt.
    return of(
        subject,
        new ListedNeighbours(subject.catalog(), subject.object().namespace(), (_, _) -> {}));
  }

  public Optional<Readiness> of(PlaneObject subject, Neighbours neighbours) {
    return assess(subject.kind().id(), subject.object())
        .resolve(neighbours, subject.catalog().plane().now());
  }

  public List<Relation<?>> relations() {
    return checks.stream().flatMap(check -> check.relations().stream()).toList();
  }
}
