package planescope.validation;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import planescope.model.Problem;
import planescope.model.Resource;
import planescope.schema.KindSchema;
import planescope.validation.builtin.BuiltInKinds;

/**
 * What kcp refuses in its own kinds. A plain server that has kcp's CRDs accepts the same objects,
 * so these are only warnings unless the target is known to be kcp.
 */
public record KcpAdmission(BooleanSupplier targetIsKcp) implements Admission {
  @Override
  public List<Problem> check(KindSchema kind, Resource object, Optional<Resource> stored) {
    if (kind.builtIn() || !kind.type().id().group().equals("apis.kcp.io")) {
      return List.of();
    }
    var old = stored.map(resource -> Validator.decoded(kind, resource).json());
    var problems =
        BuiltInKinds.check(kind, Validator.decoded(kind, object).json(), old, new LoneValues());
    var inherited = Validator.inheritedAmong(problems, kind, old);
    boolean isKcp = targetIsKcp.getAsBoolean();
    return problems.stream()
        .map(
            problem ->
                !problem.isError() || (isKcp && !inherited.contains(problem))
                    ? problem
                    : new Problem(
                        Problem.Severity.WARNING,
                        problem.path(),
                        "kcp refuses this. " + problem.message(),
                        problem.remedy()))
        .toList();
  }
}
