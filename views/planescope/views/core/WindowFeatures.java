package planescope.views.core;

import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import javafx.scene.Node;
import planescope.async.Lifetime;
import planescope.model.KindId;
import planescope.model.ResourceType;
import planescope.nav.Place;
import planescope.panel.Intent;
import planescope.plane.Catalog;
import planescope.plane.ObjectRef;
import planescope.plane.PlanePath;
import planescope.views.common.Command;
import planescope.views.common.Navigator;
import planescope.views.common.Page;
import planescope.workbench.Workbench;

/**
 * What plugs into the window, with a list for each place in it.
 *
 * @param detailTabs those after an object's overview, in their order
 * @param guides by kind, what New opens in place of an empty draft
 */
public record WindowFeatures(
    List<PageType<?>> pages,
    List<DetailTab> detailTabs,
    List<ObjectTool> objectTools,
    List<PlaneCommands> planeCommands,
    List<PlaneBanner> banners,
    Map<KindId, Guide> guides,
    List<IntentHandler<?>> intentHandlers,
    List<WindowTool> windowTools) {
  /**
   * Opens the pages of one kind of place. {@code title} names a tab that has not been shown yet.
   */
  public record PageType<P extends Place>(
      Class<P> type, BiFunction<Workbench, P, String> title, Opener<P> opener) {
    public String titleOf(Workbench workbench, Place place) {
      return title.apply(workbench, type.cast(place));
    }

    public Page open(WindowContext window, Navigator navigator, Place place) {
      return opener.open(window, navigator, type.cast(place));
    }
  }

  /** Makes a page. */
  public interface Opener<P extends Place> {
    Page open(WindowContext window, Navigator navigator, P place);
  }

  /** Adds to what Go to and the tree's menu offer for a plane. */
  public interface PlaneCommands {
    List<Command> on(WindowContext window, WindowNavigator navigator, PlanePath plane);
  }

  /** Adds commands that need no review to an open object's menu, and to that of selected rows. */
  public interface ObjectTool {
    /** Of a larger selection it is given the first three. */
    List<Command> on(WindowContext window, List<ObjectRef> objects);
  }

  /** Adds commands that need no plane. */
  public interface WindowTool {
    List<Command> commands(WindowContext window, WindowNavigator navigator);

    /** Runs once, as the window opens. */
    void start(WindowContext window, WindowNavigator navigator);
  }

  /** Makes a bar above the tabs. What it starts ends with {@code lifetime}. */
  public interface PlaneBanner {
    Node create(WindowContext window, WindowNavigator navigator, Lifetime lifetime);
  }

  /** Helps to begin a new object. */
  public interface Guide {
    void open(WindowContext window, Catalog catalog, ResourceType type);
  }

  /** Carries out one sort of a panel's buttons. */
  public record IntentHandler<I extends Intent>(Class<I> type, BiConsumer<Intents, I> action) {
    void run(Intents intents, Intent intent) {
      action.accept(intents, type.cast(intent));
    }
  }

  public PageType<?> pageFor(Place place) {
    return pages.stream().filter(page -> page.type().isInstance(place)).findFirst().orElseThrow();
  }
}
