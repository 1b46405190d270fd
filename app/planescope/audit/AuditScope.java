package planescope.audit;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import planescope.support.Words;
import planescope.validation.syntax.Names;

/**
 * What an audit is asked to look at.
 *
 * @param namespaces empty for all, and only then for objects outside namespaces too
 */
public record AuditScope(List<Rule> rules, List<String> namespaces) {
  public static final AuditScope EVERYTHING =
      new AuditScope(
          Stream.concat(Rules.ALL.stream(), WaiverRules.ALL.stream()).toList(), List.of());

  /** With no {@code only}, all rules apply that are not skipped. An unknown id is refused. */
  public static AuditScope of(List<String> only, List<String> skipped, List<String> namespaces) {
    for (var id : Stream.concat(only.stream(), skipped.stream()).toList()) {
      if (!Rules.ids().contains(id)) {
        throw new AuditInputException(Rules.unknown(id));
      }
    }
    var rules =
        EVERYTHING.rules.stream()
            .filter(
                rule ->
                    (only.isEmpty() || only.contains(rule.id())) && !skipped.contains(rule.id()))
            .toList();
    if (WaiverRules.ALL.containsAll(rules)) {
      throw new AuditInputException("No rule that checks objects is left to apply.");
    }
    for (var namespace : namespaces) {
      if (!Names.LABEL.check(namespace).isEmpty()) {
        throw new AuditInputException("\"" + namespace + "\" can't be the name of a namespace.");
      }
    }
    return new AuditScope(rules, namespaces.stream().distinct().toList());
  }

  /**
   * In namespaces, a rule about CRDs or workspaces checks nothing, and must not seem to have
   * passed.
   */
  AuditScope keeping(Set<Rule> applied) {
    return namespaces.isEmpty()
        ? this
        : new AuditScope(
            rules.stream()
                .filter(rule -> applied.contains(rule) || WaiverRules.ALL.contains(rule))
                .toList(),
            namespaces);
  }

  boolean has(String ruleId) {
    return rules.stream().anyMatch(rule -> rule.id().equals(ruleId));
  }

  boolean covers(String namespace) {
    return namespaces.isEmpty() || namespaces.contains(namespace);
  }

  List<Rule> rulesForObjects() {
    return rules.stream().filter(Rules.ALL::contains).toList();
  }

  String describe() {
    int count = rulesForObjects().size();
    return (namespaces.isEmpty()
            ? ""
            : ", only in the "
                + (namespaces.size() == 1 ? "namespace " : "namespaces ")
                + String.join(", ", namespaces))
        + ", against "
        + (count == Rules.ALL.size() ? "" : count + " of ")
        + Words.count(Rules.ALL.size(), "rule");
  }
}
