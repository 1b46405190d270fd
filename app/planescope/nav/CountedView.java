package planescope.nav;

import planescope.model.KindId;
import planescope.model.Resource;

/** A view whose objects the overview counts, in a plane and below it. */
public interface CountedView extends NamedView {
  /** Whether the view shows this object. */
  boolean counts(KindId kind, Resource object);
}
