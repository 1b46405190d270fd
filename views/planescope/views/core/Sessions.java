package planescope.views.core;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import planescope.plane.PlanePath;
import planescope.views.common.Page;

/**
 * What lives only as long as the window, such as a shell or a value being typed. Quitting asks
 * first.
 */
public final class Sessions {
  private final List<Supplier<Optional<String>>> open = new ArrayList<>();
  private BiConsumer<ObservableValue<Optional<PlanePath>>, Page> opener = (_, _) -> {};

  /**
   * {@code loss} says what quitting would end at that moment, if anything. The result forgets it.
   */
  public Runnable add(Supplier<Optional<String>> loss) {
    open.add(loss);
    return () -> open.remove(loss);
  }

  public List<String> losses() {
    return open.stream().flatMap(loss -> loss.get().stream()).toList();
  }

  /** Sets how a page gets a tab of its own. */
  public void setOpener(BiConsumer<ObservableValue<Optional<PlanePath>>, Page> inNewTab) {
    opener = inNewTab;
  }

  /** Shows a page in a tab that never moves to another place, and is not restored. */
  public void openTab(PlanePath plane, Page page) {
    openTab(new SimpleObjectProperty<>(Optional.of(plane)), page);
  }

  /** For a page whose plane the user chooses. */
  public void openTab(ObservableValue<Optional<PlanePath>> plane, Page page) {
    opener.accept(plane, page);
  }
}
