package planescope.convert;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import planescope.model.ApiVersion;
import planescope.model.Json;
import planescope.model.Resource;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeType;
import tools.jackson.databind.node.LongNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Follows pkg/apis/autoscaling, in the conversion.go of v1 and v2beta1. Both keep what they have no
 * field for in annotations, as JSON.
 */
final class Autoscalers {
  static final ApiVersion V2 = new ApiVersion("autoscaling", "v2");

  private static final String ANNOTATION = "autoscaling.alpha.kubernetes.io/";
  private static final long DEFAULT_UTILIZATION = 80;

  /** What a metric's source calls its numbers in the old versions, and in v2. */
  private static final Map<String, String> AMOUNTS =
      Map.of(
          "targetValue", "value",
          "currentValue", "value",
          "averageValue", "averageValue",
          "targetAverageValue", "averageValue",
          "currentAverageValue", "averageValue",
          "targetAverageUtilization", "averageUtilization",
          "currentAverageUtilization", "averageUtilization");

  private final ObjectNode json;
  private final List<String> remarks = new ArrayList<>();

  private Autoscalers(ObjectNode json) {
    this.json = json;
  }

  static Converted toV2(Resource autoscaler) {
    var conversion = new Autoscalers(autoscaler.copy().put("apiVersion", V2.toString()));
    var version = autoscaler.apiVersion().version();
    if (version.equals("v1")) {
      conversion.unpackV1();
    }
    if (!version.equals("v2beta2")) {
      conversion.nestMetrics();
    }
    conversion.writeDefaults();
    return new Converted(
        new Resource(conversion.json),
        conversion.remarks,
        false,
        conversion.remarks.isEmpty(),
        Optional::of);
  }

  /** Afterwards the object is as v2beta1 has it. */
  private void unpackV1() {
    var spec = Json.child(json, "spec");
    annotation("metrics", JsonNodeType.ARRAY).ifPresent(metrics -> spec.set("metrics", metrics));
    var target = spec.remove("targetCPUUtilizationPercentage");
    if (target != null && !target.isNull()) {
      spec.withArrayProperty("metrics").add(cpu("targetAverageUtilization", target));
    }
    var current =
        json.path("status") instanceof ObjectNode status
            ? status.remove("currentCPUUtilizationPercentage")
            : null;
    if (current != null) {
      Json.child(json, "status")
          .putArray("currentMetrics")
          .add(cpu("currentAverageUtilization", current));
    }
    annotation("current-metrics", JsonNodeType.ARRAY)
        .ifPresent(metrics -> Json.child(json, "status").set("currentMetrics", metrics));
    annotation("conditions", JsonNodeType.ARRAY)
        .ifPresent(conditions -> Json.child(json, "status").set("conditions", conditions));
  }

  private static ObjectNode cpu(String field, JsonNode percent) {
    var metric = Json.object().put("type", "Resource");
    metric.putObject("resource").put("name", "cpu").set(field, percent);
    return metric;
  }

  private void nestMetrics() {
    Json.items(json, "spec", "metrics").forEach(metric -> nest(metric, true));
    Json.items(json, "status", "currentMetrics").forEach(metric -> nest(metric, false));
    annotation("behavior", JsonNodeType.OBJECT)
        .ifPresent(behavior -> Json.child(json, "spec").set("behavior", asApiFields(behavior)));
  }

  private static void nest(JsonNode metric, boolean isTarget) {
    for (var value : metric) {
      if (!(value instanceof ObjectNode source)) {
        continue;
      }
      var old = source.deepCopy();
      var amounts = Json.object();
      source.removeAll();
      for (var field : old.properties()) {
        switch (field.getKey()) {
          case "metricName" -> Json.child(source, "metric").set("name", field.getValue());
          case "selector", "metricSelector" ->
              Json.child(source, "metric").set("selector", field.getValue());
          case "target" -> source.set("describedObject", field.getValue());
          case String name when AMOUNTS.containsKey(name) ->
              amounts.set(AMOUNTS.get(name), field.getValue());
          default -> source.set(field.getKey(), field.getValue());
        }
      }
      var type =
          amounts.has("averageUtilization")
              ? "Utilization"
              : amounts.has("averageValue") ? "AverageValue" : "Value";
      (isTarget ? source.putObject("target").put("type", type) : source.putObject("current"))
          .setAll(amounts);
    }
  }

  /** The behavior annotation holds Go's internal type, with capitals and nulls. */
  private static JsonNode asApiFields(JsonNode value) {
    if (value.isArray()) {
      return Json.array().addAll(value.valueStream().map(Autoscalers::asApiFields).toList());
    } else if (!value.isObject()) {
      return value;
    }
    var fields = Json.object();
    for (var field : value.properties()) {
      var name = field.getKey();
      if (!field.getValue().isNull() && !name.isEmpty()) {
        fields.set(
            Character.toLowerCase(name.charAt(0)) + name.substring(1),
            asApiFields(field.getValue()));
      }
    }
    return fields;
  }

  private void writeDefaults() {
    var spec = Json.child(json, "spec");
    if (!spec.hasNonNull("minReplicas")) {
      spec.put("minReplicas", 1L);
    }
    if (spec.path("metrics").isEmpty()) {
      var metric = cpu("targetAverageUtilization", LongNode.valueOf(DEFAULT_UTILIZATION));
      nest(metric, true);
      spec.putArray("metrics").add(metric);
    }
  }

  /** Takes it out of the object, unless it can't be read. */
  private Optional<JsonNode> annotation(String name, JsonNodeType type) {
    var key = ANNOTATION + name;
    if (!(Json.at(json, "metadata", "annotations") instanceof ObjectNode annotations)
        || !annotations.has(key)) {
      return Optional.empty();
    }
    try {
      var value = Json.parse(Json.text(annotations, key));
      if (value.getNodeType() == type) {
        annotations.remove(key);
        if (annotations.isEmpty()) {
          Json.child(json, "metadata").remove("annotations");
        }
        return Optional.of(value);
      }
    } catch (JacksonException _) {
      // Reported below.
    }
    remarks.add(
        "The annotation "
            + key
            + " does not hold the JSON that Kubernetes writes there, so it is left as it is.");
    return Optional.empty();
  }
}
