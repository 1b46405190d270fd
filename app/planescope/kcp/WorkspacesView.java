package planescope.kcp;

import java.util.List;
import java.util.Optional;
import planescope.model.Health;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.table.KindView;

/** The table of a plane's Workspaces, or of just those that are mounts. */
public record WorkspacesView(boolean mountsOnly) implements KindView {
  @Override
  public String id() {
    return mountsOnly ? "mounts" : "workspaces";
  }

  @Override
  public String title() {
    return mountsOnly ? "Mounts" : "Workspaces";
  }

  @Override
  public KindId kind() {
    return Workspace.KIND;
  }

  @Override
  public boolean showsAll() {
    return !mountsOnly;
  }

  @Override
  public boolean includes(Resource object) {
    return !mountsOnly || new Workspace(object).mount().isPresent();
  }

  @Override
  public String healthColumn() {
    return "Phase";
  }

  @Override
  public Optional<Health> health(Resource object) {
    return new Workspace(object).health();
  }

  @Override
  public List<Extra> extras() {
    return List.of(
        new Extra(
            "Mount", object -> new Workspace(object).mount().map(Object::toString).orElse("")));
  }
}
