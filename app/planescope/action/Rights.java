package planescope.action;

import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import planescope.async.LatestTask;
import planescope.async.ObservedValue;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.PolicyRule;
import planescope.plane.ObjectRef;
import planescope.plane.Plane;
import planescope.plane.Route;
import planescope.support.Tasks;
import tools.jackson.databind.JsonNode;

/**
 * What the user may do, as each server says when it is asked once for a namespace. An answer only
 * spares the user a refusal, so whatever is not known is allowed. Use it from its owner's thread.
 */
public final class Rights {
  /**
   * A right may be granted at any time, so an answer that disables something is not kept for long.
   */
  private static final Duration MAX_AGE_OF_REFUSAL = Duration.ofMinutes(1);

  private record Scope(Plane plane, Route route, String namespace) {}

  /** {@code rules} is empty while it is not known, and where the server can't list them all. */
  private record Answer(Optional<List<JsonNode>> rules, Instant asked) {}

  private final Tasks tasks;
  private final Map<Scope, Answer> answers = new HashMap<>();
  private final ObservedValue<Integer> answered = new ObservedValue<>(0);

  public Rights(Tasks tasks) {
    this.tasks = tasks;
  }

  /** Calls the listener whenever a server has answered. The result removes it. */
  public Runnable onAnswer(Runnable listener) {
    return answered.onChange(listener);
  }

  /** Present if the user is known to have none of these rights for the object. Does not block. */
  public Optional<String> whyNot(ObjectRef ref, List<Permission> anyOf) {
    if (anyOf.isEmpty() || !ref.plane().origin().isServer()) {
      return Optional.empty();
    }
    var scope = new Scope(ref.plane(), ref.plane().route(), namespaceToAsk(ref));
    var answer = answers.get(scope);
    if (answer == null) {
      ask(scope, Optional.empty());
      return Optional.empty();
    } else if (answer.rules().isEmpty() || grants(answer.rules().get(), anyOf, ref.name().name())) {
      return Optional.empty();
    }
    if (answer.asked().plus(MAX_AGE_OF_REFUSAL).isBefore(Instant.now())) {
      ask(scope, answer.rules());
    }
    var namespace = ref.name().namespace();
    return Optional.of(
        "You may not " + anyOf.getFirst() + (namespace.isEmpty() ? "" : " in " + namespace) + ".");
  }

  private static boolean grants(List<JsonNode> rules, List<Permission> anyOf, String name) {
    return anyOf.stream()
        .anyMatch(
            needed ->
                rules.stream().anyMatch(rule -> needed.isGrantedBy(new PolicyRule(rule), name)));
  }

  /** The review demands a namespace, and its answer includes the rights on the whole cluster. */
  public static String namespaceToAsk(ObjectRef ref) {
    if (ref.type().id().equals(KindId.NAMESPACES)) {
      // A RoleBinding can give rights on its own Namespace.
      return ref.name().name();
    }
    return ref.name().namespace().isEmpty() ? "default" : ref.name().namespace();
  }

  private void ask(Scope scope, Optional<List<JsonNode>> meanwhile) {
    answers.put(scope, new Answer(meanwhile, Instant.now()));
    new LatestTask(tasks)
        .run(
            () ->
                scope
                    .plane()
                    .reviewRules(scope.namespace())
                    .filter(Rights::isComplete)
                    .map(status -> Json.items(status, "resourceRules")),
            rules -> take(scope, rules),
            _ -> take(scope, Optional.empty()));
  }

  private static boolean isComplete(JsonNode status) {
    return status.path("resourceRules").isArray()
        && !Json.isTrue(status, "incomplete")
        && Json.text(status, "evaluationError").isEmpty();
  }

  private void take(Scope scope, Optional<List<JsonNode>> rules) {
    answers.put(scope, new Answer(rules, Instant.now()));
    answered.set(answered.get() + 1);
  }
}
