package planescope.views.common;

import javafx.application.Platform;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.SimpleBooleanProperty;
import planescope.async.LatestTask;
import planescope.async.Lifetime;
import planescope.async.Observed;
import planescope.support.Tasks;

/** Ties the helpers that know no toolkit to the FX thread. */
public final class Fx {
  public static final Tasks TASKS = Tasks.ownedBy(Platform::runLater);

  private Fx() {}

  public static LatestTask latestTask() {
    return new LatestTask(TASKS);
  }

  public static Lifetime lifetime() {
    return new Lifetime(TASKS);
  }

  /** For bindings. It lives as long as the value that it follows. */
  public static BooleanExpression property(Observed<Boolean> value) {
    var property = new SimpleBooleanProperty();
    value.subscribe(property::set);
    return property;
  }
}
