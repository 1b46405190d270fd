package planescope.action;

import java.util.List;
import planescope.model.KindId;
import planescope.model.PolicyRule;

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

  /**
   * Whether an entry of a SelfSubjectRulesReview grants it for the object of this name, or without
   * a name for any.
   */
  boolean isGrantedBy(PolicyRule rule, String name) {
    return rule.hasVerb(verb)
        && rule.hasResource(kind, subresource)
        && (name.isEmpty() || rule.hasName(name));
  }

  @Override
  public String toString() {
    return verb + " " + kind.plural() + (subresource.isEmpty() ? "" : "/" + subresource);
  }
}
