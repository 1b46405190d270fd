package planescope.health;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import planescope.model.Condition;
import planescope.model.Health;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.support.Words;
import tools.jackson.databind.JsonNode;

/** Judges an object by its conditions, wherever in its status they are. */
public final class Conditions {
  private static final int MAX_DEPTH = 3;

  /** Conditions below these are outdated, or are another system's. */
  private static final Set<String> NOT_SEARCHED = Set.of("deprecated", "atProvider", "history");

  /** These sum up an object's other conditions, and Unknown counts against them. */
  private static final Set<String> SUMMARIES = Set.of("Ready", "Available", "Healthy", "Succeeded");

  /** These say something that a true Ready does not cover. */
  private static final Set<String> BESIDE_READY =
      Set.of(
          "Synced",
          "Healthy",
          "Available",
          "Accepted",
          "Programmed",
          "ResolvedRefs",
          "Valid",
          "Installed");

  /** Bad when true, although their names do not say so. */
  private static final Pattern OTHER_FAULTS =
      Pattern.compile(
          "Namespace.*Remaining|NonStructuralSchema|ReadonlyFilesystem|Frequent.*Restart");

  /**
   * A condition, and where it stands.
   *
   * @param place such as "parent edge" for one below {@code status.parents}; empty at the top
   */
  public record Located(String place, Condition condition) {
    String describe() {
      return (place.isEmpty() ? "" : "For " + place + ", ")
          + condition.type()
          + " is "
          + condition.status()
          + (condition.reason().isEmpty() ? "" : " (" + condition.reason() + ")")
          + (condition.message().isEmpty() ? "." : ": " + Words.sentence(condition.message()));
    }
  }

  private Conditions() {}

  /** All of an object's conditions, with the nested ones last. */
  public static List<Located> of(Resource object) {
    var found = new ArrayList<Located>();
    collect(object.json().path("status"), "", 0, found);
    return found;
  }

  private static void collect(JsonNode holder, String place, int depth, List<Located> found) {
    // Some controllers append to the list, so the last of each type counts.
    var byType = new LinkedHashMap<String, Condition>();
    for (var entry : holder.path("conditions").values()) {
      var condition = Condition.of(entry);
      byType.merge(condition.type(), condition, Conditions::later);
    }
    byType.remove("");
    byType.values().forEach(condition -> found.add(new Located(place, condition)));
    if (depth == MAX_DEPTH) {
      return;
    }
    for (var field : holder.properties()) {
      var name = field.getKey();
      if (name.equals("conditions") || NOT_SEARCHED.contains(name)) {
        continue;
      }
      if (field.getValue().isObject()) {
        collect(field.getValue(), name.matches("v\\d.*") ? place : name, depth + 1, found);
      } else {
        for (var item : field.getValue().values()) {
          if (item.has("conditions")) {
            collect(
                item, (name.replaceFirst("s$", "") + " " + nameOf(item)).strip(), depth + 1, found);
          }
        }
      }
    }
  }

  private static Condition later(Condition first, Condition second) {
    return first.since().orElse(Instant.MIN).isAfter(second.since().orElse(Instant.MAX))
        ? first
        : second;
  }

  private static String nameOf(JsonNode item) {
    return Stream.of(item, item.path("parentRef"), item.path("ancestorRef"))
        .map(each -> Json.text(each, "name"))
        .filter(name -> !name.isEmpty())
        .findFirst()
        .orElse("");
  }

  /** How one condition looks on its own. Neutral where its name does not tell which way is good. */
  public static Health.Level levelOf(Condition condition) {
    return judge(new Located("", condition), false)
        .map(found -> found.health().level())
        .orElse(
            condition.isFalse() && isFault(condition.type())
                ? Health.Level.GOOD
                : Health.Level.NEUTRAL);
  }

  /** What each condition says of the object. Of two that are as bad, the first says more. */
  static List<Readiness> signsOf(Resource object) {
    var all = of(object);
    boolean isReady =
        all.stream()
            .anyMatch(
                each ->
                    each.place().isEmpty()
                        && each.condition().isTrue()
                        && SUMMARIES.contains(each.condition().type()));
    return all.stream()
        .sorted(
            Comparator.comparing((Located each) -> each.condition().message().isEmpty())
                .thenComparing(each -> each.condition().type().equals("Ready")))
        .flatMap(each -> judge(each, isReady).stream())
        .toList();
  }

  private static Optional<Readiness> judge(Located located, boolean isReady) {
    var condition = located.condition();
    if (condition.reason().equals("ReconcilePaused")) {
      return Optional.of(new Readiness(Health.paused("Paused"), ""));
    }
    return (condition.isTrue() ? whenTrue(located, isReady) : unlessTrue(located, isReady))
        .map(sign -> sign.startedAt(condition.since()));
  }

  private static boolean isFault(String type) {
    var words = Vocabulary.split(type);
    return Vocabulary.says(words, Vocabulary.FAILURE)
        || Vocabulary.says(words, Vocabulary.TROUBLE)
        || Vocabulary.saysLack(words)
        || OTHER_FAULTS.matcher(type).matches();
  }

  private static Optional<Readiness> whenTrue(Located located, boolean isReady) {
    var type = located.condition().type();
    var words = Vocabulary.split(type);
    if (words.isEmpty()) {
      return Optional.empty();
    } else if (isFault(type)) {
      return Optional.of(
          Vocabulary.says(words, Vocabulary.FAILURE) && !isReady
              ? Readiness.error(type, located.describe())
              : Readiness.warning(type, located.describe()));
    } else if (type.startsWith("Complete")
        && Vocabulary.saysFailure(located.condition().reason())) {
      // It has come to its end, but not to a good one.
      return Optional.of(Readiness.error("Failed", located.describe()));
    } else if (Vocabulary.AT_REST.contains(words.getLast())) {
      return Optional.of(new Readiness(Health.paused(type), ""));
    } else if (Vocabulary.VITAL.contains(words.getLast())
        || Vocabulary.WELL.contains(words.getLast())) {
      return Optional.of(Readiness.good("Ready"));
    }
    // Like a Deployment, many objects leave Progressing true once they are ready.
    boolean isOver =
        isReady || Vocabulary.says(Vocabulary.split(located.condition().reason()), Vocabulary.WELL);
    return Vocabulary.says(words, Vocabulary.PROGRESS) && !isOver
        ? Optional.of(Readiness.busy(type, located.describe(), Optional.empty()))
        : Optional.empty();
  }

  private static Optional<Readiness> unlessTrue(Located located, boolean isReady) {
    var condition = located.condition();
    var type = condition.type();
    var words = Vocabulary.split(type);
    if (words.isEmpty() || isFault(type)) {
      return Optional.empty();
    }
    var word =
        type.endsWith("Healthy") ? "Unhealthy" : type.equals("Synced") ? "Not synced" : "Not ready";
    var reason = Vocabulary.split(condition.reason());
    boolean isOptional =
        isReady && (condition.severity().equals("Info") || !located.place().isEmpty());
    // Like a Pod, an object that has run to its end is no longer ready.
    if (isOptional || List.of("Completed", "Succeeded", "Finished").contains(condition.reason())) {
      return Optional.empty();
    } else if (condition.severity().equals("Error") || Vocabulary.saysFailure(condition.reason())) {
      return Optional.of(
          isReady
              ? Readiness.warning(word, located.describe())
              : Readiness.error(word, located.describe()));
    }
    boolean counts =
        condition.isFalse()
            ? condition.severity().equals("Warning")
                || (isReady
                    ? BESIDE_READY.contains(type)
                    : Vocabulary.VITAL.contains(words.getLast()))
            : SUMMARIES.contains(type) || (!isReady && BESIDE_READY.contains(type));
    if (!counts) {
      return Optional.empty();
    } else if (Vocabulary.says(reason, Vocabulary.AT_REST)) {
      return Optional.of(new Readiness(Health.paused(condition.reason()), ""));
    }
    boolean isUnderWay =
        !condition.severity().equals("Warning")
            && (!condition.isFalse()
                || condition.severity().equals("Info")
                || Vocabulary.says(reason, Vocabulary.PROGRESS));
    return Optional.of(
        isUnderWay
            ? Readiness.busy(
                condition.isFalse() || Vocabulary.says(reason, Vocabulary.PROGRESS)
                    ? "Pending"
                    : "Unknown",
                located.describe(),
                Optional.empty())
            : Readiness.warning(word, located.describe()));
  }
}
