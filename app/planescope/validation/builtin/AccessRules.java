package planescope.validation.builtin;

import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import planescope.model.Json;
import planescope.model.Remedy;

/** Roles and their bindings. */
final class AccessRules {
  static final Map<String, Consumer<Field>> BY_TYPE =
      Map.of("PolicyRule", AccessRules::checkRule, "Subject", AccessRules::checkSubject);
  static final String GROUP = "rbac.authorization.k8s.io";

  private AccessRules() {}

  private static void checkRule(Field rule) {
    if (rule.has("nonResourceURLs")) {
      Stream.of("apiGroups", "resources", "resourceNames")
          .forEach(
              name ->
                  rule.at(name).forbid("One rule can't cover both resources and nonResourceURLs."));
    } else {
      rule.at("apiGroups").require("in a rule for resources; the core group is \"\"");
      rule.at("resources").require("in a rule without nonResourceURLs");
    }
  }

  private static void checkSubject(Field subject) {
    var group = subject.at("apiGroup");
    if (subject.at("kind").is("ServiceAccount")) {
      Form.SUBDOMAIN.check(subject.at("name"));
      group.forbid("A ServiceAccount is in the core group, so leave apiGroup out.");
      if (subject.root().schema().goType().equals("ClusterRoleBinding")) {
        subject.at("namespace").require("for a ServiceAccount in a ClusterRoleBinding");
      }
    } else if (group.isSet() && !group.is(GROUP)) {
      group.refuse(
          "The apiGroup of a user or a group is " + GROUP + ".",
          new Remedy.UseValue(Json.string(GROUP)));
    }
  }
}
