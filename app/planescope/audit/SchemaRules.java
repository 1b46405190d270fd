package planescope.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import planescope.edit.ServerOwned;
import planescope.kcp.Kcp;
import planescope.model.Json;
import planescope.model.Kind;
import planescope.model.KindId;
import planescope.model.Problem;
import planescope.model.Resource;
import planescope.plane.PlaneObject;
import planescope.schema.Definition;
import planescope.schema.KindSchema;
import planescope.secret.Secrets;
import planescope.snapshot.Redaction;
import planescope.support.Words;
import planescope.validation.Validator;
import planescope.versions.KindVersions;
import planescope.versions.VersionsBoard;

/** Rules about versions, and about objects against their schemas. */
final class SchemaRules {
  private static final Predicate<Kind> DEFINITIONS = Rule.only(KindId.CRDS, Kcp.SCHEMAS);

  static final Rule CONVERSION_LOSSY =
      new Rule(
          "conversion-lossy",
          Problem.Severity.ERROR,
          "Clients that use the affected version don't see every stored field, and their writes erase data without warning.",
          "Add a conversion webhook, or stop serving the version.",
          DEFINITIONS,
          (context, subject) ->
              versions(context, subject)
                  .flatMap(
                      versions ->
                          versions.losses().stream()
                              .map(
                                  loss ->
                                      "The conversion strategy is None. "
                                          + VersionsBoard.explain(versions, loss))));

  static final Rule STORED_VERSION_STALE =
      new Rule(
          "stored-version-stale",
          Problem.Severity.WARNING,
          "The API server will refuse a CRD update that removes a version still listed in status.storedVersions.",
          "Migrate the stored objects, from the Versions page. By hand, first carry over each value that the value-hidden rule reports, because any write drops those values. Then rewrite every object, and remove the old version from status.storedVersions.",
          DEFINITIONS,
          (context, subject) ->
              versions(context, subject)
                  .filter(versions -> !versions.staleStored().isEmpty())
                  .map(
                      versions ->
                          "Objects may still be stored as "
                              + Words.all(versions.staleStored())
                              + ", while the storage version is "
                              + versions.storage().orElse("unknown")
                              + "."));

  static final Rule VALUE_HIDDEN =
      new Rule(
          "value-hidden",
          Problem.Severity.WARNING,
          "Clients of the storage version don't see the value, and the next write by any client drops it permanently.",
          "Open the object and carry the value over to its new field, before any other client writes to the object.",
          kind -> !kind.id().builtIn(),
          (context, subject) ->
              context.hiddenValuesOf(subject).stream()
                  .map(
                      hidden ->
                          hidden.path()
                              + " can be read only in "
                              + hidden.version()
                              + hidden
                                  .destination()
                                  .map(field -> ", and seems to have moved to " + field)
                                  .orElse("")
                              + "."));

  static final Rule VERSION_DEPRECATED =
      new Rule(
          "version-deprecated",
          Problem.Severity.WARNING,
          "Manifests and clients that use a deprecated version break when that version is removed.",
          "Migrate the manifests and clients to a newer version, then stop serving the deprecated version.",
          DEFINITIONS,
          (context, subject) ->
              versions(context, subject)
                  .flatMap(
                      versions ->
                          versions.served().stream()
                              .flatMap(
                                  version ->
                                      versions
                                          .deprecation(version)
                                          .map(
                                              warning ->
                                                  version
                                                      + " is deprecated, and still served. "
                                                      + warning)
                                          .stream())));

  static final Rule OBJECT_INVALID =
      new Rule(
          "object-invalid",
          Problem.Severity.WARNING,
          "The API server would refuse to create this object again, so a restore or a move to another cluster would fail.",
          "Open the object's YAML, and fix the marked errors.",
          kind -> !kind.id().builtIn(),
          (context, subject) ->
              context
                  .schemaOf(subject.object())
                  .map(
                      schema ->
                          schema.builtIn()
                              ? Stream.<String>empty()
                              : invalid(context, schema, subject.object()))
                  .orElseGet(() -> unknownVersion(context, subject)));

  static final Rule TOKEN_AUDIENCE_EMPTY =
      new Rule(
          "token-audience-empty",
          Problem.Severity.WARNING,
          "The driver gets tokens that the API server itself accepts, so it can act as any pod that mounts its volumes.",
          "Set an audience that is specific to the driver on each entry of spec.tokenRequests.",
          Rule.only(new KindId("storage.k8s.io", "csidrivers")),
          (_, subject) -> {
            var requests = Json.items(subject.object().json(), "spec", "tokenRequests");
            return IntStream.range(0, requests.size())
                .filter(i -> Json.text(requests.get(i), "audience").isEmpty())
                .mapToObj(i -> "spec.tokenRequests[" + i + "] has no audience.");
          });

  private SchemaRules() {}

  private static Stream<KindVersions> versions(AuditContext context, PlaneObject subject) {
    return Definition.of(subject.object()).stream()
        .map(
            definition ->
                KindVersions.of(
                    definition,
                    definition.kind().versions(),
                    Kcp.convertsInCode(definition.kind().id()) && Kcp.runs(context.catalog)));
  }

  /** Only files can hold such an object; a server would convert it. */
  private static Stream<String> unknownVersion(AuditContext context, PlaneObject subject) {
    var version = subject.object().apiVersion().version();
    return context.definitionOf(subject.kind()).stream()
        .filter(definition -> definition.version(version).isEmpty())
        .map(_ -> "The definition of this kind has no version " + version + ".");
  }

  private static Stream<String> invalid(AuditContext context, KindSchema schema, Resource object) {
    var problems = problems(schema, object);
    if (problems.stream().anyMatch(Validator::leftRulesUnchecked)) {
      context.cannotRead(
          "the rules of " + object,
          "Evaluation reached a limit before all validation rules were checked.");
    }
    var errors = new ArrayList<>(problems.stream().filter(Problem::isError).toList());
    if (errors.removeIf(error -> isLeftOut(error, object))) {
      context.cannotRead(
          "a value of " + object,
          "The snapshot leaves the value out, so the value can't be checked.");
    }
    return errors.stream()
        .limit(1)
        .map(
            first ->
                (first.path().isRoot() ? "" : first.path() + ": ")
                    + withoutCredentials(first, schema, object)
                    + (errors.size() == 1
                        ? ""
                        : " (" + Words.count(errors.size() - 1L, "more problem") + ")"));
  }

  /**
   * A create would drop the status, but it is stored, and its controller must be able to write it.
   */
  private static List<Problem> problems(KindSchema schema, Resource object) {
    var withStatus =
        new KindSchema(schema.type(), schema.root(), false, false, schema.scale(), schema.source());
    return Validator.check(withStatus, ServerOwned.strip(object), Optional.empty());
  }

  private static boolean isLeftOut(Problem error, Resource object) {
    return Json.string(Redaction.LEFT_OUT).equals(error.path().in(object.json()));
  }

  /** A message quotes values, so it is taken from the object as a snapshot would hold it. */
  private static String withoutCredentials(Problem error, KindSchema schema, Resource object) {
    var redacted = new Redaction(false).of(object);
    return problems(schema, redacted).stream()
        .filter(Problem::isError)
        .filter(same -> same.path().equals(error.path()) && !isLeftOut(same, redacted))
        .filter(_ -> Secrets.byPlaceIn(object.json()).isEmpty())
        .map(Problem::message)
        .findFirst()
        .orElse("The value is invalid.");
  }
}
