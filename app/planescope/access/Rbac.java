package planescope.access;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import planescope.plane.query.Query;
import tools.jackson.databind.JsonNode;

/**
 * The bindings of a plane, as far as they can be read.
 *
 * @param gaps what could not be read
 */
record Rbac(List<Grant> grants, List<String> gaps) {
  static final String GROUP = "rbac.authorization.k8s.io";

  /** kcp keeps these in a system workspace, so bindings name them but no list holds them. */
  private static final Map<String, String> KCP_ROLES =
      Map.of(
          "cluster-admin",
              "[{\"verbs\": [\"*\"], \"apiGroups\": [\"*\"], \"resources\": [\"*\"], \"nonResourceURLs\": [\"*\"]}]",
          "system:kcp:workspace:access",
              "[{\"verbs\": [\"access\"], \"nonResourceURLs\": [\"/\"]}]");

  /** Blocks. {@code namespace} is tried where the user may not list all of them. */
  static Rbac read(Catalog catalog, String namespace, boolean isKcp) {
    var gaps = new ArrayList<String>();
    var roles = new HashMap<ObjectName, List<JsonNode>>();
    if (isKcp) {
      KCP_ROLES.forEach(
          (name, rules) -> roles.put(new ObjectName("", name), Json.items(Json.parse(rules))));
    }
    Stream.of("clusterroles", "roles")
        .flatMap(plural -> list(catalog, plural, namespace, gaps).stream())
        .forEach(role -> roles.put(role.objectName(), Json.items(role.json(), "rules")));
    var grants = new ArrayList<Grant>();
    for (var binding :
        Stream.of("clusterrolebindings", "rolebindings")
            .flatMap(plural -> list(catalog, plural, namespace, gaps).stream())
            .toList()) {
      var role =
          new ObjectName(
              binding.text("roleRef", "kind").equals("Role") ? binding.namespace() : "",
              binding.text("roleRef", "name"));
      for (var subject : Json.items(binding.json(), "subjects")) {
        var name = Json.text(subject, "name");
        var home =
            Json.text(subject, "namespace").isEmpty()
                ? binding.namespace()
                : Json.text(subject, "namespace");
        grants.add(
            new Grant(
                Json.text(subject, "kind").equals("Group"),
                Json.text(subject, "kind").equals("ServiceAccount")
                    ? AccessQuestion.serviceAccount(home, name)
                    : name,
                binding,
                Optional.ofNullable(roles.get(role))));
      }
    }
    return new Rbac(grants, gaps);
  }

  private static List<Resource> list(
      Catalog catalog, String plural, String namespace, List<String> gaps) {
    var kind = catalog.served(new KindId(GROUP, plural));
    if (kind.isEmpty()) {
      return List.of();
    }
    var query = Query.of(kind.get().preferred(), Query.Form.OBJECTS);
    var all = PlaneException.unlessDenied(() -> catalog.plane().listAll(query));
    var some =
        all.or(
            () ->
                kind.get().namespaced() && !namespace.isEmpty()
                    ? PlaneException.unlessDenied(
                        () -> catalog.plane().listAll(query.inNamespace(namespace)))
                    : Optional.empty());
    if (all.isEmpty()) {
      gaps.add(kind.get().title() + (some.isPresent() ? " outside " + namespace : ""));
    }
    return some.orElse(List.of());
  }

  List<Grant> allowing(AccessQuestion question) {
    return grants.stream().filter(grant -> grant.allows(question)).toList();
  }
}
