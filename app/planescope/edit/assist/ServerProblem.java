package planescope.edit.assist;

import java.util.LinkedHashSet;
import java.util.List;
import planescope.edit.ServerOwned;
import planescope.model.FieldPath;
import planescope.model.Problem;
import planescope.model.Remedy;
import planescope.model.Resource;
import tools.jackson.databind.JsonNode;

/**
 * Something that the server said of a field. It holds until that field changes.
 *
 * @param field the one whose change ends it
 * @param value what that field held, or a missing node
 */
public record ServerProblem(Problem problem, FieldPath field, JsonNode value) {
  /** The server adds this to a refusal, and it says nothing about the object. */
  private static final String RULES_NOT_CHECKED = "some validation rules were not checked";

  /** {@code typed} is the object that was sent, as the editor had it. */
  public static List<ServerProblem> of(List<Problem> problems, Resource typed) {
    var all = new LinkedHashSet<ServerProblem>();
    for (var problem : problems) {
      var field = problem.path();
      // The server may name a field by its Go name, or one that it filled in itself.
      boolean mayBeAbsent =
          problem.message().startsWith("Required value")
              || problem.remedy() instanceof Remedy.AddField;
      while (!mayBeAbsent && !field.isRoot() && field.in(typed.json()).isMissingNode()) {
        field = field.parent();
      }
      while (!field.isRoot() && field.parent().in(typed.json()).isMissingNode()) {
        field = field.parent();
      }
      if (!problem.message().contains(RULES_NOT_CHECKED)) {
        all.add(new ServerProblem(problem, field, valueOf(field, typed)));
      }
    }
    return List.copyOf(all);
  }

  public boolean holdsFor(Resource typed) {
    return valueOf(field, typed).equals(value) && !field.parent().in(typed.json()).isMissingNode();
  }

  private static JsonNode valueOf(FieldPath field, Resource object) {
    return field.isRoot() ? ServerOwned.substance(object) : field.in(object.json());
  }

  /** Leaves out the value, which may be a Secret's. */
  @Override
  public String toString() {
    return problem.path().toString();
  }
}
