package planescope.versions;

import java.util.Arrays;
import java.util.Optional;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.plane.PlaneException;
import planescope.schema.KindSchema;
import planescope.schema.Schema;
import planescope.validation.cel.Evaluation;
import planescope.validation.cel.Expression;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.NullNode;
import tools.jackson.databind.node.ObjectNode;

/** Simulates a kcp APIConversion as kcp's former evaluator ran it. kcp itself no longer does. */
public record ApiConversionRules(Resource conversion) {
  private static final String PRESERVED = "preserve.conversion.apis.kcp.io/";

  /** The evaluator chose by {@code from} alone, and the last entry won. */
  private Optional<JsonNode> entryFor(String from) {
    return Json.items(conversion.json(), "spec", "conversions").reversed().stream()
        .filter(entry -> Json.text(entry, "from").equals(from))
        .findFirst();
  }

  public boolean startsFrom(String version) {
    return entryFor(version).isPresent();
  }

  public Resource convert(Resource object, KindSchema source, KindSchema target) {
    var from = object.apiVersion().version();
    var to = target.type().version();
    var entry = entryFor(from).orElseGet(Json::object);
    var json = object.copy();
    for (var rule : Json.items(entry, "rules")) {
      var field = dotted(Json.text(rule, "field"));
      var value = field.in(object.json());
      var transformation = Json.text(rule, "transformation");
      set(
          json,
          dotted(Json.text(rule, "destination")),
          value.isMissingNode()
              ? NullNode.getInstance()
              : transformation.isEmpty()
                  ? value
                  : transform(transformation, source.at(field).orElse(Schema.ANY), value));
    }
    var annotations = Json.child(Json.child(json, "metadata"), "annotations");
    if (annotations.has(PRESERVED + to)) {
      restore(Json.text(annotations.remove(PRESERVED + to)), json);
    } else {
      var kept = Json.object();
      Json.texts(entry, "preserve").stream()
          .map(ApiConversionRules::dotted)
          .filter(path -> !path.in(object.json()).isMissingNode())
          .forEach(path -> kept.set(path.toString(), path.in(object.json())));
      if (!kept.isEmpty()) {
        annotations.put(PRESERVED + from, kept.toString());
      }
    }
    if (annotations.isEmpty()) {
      Json.child(json, "metadata").remove("annotations");
    }
    return Pruning.convert(new Resource(json), to, target.root());
  }

  /** Where a rule puts this field, if one does. */
  public Optional<FieldPath> destinationOf(String from, FieldPath field) {
    return Json.items(entryFor(from).orElseGet(Json::object), "rules").stream()
        .filter(rule -> dotted(Json.text(rule, "field")).equals(field))
        .findFirst()
        .map(rule -> dotted(Json.text(rule, "destination")));
  }

  private static void restore(String annotation, ObjectNode object) {
    try {
      Json.parse(annotation)
          .properties()
          .forEach(entry -> set(object, dotted(entry.getKey()), entry.getValue()));
    } catch (JacksonException _) {
      throw new PlaneException(
          PlaneException.Reason.INVALID, "The object's " + PRESERVED + " annotation is not JSON.");
    }
  }

  private static JsonNode transform(String expression, Schema schema, JsonNode value) {
    var result =
        Expression.of(expression)
            .evaluate(
                new planescope.validation.cel.Scope(schema, false, value, Optional.empty(), false));
    if (result instanceof Evaluation.Value found) {
      return found.json();
    }
    var why =
        result instanceof Evaluation.Failed(var failure)
            ? failure
            : result instanceof Evaluation.Unsupported(var gap) ? gap : "it costs too much";
    throw new PlaneException(
        PlaneException.Reason.INVALID,
        "The transformation " + expression + " can't be evaluated: " + why + ".");
  }

  private static FieldPath dotted(String path) {
    return new FieldPath(
        Arrays.stream(path.split("\\."))
            .filter(name -> !name.isEmpty())
            .<FieldPath.Step>map(FieldPath.Field::new)
            .toList());
  }

  private static void set(ObjectNode root, FieldPath path, JsonNode value) {
    var holder = root;
    for (var step : path.parent().steps()) {
      holder = Json.child(holder, step.name());
    }
    if (!path.isRoot()) {
      holder.set(path.steps().getLast().name(), value.deepCopy());
    }
  }
}
