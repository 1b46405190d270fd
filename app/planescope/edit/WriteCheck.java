package planescope.edit;

import java.util.List;
import java.util.Optional;
import planescope.model.Problem;
import planescope.model.Resource;
import planescope.plane.Catalog;
import planescope.plane.Write;

/** Looks at a write before it is reviewed. An error stops it; a warning is shown in the review. */
public interface WriteCheck {
  /** {@code stored} is the object as it is now; empty for a create. May block. */
  List<Problem> check(Catalog catalog, Write write, Optional<Resource> stored);
}
