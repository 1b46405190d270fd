package planescope.versions.map;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Measures how alike two fields are, in name, description and shape. Each measure is from 0 to 1.
 */
final class Likeness {
  private static final Pattern WORD =
      Pattern.compile("\\p{Lu}+s?(?!\\p{Ll})|\\p{Lu}?\\p{Ll}+|\\d+|\\p{Lo}+");

  /** Later sentences tend to be notes and links that many fields share. */
  private static final int DESCRIPTION_WORDS = 30;

  /** Words that say nothing of what a field is for. */
  private static final Set<String> FILLER =
      Set.copyOf(
          words(
              "a an the is are be of to for in on at by with as and or if it its this that which when will can should must from has have optional required specifies defines holds contains represents describes denotes indicates field value used use"));

  private final Map<Field, Set<String>> descriptions = new HashMap<>();
  private final Map<Field, Map<String, Field>> shapes = new HashMap<>();
  private final Map<Field, Set<String>> names = new HashMap<>();

  /** Splits camel case, and takes plurals for singulars. */
  static List<String> words(String text) {
    return WORD.matcher(text)
        .results()
        .map(word -> word.group().toLowerCase(Locale.ROOT))
        .map(
            word ->
                word.length() > 2 && word.endsWith("s") && !word.endsWith("ss")
                    ? word.substring(0, word.length() - 1)
                    : word)
        .toList();
  }

  private static double overlap(Set<String> one, Set<String> other) {
    return one.isEmpty() || other.isEmpty()
        ? 0
        : 2.0 * one.stream().filter(other::contains).count() / (one.size() + other.size());
  }

  private Set<String> nameWords(Field field) {
    return names.computeIfAbsent(field, _ -> Set.copyOf(words(field.name())));
  }

  /** rolloutAfter and rollout.after count as one name. */
  double name(Field one, Field other) {
    return one.name().equalsIgnoreCase(other.name())
            || spellsOut(one, other)
            || spellsOut(other, one)
        ? 1
        : Math.min(0.9, overlap(nameWords(one), nameWords(other)));
  }

  private static boolean spellsOut(Field flat, Field nested) {
    return nested
        .parent()
        .filter(
            parent ->
                !parent.name().isEmpty()
                    && flat.name().equalsIgnoreCase(parent.name() + nested.name()))
        .isPresent();
  }

  /** How alike the ways to them are, which tells twins apart. */
  double place(Field one, Field other) {
    return overlap(Set.copyOf(words(one.path())), Set.copyOf(words(other.path())));
  }

  /**
   * Empty unless both have one. A description often starts with its field's name, which is left
   * out.
   */
  OptionalDouble description(Field one, Field other) {
    var first = descriptionWords(one);
    var second = descriptionWords(other);
    return first.isEmpty() || second.isEmpty()
        ? OptionalDouble.empty()
        : OptionalDouble.of(overlap(first, second));
  }

  /** How much there is to compare. */
  int descriptionLength(Field one, Field other) {
    return Math.min(descriptionWords(one).size(), descriptionWords(other).size());
  }

  private Set<String> descriptionWords(Field field) {
    return descriptions.computeIfAbsent(
        field,
        _ ->
            words(
                    field
                        .schema()
                        .description()
                        .strip()
                        .replaceFirst("(?i)^" + Pattern.quote(field.name()) + "\\b", ""))
                .stream()
                .limit(DESCRIPTION_WORDS)
                .filter(word -> !FILLER.contains(word))
                .collect(toSet()));
  }

  /** Empty unless both have named fields below them. */
  OptionalDouble shape(Field one, Field other) {
    var first = shapeOf(one);
    var second = shapeOf(other);
    if (first.isEmpty() && second.isEmpty()) {
      return OptionalDouble.empty();
    }
    double shared =
        first.entrySet().stream()
            .mapToDouble(
                entry ->
                    Optional.ofNullable(second.get(entry.getKey()))
                        .map(twin -> 0.5 + description(entry.getValue(), twin).orElse(1) / 2)
                        .orElse(0.0))
            .sum();
    // The fields inside may have moved too, which counts for less.
    return OptionalDouble.of(
        Math.max(
            2 * shared / (first.size() + second.size()),
            0.7 * overlap(leaves(first), leaves(second))));
  }

  private static Set<String> leaves(Map<String, Field> shape) {
    return shape.values().stream()
        .filter(field -> !field.type().equals("object"))
        .map(field -> field.name() + " " + field.type())
        .collect(toSet());
  }

  int size(Field field) {
    return shapeOf(field).size();
  }

  private Map<String, Field> shapeOf(Field field) {
    return shapes.computeIfAbsent(
        field,
        _ ->
            field
                .all()
                .skip(1)
                .filter(below -> !below.isElement())
                .collect(
                    toMap(
                        below -> below.path().substring(field.path().length()) + " " + below.type(),
                        below -> below,
                        (first, _) -> first)));
  }

  /** A list of strings is not a list of objects. */
  static boolean sameType(Field one, Field other) {
    return one.type().equals(other.type())
        && one.children().stream()
            .filter(Field::isElement)
            .allMatch(
                element ->
                    other
                        .child(element.name())
                        .filter(twin -> sameType(element, twin))
                        .isPresent());
  }

  /** Whether both allow the same few values. */
  static boolean sameChoices(Field one, Field other) {
    var choices = Set.copyOf(one.schema().allowedValues());
    return choices.size() > 1 && choices.equals(Set.copyOf(other.schema().allowedValues()));
  }
}
