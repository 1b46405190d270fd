package planescope.snapshot;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.model.Secrets;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Takes Secret values and credentials out of an object, wherever in it they are.
 *
 * @param blanksConfig also ConfigMap data and the values of environment variables
 */
public record Redaction(boolean blanksConfig) {
  public static final String LEFT_OUT = "(left out)";
  private static final String LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration";

  /** A shorter value would match text by chance. */
  private static final int SHORTEST_SOUGHT = 4;

  private static final Pattern CREDENTIAL =
      Pattern.compile(
          "-----BEGIN [A-Z ]*PRIVATE KEY|client-key-data[\"']?\\s*:|\\beyJ[\\w-]{10,}+\\.eyJ[\\w-]{10,}+\\.[\\w-]");
  private static final Pattern KUBECONFIG_USERS = Pattern.compile("(?m)^users:|\"users\"\\s*:");
  private static final Pattern KUBECONFIG_LOGIN =
      Pattern.compile("\\b(token|password|client-secret)\"?\\s*:");
  private static final Pattern LOGIN_IN_URL =
      Pattern.compile("://[^/?#\\s:@]*+:[^/?#\\s@]++@(?:[^/?#\\s@\"',;]*+@)*+");
  private static final Pattern BASE64 = Pattern.compile("[A-Za-z0-9+/]{32,}+={0,2}");
  private static final List<String> LOGIN_FIELDS =
      List.of("token", "password", "client-key-data", "auth-provider");

  public Resource of(Resource object) {
    return new Resource(clean(object.copy()));
  }

  public String of(String text) {
    return clean(text);
  }

  public List<String> describe() {
    return Stream.concat(
            Stream.of(
                "Secret values, wherever a Secret appears",
                "private keys, kubeconfigs, JSON web tokens and passwords in URLs"),
            blanksConfig ? Stream.of("ConfigMap data and env values") : Stream.empty())
        .toList();
  }

  /** Changes containers in place. */
  private JsonNode clean(JsonNode value) {
    if (value instanceof ArrayNode list) {
      IntStream.range(0, list.size()).forEach(i -> list.set(i, clean(list.path(i))));
    } else if (value instanceof ObjectNode object) {
      if (Json.text(object, "kind").equals("Secret")) {
        cleanSecret(object);
      }
      cleanKubeconfig(object);
      if (blanksConfig) {
        cleanConfig(object);
      }
      List.copyOf(object.propertyNames())
          .forEach(name -> object.set(name, clean(object.path(name))));
    } else if (value.isString()) {
      var text = clean(value.asString());
      return text.equals(value.asString()) ? value : Json.string(text);
    }
    return value;
  }

  private String clean(String text) {
    if (text.startsWith("{") && text.contains("\"kind\"")) {
      // A copy of an object, as kubectl and other tools keep in annotations.
      try {
        var copy = Json.parse(text);
        var cleaned = clean(copy.deepCopy());
        if (text.strip().lines().count() == 1 || !cleaned.equals(copy)) {
          return cleaned.equals(copy) ? text : cleaned.toString();
        }
      } catch (JacksonException _) {
        // It is judged as plain text below.
      }
    }
    return holdsCredential(text)
            || (BASE64.matcher(text).matches() && holdsCredential(decoded(text)))
        ? LEFT_OUT
        : LOGIN_IN_URL.matcher(text).replaceAll("://");
  }

  private static boolean holdsCredential(String text) {
    return (((text.contains(":") && text.contains("\n")) || text.contains("kind"))
            && Secrets.mayBeIn(text))
        || (KUBECONFIG_USERS.matcher(text).find() && KUBECONFIG_LOGIN.matcher(text).find())
        || CREDENTIAL.matcher(text).find();
  }

  private static void cleanKubeconfig(ObjectNode object) {
    for (var entry : Json.items(object, "users")) {
      if (entry.path("user") instanceof ObjectNode user) {
        LOGIN_FIELDS.stream().filter(user::has).forEach(field -> user.put(field, LEFT_OUT));
      }
    }
  }

  /** The keys stay, so that a reader sees what the Secret is for. */
  private static void cleanSecret(ObjectNode secret) {
    var values =
        Stream.of("data", "stringData")
            .flatMap(field -> secret.path(field).valueStream())
            .map(Json::text)
            .flatMap(value -> Stream.of(value, decoded(value).strip()))
            .filter(value -> value.length() >= SHORTEST_SOUGHT)
            .toList();
    blank(secret, "data", "stringData");
    if (Json.at(secret, "metadata", "annotations") instanceof ObjectNode annotations) {
      annotations.remove(LAST_APPLIED);
      Json.textMap(annotations)
          .forEach(
              (name, text) -> {
                if (values.stream().anyMatch(text::contains)
                    || text.contains("\"data\"")
                    || text.contains("stringData")) {
                  annotations.put(name, LEFT_OUT);
                }
              });
    }
  }

  private static String decoded(String value) {
    try {
      return new String(Base64.getDecoder().decode(value), UTF_8);
    } catch (IllegalArgumentException _) {
      return "";
    }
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
