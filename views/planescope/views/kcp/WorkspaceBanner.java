package planescope.views.kcp;

import atlantafx.base.theme.Styles;
import java.time.Duration;
import java.util.Optional;
import javafx.scene.layout.VBox;
import planescope.async.LatestTask;
import planescope.async.Lifetime;
import planescope.kcp.Kcp;
import planescope.model.Health;
import planescope.model.ObjectName;
import planescope.nav.Place;
import planescope.plane.PlanePath;
import planescope.plane.tree.Child;
import planescope.plane.tree.PlaneTree;
import planescope.views.common.Banner;
import planescope.views.common.Controls;
import planescope.views.common.Fx;
import planescope.views.common.Tone;
import planescope.views.core.WindowContext;
import planescope.views.core.WindowNavigator;

/**
 * Inside a workspace, says when the workspace itself fails. All that is in it may still be well.
 */
public final class WorkspaceBanner extends VBox {
  private static final Duration REFRESH_INTERVAL = Duration.ofSeconds(20);

  private final PlaneTree planes;
  private final WindowNavigator tabs;
  private final Banner banner = new Banner();
  private final LatestTask askingParent = Fx.latestTask();
  private Optional<PlanePath> shown = Optional.empty();

  public WorkspaceBanner(WindowContext window, WindowNavigator tabs, Lifetime lifetime) {
    this.planes = window.workbench().planes();
    this.tabs = tabs;
    getChildren().add(banner);
    tabs.onMoved(
        () ->
            follow(
                tabs.place()
                    .map(Place::plane)
                    .filter(plane -> plane.is(PlanePath.Role.WORKSPACE))));
    lifetime.onClose(askingParent::cancel);
    lifetime.every(
        REFRESH_INTERVAL,
        () -> {
          if (banner.isVisible()) {
            ask();
          }
        });
  }

  private void follow(Optional<PlanePath> workspace) {
    if (!workspace.equals(shown)) {
      shown = workspace;
      askingParent.cancel();
      banner.hide();
      ask();
    }
  }

  private void ask() {
    shown.ifPresent(
        workspace ->
            askingParent.run(
                () -> planes.entryOf(workspace),
                entry -> show(workspace, entry),
                _ -> banner.hide()));
  }

  private void show(PlanePath workspace, Optional<Child.Entry> entry) {
    var problem = entry.flatMap(Child.Entry::health).filter(Health::isProblem);
    if (problem.isEmpty()) {
      banner.hide();
    } else {
      banner.show(
          Tone.of(problem.get().level()),
          ("This workspace itself is " + problem.get().word() + ". " + entry.orElseThrow().why())
              .strip(),
          Controls.button(
              "Show the Workspace",
              () ->
                  tabs.go(
                      Place.of(
                          workspace.parent(),
                          Kcp.WORKSPACES,
                          new ObjectName("", workspace.name()))),
              Styles.SMALL));
    }
  }
}
