package planescope.admission;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.schema.BundledSchemas;
import planescope.schema.KindSchema;
import planescope.schema.Skeleton;
import planescope.testing.Admin;
import planescope.testing.Servers;
import planescope.testing.Values;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A policy must read the object that a real server makes of what it was sent. */
class RequestTest {
  /** What differs each time, and annotations that only stand in for the fields of a removed API. */
  private static final Pattern LEFT_OUT =
      Pattern.compile("(uid|managedFields|creationTimestamp|\\.deprecated\\..*)$");

  private final Admin admin = Servers.forValidation().admin();
  private final Set<String> differences = new TreeSet<>();
  private int compared;

  @Test
  void anObjectHasWhatTheServerAddsToIt() {
    for (var each : Json.items(Values.yaml(Values.file("/built-in-objects.yaml")))) {
      compareCreatesAndUpdates(each, List.of(Json.object()));
    }
    for (var entry : Json.items(Values.yaml(Values.file("/built-in-boundaries.yaml")))) {
      compareCreatesAndUpdates(entry.path("object"), Json.items(entry, "changes"));
    }
    for (var kind : BundledSchemas.kinds()) {
      compare(named(Skeleton.of(kind.preferred(), Optional.empty(), "default")), Optional.empty());
    }

    assertThat(differences).isEmpty();
    assertThat(compared).isGreaterThan(200);
  }

  private static Resource named(JsonNode given) {
    var json = (ObjectNode) given.deepCopy();
    if (Json.text(json, "metadata", "name").isEmpty()) {
      Json.child(json, "metadata").put("name", Admin.unique("seen"));
    }
    return new Resource(json);
  }

  private static KindSchema kindOf(Resource object) {
    return BundledSchemas.find(object.apiVersion(), object.kind(), "").orElseThrow();
  }

  private void compareCreatesAndUpdates(JsonNode given, List<JsonNode> changes) {
    var object = named(given);
    changes.forEach(
        change -> compare(new Resource(Json.patched(object.json(), change)), Optional.empty()));
    // Other tests make the objects that have a name of their own.
    if (!given.path("metadata").has("name")) {
      var path = Admin.pathOf(kindOf(object).type());
      admin.send("POST", path, object.json().toString()).ok();
      var stored = admin.get(path + "/" + object.name());
      changes.forEach(
          change ->
              compare(new Resource(Json.patched(stored.json(), change)), Optional.of(stored)));
      // The manifest again, without what the server has added.
      var again = object.copy();
      Json.child(again, "metadata").put("resourceVersion", stored.resourceVersion());
      compare(new Resource(again), Optional.of(stored));
      admin.send("DELETE", path + "/" + object.name() + "?propagationPolicy=Background", "");
    }
  }

  private void compare(Resource object, Optional<Resource> stored) {
    var kind = kindOf(object);
    var path = Admin.pathOf(kind.type()) + stored.map(old -> "/" + old.name()).orElse("");
    var reply =
        admin.send(
            stored.isPresent() ? "PUT" : "POST", path + "?dryRun=All", object.json().toString());
    if (reply.status() < 300 && kind.isComplete()) {
      var request = Request.of(kind, object, stored, "default");
      var madeName = Json.text(Json.parse(reply.body()), "metadata", "name");
      var theirs = (ObjectNode) Json.parse(reply.body().replace(madeName, request.object().name()));
      if (object.kind().equals("Job") && !request.object().json().path("metadata").has("labels")) {
        // The answer has been read again, and so took the labels that its template gained.
        Json.child(theirs, "metadata").remove("labels");
      }
      compare(request, request.operation() + " " + object.kind(), request.object().json(), theirs);
      compared++;
    }
  }

  private void compare(Request request, String path, JsonNode ours, JsonNode theirs) {
    if (LEFT_OUT.matcher(path).find()
        || (ours.isMissingNode()
            && (theirs.isNull()
                || theirs.equals(Json.string(""))
                || request.unknownFields().stream().anyMatch(name -> path.endsWith("." + name))))) {
      return;
    } else if ((ours.isObject() && theirs.isObject()) || path.endsWith(".annotations")) {
      var names = new TreeSet<>(ours.propertyNames());
      names.addAll(theirs.propertyNames());
      names.forEach(
          name -> compare(request, path + "." + name, ours.path(name), theirs.path(name)));
    } else if (ours.isArray() && theirs.isArray() && ours.size() == theirs.size()) {
      for (int i = 0; i < ours.size(); i++) {
        compare(request, path + "[]", ours.path(i), theirs.path(i));
      }
    } else if (!ours.toString().equals(theirs.toString())) {
      differences.add("%n%s is %s here, and %s on the server".formatted(path, ours, theirs));
    }
  }
}
