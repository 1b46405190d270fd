package planescope.access;

import java.util.List;
import java.util.Optional;
import planescope.model.Json;
import planescope.model.Resource;
import tools.jackson.databind.JsonNode;

/**
 * One subject of one binding.
 *
 * @param subject a service account goes by its user name
 * @param rules empty if the role is missing or can't be read
 */
record Grant(boolean isGroup, String subject, Resource binding, Optional<List<JsonNode>> rules) {
  String role() {
    return binding.text("roleRef", "kind") + " " + binding.text("roleRef", "name");
  }

  /** Whether it is for this subject in this place, whatever its role allows. */
  boolean concerns(AccessQuestion question) {
    var namespace =
        question.target() instanceof AccessQuestion.Objects objects ? objects.namespace() : "";
    return (isGroup ? question.allGroups().contains(subject) : subject.equals(question.user()))
        && (binding.kind().equals("ClusterRoleBinding")
            || (!namespace.isEmpty() && binding.namespace().equals(namespace)));
  }

  boolean allows(AccessQuestion question) {
    return concerns(question)
        && rules.orElse(List.of()).stream().anyMatch(rule -> allows(rule, question));
  }

  private static boolean allows(JsonNode rule, AccessQuestion question) {
    return holds(rule, "verbs", question.verb())
        && switch (question.target()) {
          case AccessQuestion.Url(var path) ->
              Json.texts(rule, "nonResourceURLs").stream()
                  .anyMatch(
                      url ->
                          url.equals(path)
                              || (url.endsWith("*")
                                  && path.startsWith(url.replaceFirst("\\*+$", ""))));
          case AccessQuestion.Objects(var kind, var subresource, var _, var name) ->
              holds(rule, "apiGroups", kind.group())
                  && (subresource.isEmpty()
                      ? holds(rule, "resources", kind.plural())
                      : holds(rule, "resources", kind.plural() + "/" + subresource)
                          || holds(rule, "resources", "*/" + subresource))
                  && (Json.texts(rule, "resourceNames").isEmpty()
                      || Json.texts(rule, "resourceNames").contains(name));
        };
  }

  private static boolean holds(JsonNode rule, String list, String value) {
    var entries = Json.texts(rule, list);
    return entries.contains("*") || entries.contains(value);
  }
}
