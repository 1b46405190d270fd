package planescope.edit.assist;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import planescope.model.Json;
import planescope.model.Kind;
import planescope.model.ObjectName;
import planescope.model.Problem;
import planescope.model.Remedy;
import planescope.model.Resource;
import planescope.nav.Place;
import planescope.plane.Catalog;
import planescope.plane.Remembered;
import planescope.plane.query.Query;
import planescope.support.Spelling;

/**
 * The objects that references can name: those of a plane, and those that files are about to make.
 * Any thread may use it.
 */
public final class KnownNames {

  private record Key(Optional<String> group, String kind, ObjectName name, boolean wantsKeys) {
    static Key of(Reference reference) {
      return new Key(
          reference.group(), reference.kind(), reference.name(), reference.key().isPresent());
    }
  }

  private sealed interface Answer {
    record Found(Set<String> keys) implements Answer {}

    record Absent(String object) implements Answer {}

    /** It may not be read, or its kind or namespace is not known. */
    record Unknown() implements Answer {}
  }

  private final Optional<Catalog> plane;
  private final Remembered<Key, Answer> answers;
  private final Remembered<Key, List<String>> lists;

  /**
   * For each set of files, the keys of its objects by kind and name. A file often leaves its
   * namespace to a tool, so that is not compared.
   */
  private final List<Map<List<String>, Set<String>>> expected;

  public KnownNames(Optional<Catalog> plane) {
    this(plane, new Remembered<>(), new Remembered<>(), List.of());
  }

  private KnownNames(
      Optional<Catalog> plane,
      Remembered<Key, Answer> answers,
      Remembered<Key, List<String>> lists,
      List<Map<List<String>, Set<String>>> expected) {
    this.plane = plane;
    this.answers = answers;
    this.lists = lists;
    this.expected = expected;
  }

  /** These names, and those of objects in files. Both share what the plane has answered. */
  public KnownNames with(List<Resource> objects) {
    var keys = new HashMap<List<String>, Set<String>>();
    objects.forEach(
        object ->
            keys.computeIfAbsent(List.of(object.kind(), object.name()), _ -> new HashSet<>())
                .addAll(keysOf(object)));
    return new KnownNames(
        plane, answers, lists, Stream.concat(Stream.of(keys), expected.stream()).toList());
  }

  public static Set<String> keysOf(Resource object) {
    return Stream.of("data", "stringData", "binaryData")
        .flatMap(field -> object.json().path(field).propertyNames().stream())
        .collect(Collectors.toSet());
  }

  private Optional<Answer> inFiles(Reference reference) {
    return expected.stream()
        .flatMap(
            files ->
                Stream.ofNullable(files.get(List.of(reference.kind(), reference.name().name()))))
        .findFirst()
        .map(Answer.Found::new);
  }

  /** Goes by what {@link #lookUp} has found so far, and does not block. */
  public List<Problem> check(List<Reference> references) {
    var problems = new ArrayList<Problem>();
    for (var reference : references) {
      var answer =
          inFiles(reference)
              .or(() -> answers.last(Key.of(reference)))
              .filter(_ -> !reference.isOptional())
              .orElse(null);
      if (answer instanceof Answer.Absent(var object) && reference.key().isEmpty()) {
        problems.add(
            Problem.warning(
                reference.path(),
                object + " does not exist in " + plane.orElseThrow().plane().path().name() + "."));
      } else if (answer instanceof Answer.Found(var keys)
          && reference.key().filter(key -> !keys.contains(key)).isPresent()) {
        var key = reference.key().get();
        var problem =
            Problem.warning(
                reference.path(),
                reference.kind() + " " + reference.name().name() + " has no key \"" + key + "\".");
        problems.add(
            Spelling.closest(key, List.copyOf(keys))
                .map(meant -> problem.with(new Remedy.UseValue(Json.string(meant))))
                .orElse(problem));
      }
    }
    return problems;
  }

  /**
   * Blocks. Says whether {@link #check} may now find something else. Only a server is asked, since
   * stored data may be a part.
   */
  public boolean lookUp(List<Reference> references) {
    boolean hasNews = false;
    for (var reference :
        plane.filter(catalog -> catalog.plane().origin().isServer()).isPresent()
            ? references
            : List.<Reference>of()) {
      var before = answers.last(Key.of(reference)).orElse(new Answer.Unknown());
      if (!reference.isOptional() && inFiles(reference).isEmpty()) {
        hasNews |= !answerTo(reference).equals(before);
      }
    }
    return hasNews;
  }

  private Answer answerTo(Reference reference) {
    return answers.get(
        Key.of(reference),
        () -> {
          var query = queryFor(reference).orElse(null);
          if (query == null) {
            return new Answer.Unknown();
          }
          var name = new ObjectName(query.namespace(), reference.name().name());
          var live = plane.orElseThrow().plane();
          // A Secret's values are read only where one of its keys is named.
          var found =
              reference.key().isPresent()
                  ? live.find(query.type(), name)
                  : live.listAll(query.where("metadata.name", name.name())).stream().findFirst();
          return found
              .<Answer>map(object -> new Answer.Found(keysOf(object)))
              .orElse(new Answer.Absent(reference.kind() + " " + name));
        },
        _ -> new Answer.Unknown());
  }

  /** What the field could be set to. Blocks. */
  List<String> candidates(Reference reference) {
    if (reference.key().isPresent()) {
      return !reference.name().name().isEmpty()
              && inFiles(reference).orElseGet(() -> answerTo(reference))
                  instanceof Answer.Found(var keys)
          ? keys.stream().sorted().toList()
          : List.of();
    }
    var listed =
        lists.get(
            new Key(
                reference.group(),
                reference.kind(),
                new ObjectName(reference.name().namespace(), ""),
                false),
            () ->
                queryFor(reference)
                    .map(
                        query ->
                            plane.orElseThrow().plane().listAll(query).stream()
                                .map(Resource::name)
                                .toList())
                    .orElse(List.of()),
            _ -> List.of());
    var own =
        expected.stream()
            .flatMap(files -> files.keySet().stream())
            .filter(key -> key.getFirst().equals(reference.kind()))
            .map(List::getLast);
    return Stream.concat(listed.stream(), own)
        .filter(name -> !name.isEmpty())
        .distinct()
        .sorted()
        .toList();
  }

  /** Empty unless the plane holds the object. Blocks. */
  public Optional<Place> placeOf(Reference reference) {
    answers.forget(Key.of(reference));
    return answerTo(reference) instanceof Answer.Found
        ? queryFor(reference)
            .map(
                query ->
                    Place.of(
                        plane.orElseThrow().plane().path(),
                        query.type().id(),
                        new ObjectName(query.namespace(), reference.name().name())))
        : Optional.empty();
  }

  private Optional<Query> queryFor(Reference reference) {
    return plane
        .flatMap(
            catalog ->
                reference.group().isPresent()
                    ? catalog.served(reference.group().get(), reference.kind())
                    : onlyKindNamed(reference.kind(), catalog))
        .filter(
            kind ->
                kind.can("list") && !(kind.namespaced() && reference.name().namespace().isEmpty()))
        .map(
            kind ->
                Query.of(kind.preferred(), Query.Form.METADATA)
                    .inNamespace(reference.name().namespace()));
  }

  /**
   * A core kind wins. Subjects that are people are no objects, even where some API has a kind of
   * that name.
   */
  private static Optional<Kind> onlyKindNamed(String name, Catalog catalog) {
    var kinds =
        catalog.known().orElseGet(catalog::all).kinds().stream()
            .filter(kind -> kind.name().equals(name) && !List.of("User", "Group").contains(name))
            .toList();
    return kinds.stream()
        .filter(kind -> kinds.size() == 1 || kind.id().group().isEmpty())
        .findFirst();
  }
}
