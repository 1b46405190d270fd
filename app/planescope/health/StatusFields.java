package planescope.health;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import planescope.model.FieldPath;
import planescope.model.Health;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.support.Words;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.BooleanNode;
import tools.jackson.databind.node.StringNode;

/** Judges an object by the fields of its status that are no conditions. */
final class StatusFields {
  /** Where projects keep the one word for an object's state. */
  private static final List<FieldPath> STATES =
      Stream.concat(
              Stream.of("status"),
              Stream.of(
                      "phase",
                      "state",
                      "status",
                      "health",
                      "health.status",
                      "health.state",
                      "state.phase",
                      "currentState",
                      "lastOperation.state",
                      "operationState.phase",
                      "summary.status")
                  .map(path -> "status." + path))
          .map(FieldPath::parse)
          .toList();

  private static final List<FieldPath> ERRORS =
      Stream.of(
              "failureMessage",
              "failureReason",
              "errorMessage",
              "error",
              "error.message",
              "validationErrors[0]")
          .map(path -> FieldPath.parse("status." + path))
          .toList();

  private static final int MAX_DEPTH = 3;
  private static final int MAX_STATE = 40;
  private static final Pattern PART_STATE =
      Pattern.compile("state|status|phase|health|compliant|.*(State|Status|Phase|Health)");
  private static final Pattern PART_ERROR =
      Pattern.compile("error|errMsg|errorMsg|errorMessage|failureMessage");

  /** These tell of the past, or of another system. */
  private static final Pattern NOT_CURRENT =
      Pattern.compile("(last|prev|old|desired).*|.*[hH]istory|atProvider|deprecated");

  private static final List<String> EXPLANATIONS =
      List.of("message", "description", "phaseReason", "statusMessage", "reason");

  /** An object starts in these, so it has been there since it was created. */
  private static final Set<String> FIRST_STATES =
      Set.of("pending", "scheduling", "initializing", "creating", "provisioning", "binding");

  private StatusFields() {}

  static List<Readiness> signsOf(Resource object) {
    var signs = new ArrayList<Readiness>();
    for (var path : ERRORS) {
      if (path.in(object.json()) instanceof StringNode text && isError(text)) {
        signs.add(Readiness.error("Failed", Words.sentence(text.asString())));
      }
    }
    for (var path : STATES) {
      if (path.in(object.json()) instanceof StringNode text) {
        ofState(object, path, text.asString()).ifPresent(signs::add);
      }
    }
    addFailingParts(object.json().path("status"), FieldPath.ROOT.field("status"), object, signs);
    ofReadyFlag(object).ifPresent(signs::add);
    ofReplicas(object).ifPresent(signs::add);
    return signs;
  }

  private static boolean isError(StringNode text) {
    return !text.asString().strip().matches("(?i)|none|no error|n/a|ok|null|<?nil>?");
  }

  /** A part's state, such as jobManagerStatus or result.status, counts only when it is bad. */
  private static void addFailingParts(
      JsonNode holder, FieldPath at, Resource object, List<Readiness> signs) {
    for (var field : holder.properties()) {
      var name = field.getKey();
      var path = at.field(name);
      if (NOT_CURRENT.matcher(name).matches()) {
        continue;
      }
      if (field.getValue().isObject() && path.steps().size() <= MAX_DEPTH) {
        addFailingParts(field.getValue(), path, object, signs);
      } else if (field.getValue() instanceof StringNode text
          && text.asString().length() <= MAX_STATE
          && PART_STATE.matcher(name).matches()) {
        ofState(object, path, text.asString()).filter(Readiness::isProblem).ifPresent(signs::add);
      } else if (field.getValue() instanceof StringNode text
          && isError(text)
          && path.steps().size() <= MAX_DEPTH
          && PART_ERROR.matcher(name).matches()) {
        signs.add(Readiness.warning("Error", Words.sentence(text.asString())));
      }
    }
  }

  private static Optional<Readiness> ofState(Resource object, FieldPath path, String state) {
    var words = Vocabulary.split(state);
    if (words.isEmpty()) {
      return Optional.empty();
    }
    var word = Words.capitalize(Words.shorten(state, 32));
    var holder = path.parent().in(object.json());
    var why =
        EXPLANATIONS.stream()
            .map(name -> Json.text(holder, name))
            .filter(text -> !text.isBlank())
            .findFirst()
            .map(Words::sentence)
            .orElse("Its " + path + " is " + Words.sentence(state));
    if (Vocabulary.says(words, Vocabulary.FAILURE)) {
      return Optional.of(Readiness.error(word, why));
    } else if (Vocabulary.says(words, Vocabulary.TROUBLE) || Vocabulary.saysLack(words)) {
      return Optional.of(Readiness.warning(word, why));
    } else if (Vocabulary.says(words, Vocabulary.AT_REST)) {
      return Optional.of(new Readiness(Health.paused(word), ""));
    } else if (Vocabulary.says(words, Vocabulary.PROGRESS) || words.equals(List.of("unknown"))) {
      var since =
          FIRST_STATES.contains(words.getFirst())
              ? Times.lastTransition(object).or(object::created)
              : Times.lastWrite(object);
      return Optional.of(Readiness.busy(word, why, since));
    }
    return Vocabulary.says(words, Vocabulary.WELL)
        ? Optional.of(Readiness.good(word.length() > 16 ? "Ready" : word))
        : Optional.empty();
  }

  private static Optional<Readiness> ofReadyFlag(Resource object) {
    for (var name : List.of("ready", "readyToUse", "healthy")) {
      if (Json.at(object.json(), "status", name) instanceof BooleanNode flag) {
        return Optional.of(
            flag.asBoolean()
                ? Readiness.good("Ready")
                : name.equals("healthy")
                    ? Readiness.warning("Unhealthy", "Its status.healthy is false.")
                    : Readiness.busy(
                        "Not ready", "Its status." + name + " is false.", Times.lastWrite(object)));
      }
    }
    return Optional.empty();
  }

  private static Optional<Readiness> ofReplicas(Resource object) {
    var wanted = Json.at(object.json(), "spec", "replicas");
    var status = object.json().path("status");
    var ready =
        status.has("readyReplicas")
            ? status.path("readyReplicas")
            : status.path("availableReplicas");
    if (!wanted.isNumber() || !ready.isNumber()) {
      return Optional.empty();
    }
    return Optional.of(
        ready.asLong() >= wanted.asLong()
            ? Readiness.good("Ready")
            : Readiness.busy(
                "Not ready",
                Replicas.describe(ready.asLong(), wanted.asLong()),
                Times.lastWrite(object)));
  }

  /** Empty once the controller has seen the newest spec, and where it does not say. */
  static Optional<Readiness> ofStaleGeneration(Resource object) {
    var generation = Json.at(object.json(), "metadata", "generation");
    var observed = Json.at(object.json(), "status", "observedGeneration");
    if (observed.isMissingNode()) {
      // One fresh condition shows that the controller has been there.
      observed =
          Json.items(object.json(), "status", "conditions").stream()
              .map(each -> each.path("observedGeneration"))
              .filter(JsonNode::isNumber)
              .max(Comparator.comparingLong(JsonNode::asLong))
              .orElse(observed);
    }
    // A zero is a field that its controller never fills in.
    if (!generation.isNumber()
        || !observed.isNumber()
        || observed.asLong() == 0
        || observed.asLong() >= generation.asLong()) {
      return Optional.empty();
    }
    return Optional.of(
        Readiness.busy(
            "Reconciling",
            "Its controller has seen generation "
                + observed.asLong()
                + ", but not yet generation "
                + generation.asLong()
                + ".",
            Times.lastWrite(object)));
  }
}
