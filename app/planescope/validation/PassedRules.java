package planescope.validation;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import planescope.schema.Schema;
import tools.jackson.databind.JsonNode;

/**
 * Lets an editor evaluate only the CEL rules that an edit has touched. It remembers the values that
 * met all their rules in the last check, and no others.
 */
public final class PassedRules {
  /** All that the rules of a value, and of everything in it, can see. */
  record Subject(Schema schema, JsonNode self, Optional<JsonNode> oldSelf) {}

  /** One check's view of the memory. */
  record Check(Set<Subject> before, Set<Subject> now) {}

  static final ScopedValue<Check> CURRENT = ScopedValue.newInstance();

  private volatile Set<Subject> last = Set.of();

  /** Runs a check on this thread. A check that is being given up may overlap with the next. */
  public <T> T during(Supplier<T> check) {
    var passed = new HashSet<Subject>();
    var result = ScopedValue.where(CURRENT, new Check(last, passed)).call(check::get);
    // Text that does not parse for a moment has reached no rule.
    if (!passed.isEmpty()) {
      last = passed;
    }
    return result;
  }
}
