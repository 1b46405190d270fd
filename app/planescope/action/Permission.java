package planescope.action;

import java.util.List;
import planescope.model.Json;
import planescope.model.KindId;
import tools.jackson.databind.JsonNode;

/**
 * A right that the user needs, in RBAC's words.
 *
 * @param subresource empty for the object itself
 */
public record Permission(String verb, KindId kind, String subresource) {
  public static Permission to(String verb, KindId kind) {
    return new Permission(verb, kind, "");
  }

  /** Either of these lets an edit be saved. */
  public static List<Permission> toSave(KindId kind) {
    return List.of(to("update", kind), to("patch", kind));
  }

  private String resource() {
    return kind.plural() + (subresource.isEmpty() ? "" : "/" + subresource);
  }

  /**
   * Whether an entry of a SelfSubjectRulesReview grants it for the object of this name, or without
   * a name for any.
   */
  boolean isGrantedBy(JsonNode rule, String name) {
    var names = Json.texts(rule, "resourceNames");
    return has(rule, "verbs", verb)
        && has(rule, "apiGroups", kind.group())
        && (has(rule, "resources", resource())
            || (!subresource.isEmpty() && has(rule, "resources", "*/" + subresource)))
        && (names.isEmpty() || name.isEmpty() || names.contains(name));
  }

  private static boolean has(JsonNode rule, String field, String value) {
    var values = Json.texts(rule, field);
    return values.contains(value) || values.contains("*");
  }

  @Override
  public String toString() {
    return verb + " " + resource();
  }
}
