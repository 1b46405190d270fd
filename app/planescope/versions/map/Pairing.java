package planescope.versions.map;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds each field's counterpart: first by its place, then by inferring moves among those that are
 * left. A move needs positive evidence, nothing against it, and no close rival.
 */
final class Pairing {
  /** A rival that scores within this makes both doubtful. */
  private static final double CLEAR_LEAD = 0.15;

  private record Candidate(Field from, Field to, double score, String evidence) {
    boolean rivals(Candidate other) {
      return (from == other.from) != (to == other.to);
    }

    boolean holds(Candidate other) {
      return !equals(other)
          && (other.from.isWithin(from) || other.to.isWithin(to))
          && !rivals(other);
    }
  }

  final Map<Field, Field> forward = new HashMap<>();
  final Map<Field, Field> backward = new HashMap<>();

  /** For each field that moved, what the move was inferred from. */
  final Map<Field, String> moves = new HashMap<>();

  private final FieldSimilarity likeness = new FieldSimilarity();

  Pairing(Field from, Field to) {
    pair(from, to);
    for (var round = clearMoves(from, to); !round.isEmpty(); round = clearMoves(from, to)) {
      for (var move : round) {
        pair(move.from(), move.to());
        moves.put(move.from(), move.evidence());
      }
    }
  }

  private void pair(Field from, Field to) {
    forward.put(from, to);
    backward.put(to, from);
    if (from.type().equals(to.type())) {
      from.children()
          .forEach(
              child ->
                  to.child(child.name())
                      .filter(twin -> !forward.containsKey(child) && !backward.containsKey(twin))
                      .ifPresent(twin -> pair(child, twin)));
    }
  }

  /** The outermost moves come first, so that a subtree moves as one. */
  private List<Candidate> clearMoves(Field from, Field to) {
    var targets = unpaired(to, backward).collect(groupingBy(Field::scope));
    var candidates =
        unpaired(from, forward)
            .flatMap(
                source ->
                    targets.getOrDefault(forward.get(source.scope()), List.of()).stream()
                        .flatMap(target -> judge(source, target).stream()))
            .filter(move -> !hasCloserNamesake(move))
            .toList();
    var bySource = candidates.stream().collect(groupingBy(Candidate::from));
    var byTarget = candidates.stream().collect(groupingBy(Candidate::to));
    var clear =
        candidates.stream()
            .filter(
                one ->
                    Stream.of(
                            bySource.getOrDefault(one.from(), List.of()),
                            byTarget.getOrDefault(one.to(), List.of()))
                        .flatMap(List::stream)
                        .noneMatch(
                            other -> one.rivals(other) && other.score() > one.score() - CLEAR_LEAD))
            .toList();
    var outermost =
        clear.stream().filter(one -> clear.stream().noneMatch(other -> other.holds(one))).toList();
    return outermost.isEmpty()
        ? clear.stream().max(Comparator.comparingDouble(Candidate::score)).stream().toList()
        : outermost;
  }

  /** What lies in a retyped field, or in a list that has no counterpart, goes with it. */
  private static Stream<Field> unpaired(Field parent, Map<Field, Field> paired) {
    return parent.children().stream()
        .flatMap(
            field -> {
              var twin = paired.get(field);
              if (twin != null) {
                return twin.type().equals(field.type()) ? unpaired(field, paired) : Stream.empty();
              }
              return field.isElement()
                  ? Stream.empty()
                  : Stream.concat(Stream.of(field), unpaired(field, paired));
            });
  }

  private Optional<Candidate> judge(Field from, Field to) {
    if (!FieldSimilarity.sameType(from, to)) {
      return Optional.empty();
    }
    double name = likeness.name(from, to);
    var description = likeness.description(from, to);
    var shape = likeness.shape(from, to);
    double said = description.orElse(0);
    boolean sameChoices = FieldSimilarity.sameChoices(from, to);
    boolean fits = shape.orElse(1) >= 0.3 || (said >= 0.6 && shape.orElse(1) > 0);
    boolean accepted;
    if (name == 1) {
      accepted =
          fits
              && (said >= 0.4
                  || shape.orElse(0) >= 0.5
                  || sameChoices
                  || (description.orElse(1) >= 0.2 && nameIsEnough(from, to)));
    } else {
      int length = likeness.descriptionLength(from, to);
      boolean sameParent = from.parent().map(forward::get).equals(to.parent());
      boolean described =
          fits
              && ((said >= 0.8 && length >= (sameParent || name > 0 ? 2 : 4))
                  || (said >= 0.55 && length >= 3 && name >= 0.5))
              && (likeness.extendsName(from, to)
                  || !(likeness.hasStockDescription(from) && likeness.hasStockDescription(to)));
      boolean shaped =
          shape.orElse(0) >= 0.8
              && likeness.size(from) >= 2
              && description.orElse(1) >= 0.4
              && (description.isPresent()
                  || name >= 0.5
                  || (sameParent && likeness.size(from) >= 3))
              && (description.isPresent()
                  || likeness.extendsName(from, to)
                  || !(likeness.hasStockShape(from) || likeness.hasStockShape(to)));
      boolean chosen = sameChoices && description.orElse(1) >= 0.4 && (name >= 0.5 || said >= 0.4);
      accepted =
          (described || shaped || chosen)
              && ((chosen && name == 0) || !likeness.contrast(from, to))
              && (said >= 0.8 || !changesBranch(from, to));
    }
    // A type that is used all over is often dropped in one place and taken up in another.
    if (!accepted
        || (changesBranch(from, to) && (likeness.hasDouble(from) || likeness.hasDouble(to)))) {
      return Optional.empty();
    }
    var evidence =
        Stream.of(
                name == 1 ? "name" : name >= 0.5 ? "similar name" : "",
                said >= 0.4 ? "description" : "",
                shape.orElse(0) >= 0.5 || sameChoices ? "shape" : "type")
            .filter(part -> !part.isEmpty())
            .collect(joining(", "));
    return Optional.of(
        new Candidate(
            from, to, name + said + shape.orElse(0) + 2 * likeness.place(from, to), evidence));
  }

  /** A name alone says little, unless it is rare, or the field only went up or down. */
  private boolean nameIsEnough(Field from, Field to) {
    if (!isVertical(from, to)) {
      return likeness.hasTellingName(from) && likeness.hasTellingName(to);
    }
    return !(likeness.hasGenericName(from) && likeness.hasGenericName(to)) || hasCompany(from, to);
  }

  /** Whether a sibling can go the same way, or the deeper parent holds nothing else. */
  private boolean hasCompany(Field from, Field to) {
    var oldSiblings = from.parent().orElseThrow().children();
    var newParent = to.parent().orElseThrow();
    return (from.depth() > to.depth() ? oldSiblings : newParent.children()).size() == 1
        || oldSiblings.stream()
            .filter(sibling -> sibling != from)
            .anyMatch(
                sibling ->
                    newParent
                        .child(sibling.name())
                        .filter(
                            twin ->
                                backward.containsKey(twin)
                                    ? sibling.equals(backward.get(twin))
                                    : !forward.containsKey(sibling))
                        .isPresent());
  }

  /**
   * Whether it leaves one part that both versions have for another, which is not in line with it.
   */
  private boolean changesBranch(Field from, Field to) {
    var left = forward.getOrDefault(pairedAbove(from, forward), to);
    var entered = pairedAbove(to, backward);
    return !left.isWithin(entered) && !entered.isWithin(left);
  }

  private static Field pairedAbove(Field field, Map<Field, Field> paired) {
    var parent = field.parent().orElseThrow();
    return paired.containsKey(parent) ? parent : pairedAbove(parent, paired);
  }

  /** Fields can trade places. Then the one that is left over is not where this one went. */
  private boolean hasCloserNamesake(Candidate move) {
    double own = fit(move.from(), move.to()) + CLEAR_LEAD;
    return namesakes(move.to(), backward).anyMatch(other -> fit(move.from(), other) > own)
        || namesakes(move.from(), forward).anyMatch(other -> fit(other, move.to()) > own);
  }

  private static Stream<Field> namesakes(Field field, Map<Field, Field> paired) {
    return paired.keySet().stream()
        .filter(
            other ->
                other.name().equals(field.name())
                    && other.scope().equals(field.scope())
                    && FieldSimilarity.sameType(field, other));
  }

  private double fit(Field from, Field to) {
    return likeness.description(from, to).orElse(0) + likeness.shape(from, to).orElse(0);
  }

  /** Whether one's parent is, or lies in, the counterpart of the other's. */
  private boolean isVertical(Field from, Field to) {
    var oldParent = from.parent().orElseThrow();
    var newParent = to.parent().orElseThrow();
    return Optional.ofNullable(forward.get(oldParent)).filter(newParent::isWithin).isPresent()
        || Optional.ofNullable(backward.get(newParent)).filter(oldParent::isWithin).isPresent();
  }
}
