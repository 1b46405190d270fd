package planescope.impact;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import planescope.edit.Forecast;
import planescope.edit.ServerOwned;
import planescope.kcp.Kcp;
import planescope.model.Health;
import planescope.model.ObjectName;
import planescope.model.Problem;
import planescope.model.Resource;
import planescope.model.ResourceType;
import planescope.plane.PlanePath;
import planescope.plane.tree.Coverage;
import planescope.schema.BundledSchemas;
import planescope.schema.Definition;
import planescope.schema.KindSchema;
import planescope.schema.Schema;
import planescope.support.Words;
import planescope.validation.Validator;

/**
 * What a new definition does to a kind's objects. Its size does not grow with their number.
 *
 * @param changes one for each different live definition that was found
 * @param counts how many objects have each effect
 */
public record Impact(
    Definition next,
    String serverVersion,
    List<DefinitionChange> changes,
    long objects,
    Map<Effect, Long> counts,
    List<Group> groups,
    List<Coverage.Unread> unread)
    implements Forecast {
  /** The objects that have one effect on one field. {@code message} is that of the first. */
  public record Group(
      Effect effect, String field, String message, long count, List<Example> examples) {
    /** Such as "default/clicks and 2 more". */
    public String names() {
      var named =
          examples.stream().map(example -> example.name().toString()).collect(joining(", "));
      return named
          + (count > examples.size()
              ? " and " + Words.number(count - examples.size()) + " more"
              : "");
    }
  }

  public record Example(PlanePath plane, ObjectName name) {}

  /** The reasons for which a server would refuse the definition. */
  public List<String> problems() {
    var schema =
        next.isCrd()
            ? BundledSchemas.find(
                    next.resource().apiVersion(), next.resource().kind(), serverVersion)
                .orElseThrow()
            : new KindSchema(
                new ResourceType(Kcp.SCHEMAS, "v1alpha1", next.resource().kind(), false),
                Schema.ANY,
                false,
                false,
                Optional.empty(),
                "");
    // Many planes hold the same definition. An APIResourceSchema is never updated, only replaced.
    var stored = new LinkedHashMap<List<Object>, Optional<Resource>>();
    for (var change : next.isCrd() ? changes : List.<DefinitionChange>of()) {
      var live = change.live();
      if (live.isCrd()) {
        stored.putIfAbsent(
            List.of(live.resource().json().path("spec"), live.storedVersions()),
            Optional.of(live.resource()));
      }
    }
    return (stored.isEmpty() ? Stream.of(Optional.<Resource>empty()) : stored.values().stream())
        .flatMap(live -> Validator.check(schema, ServerOwned.strip(next.resource()), live).stream())
        .filter(Problem::isError)
        .map(problem -> problem.path() + ": " + problem.message())
        .distinct()
        .toList();
  }

  public List<String> notes() {
    return changes.stream().flatMap(change -> change.notes().stream()).distinct().toList();
  }

  public List<DefinitionChange.Comparison> comparisons() {
    return changes.stream().flatMap(change -> change.comparisons().stream()).toList();
  }

  public boolean harmsObjects() {
    return counts.keySet().stream().anyMatch(Effect::isHarmful);
  }

  /** Whether there are objects, all of which can be read, that may lose a value. */
  public boolean callsForBackup() {
    return next.isCrd()
        && objects > 0
        && unread.isEmpty()
        && changes.stream().anyMatch(DefinitionChange::mayLoseValues);
  }

  @Override
  public Health verdict() {
    var type = next.kind().in("");
    var effects = new ArrayList<String>();
    for (var effect : Effect.values()) {
      long count = counts.getOrDefault(effect, 0L);
      if (count > 0) {
        effects.add(
            switch (effect) {
              case HIDDEN -> "hides a value in " + Words.number(count);
              case INVALID -> "makes " + Words.number(count) + " invalid";
              case DEFAULTED -> "gives " + Words.number(count) + " a new default";
            });
      }
    }
    var gap = unread.isEmpty() ? "" : " Some objects could not be read, so there may be more.";
    if (!effects.isEmpty()) {
      var text = "Of " + type.count(objects) + ", this change " + Words.all(effects) + "." + gap;
      return harmsObjects() ? Health.error(text) : Health.warning(text);
    } else if (!unread.isEmpty()) {
      return Health.warning(
          "What this change does to the existing "
              + next.kind().title()
              + " is not fully known, because some could not be read.");
    } else if (objects == 0) {
      return Health.good("There are no " + next.kind().title() + " that this change could affect.");
    }
    return changes.stream().anyMatch(DefinitionChange::isUnforeseeable)
        ? Health.neutral(
            "As far as it can be checked, this change affects none of " + type.count(objects) + ".")
        : Health.good(
            "Of "
                + type.count(objects)
                + ", this change hides a value in none and makes none invalid.");
  }
}
