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
  private final Pairs pairs;
  private final List<Change> changes;
  private final Map<Field, List<Change>> byField = new HashMap<>();

  public SchemaMap(Schema fromSchema, Schema toSchema) {
    this(fromSchema, toSchema, Mapping.NONE);
  }

  /** Throws a {@code PlaneException} if the mapping does not fit the schemas. */
  public SchemaMap(Schema fromSchema, Schema toSchema, Mapping mapping) {
    this.from = Field.treeOf(fromSchema);
    this.to = Field.treeOf(toSchema);
    this.pairs = Pairing.of(from, to, mapping);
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
    return Optional.ofNullable(pairs.forward.getOrDefault(field, pairs.backward.get(field)));
  }

  /** For a field of the first schema. */
  public Transform transformOf(Field field) {
    var move = pairs.moves.get(field);
    return move == null ? Transform.NONE : move.transform();
  }

  /**
   * Present where the mapping says that a field of the first schema, or one above it, goes nowhere.
   */
  public Optional<Basis> whyDropped(Field field) {
    return pairs.forward.containsKey(field)
        ? Optional.empty()
        : Optional.ofNullable(pairs.dropped.get(field))
            .or(() -> field.parent().flatMap(this::whyDropped));
  }

  /** The fields of the second schema that a field of the first could be mapped to. */
  public List<Field> destinationsOf(Field field) {
    return to.all()
        .skip(1)
        .filter(other -> !other.isElement() && other.elements().equals(field.elements()))
        .toList();
  }

  /** Every move, and every field that is known to go nowhere. Read back, it gives the same map. */
  public Mapping mapping() {
    var entries = new ArrayList<Mapping.Entry>();
    for (var field : from.all().toList()) {
      var dropped = pairs.dropped.get(field);
      if (dropped != null) {
        entries.add(new Mapping.Entry(field.path(), Optional.empty(), Transform.NONE, dropped));
      }
      moveOf(field)
          .ifPresent(
              move ->
                  entries.add(
                      new Mapping.Entry(
                          field.path(),
                          counterpart(field).map(Field::path),
                          move.transform(),
                          move.basis())));
    }
    return new Mapping(entries);
  }

  /** Empty for a field that only goes along with its parent. */
  private Optional<Move> moveOf(Field field) {
    var move = pairs.moves.get(field);
    if (move == null || goesWithParent(field)) {
      return Optional.empty();
    }
    // A server's answer shows values, and through them what holds them.
    boolean isObserved =
        move.basis() == Basis.INFERRED
            && field
                .all()
                .anyMatch(below -> goesWithParent(below) && basisOf(below) == Basis.OBSERVED);
    return Optional.of(isObserved ? new Move(move.transform(), Basis.OBSERVED, "") : move);
  }

  private Basis basisOf(Field field) {
    var move = pairs.moves.get(field);
    return move == null ? Basis.INFERRED : move.basis();
  }

  private boolean goesWithParent(Field field) {
    var twin = pairs.forward.get(field);
    return twin != null
        && twin.name().equals(field.name())
        && pairs.haveSameParent(field, twin)
        && transformOf(field) == Transform.NONE;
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
      var why =
          whyDropped(field)
              .map(
                  basis -> basis == Basis.CHOSEN ? ", given up by you" : ", observed on the server")
              .orElse("");
      return onlyWraps(field)
          ? below
          : Stream.of(
              new Change(Change.Type.REMOVED, Optional.of(field), twin, field.type() + why));
    }
    var move = moveOf(field).map(how -> Change.of(field, twin.get(), how)).stream();
    if (transformOf(field).changesValue()) {
      return move;
    } else if (!field.type().equals(twin.get().type())) {
      var types = field.type() + " to " + twin.get().type();
      return Stream.concat(
          move, Stream.of(new Change(Change.Type.RETYPED, Optional.of(field), twin, types)));
    }
    return Stream.of(move, Constraints.compare(field, twin.get()).stream(), below)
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

  /** The first schema's field that a value lies in, or else the nearest one above it. */
  public Field fieldAt(FieldPath path) {
    var field = from;
    for (var step : path.steps()) {
      var child = field.child(step);
      if (child.isEmpty()) {
        break;
      }
      field = child.get();
    }
    return field;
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
