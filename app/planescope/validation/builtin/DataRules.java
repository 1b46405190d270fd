package planescope.validation.builtin;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import planescope.model.Json;
import planescope.support.Words;
import tools.jackson.core.JacksonException;

/** ConfigMaps and Secrets. No message quotes a value. */
final class DataRules {
  static final Map<String, Consumer<Field>> BY_TYPE =
      Map.of("ConfigMap", DataRules::checkConfigMap, "Secret", DataRules::checkSecret);

  private static final int MAX_BYTES = 1 << 20;

  private DataRules() {}

  private static void checkConfigMap(Field map) {
    for (var entry : map.at("data").children()) {
      if (map.at("binaryData").child(entry.name()).isSet()) {
        entry.forbid("This key is also in binaryData.");
      }
    }
    checkContents(
        map, contentsOf(map, "binaryData", "data"), contentsOf(map.before(), "binaryData", "data"));
    if (map.before().at("immutable").isTrue()) {
      map.at("binaryData")
          .refuseIf(
              !Set.copyOf(map.at("binaryData").value().propertyNames())
                  .equals(Set.copyOf(map.at("binaryData").stored().propertyNames())),
              "The data of an immutable ConfigMap can't change. Replace the object.");
    }
  }

  /** Bytes are held as Latin-1 text, which compares by value. */
  private static Map<String, String> contentsOf(Field object, String encoded, String plain) {
    var contents = new HashMap<String, String>();
    object
        .at(encoded)
        .children()
        .forEach(entry -> contents.put(entry.name(), decoded(entry.text())));
    object
        .at(plain)
        .children()
        .forEach(
            entry ->
                contents.put(entry.name(), new String(entry.text().getBytes(UTF_8), ISO_8859_1)));
    return contents;
  }

  private static String decoded(String base64) {
    try {
      return new String(Base64.getMimeDecoder().decode(base64), ISO_8859_1);
    } catch (IllegalArgumentException _) {
      return base64;
    }
  }

  private static void checkContents(
      Field object, Map<String, String> contents, Map<String, String> stored) {
    var data = object.at(object.has("stringData") ? "stringData" : "data");
    long size = contents.values().stream().mapToLong(String::length).sum();
    data.refuseIf(
        size > MAX_BYTES,
        "The values take "
            + Words.count(size, "byte")
            + "; the limit is "
            + Words.number(MAX_BYTES)
            + ".");
    if (object.before().at("immutable").isTrue()) {
      object.at("immutable").lock(" once it is true");
      data.refuseIf(
          !contents.equals(stored),
          "The data of an immutable "
              + object.schema().goType()
              + " can't change. Replace the object.");
    }
  }

  private static void checkSecret(Field secret) {
    var contents = contentsOf(secret, "data", "stringData");
    checkContents(secret, contents, contentsOf(secret.before(), "data", "stringData"));
    var type = secret.at("type");
    Consumer<String> require =
        key ->
            type.refuseIf(
                !contents.containsKey(key), "A Secret of this type needs the key " + key + ".");
    switch (type.text()) {
      case "kubernetes.io/service-account-token" ->
          type.refuseIf(
              secret
                  .at("metadata.annotations")
                  .child("kubernetes.io/service-account.name")
                  .text()
                  .isEmpty(),
              "A Secret of this type needs the annotation kubernetes.io/service-account.name.");
      case "kubernetes.io/dockercfg", "kubernetes.io/dockerconfigjson" -> {
        var key = type.text().replace("kubernetes.io/", ".");
        require.accept(key);
        var entry =
            secret.at("stringData").child(key).isSet()
                ? secret.at("stringData").child(key)
                : secret.at("data").child(key);
        entry.refuseIf(
            entry.isSet() && !isJsonObject(contents.getOrDefault(key, "")),
            "This value must be a JSON object.");
      }
      case "kubernetes.io/basic-auth" ->
          type.refuseIf(
              !contents.containsKey("username") && !contents.containsKey("password"),
              "A Secret of this type needs the key username or password.");
      case "kubernetes.io/ssh-auth" ->
          type.refuseIf(
              contents.getOrDefault("ssh-privatekey", "").isEmpty(),
              "A Secret of this type needs a value for the key ssh-privatekey.");
      case "kubernetes.io/tls" -> List.of("tls.crt", "tls.key").forEach(require);
      default -> {}
    }
  }

  private static boolean isJsonObject(String text) {
    try (var parser = Json.parser(text)) {
      parser.nextToken();
      var value = Json.read(parser);
      return (value.isObject() || value.isNull()) && parser.nextToken() == null;
    } catch (JacksonException _) {
      return false;
    }
  }
}
