package planescope.validation;

import java.util.List;
import java.util.Optional;
import planescope.model.Problem;
import planescope.model.Resource;
import planescope.schema.KindSchema;

/** What a cluster asks of an object that its kind's rules accept. */
public interface Admission {
  Admission NONE = (_, _, _) -> List.of();

  /** With a {@code stored} object this is an update. May block. */
  List<Problem> check(KindSchema kind, Resource object, Optional<Resource> stored);
}
