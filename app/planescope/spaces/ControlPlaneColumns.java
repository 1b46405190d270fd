package planescope.spaces;

import java.util.List;
import planescope.model.KindId;
import planescope.table.KindColumns;

/** The table of ControlPlanes. */
public final class ControlPlaneColumns implements KindColumns {
  @Override
  public String id() {
    return "control-plane-table";
  }

  @Override
  public String title() {
    return "ControlPlanes";
  }

  @Override
  public boolean isListed() {
    return false;
  }

  @Override
  public KindId kind() {
    return ControlPlaneFinder.KIND;
  }

  @Override
  public String healthColumn() {
    return "Ready";
  }

  @Override
  public List<Extra> extras() {
    return List.of(
        new Extra(
            "Channel", object -> object.text("spec", "crossplane", "autoUpgrade", "channel")));
  }
}
