package planescope.admission;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import planescope.model.Problem;
import planescope.model.Resource;
import planescope.schema.BundledSchemas;
import planescope.schema.KindSchema;
import planescope.validation.Admission;
import planescope.validation.KcpAdmission;

/** The warnings that can be given without a plane. */
public record OfflineAdmission() implements Admission {
  @Override
  public List<Problem> check(KindSchema kind, Resource object, Optional<Resource> stored) {
    var problems =
        new ArrayList<>(new RoleCheck(BundledSchemas::kinds, false).check(kind, object, stored));
    problems.addAll(new KcpAdmission(() -> false).check(kind, object, stored));
    return problems;
  }
}
