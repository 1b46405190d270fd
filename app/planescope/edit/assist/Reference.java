package planescope.edit.assist;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import planescope.model.ApiVersion;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.schema.KindSchema;
import tools.jackson.databind.JsonNode;

/**
 * A field that names another object, or a key in one.
 *
 * @param group empty where the field gives only a kind
 * @param name without a namespace where that is not known, as in a cluster-scoped object
 * @param key present if the field names a key of the object
 */
public record Reference(
    FieldPath path,
    Optional<String> group,
    String kind,
    ObjectName name,
    Optional<String> key,
    boolean isOptional) {
  private record Target(String group, String kind) {}

  private static final String GATEWAYS = "gateway.networking.k8s.io";
  private static final Target SECRET = new Target("", "Secret");
  private static final Target CONFIG_MAP = new Target("", "ConfigMap");
  private static final Target SERVICE = new Target("", "Service");
  private static final Target NAMESPACE = new Target("", "Namespace");

  /** By the field's name, or by its parent's name and its own. */
  private static final Map<String, Target> TARGETS =
      Map.ofEntries(
          Map.entry("metadata.namespace", NAMESPACE),
          Map.entry("secretKeyRef.name", SECRET),
          Map.entry("secretRef.name", SECRET),
          Map.entry("secret.name", SECRET),
          Map.entry("secret.secretName", SECRET),
          Map.entry("tls.secretName", SECRET),
          Map.entry("imagePullSecrets.name", SECRET),
          Map.entry("certificateRefs.name", SECRET),
          Map.entry("configMapKeyRef.name", CONFIG_MAP),
          Map.entry("configMapRef.name", CONFIG_MAP),
          Map.entry("configMap.name", CONFIG_MAP),
          Map.entry("service.name", SERVICE),
          Map.entry("spec.serviceName", SERVICE),
          Map.entry("backendRefs.name", SERVICE),
          Map.entry("parentRefs.name", new Target(GATEWAYS, "Gateway")),
          Map.entry("serviceAccountName", new Target("", "ServiceAccount")),
          Map.entry("persistentVolumeClaim.claimName", new Target("", "PersistentVolumeClaim")),
          Map.entry("storageClassName", new Target("storage.k8s.io", "StorageClass")),
          Map.entry("ingressClassName", new Target("networking.k8s.io", "IngressClass")),
          Map.entry("priorityClassName", new Target("scheduling.k8s.io", "PriorityClass")),
          Map.entry("runtimeClassName", new Target("node.k8s.io", "RuntimeClass")),
          Map.entry("gatewayClassName", new Target(GATEWAYS, "GatewayClass")));

  private static final Set<String> FIELDS =
      TARGETS.keySet().stream()
          .map(key -> key.substring(key.indexOf('.') + 1))
          .collect(Collectors.toSet());

  /** Tells by the path alone, so that most fields need no parse. */
  static boolean mayBeAt(FieldPath path) {
    return !path.isRoot() && (FIELDS.contains(nameOf(path)) || nameOf(path).equals("key"));
  }

  /**
   * The references that are filled in. Parts without a schema, such as Helm values, have meanings
   * of their own.
   */
  public static List<Reference> allIn(KindSchema kind, Resource object, String defaultNamespace) {
    var found = new ArrayList<Reference>();
    Consumer<FieldPath> add =
        path ->
            at(kind, object, path, defaultNamespace)
                .filter(
                    reference ->
                        reference.name.name().matches("[\\w.:-]+")
                            && kind.at(path)
                                .filter(schema -> schema.type().equals("string"))
                                .isPresent())
                .ifPresent(found::add);
    object.json().properties().stream()
        .filter(field -> !field.getKey().equals("status"))
        .forEach(field -> visit(field.getValue(), FieldPath.ROOT.field(field.getKey()), add));
    return found;
  }

  private static void visit(JsonNode value, FieldPath path, Consumer<FieldPath> onCandidate) {
    if (value.isString() && !value.stringValue().isEmpty() && mayBeAt(path)) {
      onCandidate.accept(path);
    }
    for (int i = 0; value.isArray() && i < value.size(); i++) {
      visit(value.path(i), path.index(i), onCandidate);
    }
    value
        .properties()
        .forEach(field -> visit(field.getValue(), path.field(field.getKey()), onCandidate));
  }

  /** The field may still be empty. */
  static Optional<Reference> at(
      KindSchema kind, Resource object, FieldPath path, String defaultNamespace) {
    if (!mayBeAt(path)
        || List.of("labels", "annotations", "matchLabels", "data", "stringData")
            .contains(nameOf(path.parent()))) {
      return Optional.empty();
    }
    var value = Json.text(path.in(object.json()));
    if (nameOf(path).equals("key")) {
      var holder =
          nameOf(path.parent()).equals("items") ? path.parent().parent().parent() : path.parent();
      var field = holder.in(object.json()).has("secretName") ? "secretName" : "name";
      return at(kind, object, holder.field(field), defaultNamespace)
          .filter(
              named ->
                  named.group.orElse("").isEmpty()
                      && List.of(SECRET.kind(), CONFIG_MAP.kind()).contains(named.kind))
          .map(
              named ->
                  new Reference(
                      path,
                      named.group,
                      named.kind,
                      named.name,
                      Optional.of(value),
                      named.isOptional));
    }
    var siblings = path.parent().in(object.json());
    var usual =
        Optional.ofNullable(
            TARGETS.getOrDefault(
                nameOf(path.parent()) + "." + nameOf(path), TARGETS.get(nameOf(path))));
    if (nameOf(path).equals("namespace") && (usual.isPresent() || siblings.has("name"))) {
      return Optional.of(
          new Reference(
              path,
              Optional.of(""),
              NAMESPACE.kind(),
              new ObjectName("", value),
              Optional.empty(),
              false));
    }
    var stated = nameOf(path).equals("name") ? Json.text(siblings, "kind") : "";
    if (stated.isEmpty() && usual.isEmpty()) {
      return Optional.empty();
    }
    var own =
        !kind.type().namespaced()
            ? ""
            : object.namespace().isEmpty() ? defaultNamespace : object.namespace();
    var namespace =
        nameOf(path).equals("name") || nameOf(path).equals("secretName")
            ? Json.text(siblings, "namespace")
            : "";
    var group = stated.isEmpty() ? usual.map(Target::group) : groupIn(siblings);
    return Optional.of(
        new Reference(
            path,
            group,
            stated.isEmpty() ? usual.orElseThrow().kind() : stated,
            new ObjectName(namespace.isEmpty() ? own : namespace, value),
            Optional.empty(),
            Json.isTrue(siblings, "optional")));
  }

  private static Optional<String> groupIn(JsonNode reference) {
    return reference
        .optional("apiGroup")
        .or(() -> reference.optional("group"))
        .map(Json::text)
        .or(
            () ->
                reference
                    .optional("apiVersion")
                    .map(version -> ApiVersion.parse(Json.text(version)).group()));
  }

  /** A list's item goes by the list's name. */
  private static String nameOf(FieldPath path) {
    if (path.isRoot()) {
      return "";
    }
    return path.steps().getLast() instanceof FieldPath.Index
        ? nameOf(path.parent())
        : path.steps().getLast().name();
  }
}
