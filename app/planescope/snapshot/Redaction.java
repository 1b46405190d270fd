package planescope.snapshot;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import planescope.model.Annotations;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.secret.SecretText;
import planescope.secret.Secrets;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Takes what {@link Secrets} finds out of an object.
 *
 * @param blanksConfig also ConfigMap data and the values of environment variables
 */
public record Redaction(boolean blanksConfig) {
  public static final String LEFT_OUT = "(left out)";

  public Resource of(Resource object) {
    return new Resource(clean(object.copy()));
  }

  public String of(String text) {
    // A copy of an object, as kubectl and other tools keep in annotations, keeps its other fields.
    var copy = text.contains("\"kind\"") ? SecretText.asJson(text) : Optional.<JsonNode>empty();
    if (copy.isPresent()) {
      var cleaned = clean(copy.get().deepCopy());
      return cleaned.equals(copy.get()) ? text : cleaned.toString();
    }
    var rest = SecretText.withoutLogins(text);
    return SecretText.holdsSecret(rest) ? LEFT_OUT : rest;
  }

  /** The lines of a log, in which a private key goes on after the line that names it. */
  public List<String> ofLines(List<String> lines) {
    var cleaned = new ArrayList<String>();
    boolean inKey = false;
    for (var line : lines) {
      inKey |= line.contains("-----BEGIN") && line.contains("PRIVATE KEY");
      cleaned.add(inKey ? LEFT_OUT : of(line));
      inKey &= !line.contains("-----END");
    }
    return cleaned;
  }

  public List<String> describe() {
    return Stream.concat(
            Stream.of(
                "Secret values, wherever a Secret appears",
                "private keys, kubeconfigs, registry logins, JSON web tokens and passwords in URLs"),
            blanksConfig ? Stream.of("ConfigMap data and env values") : Stream.empty())
        .toList();
  }

  /** Changes containers in place. */
  private JsonNode clean(JsonNode root) {
    for (var secret : Secrets.byPlaceIn(root)) {
      var path = secret.path();
      var name = path.steps().getLast().name();
      if (name.equals(Annotations.LAST_APPLIED)
          && path.parent().in(root) instanceof ObjectNode map) {
        map.remove(name);
      } else {
        // A Secret's keys stay, so that a reader sees what it is for.
        path.set(root, Json.string(secret.reason() == Secrets.Reason.SECRET_DATA ? "" : LEFT_OUT));
      }
    }
    return cleanTexts(root);
  }

  private JsonNode cleanTexts(JsonNode value) {
    if (value instanceof ArrayNode list) {
      IntStream.range(0, list.size()).forEach(i -> list.set(i, cleanTexts(list.path(i))));
    } else if (value instanceof ObjectNode object) {
      if (blanksConfig) {
        cleanConfig(object);
      }
      List.copyOf(object.propertyNames())
          .forEach(name -> object.set(name, cleanTexts(object.path(name))));
    } else if (value.isString()) {
      var text = of(value.asString());
      return text.equals(value.asString()) ? value : Json.string(text);
    }
    return value;
  }

  private static void cleanConfig(ObjectNode object) {
    if (Json.text(object, "kind").equals("ConfigMap")) {
      blank(object, "data", "binaryData");
    }
    Json.items(object, "env").stream()
        .filter(variable -> variable.has("value"))
        .forEach(variable -> ((ObjectNode) variable).put("value", ""));
  }

  private static void blank(ObjectNode object, String... fields) {
    for (var field : fields) {
      if (object.path(field) instanceof ObjectNode entries) {
        List.copyOf(entries.propertyNames()).forEach(key -> entries.put(key, ""));
      } else {
        object.remove(field);
      }
    }
  }
}
