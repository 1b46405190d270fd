package planescope.panel;

import java.util.List;
import java.util.function.Consumer;
import planescope.nav.NamedView;
import planescope.nav.Place;
import planescope.plane.Catalog;
import planescope.plane.PlanePath;

/** A page about a whole plane that is no single kind's table. */
public interface Board extends NamedView {
  /** Blocks. A slow reading passes {@code early} what it has. */
  List<Panel> read(Catalog catalog, Consumer<List<Panel>> early);

  /** Whether it is read again by itself while it shows. */
  default boolean repeats() {
    return true;
  }

  /** Tells when it should be read again though no object has changed. The result unsubscribes. */
  default Runnable onRedraw(PlanePath plane, Runnable redraw) {
    return () -> {};
  }

  /** The verbs of the actions that can be taken on its ticked rows. */
  default List<String> selectionVerbs() {
    return List.of();
  }

  @Override
  default Place from(Place here) {
    return here.showingBoard(id());
  }
}
