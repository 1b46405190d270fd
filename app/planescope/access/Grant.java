package planescope.access;

import java.util.List;
import java.util.Optional;
import planescope.model.PolicyRule;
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
        && rules.orElse(List.of()).stream()
            .anyMatch(rule -> allows(new PolicyRule(rule), question));
  }

  private static boolean allows(PolicyRule rule, AccessQuestion question) {
    return rule.hasVerb(question.verb())
        && switch (question.target()) {
          case AccessQuestion.Url(var path) -> rule.hasUrl(path);
          case AccessQuestion.Objects(var kind, var subresource, var _, var name) ->
              rule.hasResource(kind, subresource) && rule.hasName(name);
        };
  }
}
