package planescope.validation;

import static org.assertj.core.api.Assertions.assertThat;
import static planescope.testing.Waiting.eventually;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import planescope.model.ApiVersion;
import planescope.model.Condition;
import planescope.model.Json;
import planescope.model.Problem;
import planescope.model.Resource;
import planescope.schema.BundledSchemas;
import planescope.schema.KindSchema;
import planescope.schema.Skeleton;
import planescope.testing.Admin;
import planescope.testing.Servers;
import planescope.testing.Values;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Built-in objects with random slips, as creates and as updates, sent to a real server and to the
 * validator.
 */
class BuiltInDifferentialTest {
  /** Refusals that depend on a server's flags or on its other objects. */
  private static final Pattern OF_THIS_SERVER =
      Pattern.compile(
          "healthCheckNodePort: Invalid value: \\d+: must be between|failed to allocate|not in the valid range|already allocated|not configured|no PriorityClass|RuntimeClass|must not be provided in pod spec|name, but no RuntimeClass");

  private final Admin admin = Servers.forValidation().admin();
  private final Mutator mutator = new Mutator(new Random(Long.getLong("seed", 7)));
  private final List<String> disagreements = new ArrayList<>();
  private final Map<String, Integer> tally = new TreeMap<>();

  @Test
  void agreesWithTheServer() {
    int rounds = Integer.getInteger("rounds", 20);
    for (var each : Json.items(Values.yaml(Values.file("/built-in-objects.yaml")))) {
      var json = (ObjectNode) each.deepCopy();
      Json.child(json, "metadata").putIfAbsent("name", Json.string(Admin.unique("slip")));
      var object = new Resource(json);
      if (!object.kind().matches(System.getProperty("kinds", ".*"))) {
        continue;
      }
      var kind = BundledSchemas.find(object.apiVersion(), object.kind(), "").orElseThrow();
      var path = Admin.pathOf(kind.type());
      assertThat(Validator.check(kind, object, Optional.empty()))
          .as(object.kind())
          .noneMatch(Problem::isError);
      int tries = rounds * (1 + json.toString().length() / 700);
      for (int i = 0; i < tries; i++) {
        compare(kind, path, json, mutator.change(kind.root(), json), Optional.empty());
      }
      admin.send("POST", path, json.toString()).ok();
      var own = path + "/" + object.name();
      if (object.kind().equals("CustomResourceDefinition")) {
        eventually(
            () ->
                assertThat(admin.get(own).condition("Established"))
                    .get()
                    .matches(Condition::isTrue));
      }
      var stored = admin.get(own);
      for (int i = 0; i < tries / 2; i++) {
        compare(
            kind,
            own,
            stored.json(),
            mutator.change(kind.root(), stored.json()),
            Optional.of(stored));
      }
      admin.send("DELETE", own, "");
    }
    System.out.println("Differential verdicts on built-in kinds: " + tally);
    disagreements.forEach(System.out::print);
    assertThat(disagreements.size()).as("disagreements, which are printed above").isZero();
    assertThat(tally)
        .hasSize(4)
        .allSatisfy((_, count) -> assertThat(count).isGreaterThan(10 * rounds));
  }

  @Test
  void agreesWithTheServerOnBothSidesOfEachRule() {
    for (var entry : Json.items(Values.yaml(Values.file("/built-in-boundaries.yaml")))) {
      var json = (ObjectNode) entry.path("object").deepCopy();
      Json.child(json, "metadata").putIfAbsent("name", Json.string(Admin.unique("rule")));
      var object = new Resource(json);
      var kind = BundledSchemas.find(object.apiVersion(), object.kind(), "").orElseThrow();
      var path = Admin.pathOf(kind.type());
      var changes = Json.items(entry, "changes");
      changes.forEach(
          change -> compare(kind, path, json, Json.patched(json, change), Optional.empty()));
      admin.send("POST", path, json.toString()).ok();
      var own = path + "/" + object.name();
      var stored = admin.get(own);
      for (var change : changes) {
        if (!change.path("metadata").has("name")) {
          compare(
              kind, own, stored.json(), Json.patched(stored.json(), change), Optional.of(stored));
        }
      }
      admin.send("DELETE", own + "?propagationPolicy=Background", "");
    }
    disagreements.forEach(System.out::print);
    assertThat(disagreements.size()).as("disagreements, which are printed above").isZero();
    assertThat(tally).hasSize(4).allSatisfy((_, count) -> assertThat(count).isGreaterThan(50));
  }

  @Test
  void theServerAcceptsWhatNewStartsFrom() {
    var kinds =
        BundledSchemas.kinds().stream()
            .filter(
                kind ->
                    BundledSchemas.find(
                            ApiVersion.parse(kind.preferred().apiVersion()), kind.name(), "")
                        .orElseThrow()
                        .isComplete())
            .toList();
    var refused = new ArrayList<String>();
    for (var kind : kinds) {
      var json = Skeleton.of(kind.preferred(), Optional.empty(), "default");
      if (Json.text(json, "metadata", "name").isEmpty()) {
        Json.child(json, "metadata").put("name", "starter");
      }
      if (admin
              .send(
                  "POST",
                  Admin.pathOf(kind.preferred()) + "?dryRun=All&fieldValidation=Strict",
                  json.toString())
              .status()
          != 201) {
        refused.add(kind.name());
      }
    }
    assertThat(kinds).hasSizeGreaterThan(25);
    assertThat(refused).containsExactlyInAnyOrder("PodTemplate", "ReplicationController");
  }

  private void compare(
      KindSchema kind, String path, JsonNode original, JsonNode object, Optional<Resource> stored) {
    Admin.Reply reply;
    try {
      reply =
          admin.send(
              stored.isPresent() ? "PUT" : "POST",
              path + "?dryRun=All&fieldValidation=Strict",
              object.toString());
    } catch (IllegalStateException _) {
      // A few slips make the server's handler panic, and it then gives no verdict.
      System.out.println(
          "No answer for "
              + kind.type().kind()
              + " with "
              + Mutator.changeBetween(original, object));
      return;
    }
    boolean accepted = reply.status() < 300;
    var request = stored.isPresent() ? "update" : "create";
    var problems = Validator.check(kind, new Resource(object), stored);
    var errors =
        problems.stream()
            .filter(Problem::isError)
            .map(problem -> problem.path() + ": " + problem.message())
            .toList();
    tally.merge(request + (accepted ? " accepted" : " refused"), 1, Integer::sum);
    // A field behind a feature gate is said to be unchecked, and so has no verdict to compare.
    boolean isUnknown =
        problems.stream().anyMatch(problem -> problem.message().contains("feature gate"))
            || OF_THIS_SERVER.matcher(reply.body()).find();
    if (errors.isEmpty() != accepted && (accepted || !isUnknown)) {
      var changes = Mutator.changeBetween(original, object);
      disagreements.add(
          "%n%s of %s with %s; server: %s; we: %s"
              .formatted(
                  request,
                  kind.type().kind(),
                  changes,
                  accepted ? "accepted" : Json.text(Json.parse(reply.body()), "message"),
                  errors));
    }
  }
}
