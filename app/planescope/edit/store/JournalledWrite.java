package planescope.edit.store;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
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
    JournalEntry.Heading entry,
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

  /** Such as "Widget default/one". */
  public String subject() {
    return destination.type().kind() + " " + name;
  }

  /** This write and a later one to the same object, as one. */
  public JournalledWrite followedBy(JournalledWrite later) {
    return new JournalledWrite(
        id,
        entry,
        time,
        destination,
        verb,
        name,
        confirmed && later.confirmed,
        before,
        hidden,
        later.after,
        masked || later.masked);
  }

  JournalledWrite confirmed(Resource stored) {
    return new JournalledWrite(
        id,
        entry,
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
        id,
        entry,
        time,
        destination,
        verb,
        name,
        confirmed,
        earlier,
        values,
        later,
        masked || differs);
  }

  ObjectNode toJson() {
    var json =
        Json.object()
            .put("time", time.toString())
            .put("entry", entry.id())
            .put("action", entry.action())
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
      if (!each.carried().equals(each.value())) {
        value.set("carried", each.carried());
      }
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
              value.optional("destination").map(JournalledWrite::pathOf),
              value.optional("carried").orElse(value.required("value")),
              SecretMask.isMask(value.required("value"))));
    }
    return new JournalledWrite(
        id,
        headingOf(id, json),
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

  /** In version 1 each write was an entry of its own. */
  private static JournalEntry.Heading headingOf(String id, JsonNode json) {
    var verb = json.required("verb").stringValue();
    return json.has("entry")
        ? new JournalEntry.Heading(Json.text(json, "entry"), Json.text(json, "action"))
        : new JournalEntry.Heading(
            id, verb.substring(0, 1).toUpperCase(Locale.ROOT) + verb.substring(1));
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
