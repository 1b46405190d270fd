package planescope.edit.store;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import planescope.model.FieldPath;
import planescope.model.HiddenValue;
import planescope.model.Json;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.secret.SecretMask;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * One write. Version 1 of the format kept neither side of an object with a Secret's content.
 *
 * @param confirmed false if it never became clear that the write landed
 * @param hidden what was stored besides {@code before}, in an earlier version
 * @param masked whether masks stand for the secret values
 */
public record JournalledWrite(
    String id,
    Instant time,
    Destination destination,
    String verb,
    ObjectName name,
    boolean confirmed,
    Optional<Resource> before,
    List<HiddenValue> hidden,
    Optional<Resource> after,
    boolean masked) {
  static final int VERSION = 2;

  JournalledWrite confirmed(Resource stored) {
    return new JournalledWrite(
        id,
        time,
        destination,
        verb,
        stored.objectName(),
        true,
        before,
        hidden,
        after.map(_ -> stored),
        masked);
  }

  JournalledWrite withoutSecrets() {
    var earlier = before.map(object -> SecretMask.hideEarlier(object, after.orElse(object)));
    var later = after.map(SecretMask::hide);
    var values = hidden.stream().map(SecretMask::hide).toList();
    boolean differs = !earlier.equals(before) || !later.equals(after) || !values.equals(hidden);
    return new JournalledWrite(
        id, time, destination, verb, name, confirmed, earlier, values, later, masked || differs);
  }

  ObjectNode toJson() {
    var json =
        Json.object()
            .put("time", time.toString())
            .put("verb", verb)
            .put("namespace", name.namespace())
            .put("name", name.name())
            .put("confirmed", confirmed)
            .put("masked", masked)
            .set("destination", destination.toJson());
    before.ifPresent(object -> json.set("before", object.json()));
    after.ifPresent(object -> json.set("after", object.json()));
    var values = json.putArray("hidden");
    for (var each : hidden) {
      var value = values.addObject().put("version", each.version());
      value.set("path", toJson(each.path())).set("value", each.value());
      each.destination().ifPresent(path -> value.set("destination", toJson(path)));
    }
    return json;
  }

  static JournalledWrite fromJson(String id, JsonNode json) {
    var hidden = new ArrayList<HiddenValue>();
    for (var value : Json.items(json, "hidden")) {
      hidden.add(
          new HiddenValue(
              Json.text(value, "version"),
              pathOf(value.required("path")),
              value.required("value"),
              value.optional("destination").map(JournalledWrite::pathOf)));
    }
    return new JournalledWrite(
        id,
        Json.instant(json, "time").orElseThrow(),
        Destination.fromJson(json.path("destination")),
        Json.text(json, "verb"),
        new ObjectName(Json.text(json, "namespace"), Json.text(json, "name")),
        Json.isTrue(json, "confirmed"),
        json.optional("before").map(Resource::new),
        List.copyOf(hidden),
        json.optional("after").map(Resource::new),
        Json.isTrue(json, "masked"));
  }

  /** As a list, since a key may hold dots and brackets, or be a number. */
  private static JsonNode toJson(FieldPath path) {
    var steps = Json.array();
    for (var step : path.steps()) {
      if (step instanceof FieldPath.Index(int index)) {
        steps.add(index);
      } else {
        steps.add(step.name());
      }
    }
    return steps;
  }

  private static FieldPath pathOf(JsonNode steps) {
    var path = FieldPath.ROOT;
    for (var step : steps) {
      path = step.isNumber() ? path.index(step.intValue()) : path.field(step.stringValue());
    }
    return path;
  }
}
