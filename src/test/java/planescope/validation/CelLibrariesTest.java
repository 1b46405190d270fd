package planescope.validation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import planescope.model.Json;
import planescope.model.Problem;
import planescope.model.Resource;
import planescope.schema.Definition;
import planescope.testing.Admin;
import planescope.testing.Kinds;
import planescope.testing.Servers;
import planescope.testing.Values;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Every library function and string format, against a real server. Each expression is a rule's
 * message, so that the two results can be compared and not just the two verdicts.
 */
class CelLibrariesTest {
  private static final JsonNode CASES = Values.yaml(Values.file("/validation/expressions.yaml"));

  private final Admin admin = Servers.forValidation().admin();

  static Set<String> topics() {
    return new LinkedHashSet<>(CASES.propertyNames());
  }

  @ParameterizedTest
  @MethodSource("topics")
  void givesTheServersResults(String topic) {
    var cases = CASES.path(topic);
    var fields = new ArrayList<JsonNode>();
    Json.texts(cases, "formats")
        .forEach(format -> fields.add(Json.object().put("type", "string").put("format", format)));
    for (var expression : Json.texts(cases, "expressions")) {
      var field =
          (ObjectNode)
              (cases.has("schema")
                      ? cases.path("schema")
                      : Values.yaml("{type: string, maxLength: 60}"))
                  .deepCopy();
      field
          .putArray("x-kubernetes-validations")
          .addObject()
          .put("rule", "false")
          .put("message", "fails")
          .put("messageExpression", "'gives %s.'.format([" + expression + "])");
      fields.add(field);
    }
    var crd = Values.resource(Kinds.crd(topic + ".cel.test", "Probe", "v1")).copy();
    var properties =
        ((ObjectNode) crd.at("/spec/versions/0/schema/openAPIV3Schema")).putObject("properties");
    IntStream.range(0, fields.size()).forEach(i -> properties.set("f" + i, fields.get(i)));
    admin.define(crd.toString());
    var schema = Definition.of(new Resource(crd)).orElseThrow().schema("v1").orElseThrow();

    var differences = new ArrayList<String>();
    for (var input : Json.items(cases, "inputs")) {
      var object = Json.object().put("apiVersion", topic + ".cel.test/v1").put("kind", "Probe");
      object.putObject("metadata").put("name", "one");
      properties.propertyNames().forEach(name -> object.set(name, input));
      var reply =
          admin.send(
              "POST",
              "/apis/" + topic + ".cel.test/v1/namespaces/default/probes?dryRun=All",
              object.toString());
      assertThat(reply.status()).as(reply.body()).isIn(201, 422);
      var theirs =
          Json.items(Json.parse(reply.body()), "details", "causes").stream()
              .collect(
                  Collectors.toMap(
                      cause -> Json.text(cause, "field"),
                      cause -> result(Json.text(cause, "message")),
                      (first, _) -> first));
      var ours =
          Validator.check(schema, new Resource(object), Optional.empty()).stream()
              .filter(Problem::isError)
              .collect(
                  Collectors.toMap(
                      problem -> problem.path().toString(),
                      problem -> result(problem.message()),
                      (first, _) -> first));
      properties.properties().stream()
          .filter(field -> !Objects.equals(theirs.get(field.getKey()), ours.get(field.getKey())))
          .forEach(
              field ->
                  differences.add(
                      "%s%s on %s: server %s, we %s"
                          .formatted(
                              Json.text(field.getValue(), "format"),
                              field.getValue().findValuesAsString("messageExpression"),
                              input,
                              theirs.get(field.getKey()),
                              ours.get(field.getKey()))));
    }
    assertThat(differences).isEmpty();
  }

  private static String result(String message) {
    return message.contains("gives ") ? message.substring(message.indexOf("gives ")) : "fails";
  }
}
