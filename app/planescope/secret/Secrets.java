package planescope.secret;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.model.ResourceType;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Finds the secret values in an object. The window, drafts, the journal, saved logs, reports and
 * snapshots all go by this.
 */
public final class Secrets {
  /** Why a value is secret. */
  public enum Reason {
    /** It is under a Secret's data or stringData. */
    SECRET_DATA,
    /** It is a Secret's annotation, where tools keep copies and tokens. */
    SECRET_ANNOTATION,
    /** It is a login in a kubeconfig or a registry's configuration that is embedded as fields. */
    LOGIN,
    /** It is text that holds one of the others, a private key, a token or a password in a URL. */
    TEXT
  }

  /** A secret value's place. */
  public record Found(FieldPath path, Reason reason) {}

  private static final Pattern HARMLESS_ANNOTATION =
      Pattern.compile(
          """
          kubernetes\\.io/service-account\\.(name|uid)
          | cert-manager\\.io/((alt-name|ip-san|uri-san|email-san)s | (common|certificate)-name
              | issuer-(name|kind|group) | subject-[a-z]+ | allow-direct-injection)
          | meta\\.helm\\.sh/release-name(space)? | helm\\.sh/(hook[a-z-]*|resource-policy)
          | argocd\\.argoproj\\.io/(tracking-id|sync-wave|sync-options|compare-options|hook)
          | kustomize\\.toolkit\\.fluxcd\\.io/(reconcile|prune|ssa|force)
          | sealedsecrets\\.bitnami\\.com/(managed|patch|cluster-wide|namespace-wide)
          | reflector\\.v1\\.k8s\\.emberstack\\.com/[a-z-]+
          | service\\.beta\\.openshift\\.io/(expiry|originating-service-(name|uid))
          | kcp\\.io/(cluster|path) | (crossplane\\.io|cluster\\.x-k8s\\.io)/paused
          """,
          Pattern.COMMENTS);
  private static final List<String> DATA_FIELDS = List.of("data", "stringData");
  private static final List<String> LOGIN_FIELDS =
      List.of("token", "password", "client-key-data", "auth-provider");

  private final Predicate<String> isSecretText;
  private final List<FieldPath.Step> steps = new ArrayList<>();
  private final Map<FieldPath, Reason> found = new LinkedHashMap<>();

  private Secrets(Predicate<String> isSecretText) {
    this.isSecretText = isSecretText;
  }

  public static boolean isSecret(ResourceType type) {
    return type.kind().equals("Secret") && type.id().group().isEmpty();
  }

  public static boolean isSecret(Resource object) {
    return object.kind().equals("Secret") && object.apiVersion().group().isEmpty();
  }

  /**
   * Moves a Secret's stringData into its data, as the server does. The tree must not be shared yet.
   */
  public static void encodeStringData(ObjectNode secret) {
    Json.textMap(secret, "stringData")
        .forEach(
            (key, text) ->
                Json.child(secret, "data")
                    .put(
                        key,
                        Base64.getEncoder().encodeToString(text.getBytes(StandardCharsets.UTF_8))));
    secret.remove("stringData");
  }

  public static boolean areIn(Resource object) {
    return !in(object.json()).isEmpty();
  }

  public static List<Found> in(JsonNode value) {
    return in(value, SecretText::holdsSecret);
  }

  /** Tells the places of {@code value} that are secret, lie within a secret or hold one. */
  public static Predicate<FieldPath> touchedIn(JsonNode value) {
    var secrets = new HashSet<List<String>>();
    var holders = new HashSet<List<String>>();
    for (var secret : in(value)) {
      secrets.add(secret.path().names());
      holders.addAll(waysTo(secret.path()));
    }
    return path -> holders.contains(path.names()) || !Collections.disjoint(secrets, waysTo(path));
  }

  private static List<List<String>> waysTo(FieldPath path) {
    var names = path.names();
    return IntStream.rangeClosed(0, names.size()).mapToObj(end -> names.subList(0, end)).toList();
  }

  /** Only those that are secret by their place, whatever their text. */
  public static List<Found> byPlaceIn(JsonNode value) {
    return in(value, _ -> false);
  }

  static List<Found> in(JsonNode value, Predicate<String> isSecretText) {
    var search = new Secrets(isSecretText);
    search.visit(value, false);
    return search.found.entrySet().stream()
        .map(entry -> new Found(entry.getKey(), entry.getValue()))
        .toList();
  }

  /** The items of a SecretList name no kind of their own. */
  private void visit(JsonNode value, boolean inSecretList) {
    if (value.isString() && isSecretText.test(value.stringValue())) {
      found.putIfAbsent(new FieldPath(steps), Reason.TEXT);
    }
    for (int i = 0; value.isArray() && i < value.size(); i++) {
      visit(new FieldPath.Index(i), value.path(i), inSecretList);
    }
    if (!value.isObject()) {
      return;
    }
    var kind = Json.text(value, "kind");
    boolean isSecret = inSecretList || kind.equalsIgnoreCase("Secret");
    if (isSecret) {
      addSecret(value);
    }
    addLogins(value);
    addRegistryLogins(value);
    for (var field : value.properties()) {
      var name = field.getKey();
      if (!(isSecret && DATA_FIELDS.contains(name) && !field.getValue().isArray())) {
        visit(
            new FieldPath.Field(name),
            field.getValue(),
            name.equals("items") && kind.equalsIgnoreCase("SecretList"));
      }
    }
  }

  private void visit(FieldPath.Step step, JsonNode value, boolean inSecretList) {
    steps.add(step);
    visit(value, inSecretList);
    steps.removeLast();
  }

  private void addSecret(JsonNode secret) {
    var path = new FieldPath(steps);
    for (var name : DATA_FIELDS) {
      var data = secret.path(name);
      data.propertyNames()
          .forEach(key -> found.put(path.field(name).field(key), Reason.SECRET_DATA));
      if (!data.isObject() && !data.isMissingNode() && !data.isNull()) {
        found.put(path.field(name), Reason.SECRET_DATA);
      }
    }
    // A kind of another group that is also called Secret has annotations like any other.
    if (!Json.text(secret, "apiVersion").contains("/")) {
      for (var key : Json.at(secret, "metadata", "annotations").propertyNames()) {
        if (!HARMLESS_ANNOTATION.matcher(key).matches()) {
          found.put(
              path.field("metadata").field("annotations").field(key), Reason.SECRET_ANNOTATION);
        }
      }
    }
  }

  private void addLogins(JsonNode kubeconfig) {
    var users = Json.items(kubeconfig, "users");
    for (int i = 0; i < users.size(); i++) {
      for (var name : LOGIN_FIELDS) {
        if (users.get(i).path("user").has(name)) {
          found.put(
              new FieldPath(steps).field("users").index(i).field("user").field(name), Reason.LOGIN);
        }
      }
    }
  }

  private void addRegistryLogins(JsonNode dockerConfig) {
    for (var registry : dockerConfig.path("auths").properties()) {
      for (var name : List.of("auth", "password", "identitytoken")) {
        if (registry.getValue().has(name)) {
          found.put(
              new FieldPath(steps).field("auths").field(registry.getKey()).field(name),
              Reason.LOGIN);
        }
      }
    }
  }
}
