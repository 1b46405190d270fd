package planescope.views.versions;

import planescope.model.Kind;
import planescope.plane.ObjectRef;
import planescope.versions.KindVersions;
import planescope.views.common.Command;
import planescope.views.common.Navigator;
import planescope.views.core.DetailTab;
import planescope.views.core.WindowContext;

/** The object beside itself in another version. */
public final class VersionsTab implements DetailTab {
  @Override
  public String title() {
    return "Versions";
  }

  @Override
  public Command command(Runnable show) {
    return Command.of("Show the object in another version", show);
  }

  @Override
  public boolean appliesTo(ObjectRef ref, Kind kind) {
    return kind.versions().size() > 1;
  }

  @Override
  public boolean appliesOnCloserLook(ObjectRef ref, Kind kind) {
    return KindVersions.hasSeveral(ref.catalog(), kind);
  }

  @Override
  public Content open(WindowContext window, Navigator navigator, ObjectRef ref, Kind kind) {
    return new ObjectVersionsView(window, navigator, ref.catalog(), kind);
  }
}
