package planescope.versions.map;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import planescope.plane.PlaneException;

/**
 * Finds each field's counterpart: first by the mapping, then by its place, and then by inferring
 * moves among those that are left. A move with a close rival is not made.
 */
final class Pairing {
  /** A rival that scores within this makes both doubtful. */
  private static final double CLEAR_LEAD = 0.15;

  private final Pairs pairs = new Pairs();
  private final FieldSimilarity likeness;
  private final MoveEvidence evidence;
  private final Field fromRoot;
  private final Field toRoot;

  private Pairing(Field from, Field to) {
    this.fromRoot = from;
    this.toRoot = to;
    this.likeness = new FieldSimilarity(from, to);
    this.evidence = new MoveEvidence(pairs, likeness);
  }

  /**
   * Throws a {@link PlaneException} if an entry does not fit the schemas, unless it was only
   * observed.
   */
  static Pairs of(Field from, Field to, Mapping mapping) {
    var pairing = new Pairing(from, to);
    pairing.pairs.link(from, to);
    pairing.settle(mapping);
    for (var round = pairing.nextRound(); !round.isEmpty(); round = pairing.nextRound()) {
      for (var move : round) {
        pairing.pairs.link(move.from(), move.to());
        pairing.pairs.moves.put(
            move.from(), new Move(move.transform(), Basis.INFERRED, move.evidence()));
        pairing.pairChildren(move.from(), move.to());
      }
    }
    return pairing.pairs;
  }

  private void settle(Mapping mapping) {
    var sources =
        fromRoot.all().skip(1).collect(toMap(Field::path, field -> field, (one, _) -> one));
    var targets = toRoot.all().skip(1).collect(toMap(Field::path, field -> field, (one, _) -> one));
    for (var entry : mapping.entries()) {
      var fault = pin(entry, sources, targets);
      if (fault.isPresent() && entry.basis() != Basis.OBSERVED) {
        throw new PlaneException(
            PlaneException.Reason.INVALID,
            "The mapping of " + entry.from() + " can't be used: " + fault.get() + ".");
      }
    }
    var settled = fromRoot.all().filter(pairs.forward::containsKey).toList();
    settled.forEach(field -> pairChildren(field, requireNonNull(pairs.forward.get(field))));
  }

  /** Says why, if the entry does not fit. */
  private Optional<String> pin(
      Mapping.Entry entry, Map<String, Field> sources, Map<String, Field> targets) {
    var from = sources.get(entry.from());
    if (from == null || from.isElement()) {
      return Optional.of("the old version has no such field");
    } else if (entry.to().isEmpty()) {
      if (pairs.forward.containsKey(from)) {
        return Optional.of("another entry moves that field");
      }
      pairs.dropped.put(from, entry.basis());
      return Optional.empty();
    }
    var to = targets.get(entry.to().get());
    if (to == null || to.isElement()) {
      return Optional.of("the new version has no field " + entry.to().get());
    } else if (!entry.transform().fits(from, to)) {
      return Optional.of(
          entry.transform().id() + " does not turn " + from.type() + " into " + to.type());
    } else if (!from.elements().equals(to.elements())) {
      return Optional.of("a value can't move into or out of a list or a map");
    } else if (!canLink(from, to)) {
      return Optional.of("another entry maps one of these fields, or a list around it, elsewhere");
    }
    pairs.moves.put(from, new Move(entry.transform(), entry.basis(), ""));
    // The lists and maps around it go the same way.
    for (; from != fromRoot; from = outward(from), to = outward(to)) {
      pairs.link(from, to);
      pairs.moves.putIfAbsent(from, new Move(Transform.NONE, entry.basis(), ""));
    }
    return Optional.empty();
  }

  private boolean canLink(Field from, Field to) {
    return from == fromRoot
        || ((pairs.areFree(from, to) || pairs.forward.get(from) == to)
            && canLink(outward(from), outward(to)));
  }

  private static Field outward(Field field) {
    return field.isElement() ? field.parent().orElseThrow() : field.scope();
  }

  private void pairChildren(Field from, Field to) {
    if (!from.type().equals(to.type())) {
      return;
    }
    for (var child : from.children()) {
      var twin = to.child(child.name()).orElse(null);
      if (twin == null
          || !pairs.areFree(child, twin)
          || isNamedBy(child, twin)
          || isNamedBy(twin, child)) {
        continue;
      }
      pairs.link(child, twin);
      for (var transform : List.of(Transform.MAP_TO_LIST, Transform.LIST_TO_MAP)) {
        if (transform.fits(child, twin)) {
          pairs.moves.put(child, new Move(transform, Basis.INFERRED, "name, shape"));
        }
      }
      pairChildren(child, twin);
    }
  }

  /** Text that becomes an object with a name belongs in that name. */
  private static boolean isNamedBy(Field text, Field reference) {
    return text.type().equals("string")
        && !text.isElement()
        && reference.child("name").filter(name -> name.type().equals("string")).isPresent();
  }

  /** The outermost moves come first, so that a subtree moves as one. */
  private List<Candidate> nextRound() {
    var sources = unpaired(fromRoot, pairs.forward).toList();
    var targets = unpaired(toRoot, pairs.backward).toList();
    var clear = withoutRivals(candidates(sources, targets));
    if (clear.isEmpty()) {
      return onlyChildren(sources, targets);
    }
    var leaving = clear.stream().map(Candidate::from).collect(toSet());
    var arriving = clear.stream().map(Candidate::to).collect(toSet());
    var outermost =
        clear.stream()
            .filter(move -> !move.from().isBelowAny(leaving) && !move.to().isBelowAny(arriving))
            .toList();
    return outermost.isEmpty()
        ? List.of(Collections.max(clear, Comparator.comparingDouble(Candidate::score)))
        : outermost;
  }

  private List<Candidate> candidates(List<Field> sources, List<Field> targets) {
    var byScope = new HashMap<Field, TargetIndex>();
    targets.stream()
        .collect(groupingBy(Field::scope))
        .forEach((scope, own) -> byScope.put(scope, new TargetIndex(own, likeness)));
    var candidates = new ArrayList<Candidate>();
    for (var source : sources) {
      var index = byScope.get(pairs.forward.get(source.scope()));
      for (var target : index == null ? List.<Field>of() : index.offer(source)) {
        evidence
            .judge(source, target)
            .filter(move -> !evidence.hasCloserNamesake(move, CLEAR_LEAD))
            .ifPresent(candidates::add);
      }
    }
    return candidates;
  }

  private static List<Candidate> withoutRivals(List<Candidate> candidates) {
    // With the best first, a candidate that is not clear meets its rival at once.
    var ranked =
        candidates.stream()
            .sorted(Comparator.comparingDouble(Candidate::score).reversed())
            .toList();
    var bySource = ranked.stream().collect(groupingBy(Candidate::from));
    var byTarget = ranked.stream().collect(groupingBy(Candidate::to));
    return candidates.stream()
        .filter(
            one ->
                leads(one, bySource.getOrDefault(one.from(), List.of()))
                    && leads(one, byTarget.getOrDefault(one.to(), List.of())))
        .toList();
  }

  private static boolean leads(Candidate one, List<Candidate> ranked) {
    return ranked.stream()
        .limit(2)
        .noneMatch(other -> one.rivals(other) && other.score() > one.score() - CLEAR_LEAD);
  }

  /** The last resort: what is left under a parent, where each side has one field of a type. */
  private List<Candidate> onlyChildren(List<Field> sources, List<Field> targets) {
    var leaving = sources.stream().collect(groupingBy(field -> field.parent().orElseThrow()));
    var arriving = targets.stream().collect(groupingBy(field -> field.parent().orElseThrow()));
    var found = new ArrayList<Candidate>();
    leaving.forEach(
        (parent, own) -> {
          var others = arriving.getOrDefault(pairs.forward.get(parent), List.of());
          own.stream()
              .collect(groupingBy(Field::type))
              .forEach(
                  (_, alike) -> {
                    var from = alike.getFirst();
                    var homes =
                        others.stream()
                            .filter(to -> FieldSimilarity.sameType(from, to))
                            .flatMap(to -> evidence.judgeOnlyChild(from, to).stream())
                            .toList();
                    if (alike.size() == 1 && homes.size() == 1) {
                      found.addAll(homes);
                    }
                  });
        });
    return found;
  }

  /** What lies in a retyped field, or in a list that has no counterpart, goes with it. */
  private Stream<Field> unpaired(Field parent, Map<Field, Field> paired) {
    return parent.children().stream()
        .flatMap(
            field -> {
              var twin = paired.get(field);
              if (twin != null) {
                return twin.type().equals(field.type()) ? unpaired(field, paired) : Stream.empty();
              }
              return field.isElement() || pairs.dropped.containsKey(field)
                  ? Stream.empty()
                  : Stream.concat(Stream.of(field), unpaired(field, paired));
            });
  }
}
