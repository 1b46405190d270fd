package planescope.validation;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.Problem;
import planescope.model.Remedy;
import planescope.model.Resource;
import planescope.schema.KindSchema;
import planescope.support.Words;
import planescope.validation.builtin.BuiltInKinds;
import planescope.validation.syntax.Names;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Gives kube-apiserver's verdict on a create or an update, by taking the server's own steps in
 * order.
 */
public final class Validator {
  /** Stands in each warning about a rule or a policy whose verdict is not known. */
  public static final String UNCHECKED = " can't be evaluated here, so it is unchecked: ";

  private static final FieldPath METADATA = FieldPath.ROOT.field("metadata");
  private static final int MAX_NAME_PREFIX = 58;

  private final KindSchema kind;
  private final Findings findings = new Findings();

  private Validator(KindSchema kind) {
    this.kind = kind;
  }

  /** With a {@code stored} object this is an update; otherwise a create. */
  public static List<Problem> check(KindSchema kind, Resource object, Optional<Resource> stored) {
    return new Validator(kind).run(object, stored);
  }

  /** The cluster's own policies follow, as on the server, once the kind's rules are met. */
  public static List<Problem> check(
      KindSchema kind, Resource object, Optional<Resource> stored, Admission admission) {
    var problems = check(kind, object, stored);
    return problems.stream().anyMatch(Problem::isError)
        ? problems
        : Stream.concat(problems.stream(), admission.check(kind, object, stored).stream()).toList();
  }

  /** Whether this warning says that the rules ran into a limit, so that errors may be missing. */
  public static boolean leftRulesUnchecked(Problem problem) {
    return !problem.isError() && problem.message().endsWith(Rules.UNFINISHED);
  }

  /** Whether the object's verdict is the server's, given what was found in it. */
  public static boolean isFull(KindSchema kind, List<Problem> problems) {
    return kind.isComplete()
        && problems.stream()
            .noneMatch(
                problem ->
                    leftRulesUnchecked(problem)
                        || (!problem.isError() && problem.message().contains(UNCHECKED)));
  }

  /** The object with its defaults filled in, and without what the server would drop. */
  public static Resource decoded(KindSchema kind, Resource object) {
    return new Resource(new Decoding(kind.builtIn(), new Findings()).decode(kind.root(), object));
  }

  /** A name such as the server makes up from a generateName. Rules and policies see it. */
  public static String nameFrom(String prefix) {
    return prefix.substring(0, Math.min(prefix.length(), MAX_NAME_PREFIX)) + "x7k2q";
  }

  /**
   * Changes a decoded tree as the server's storage does before any check. {@code old} is decoded
   * too.
   */
  public static void prepare(KindSchema kind, ObjectNode object, Optional<Resource> old) {
    if (kind.root().isRuled()) {
      BuiltInKinds.prepare(kind, object, old.map(Resource::json));
    }
    if (kind.hasStatusSubresource()) {
      object.remove("status");
      old.flatMap(resource -> resource.json().optional("status"))
          .ifPresent(status -> object.set("status", status));
    }
  }

  private List<Problem> run(Resource submitted, Optional<Resource> stored) {
    var object = new Decoding(kind.builtIn(), findings).decode(kind.root(), submitted);
    var old =
        stored.map(
            resource ->
                decoded(
                    kind,
                    new Resource(resource.copy().put("apiVersion", kind.type().apiVersion()))));
    if (kind.root().isRuled()) {
      // The decoder also reads what the rules pass over, such as the status.
      new LoneValues()
          .checkTypes(kind.root(), submitted.json(), FieldPath.ROOT)
          .forEach(findings::blocking);
      BuiltInKinds.replaceClaimedVolumes(kind, object);
    }
    prepare(kind, object, old);
    checkMetadata(object, old);
    var correlation =
        old.map(resource -> new Correlation(kind.root(), object, resource.json(), kind.builtIn()));
    new Keywords(kind.builtIn()).check(kind.root(), object, FieldPath.ROOT, correlation, findings);
    if (!kind.builtIn()) {
      checkExtensions(object, old);
    }
    if (!findings.blocksRules()) {
      Rules.check(kind.root(), object, correlation, findings);
    }
    if (kind.builtIn() && kind.isComplete()) {
      checkGoRules(object, old.map(Resource::json));
    }
    return findings.problems().isEmpty()
        ? List.of()
        : withoutEchoes(findings.problems()).stream()
            .map(problem -> toldAsEmpty(problem, submitted))
            .toList();
  }

  private void checkGoRules(JsonNode object, Optional<JsonNode> old) {
    var problems = BuiltInKinds.check(kind, object, old, new LoneValues());
    var inherited = inheritedAmong(problems, kind, old);
    // A value of the wrong type, or a missing one, has been told once.
    var told =
        findings.problems().stream()
            .filter(Problem::isError)
            .map(Problem::path)
            .collect(Collectors.toSet());
    for (var problem : problems) {
      if (!told.contains(problem.path())) {
        findings.add(inherited.contains(problem) ? Findings.forgiven(problem) : problem);
      }
    }
  }

  /** What the stored object breaks too, its server has let pass, as it does for old objects. */
  static Set<Problem> inheritedAmong(
      List<Problem> problems, KindSchema kind, Optional<JsonNode> stored) {
    return stored.isEmpty() || problems.stream().noneMatch(Problem::isError)
        ? Set.of()
        : Set.copyOf(BuiltInKinds.check(kind, stored.get(), stored, new LoneValues()));
  }

  /** Go takes an empty value for a missing one, but its author sees it there. */
  private static Problem toldAsEmpty(Problem problem, Resource submitted) {
    var given = problem.path().in(submitted.json());
    return problem.remedy() instanceof Remedy.AddField && !given.isMissingNode() && !given.isNull()
        ? new Problem(
            problem.severity(),
            problem.path(),
            "This must not be "
                + (given.isBoolean() ? "false." : given.isNumber() ? "0." : "empty."),
            Remedy.NONE)
        : problem;
  }

  private void checkMetadata(ObjectNode object, Optional<Resource> old) {
    object.putIfAbsent("metadata", Json.object());
    var rules = new MetadataRules(object.path("metadata"), METADATA, findings);
    if (!rules.check(old.isPresent() ? Names.PATH_SEGMENT : nameForm(), kind.type().namespaced())) {
      return;
    }
    old.ifPresent(rules::checkUpdate);
    if (kind.root().keyword("x-plain-finalizers").isMissingNode() && kind.root().isRuled()) {
      rules.checkFinalizerDomains();
    }
    var metadata = Json.child(object, "metadata");
    var prefix = Json.text(metadata, "generateName");
    if (Json.text(metadata, "name").isEmpty() && !metadata.path("name").isContainer()) {
      if (prefix.isEmpty()) {
        findings.blocking(
            Problem.error(METADATA.field("name"), "The object needs a name.")
                .with(metadata.has("name") ? Remedy.NONE : new Remedy.AddField(Json.string(""))));
      } else {
        metadata.put("name", nameFrom(prefix));
      }
    }
  }

  private Names nameForm() {
    return switch (kind.builtIn() ? Json.text(kind.root().keyword("x-names")) : "subdomain") {
      case "subdomain" -> Names.SUBDOMAIN;
      case "label" -> Names.LABEL;
      case "dns-1035-label" -> Names.DNS_1035_LABEL;
      default -> Names.PATH_SEGMENT;
    };
  }

  /** What only custom resources have: scale paths, embedded objects and list types. */
  private void checkExtensions(JsonNode object, Optional<Resource> old) {
    kind.scale().stream()
        .flatMap(scale -> Stream.of(scale.specReplicas(), scale.statusReplicas()))
        .forEach(
            path -> {
              var replicas = path.in(object);
              if (!path.isRoot()
                  && !replicas.isMissingNode()
                  && !(replicas.isLong()
                      && replicas.canConvertToInt()
                      && replicas.longValue() >= 0)) {
                findings.error(
                    path,
                    "A number of replicas must be from 0 to "
                        + Words.number(Integer.MAX_VALUE)
                        + ".");
              }
            });
    Walk.eachContainer(
        kind.root(),
        object,
        (schema, value, path) -> {
          if (schema.isEmbeddedResource() && value.isObject() && !path.isRoot()) {
            MetadataRules.checkEmbedded(value, path, findings);
          }
        });
    // One duplicate anywhere in the stored object turns this check off for the whole update.
    boolean enforced =
        old.filter(resource -> !ListTypes.check(kind.root(), resource.json()).isEmpty()).isEmpty();
    ListTypes.check(kind.root(), object)
        .forEach(
            problem -> findings.add(enforced ? problem : problem.as(Problem.Severity.WARNING)));
  }

  /** A misspelt required field is one mistake, not an unknown field and a missing one. */
  private static List<Problem> withoutEchoes(List<Problem> problems) {
    var misspelt =
        problems.stream()
            .flatMap(
                problem ->
                    problem.remedy() instanceof Remedy.ChangeKey(var meant)
                        ? meant.map(problem.path().parent()::field).stream()
                        : Stream.empty())
            .collect(Collectors.toSet());
    return problems.stream()
        .filter(
            problem ->
                !(problem.remedy() instanceof Remedy.AddField && misspelt.contains(problem.path())))
        .distinct()
        .toList();
  }
}
