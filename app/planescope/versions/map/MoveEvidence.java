package planescope.versions.map;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Weighs whether one field became another. A move needs evidence for it, and none against it. */
record MoveEvidence(Pairs pairs, FieldSimilarity likeness) {
  Optional<Candidate> judge(Field from, Field to) {
    // A version can't be made from a group, so only one way is a transform, and neither is a move.
    if (Transform.isGroup(from) && Transform.isApiVersion(to)) {
      return Optional.empty();
    } else if (Transform.isApiVersion(from) && Transform.isGroup(to)) {
      return pairs.haveSameParent(from, to)
          ? byConvention(from, to, Transform.API_VERSION_TO_GROUP)
          : Optional.empty();
    } else if (!FieldSimilarity.sameType(from, to)) {
      return judgeOtherType(from, to);
    } else if (likeness.refersTo(to, from) && isBesideReference(from, to, pairs.forward)) {
      return byConvention(from, to, Transform.WRAP_IN_REFERENCE);
    } else if (likeness.refersTo(from, to) && isBesideReference(to, from, pairs.backward)) {
      return byConvention(from, to, Transform.UNWRAP_REFERENCE);
    }
    double name = likeness.name(from, to);
    boolean isRenamed = name < 1 && isOnlyChild(from) && pairs.haveSameParent(from, to);
    return weigh(from, to, name, isRenamed ? Transform.RENAME_ONLY_CHILD : Transform.NONE);
  }

  private static boolean isOnlyChild(Field field) {
    var parent = field.parent().orElseThrow();
    return parent.children().size() == 1 && parent.depth() > 1;
  }

  private Optional<Candidate> judgeOtherType(Field from, Field to) {
    if (Transform.DURATION_TO_SECONDS.fits(from, to) && likeness.countsSeconds(to)) {
      return weigh(from, to, likeness.nameWithoutUnit(from, to), Transform.DURATION_TO_SECONDS);
    } else if (Transform.SECONDS_TO_DURATION.fits(from, to) && likeness.countsSeconds(from)) {
      return weigh(from, to, likeness.nameWithoutUnit(to, from), Transform.SECONDS_TO_DURATION);
    }
    return Optional.empty();
  }

  /** The reference is new, and stands where the bare name did, or below that. */
  private static boolean isBesideReference(Field bare, Field name, Map<Field, Field> twins) {
    var reference = name.parent().orElseThrow();
    var home = twins.get(bare.parent().orElseThrow());
    return home != null && reference != home && reference.isWithin(home);
  }

  private Optional<Candidate> byConvention(Field from, Field to, Transform transform) {
    double score = 2 + likeness.description(from, to).orElse(0) + 2 * likeness.place(from, to);
    return transform.fits(from, to)
        ? Optional.of(new Candidate(from, to, score, transform, "name"))
        : Optional.empty();
  }

  private Optional<Candidate> weigh(Field from, Field to, double name, Transform transform) {
    double said = likeness.description(from, to).orElse(0);
    double shape = likeness.shape(from, to).orElse(0);
    boolean accepted = name == 1 ? fitsNamesake(from, to) : fitsRename(from, to, name);
    // A type that is used all over is often dropped in one place and taken up in another.
    if (!accepted
        || (pairs.changesBranch(from, to)
            && (likeness.hasDouble(from) || likeness.hasDouble(to)))) {
      return Optional.empty();
    }
    var evidence =
        (name == 1 ? "name, " : name >= 0.5 ? "similar name, " : "")
            + (said >= 0.4 ? "description, " : "")
            + (shape >= 0.5 || FieldSimilarity.sameChoices(from, to) ? "shape" : "type");
    double score = name + said + shape + 2 * likeness.place(from, to);
    return Optional.of(new Candidate(from, to, score, transform, evidence));
  }

  private boolean shapeAllows(Field from, Field to) {
    double shape = likeness.shape(from, to).orElse(1);
    return shape >= 0.3 || (shape > 0 && likeness.description(from, to).orElse(0) >= 0.6);
  }

  private boolean fitsNamesake(Field from, Field to) {
    var description = likeness.description(from, to);
    return shapeAllows(from, to)
        && (description.orElse(0) >= 0.4
            || likeness.shape(from, to).orElse(0) >= 0.5
            || FieldSimilarity.sameChoices(from, to)
            || (description.orElse(1) >= 0.2 && nameIsEnough(from, to)));
  }

  private boolean fitsRename(Field from, Field to, double name) {
    var description = likeness.description(from, to);
    double said = description.orElse(0);
    int length = likeness.descriptionLength(from, to);
    boolean sameParent = pairs.haveSameParent(from, to);
    boolean extendsName = likeness.extendsName(from, to);
    boolean described =
        ((said >= 0.8 && length >= (sameParent || name > 0 ? 2 : 4))
                || (said >= 0.55 && length >= 3 && name >= 0.5))
            && shapeAllows(from, to)
            && (extendsName
                || !(likeness.hasStockDescription(from) && likeness.hasStockDescription(to)));
    boolean shaped =
        likeness.shape(from, to).orElse(0) >= 0.8
            && likeness.size(from) >= 2
            && description.orElse(1) >= 0.4
            && (description.isPresent() || name >= 0.5 || (sameParent && likeness.size(from) >= 3))
            && (description.isPresent()
                || extendsName
                || !(likeness.hasStockShape(from) || likeness.hasStockShape(to)));
    boolean chosen =
        FieldSimilarity.sameChoices(from, to)
            && description.orElse(1) >= 0.4
            && (name >= 0.5 || said >= 0.4);
    boolean formed = name > 0 && said >= 0.3 && likeness.shareRareForm(from, to);
    return (described || shaped || chosen || formed)
        && ((chosen && name == 0) || !likeness.contrast(from, to))
        && (said >= 0.8 || !pairs.changesBranch(from, to));
  }

  /**
   * For two fields that are all that is left of their type under the same parent. Below the top,
   * where a parent exists for one purpose, that says more than their names do.
   */
  Optional<Candidate> judgeOnlyChild(Field from, Field to) {
    boolean isAlone = isOnlyChild(from);
    double shape = likeness.shape(from, to).orElse(1);
    boolean accepted =
        (likeness.size(from) > 0 && likeness.extendsName(from, to))
            ? shape >= 0.3
            : isAlone
                && to.parent().orElseThrow().children().size() == 1
                && shape >= 0.3
                && likeness.description(from, to).orElse(1) >= 0.3
                && !likeness.contrast(from, to)
                && !(Transform.isGroup(from) && Transform.isApiVersion(to));
    var transform = isAlone ? Transform.RENAME_ONLY_CHILD : Transform.NONE;
    return accepted
        ? Optional.of(new Candidate(from, to, 0, transform, "place, type"))
        : Optional.empty();
  }

  /** A name alone says little, unless it is rare, or the field only went up or down. */
  private boolean nameIsEnough(Field from, Field to) {
    if (!pairs.isVertical(from, to)) {
      return likeness.hasTellingName(from) && likeness.hasTellingName(to);
    }
    return !(likeness.hasGenericName(from) && likeness.hasGenericName(to)) || hasCompany(from, to);
  }

  /** Whether a sibling can go the same way, or the deeper parent holds nothing else. */
  private boolean hasCompany(Field from, Field to) {
    var oldSiblings = from.parent().orElseThrow().children();
    var newParent = to.parent().orElseThrow();
    if ((from.depth() > to.depth() ? oldSiblings : newParent.children()).size() == 1) {
      return true;
    }
    for (var sibling : oldSiblings) {
      var twin = newParent.child(sibling.name());
      if (sibling != from
          && twin.isPresent()
          && (pairs.areFree(sibling, twin.get()) || sibling == pairs.backward.get(twin.get()))) {
        return true;
      }
    }
    return false;
  }

  /** Fields can trade places. Then the one that is left over is not where this one went. */
  boolean hasCloserNamesake(Candidate move, double lead) {
    double own = fit(move.from(), move.to()) + lead;
    return pairedNamesakes(move.to(), pairs.backward)
            .anyMatch(other -> fit(move.from(), other) > own)
        || pairedNamesakes(move.from(), pairs.forward)
            .anyMatch(other -> fit(other, move.to()) > own);
  }

  private Stream<Field> pairedNamesakes(Field field, Map<Field, Field> paired) {
    return likeness.namesakes(field).stream()
        .filter(other -> paired.containsKey(other) && FieldSimilarity.sameType(field, other));
  }

  private double fit(Field from, Field to) {
    return likeness.description(from, to).orElse(0) + likeness.shape(from, to).orElse(0);
  }
}
