package planescope.admission;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import planescope.model.ApiVersion;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.Kind;
import planescope.model.KindId;
import planescope.model.LabelSelector;
import planescope.model.Problem;
import planescope.model.Resource;
import planescope.model.ResourceType;
import planescope.support.Words;
import planescope.validation.Validator;
import planescope.validation.cel.Budget;
import planescope.validation.cel.Evaluation;
import planescope.validation.cel.PolicyScope;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.NullNode;

/** A ValidatingAdmissionPolicy with one of its bindings. */
record BoundPolicy(Resource policy, Resource binding) {
  private static final Pattern FIELD = Pattern.compile("\\bobject((?:\\.\\??\\w++)++)");

  /** What is read from the cluster. Each gives nothing where it could not be read. */
  interface Reads {
    Optional<Resource> namespace(String name);

    /** Empty if the kind is not served. Throws a {@code PlaneException} if that is not known. */
    Optional<Kind> kind(ApiVersion version, String name);

    Optional<List<Resource>> objects(ResourceType type, String namespace);
  }

  List<Problem> check(Request request, List<String> versions, Reads reads, Budget budget) {
    var actions = Json.texts(binding.json(), "spec", "validationActions");
    Supplier<Optional<Resource>> namespace = () -> reads.namespace(request.namespace());
    var match =
        Match.of(Json.at(policy.json(), "spec", "matchConstraints"), request, versions, namespace);
    match =
        match == Match.NO
            ? match
            : match.and(
                Match.of(
                    Json.at(binding.json(), "spec", "matchResources"),
                    request,
                    versions,
                    namespace));
    if (match != Match.YES) {
      return match == Match.NO || actions.equals(List.of("Audit"))
          ? List.of()
          : List.of(
              unchecked(
                  match == Match.UNKNOWN
                      ? "the namespace "
                          + request.namespace()
                          + " does not exist or could not be read"
                      : "it reads another version of this kind"));
    }
    var problems = new ArrayList<Problem>();
    for (var params : paramsFor(request, reads, problems)) {
      var declared = new HashMap<String, String>();
      Json.items(policy.json(), "spec", "variables")
          .forEach(
              variable ->
                  declared.put(Json.text(variable, "name"), Json.text(variable, "expression")));
      var scope =
          new PolicyScope(
              Map.of(
                  "object", request.object()::json,
                  "oldObject",
                      () -> request.stored().map(Resource::json).orElse(NullNode.getInstance()),
                  "request", request::json,
                  "params", () -> params,
                  "namespaceObject",
                      () ->
                          request.namespace().isEmpty()
                              ? NullNode.getInstance()
                              : namespace
                                  .get()
                                  .map(Resource::json)
                                  .orElse(MissingNode.getInstance())),
              declared,
              request.unknownFields(),
              budget);
      for (var problem :
          actions.equals(List.of("Audit")) ? List.<Problem>of() : evaluate(scope, request)) {
        problems.add(actions.contains("Deny") ? problem : problem.as(Problem.Severity.WARNING));
      }
    }
    return problems;
  }

  /** A fault in finding them refuses the write, whatever the binding's actions are. */
  private List<JsonNode> paramsFor(Request request, Reads reads, List<Problem> problems) {
    var wanted = Json.at(policy.json(), "spec", "paramKind");
    var reference = Json.at(binding.json(), "spec", "paramRef");
    if (!wanted.isObject()) {
      return List.of(NullNode.getInstance());
    }
    var version = ApiVersion.parse(Json.text(wanted, "apiVersion"));
    var kind = reads.kind(version, Json.text(wanted, "kind")).orElse(null);
    if (kind == null) {
      problems.addAll(
          failure(
              FieldPath.ROOT,
              "the kind of its parameters, " + Json.text(wanted, "kind") + ", is not served"));
      return List.of();
    } else if (!reference.isObject()) {
      return List.of(NullNode.getInstance());
    }
    var stated = Json.text(reference, "namespace");
    var namespace = stated.isEmpty() && kind.namespaced() ? request.namespace() : stated;
    if (kind.namespaced() == namespace.isEmpty()) {
      problems.addAll(
          failure(
              FieldPath.ROOT,
              "the namespace in its binding's paramRef does not fit the kind of its parameters"));
      return List.of();
    }
    var objects = reads.objects(kind.in(version.version()), namespace);
    if (objects.isEmpty()) {
      problems.add(unchecked("its parameters could not be read"));
      return List.of();
    }
    var name = Json.text(reference, "name");
    var found =
        objects.get().stream()
            .filter(
                object ->
                    name.isEmpty()
                        ? LabelSelector.matches(reference.path("selector"), object.labels())
                        : object.name().equals(name))
            .map(Resource::json)
            .toList();
    if (found.isEmpty() && !Json.text(reference, "parameterNotFoundAction").equals("Allow")) {
      problems.addAll(
          failure(FieldPath.ROOT, "its binding " + binding.name() + " finds no parameters"));
    }
    return found;
  }

  private List<Problem> evaluate(PolicyScope scope, Request request) {
    var problems = new ArrayList<Problem>();
    boolean applies = true;
    for (var condition : Json.items(policy.json(), "spec", "matchConditions")) {
      var result = scope.evaluate(Json.text(condition, "expression"));
      if (result.equals(new Evaluation.Value(false))) {
        return List.of();
      } else if (!(result instanceof Evaluation.Value)) {
        applies = false;
        problems.addAll(withoutValue(result, FieldPath.ROOT));
      }
    }
    for (var validation :
        applies ? Json.items(policy.json(), "spec", "validations") : List.<JsonNode>of()) {
      var source = Json.text(validation, "expression");
      var result = scope.evaluate(source);
      var path = pathIn(source, request.object());
      if (!(result instanceof Evaluation.Value(var value))) {
        problems.addAll(
            result instanceof Evaluation.Failed(var why)
                ? failure(
                    path,
                    why
                        + ". The rule says: "
                        + statedMessageOf(validation).replaceFirst("\\.$", ""))
                : withoutValue(result, path));
      } else if (!value.equals(true)) {
        problems.add(
            Problem.error(
                path,
                "The policy "
                    + policy.name()
                    + " says: "
                    + Words.sentence(messageOf(validation, scope, request))));
      }
    }
    return problems;
  }

  private String messageOf(JsonNode validation, PolicyScope scope, Request request) {
    var computed = Json.text(validation, "messageExpression");
    // A computed message could quote a Secret's value.
    boolean mayQuote =
        !request.type().id().equals(KindId.SECRETS)
            && !Json.text(policy.json(), "spec", "paramKind", "kind").equals("Secret");
    if (mayQuote
        && !computed.isBlank()
        && scope.evaluate(computed) instanceof Evaluation.Value(String text)
        && !text.isBlank()
        && !text.strip().contains("\n")) {
      return text.strip();
    }
    return statedMessageOf(validation);
  }

  private static String statedMessageOf(JsonNode validation) {
    var message = Json.text(validation, "message").strip();
    return message.isEmpty()
        ? "`"
            + Words.shorten(Words.oneLine(Json.text(validation, "expression")).strip(), 160)
            + "` must hold"
        : message;
  }

  private List<Problem> withoutValue(Evaluation result, FieldPath path) {
    return switch (result) {
      case Evaluation.Failed(var why) -> failure(path, why);
      case Evaluation.Unsupported(var why) -> List.of(unchecked(why));
      default -> List.of(unchecked("it takes too long"));
    };
  }

  private List<Problem> failure(FieldPath path, String why) {
    return Json.text(policy.json(), "spec", "failurePolicy").equals("Ignore")
        ? List.of()
        : List.of(
            Problem.error(
                path,
                "The policy "
                    + policy.name()
                    + " refuses this object, because it can't be evaluated: "
                    + why
                    + "."));
  }

  Problem unchecked(String why) {
    return Problem.warning(
        FieldPath.ROOT, "The policy " + policy.name() + Validator.UNCHECKED + why + ".");
  }

  /** A policy names no field, so the first one that it reads is marked. */
  private static FieldPath pathIn(String expression, Resource object) {
    var read = FIELD.matcher(expression);
    var path = read.find() ? FieldPath.parse(read.group(1).replace("?", "")) : FieldPath.ROOT;
    while (path.in(object.json()).isMissingNode()) {
      path = path.parent();
    }
    return path;
  }
}
