package planescope.versions.map;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.schema.Schema;

/** Two schemas, each field's counterpart, and what changes from the first to the second. */
public final class SchemaMap {
  private final Field from;
  private final Field to;
  private final Pairing pairing;
  private final List<Change> changes;
  private final Map<Field, List<Change>> byField = new HashMap<>();

  public SchemaMap(Schema fromSchema, Schema toSchema) {
    this.from = Field.treeOf(fromSchema);
    this.to = Field.treeOf(toSchema);
    this.pairing = new Pairing(from, to);
    this.changes = Stream.concat(changesFrom(from), additions(to)).toList();
    changes.forEach(
        change ->
            Stream.of(change.from(), change.to())
                .flatMap(Optional::stream)
                .forEach(
                    field -> byField.computeIfAbsent(field, _ -> new ArrayList<>()).add(change)));
  }

  public Field from() {
    return from;
  }

  public Field to() {
    return to;
  }

  /** In the first schema's order, and then what was added. */
  public List<Change> changes() {
    return changes;
  }

  public List<Change> changesOf(Field field) {
    return byField.getOrDefault(field, List.of());
  }

  /** For a field of either schema. */
  public Optional<Field> counterpart(Field field) {
    return Optional.ofNullable(pairing.forward.getOrDefault(field, pairing.backward.get(field)));
  }

  /** A field that only wraps others, which moved, is no change in itself. */
  public boolean onlyWraps(Field field) {
    return counterpart(field).isEmpty()
        && field.all().anyMatch(below -> counterpart(below).isPresent());
  }

  private Stream<Change> changesFrom(Field field) {
    var below = field.children().stream().flatMap(this::changesFrom);
    var twin = counterpart(field);
    if (twin.isEmpty()) {
      return onlyWraps(field)
          ? below
          : Stream.of(new Change(Change.Type.REMOVED, Optional.of(field), twin, field.type()));
    } else if (!field.type().equals(twin.get().type())) {
      return Stream.of(
          new Change(
              Change.Type.RETYPED,
              Optional.of(field),
              twin,
              field.type() + " to " + twin.get().type()));
    }
    var move =
        Optional.ofNullable(pairing.moves.get(field))
            .map(
                evidence ->
                    new Change(
                        Change.Type.MOVED, Optional.of(field), twin, "inferred from " + evidence));
    return Stream.of(move.stream(), Constraints.compare(field, twin.get()).stream(), below)
        .flatMap(some -> some);
  }

  private Stream<Change> additions(Field field) {
    var twin = counterpart(field);
    if (twin.isEmpty() && !onlyWraps(field)) {
      return Stream.of(
          new Change(
              Change.Type.ADDED,
              twin,
              Optional.of(field),
              field.type()
                  + (field.isRequired() ? ", required" : "")
                  + field
                      .schema()
                      .defaultValue()
                      .map(value -> ", defaults to " + Json.brief(value))
                      .orElse("")));
    }
    return twin.filter(other -> !other.type().equals(field.type())).isPresent()
        ? Stream.empty()
        : field.children().stream().flatMap(this::additions);
  }

  /**
   * Where a value of one schema belongs in the other. {@code root} is {@link #from} or {@link #to}.
   */
  public Optional<FieldPath> translate(Field root, FieldPath path) {
    var steps = path.steps();
    if (steps.isEmpty() || Field.isCommon(steps.getFirst().name())) {
      return Optional.of(path);
    }
    var field = root;
    var elements = new ArrayDeque<FieldPath.Step>();
    int known = 0;
    for (; known < steps.size() && field.child(steps.get(known)).isPresent(); known++) {
      field = field.child(steps.get(known)).orElseThrow();
      if (field.isElement()) {
        elements.push(steps.get(known));
      }
    }
    var rest = steps.subList(known, steps.size());
    return counterpart(field)
        .map(
            twin -> {
              var translated = new ArrayList<>(rest);
              for (var at = twin; at.parent().isPresent(); at = at.parent().orElseThrow()) {
                translated.addFirst(
                    at.isElement() ? elements.pop() : new FieldPath.Field(at.name()));
              }
              return new FieldPath(translated);
            });
  }

  /** Such as "6 moved, 1 tightened". */
  public String summary() {
    return changes.isEmpty()
        ? "Both schemas allow the same values"
        : changes.stream()
            .collect(groupingBy(Change::type, TreeMap::new, counting()))
            .entrySet()
            .stream()
            .map(entry -> entry.getValue() + " " + entry.getKey().word())
            .collect(joining(", "));
  }
}
