package planescope.views.data;

import planescope.data.DataEntry;
import planescope.model.Kind;
import planescope.plane.ObjectRef;
import planescope.secret.Secrets;
import planescope.views.common.Navigator;
import planescope.views.core.DetailTab;
import planescope.views.core.WindowContext;

/** The keys of a Secret or a ConfigMap, decoded. */
public final class DataTab implements DetailTab {
  @Override
  public String title() {
    return "Data";
  }

  /** A snapshot keeps no Secret's values. */
  @Override
  public boolean appliesTo(ObjectRef ref, Kind kind) {
    return DataEntry.hasEntries(kind.id())
        && !(Secrets.isSecret(ref.type()) && ref.plane().capture().isPresent());
  }

  @Override
  public boolean needsRoom() {
    return true;
  }

  @Override
  public Content open(WindowContext window, Navigator navigator, ObjectRef ref, Kind kind) {
    return new DataView(window, ref);
  }
}
