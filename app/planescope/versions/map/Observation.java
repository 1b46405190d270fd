package planescope.versions.map;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import planescope.model.FieldPath;
import planescope.model.Json;
import tools.jackson.databind.JsonNode;

/** Learns where fields go from objects that a server has returned in both versions. */
public final class Observation {
  /** A value, with the list positions and map keys that lead to it. */
  private record Placed(List<String> elements, JsonNode value) {}

  private record Home(Field field, Transform transform) {}

  /** What all values of one field have had in common. */
  private static final class Tally {
    int count;
    final Set<JsonNode> examples = new HashSet<>();

    /** The fields that held each of them. */
    final Set<Home> homes = new LinkedHashSet<>();
  }

  private static final List<Transform> TRIED =
      List.of(
          Transform.NONE,
          Transform.DURATION_TO_SECONDS,
          Transform.SECONDS_TO_DURATION,
          Transform.API_VERSION_TO_GROUP);

  private final SchemaMap inferred;
  private final FieldSimilarity likeness;
  private final Map<Field, Tally> sources = new LinkedHashMap<>();
  private final Map<Field, Integer> targetCounts = new HashMap<>();

  public Observation(SchemaMap inferred) {
    this.inferred = inferred;
    this.likeness = new FieldSimilarity(inferred.from(), inferred.to());
  }

  /** Takes one object in both versions. */
  public void add(JsonNode before, JsonNode after) {
    var holders = new HashMap<Placed, List<Field>>();
    walk(
        inferred.to(),
        after,
        List.of(),
        (field, placed) -> {
          holders.computeIfAbsent(placed, _ -> new ArrayList<>()).add(field);
          targetCounts.merge(field, 1, Integer::sum);
        });
    walk(inferred.from(), before, List.of(), (field, placed) -> count(field, placed, holders));
  }

  private void count(Field field, Placed placed, Map<Placed, List<Field>> holders) {
    var homes = new LinkedHashSet<Home>();
    var twin = inferred.counterpart(field).orElse(field);
    for (var transform : isWhole(field) ? List.of(inferred.transformOf(field)) : TRIED) {
      var result = transform.apply(placed.value(), twin);
      if (result.isPresent()
          && (transform == Transform.NONE || !result.get().equals(placed.value()))) {
        for (var holder :
            holders.getOrDefault(new Placed(placed.elements(), result.get()), List.of())) {
          homes.add(new Home(holder, transform));
        }
      }
    }
    var tally = sources.computeIfAbsent(field, _ -> new Tally());
    if (tally.count++ == 0) {
      tally.homes.addAll(homes);
    }
    tally.homes.retainAll(homes);
    if (tally.examples.size() < 2) {
      tally.examples.add(placed.value());
    }
  }

  /** A map that becomes a list, or the other way round, can be compared only as a whole. */
  private boolean isWhole(Field field) {
    var source = field.isWithin(inferred.from()) ? Optional.of(field) : inferred.counterpart(field);
    return !field.children().isEmpty()
        && source.filter(own -> inferred.transformOf(own).changesValue()).isPresent();
  }

  private void walk(
      Field field, JsonNode value, List<String> elements, BiConsumer<Field, Placed> visit) {
    boolean holdsScalars =
        field.children().stream()
            .anyMatch(child -> child.isElement() && child.children().isEmpty());
    if (field.children().isEmpty() || holdsScalars || isWhole(field)) {
      if (!isZero(value)) {
        visit.accept(field, new Placed(elements, value));
      }
      return;
    }
    for (int i = 0; value.isArray() && i < value.size(); i++) {
      descend(field.child(Field.ITEMS), Integer.toString(i), value.path(i), elements, visit);
    }
    for (var entry : value.properties()) {
      descend(
          field.child(new FieldPath.Field(entry.getKey())),
          entry.getKey(),
          entry.getValue(),
          elements,
          visit);
    }
  }

  private void descend(
      Optional<Field> child,
      String step,
      JsonNode value,
      List<String> elements,
      BiConsumer<Field, Placed> visit) {
    if (child.isPresent()) {
      var further =
          child.get().isElement()
              ? Stream.concat(elements.stream(), Stream.of(step)).toList()
              : elements;
      walk(child.get(), value, further, visit);
    }
  }

  /** Go leaves zero values out, so their absence says nothing. */
  private static boolean isZero(JsonNode value) {
    return value.isContainer()
        ? value.isEmpty()
        : Set.of("", "0", "0s", "false").contains(Json.text(value));
  }

  /** What the objects show. It says nothing of a field that none of them sets. */
  public Mapping mapping() {
    var entries = new ArrayList<Mapping.Entry>();
    var taken = new HashSet<Field>();
    var open = new ArrayList<Field>();
    sources.forEach(
        (field, tally) -> {
          var twin = inferred.counterpart(field);
          var transform = inferred.transformOf(field);
          var expected =
              twin.map(own -> new Home(own, transform.changesValue() ? transform : Transform.NONE));
          if (expected.filter(tally.homes::contains).isPresent()) {
            taken.add(twin.orElseThrow());
            entries.add(
                new Mapping.Entry(field.path(), twin.map(Field::path), transform, Basis.OBSERVED));
          } else {
            open.add(field);
          }
        });
    var claims = new HashMap<Field, Home>();
    open.forEach(field -> bestHome(field, taken).ifPresent(home -> claims.put(field, home)));
    var claimants = claims.values().stream().collect(groupingBy(Home::field, counting()));
    for (var field : open) {
      var home = claims.get(field);
      if (home != null && claimants.getOrDefault(home.field(), 0L) == 1) {
        entries.addFirst(
            new Mapping.Entry(
                field.path(), Optional.of(home.field().path()), home.transform(), Basis.OBSERVED));
      } else if (inferred
          .counterpart(field)
          .filter(twin -> !targetCounts.containsKey(twin))
          .isPresent()) {
        entries.add(
            new Mapping.Entry(field.path(), Optional.empty(), Transform.NONE, Basis.OBSERVED));
      }
    }
    return new Mapping(entries);
  }

  /** The one field that is set exactly when this one is, and to its value. */
  private Optional<Home> bestHome(Field field, Set<Field> taken) {
    var tally = requireNonNull(sources.get(field));
    // One "true" or one "3" may well be the same by chance.
    boolean isTelling =
        tally.examples.size() > 1
            || tally.examples.stream()
                .allMatch(value -> !value.isBoolean() && value.toString().length() > 2);
    ToDoubleFunction<Home> resemblance =
        home ->
            likeness.name(field, home.field())
                + likeness.description(field, home.field()).orElse(0);
    var homes =
        tally.homes.stream()
            .filter(
                home ->
                    !taken.contains(home.field())
                        && targetCounts.getOrDefault(home.field(), 0) == tally.count)
            .filter(home -> isTelling || resemblance.applyAsDouble(home) >= 0.4)
            .sorted(Comparator.comparingDouble(resemblance).reversed())
            .toList();
    return homes.size() > 1
            && resemblance.applyAsDouble(homes.get(0)) - resemblance.applyAsDouble(homes.get(1))
                < 0.3
        ? Optional.empty()
        : homes.stream().findFirst();
  }
}
