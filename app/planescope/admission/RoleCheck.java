package planescope.admission;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.Kind;
import planescope.model.KindId;
import planescope.model.Problem;
import planescope.model.Remedy;
import planescope.model.Resource;
import planescope.schema.KindSchema;
import planescope.support.Spelling;
import planescope.support.Words;
import planescope.validation.Admission;
import tools.jackson.databind.JsonNode;

/**
 * Warns of a role's verbs and resources that nothing serves. The server takes any word for them.
 */
public record RoleCheck(Supplier<List<Kind>> served, boolean knowsAllGroups) implements Admission {
  private static final List<String> VERBS =
      List.of(
          "get",
          "list",
          "watch",
          "create",
          "update",
          "patch",
          "delete",
          "deletecollection",
          "*",
          "bind",
          "escalate",
          "impersonate",
          "approve",
          "sign",
          "attest",
          "use",
          "proxy",
          "request-serviceaccounts-token-audience");

  /** Only authorizers ask for these, so that no discovery lists them. */
  private static final Set<String> UNLISTED =
      Set.of(
          "users.",
          "groups.",
          "userextras.authentication.k8s.io",
          "uids.authentication.k8s.io",
          "signers.certificates.k8s.io");

  @Override
  public List<Problem> check(KindSchema kind, Resource object, Optional<Resource> stored) {
    if (!kind.type().id().group().equals("rbac.authorization.k8s.io")) {
      return List.of();
    }
    var problems = new ArrayList<Problem>();
    var rules = Json.items(object.json(), "rules");
    for (int i = 0; i < rules.size(); i++) {
      if (!Json.items(rules.get(i), "resources").isEmpty()) {
        checkRule(rules.get(i), FieldPath.ROOT.field("rules").index(i), problems);
      }
    }
    return problems;
  }

  private void checkRule(JsonNode rule, FieldPath path, List<Problem> problems) {
    var groups = Json.texts(rule, "apiGroups");
    // Other projects define verbs of their own, as kcp does.
    boolean isBuiltIn =
        groups.stream().allMatch(group -> !group.equals("*") && new KindId(group, "").builtIn());
    var verbs = Json.texts(rule, "verbs");
    for (int i = 0; i < verbs.size(); i++) {
      var meant = Spelling.closest(verbs.get(i), VERBS);
      if (!VERBS.contains(verbs.get(i)) && (isBuiltIn || meant.isPresent())) {
        problems.add(
            warning(
                path.field("verbs").index(i),
                "No request has the verb "
                    + Json.brief(Json.string(verbs.get(i)))
                    + ", so this grants nothing.",
                meant));
      }
    }
    if (groups.contains("*")
        || !(isBuiltIn || knowsAllGroups)
        || (!knowsAllGroups
            && groups.stream().anyMatch(group -> group.endsWith("metrics.k8s.io")))) {
      return;
    }
    var kinds = served.get();
    var plurals =
        kinds.stream()
            .map(Kind::id)
            .filter(id -> groups.contains(id.group()))
            .map(KindId::plural)
            .toList();
    var resources = Json.texts(rule, "resources");
    for (int i = 0; i < resources.size() && !kinds.isEmpty(); i++) {
      var parts = resources.get(i).split("/", 2);
      if (!parts[0].equals("*")
          && !plurals.contains(parts[0])
          && groups.stream().noneMatch(group -> UNLISTED.contains(parts[0] + "." + group))) {
        var elsewhere =
            kinds.stream()
                .map(Kind::id)
                .filter(id -> id.plural().equals(parts[0]))
                .map(id -> "\"" + id.group() + "\"")
                .toList();
        problems.add(
            warning(
                path.field("resources").index(i),
                "Nothing serves "
                    + Json.brief(Json.string(parts[0]))
                    + " in this rule's apiGroups, so this grants nothing."
                    + (elsewhere.isEmpty()
                        ? ""
                        : " It is in the group " + Words.either(elsewhere) + "."),
                Spelling.closest(parts[0], plurals)
                    .filter(_ -> elsewhere.isEmpty())
                    .map(name -> parts.length > 1 ? name + "/" + parts[1] : name)));
      }
    }
  }

  private static Problem warning(FieldPath path, String message, Optional<String> meant) {
    return Problem.warning(
            path, message + meant.map(word -> " Did you mean " + word + "?").orElse(""))
        .with(
            meant.<Remedy>map(word -> new Remedy.UseValue(Json.string(word))).orElse(Remedy.NONE));
  }
}
