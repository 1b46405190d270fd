package planescope.validation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import planescope.model.ApiVersion;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.Kind;
import planescope.model.ObjectName;
import planescope.model.Problem;
import planescope.model.Resource;
import planescope.schema.KindSchema;
import planescope.schema.Schema;
import planescope.support.Spelling;
import planescope.support.Words;
import planescope.yaml.Lines;
import planescope.yaml.Manifests;
import planescope.yaml.YamlDocument;
import planescope.yaml.YamlReader;

/** Validates every object in a file's text, and says where each problem stands. */
public final class FileCheck {
  /** A problem, and its place in the file. */
  public record Located(Problem problem, Lines.Position position) {}

  /** The verdict on one object. After a syntax error there is no object. */
  public record Result(
      String file, Optional<Identity> object, List<Located> problems, Checked checked) {
    public boolean isValid() {
      return problems.stream().noneMatch(located -> located.problem().isError());
    }

    /** False if the rules ran into a limit, so that the server may refuse a valid object. */
    public boolean isFinished() {
      return problems.stream().map(Located::problem).noneMatch(Validator::leftRulesUnchecked);
    }
  }

  /** How far a verdict goes. */
  public enum Checked {
    /** By all the rules that the server has for the kind. */
    FULL,
    /** By its fields and their types, and by no more than some of its rules. */
    SCHEMA,
    NONE
  }

  /** What an object calls itself. Any part may be empty. */
  public record Identity(String apiVersion, String kind, ObjectName name) {}

  /** Where schemas come from. */
  public interface Schemas {
    Optional<KindSchema> find(ApiVersion version, String kind);

    /** The kinds that are known, to suggest one when there is no schema. */
    List<Kind> kinds();
  }

  private record Key(String group, String kind, ObjectName name) {}

  private final Schemas schemas;
  private final Admission admission;
  private final boolean skipsMissingSchemas;
  private final Map<List<Object>, Optional<KindSchema>> found = new ConcurrentHashMap<>();
  private final Map<Key, Resource> stored = new HashMap<>();

  /** By keys without a namespace. */
  private final Map<Key, Resource> storedInAnyNamespace = new HashMap<>();

  /** With {@code skipsMissingSchemas}, an object whose kind has no schema is not invalid. */
  public FileCheck(Schemas schemas, Admission admission, boolean skipsMissingSchemas) {
    this.schemas = schemas;
    this.admission = admission;
    this.skipsMissingSchemas = skipsMissingSchemas;
  }

  /**
   * Makes an object with the same group, kind, namespace and name count as an update of this one.
   */
  public void addStored(Resource object) {
    if (!object.name().isEmpty()) {
      stored.put(keyIn(object.namespace(), object), object);
      storedInAnyNamespace.put(keyIn("", object), object);
    }
  }

  /** Several threads may call it at once. */
  public List<Result> check(String file, String text) {
    var lines = new Lines(text);
    var results = new ArrayList<Result>();
    YamlReader.read(
        text,
        document ->
            Manifests.objectsIn(document)
                .forEach(object -> results.add(check(file, object, lines))),
        error ->
            results.add(
                new Result(
                    file,
                    Optional.empty(),
                    List.of(
                        new Located(
                            Problem.error(FieldPath.ROOT, error.getMessage()),
                            lines.at(error.offset()))),
                    Checked.NONE)));
    return results;
  }

  private Result check(String file, YamlDocument document, Lines lines) {
    var object = new Resource(document.value());
    var schema =
        object.text("apiVersion").isEmpty() || object.kind().isEmpty()
            ? Optional.<KindSchema>empty()
            : found.computeIfAbsent(
                List.of(object.apiVersion(), object.kind()),
                _ -> schemas.find(object.apiVersion(), object.kind()));
    var own =
        schema
            .map(known -> validate(known, object))
            .orElseGet(() -> whyUnchecked(object, schemas, skipsMissingSchemas));
    var problems =
        own.isEmpty() && document.duplicates().isEmpty()
            ? List.<Located>of()
            : Stream.concat(
                    document.duplicates().stream()
                        .map(
                            duplicate ->
                                new Located(
                                    duplicate.problem(), lines.at(duplicate.key().start()))),
                    own.stream()
                        .map(
                            problem ->
                                new Located(problem, lines.at(document.spanOf(problem).start()))))
                .sorted(
                    Comparator.<Located>comparingInt(located -> located.position().line())
                        .thenComparingInt(located -> located.position().column()))
                .toList();
    return new Result(
        file,
        Optional.of(new Identity(object.text("apiVersion"), object.kind(), object.objectName())),
        problems,
        schema
            .map(known -> Validator.isFull(known, own) ? Checked.FULL : Checked.SCHEMA)
            .orElse(Checked.NONE));
  }

  /** For a document that has no schema. */
  public static List<Problem> whyUnchecked(
      Resource object, Schemas schemas, boolean skipsMissingSchemas) {
    if (!object.json().isObject()) {
      return List.of(
          Problem.error(
              FieldPath.ROOT,
              "This document is not an object: it must be a map with an apiVersion and a kind."
                  + (Json.text(object.json()).contains(":\u00A0")
                      ? " A colon in it is followed by a no-break space, not a plain one."
                      : "")));
    }
    var untold =
        Stream.of("apiVersion", "kind")
            .filter(name -> object.text(name).isEmpty())
            .map(name -> Keywords.missing(FieldPath.ROOT.field(name), Schema.ANY))
            .toList();
    if (!untold.isEmpty()) {
      return untold;
    }
    var problem = noSchema(object, schemas);
    return List.of(skipsMissingSchemas ? problem.as(Problem.Severity.INFO) : problem);
  }

  private List<Problem> validate(KindSchema schema, Resource object) {
    var previous = storedCopyOf(object, schema.type().namespaced());
    var problems = new ArrayList<>(Validator.check(schema, object, previous, admission));
    if (previous.isEmpty()) {
      nearMatch(object).ifPresent(problems::add);
    }
    return problems;
  }

  /** A file often leaves its namespace to kubectl, so the two may well be one object. */
  private Optional<Problem> nearMatch(Resource object) {
    return Optional.ofNullable(
            (object.namespace().isEmpty() ? storedInAnyNamespace : stored).get(keyIn("", object)))
        .map(
            other ->
                Problem.warning(
                    FieldPath.ROOT.field("metadata").field("namespace"),
                    "This is checked as a new object, not as an update: "
                        + (object.namespace().isEmpty()
                            ? "it has no namespace, and the previous object is in "
                                + other.namespace()
                                + "."
                            : "the previous object with this name has no namespace.")));
  }

  private static Key keyIn(String namespace, Resource object) {
    return new Key(
        object.apiVersion().group(), object.kind(), new ObjectName(namespace, object.name()));
  }

  /** The server ignores the namespace of a cluster-scoped object. */
  private Optional<Resource> storedCopyOf(Resource object, boolean namespaced) {
    return Stream.of(object.namespace(), namespaced ? object.namespace() : "")
        .map(namespace -> stored.get(keyIn(namespace, object)))
        .filter(Objects::nonNull)
        .findFirst();
  }

  private static Problem noSchema(Resource object, Schemas schemas) {
    var message =
        "There is no schema for "
            + object.kind()
            + " in "
            + object.text("apiVersion")
            + ", so it can't be checked.";
    var known = schemas.kinds();
    var elsewhere =
        known.stream()
            .filter(kind -> kind.name().equals(object.kind()))
            .flatMap(kind -> kind.versions().stream().map(version -> kind.in(version).apiVersion()))
            .filter(version -> !version.equals(object.text("apiVersion")))
            .distinct()
            .toList();
    if (!elsewhere.isEmpty()) {
      return Problem.error(
          FieldPath.ROOT.field("apiVersion"),
          message + " It is served as " + Words.either(elsewhere) + ".");
    }
    var meant =
        Spelling.closest(
            object.kind(),
            known.stream().map(Kind::name).filter(name -> !name.equals(object.kind())).toList());
    return Problem.error(
        FieldPath.ROOT.field("kind"),
        message + meant.map(name -> " Did you mean " + name + "?").orElse(""));
  }
}
