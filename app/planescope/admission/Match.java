package planescope.admission;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.LabelSelector;
import planescope.model.Resource;
import tools.jackson.databind.JsonNode;

/** Whether a policy or a binding covers a request. */
enum Match {
  NO,
  /** It covers another version of the kind, to which the server would convert the object. */
  CONVERTED,
  /** That depends on a namespace that could not be read. */
  UNKNOWN,
  YES;

  /** {@code namespace} is asked only where it matters. */
  static Match of(
      JsonNode resources,
      Request request,
      List<String> versions,
      Supplier<Optional<Resource>> namespace) {
    var selector = resources.path("objectSelector");
    if (Stream.concat(Stream.of(request.object()), request.stored().stream())
        .noneMatch(object -> LabelSelector.matches(selector, object.labels()))) {
      return NO;
    }
    var others = Json.text(resources, "matchPolicy").equals("Exact") ? List.<String>of() : versions;
    if (ofRules(Json.items(resources, "excludeResourceRules"), request, others) != NO) {
      return NO;
    }
    var rules = Json.items(resources, "resourceRules");
    var byRules = rules.isEmpty() ? YES : ofRules(rules, request, others);
    var wanted = resources.path("namespaceSelector");
    boolean isNamespace = request.type().id().equals(KindId.NAMESPACES);
    if (byRules == NO || wanted.isEmpty() || (request.namespace().isEmpty() && !isNamespace)) {
      return byRules;
    }
    return byRules.and(
        (isNamespace ? Optional.of(request.object()) : namespace.get())
            .map(found -> LabelSelector.matches(wanted, found.labels()) ? YES : NO)
            .orElse(UNKNOWN));
  }

  Match and(Match other) {
    return compareTo(other) < 0 ? this : other;
  }

  private static Match ofRules(List<JsonNode> rules, Request request, List<String> versions) {
    var fitting = rules.stream().filter(rule -> covers(rule, request)).toList();
    Predicate<String> isListed =
        version -> fitting.stream().anyMatch(rule -> lists(rule, "apiVersions", version));
    return isListed.test(request.type().version())
        ? YES
        : versions.stream().anyMatch(isListed) ? CONVERTED : NO;
  }

  private static boolean covers(JsonNode rule, Request request) {
    var id = request.type().id();
    var names = Json.texts(rule, "resourceNames");
    return lists(rule, "operations", request.operation())
        && lists(rule, "apiGroups", id.group())
        && Stream.of(id.plural(), id.plural() + "/*", "*/*")
            .anyMatch(name -> lists(rule, "resources", name))
        && !Json.text(rule, "scope").equals(request.type().namespaced() ? "Cluster" : "Namespaced")
        && (names.isEmpty() || names.contains(request.object().name()));
  }

  private static boolean lists(JsonNode rule, String field, String value) {
    var values = Json.texts(rule, field);
    return values.contains(value) || values.contains("*");
  }
}
