package planescope.versions.map;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import planescope.model.Json;

/**
 * Measures how alike two fields are, in name, description and shape. Each measure is from 0 to 1.
 */
final class FieldSimilarity {
  private static final Pattern WORD =
      Pattern.compile("\\p{Lu}+s?(?!\\p{Ll})|\\p{Lu}?\\p{Ll}+|\\d+|\\p{Lo}+");

  /** Later sentences tend to be notes and links that many fields share. */
  private static final int DESCRIPTION_WORDS = 30;

  /** Words that say nothing of what a field is for. */
  private static final Set<String> FILLER =
      Set.copyOf(
          words(
              "a an the is are be of to for in on at by with as and or if it its this that which when will can should must from has have optional required specifies defines holds contains represents describes denotes indicates field value used use"));

  /** Names that almost any object may have, each for a thing of its own. */
  private static final Set<String> GENERIC =
      Set.copyOf(words("name namespace type kind id key value mode enabled version"));

  private final Map<Field, Set<String>> descriptions = new HashMap<>();
  private final Map<Field, Map<String, Field>> shapes = new HashMap<>();
  private final Map<String, List<String>> names = new HashMap<>();
  private final Map<Field, Set<String>> places = new HashMap<>();
  private final List<Field> fields;

  /** By what the fields are grouped for, and then by what they have in common. */
  private final Map<String, Map<List<Object>, List<Field>>> groups = new HashMap<>();

  FieldSimilarity(Field from, Field to) {
    this.fields =
        Stream.concat(from.all().skip(1), to.all().skip(1))
            .filter(field -> !field.isElement())
            .toList();
  }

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

  private List<String> nameWords(Field field) {
    return names.computeIfAbsent(field.name(), FieldSimilarity::words);
  }

  /** gateway_ip and gatewayIP count as one name, and so do keySize and privateKey.size. */
  double name(Field one, Field other) {
    return sameName(one, other) || spellsOut(one, other) || spellsOut(other, one)
        ? 1
        : Math.min(0.9, overlap(Set.copyOf(nameWords(one)), Set.copyOf(nameWords(other))));
  }

  private boolean sameName(Field one, Field other) {
    return one.name().equalsIgnoreCase(other.name())
        || (!nameWords(one).isEmpty() && nameWords(one).equals(nameWords(other)));
  }

  private boolean spellsOut(Field flat, Field nested) {
    var whole = nameWords(flat);
    int split = whole.size() - nameWords(nested).size();
    var parent = nested.parent().orElseThrow();
    return flat.name().equalsIgnoreCase(parent.name() + nested.name())
        || (split > 0
            && split < whole.size()
            && whole.subList(split, whole.size()).equals(nameWords(nested))
            && nameWords(parent).containsAll(whole.subList(0, split))
            // Under one parent, db.dbName and db.name are two names.
            && !sameName(parent, flat.parent().orElseThrow()));
  }

  boolean countsSeconds(Field field) {
    return nameWords(field).size() > 1 && nameWords(field).getLast().equals("second");
  }

  /** As {@link #name}, with timeout and timeoutSeconds as one name. */
  double nameWithoutUnit(Field duration, Field seconds) {
    var bare = nameWords(seconds).subList(0, nameWords(seconds).size() - 1);
    return nameWords(duration).equals(bare)
        ? 1
        : Math.min(0.9, overlap(Set.copyOf(nameWords(duration)), Set.copyOf(bare)));
  }

  /** Whether {@code name} is such as classRef.name, where {@code bare} is class or className. */
  boolean refersTo(Field name, Field bare) {
    if (!name.name().equals("name") || !name.type().equals("string")) {
      return false;
    }
    var reference = String.join(" ", nameWords(name.parent().orElseThrow()));
    var thing = String.join(" ", nameWords(bare));
    return reference.equals(thing)
        || (reference.matches(".+ ref(erence)?")
            && reference.replaceFirst(" \\w+$", "").equals(thing.replaceFirst(" name$", "")));
  }

  /** Whether both have a form, such as a pattern, that no field beside either of them has. */
  boolean shareRareForm(Field one, Field other) {
    return !formOf(one).isEmpty()
        && formOf(one).equals(formOf(other))
        && hasRareForm(one)
        && hasRareForm(other);
  }

  private boolean hasRareForm(Field field) {
    return alike("form", field, own -> List.of(own.parent().orElseThrow(), formOf(own))).size()
        == 1;
  }

  private static String formOf(Field field) {
    return field.schema().isIntOrString()
        ? field.type()
        : Json.text(field.schema().keyword("pattern"));
  }

  /** The words that a likely counterpart shares with it. */
  Set<String> clues(Field field) {
    var clues = new TreeSet<>(descriptionWords(field));
    clues.addAll(nameWords(field));
    clues.add("=" + field.name());
    field.children().forEach(child -> clues.add("." + child.name()));
    field.schema().allowedValues().forEach(value -> clues.add(value.toString()));
    return clues;
  }

  /** The fields of that very name in its scope. */
  List<Field> namesakes(Field field) {
    return alike("name", field, own -> List.of(own.scope(), own.name()));
  }

  /** Whether one name only adds words to the other. */
  boolean extendsName(Field one, Field other) {
    return nameWords(one).containsAll(nameWords(other))
        || nameWords(other).containsAll(nameWords(one));
  }

  boolean hasGenericName(Field field) {
    return GENERIC.containsAll(nameWords(field));
  }

  /** Whether its name has several words, and no other field in its scope has that name. */
  boolean hasTellingName(Field field) {
    return nameWords(field).size() > 1 && hasNone(othersOfItsName(field));
  }

  private Stream<Field> othersOfItsName(Field field) {
    return others("words", field, own -> List.of(own.scope(), nameWords(own)));
  }

  /** Whether fields of other names have its very description, which then tells nothing apart. */
  boolean hasStockDescription(Field field) {
    return others("description", field, own -> List.of(own.root(), descriptionWords(own)))
        .anyMatch(other -> !sameName(field, other));
  }

  /** Whether fields of other names have its very shape, as references and probes do. */
  boolean hasStockShape(Field field) {
    return others("shape", field, own -> List.of(own.root(), shapeOf(own).keySet()))
        .anyMatch(other -> !sameName(field, other));
  }

  /** Whether another field in its scope reads the same: by description, or else by name. */
  boolean hasDouble(Field field) {
    return !hasNone(
        descriptionWords(field).isEmpty()
            ? othersOfItsName(field)
            : others("double", field, own -> List.of(own.scope(), descriptionWords(own))));
  }

  private static boolean hasNone(Stream<Field> some) {
    return some.findAny().isEmpty();
  }

  /** Those with the same trait that are neither above nor below it. */
  private Stream<Field> others(String group, Field field, Function<Field, List<Object>> trait) {
    return alike(group, field, trait).stream()
        .filter(other -> !other.isWithin(field) && !field.isWithin(other));
  }

  /** All fields are grouped by a trait once, when it is first asked for. */
  private List<Field> alike(String group, Field field, Function<Field, List<Object>> trait) {
    return groups
        .computeIfAbsent(group, _ -> fields.stream().collect(groupingBy(trait)))
        .getOrDefault(trait.apply(field), List.of());
  }

  /**
   * Whether the descriptions differ just where the names do, as those of minSize and maxSize. Such
   * fields read alike because they are relatives.
   */
  boolean contrast(Field one, Field other) {
    return insists(one, other) && insists(other, one);
  }

  private boolean insists(Field field, Field other) {
    return nameWords(field).stream()
        .filter(word -> word.length() > 2 && !nameWords(other).contains(word))
        .anyMatch(word -> mentions(field, word) && !mentions(other, word));
  }

  private boolean mentions(Field field, String word) {
    return descriptionWords(field).stream().anyMatch(said -> said.startsWith(word));
  }

  /** How alike the ways to them are, which tells twins apart. */
  double place(Field one, Field other) {
    return overlap(placeWords(one), placeWords(other));
  }

  private Set<String> placeWords(Field field) {
    return places.computeIfAbsent(field, _ -> Set.copyOf(words(field.path())));
  }

  /**
   * Empty unless both have one. A description often starts with its field's name, which is left
   * out. Nor does it count for a second time that namesakes both mention their name.
   */
  OptionalDouble description(Field one, Field other) {
    var first = descriptionWords(one);
    var second = descriptionWords(other);
    if (sameName(one, other) && !first.equals(second)) {
      first = without(first, nameWords(one));
      second = without(second, nameWords(other));
    }
    return first.isEmpty() || second.isEmpty()
        ? OptionalDouble.empty()
        : OptionalDouble.of(overlap(first, second));
  }

  private static Set<String> without(Set<String> words, List<String> unwanted) {
    return words.stream().filter(word -> !unwanted.contains(word)).collect(toSet());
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
