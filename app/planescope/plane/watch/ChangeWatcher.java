package planescope.plane.watch;

import planescope.model.ResourceType;
import planescope.plane.Plane;
import planescope.plane.query.Item;
import planescope.plane.query.Query;

/** Says that something in a list has changed, for a caller that then reads it again. */
public final class ChangeWatcher implements ListWatcher.Listener {
  private final Runnable onChange;
  private boolean listing;

  private ChangeWatcher(Runnable onChange) {
    this.onChange = onChange;
  }

  /** {@code onChange} is called on a worker thread, also when the watch starts. */
  public static ListWatcher follow(Plane plane, ResourceType type, Runnable onChange) {
    return new ListWatcher(plane, Query.of(type, Query.Form.METADATA), new ChangeWatcher(onChange))
        .start();
  }

  @Override
  public void listing() {
    listing = true;
  }

  @Override
  public void item(Item item) {
    if (!listing) {
      onChange.run();
    }
  }

  @Override
  public void listed() {
    listing = false;
    onChange.run();
  }

  @Override
  public void removed(Item item) {
    onChange.run();
  }

  @Override
  public void freshness(Freshness freshness) {
    // The caller's own reads show an outage.
  }
}
