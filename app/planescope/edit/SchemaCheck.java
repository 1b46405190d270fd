package planescope.edit;

import java.util.List;
import planescope.model.Problem;
import planescope.plane.Write;
import planescope.validation.Validator;

/**
 * The write path's validation. Its findings are shown in the review but stop nothing: a webhook may
 * fill in what the schema demands, so the dry run has the last word.
 */
public final class SchemaCheck implements WriteCheck {
  @Override
  public List<Problem> check(Proposal proposal) {
    var write = proposal.write();
    // An apply may name only some fields of an object that exists.
    boolean wholeObject = write instanceof Write.Replace || proposal.stored().isEmpty();
    return proposal.schema().filter(_ -> wholeObject).stream()
        .flatMap(schema -> Validator.check(schema, write.object(), proposal.stored()).stream())
        .map(problem -> problem.as(Problem.Severity.WARNING))
        .toList();
  }
}
