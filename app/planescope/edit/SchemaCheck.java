package planescope.edit;

import java.util.List;
import java.util.Optional;
import planescope.model.Problem;
import planescope.model.Resource;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import planescope.plane.Write;
import planescope.validation.Validator;

/**
 * The write path's validation. Its findings are shown in the review but stop nothing: a webhook may
 * fill in what the schema demands, so the dry run has the last word.
 */
public final class SchemaCheck implements WriteCheck {
  @Override
  public List<Problem> check(Catalog catalog, Write write, Optional<Resource> stored) {
    if (write instanceof Write.Delete) {
      return List.of();
    }
    try {
      var object = write.object();
      return catalog.schema(object.apiVersion(), object.kind()).stream()
          .flatMap(schema -> Validator.check(schema, object, stored).stream())
          .map(
              problem ->
                  Problem.warning(
                      problem.path(),
                      (problem.path().isRoot() ? "" : problem.path() + ": ") + problem.message()))
          .toList();
    } catch (PlaneException _) {
      // The dry run follows, and reports an outage in its own words.
      return List.of();
    }
  }
}
