package planescope.views.spaces;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.layout.VBox;
import planescope.async.Lifetime;
import planescope.async.Mailbox;
import planescope.model.Health;
import planescope.model.Kind;
import planescope.model.ObjectName;
import planescope.nav.Place;
import planescope.plane.Catalog;
import planescope.plane.PlaneObject;
import planescope.plane.PlanePath;
import planescope.plane.query.Query;
import planescope.plane.watch.ObjectWatcher;
import planescope.spaces.ControlPlaneFinder;
import planescope.spaces.Ingress;
import planescope.views.common.Banner;
import planescope.views.common.Command;
import planescope.views.common.Controls;
import planescope.views.common.Fx;
import planescope.views.common.Tone;
import planescope.views.core.WindowContext;
import planescope.views.core.WindowNavigator;

/**
 * Inside a control plane, says when it is paused, and offers the ingress when it does not answer.
 */
public final class ControlPlaneBanner extends VBox {
  private final WindowContext window;
  private final WindowNavigator tabs;
  private final Banner paused = new Banner();
  private final Banner unreachable = new Banner();
  private final Lifetime following = Fx.lifetime();
  private Optional<Catalog> shown = Optional.empty();

  public ControlPlaneBanner(WindowContext window, WindowNavigator tabs, Lifetime lifetime) {
    lifetime.onClose(following::close);
    this.window = window;
    this.tabs = tabs;
    getChildren().addAll(paused, unreachable);
    tabs.onMoved(this::follow);
  }

  private void follow() {
    var inner =
        tabs.catalog().filter(catalog -> catalog.plane().path().is(PlanePath.Role.CONTROL_PLANE));
    if (inner.equals(shown)) {
      return;
    }
    shown = inner;
    following.close();
    paused.hide();
    unreachable.hide();
    inner.ifPresent(
        catalog ->
            window
                .workbench()
                .planes()
                .tryOpen(catalog.plane().path().parent())
                .ifPresent(
                    space -> {
                      following.follow(catalog, () -> offerIngress(catalog, space));
                      var lookup = Fx.latestTask();
                      following.onClose(lookup::cancel);
                      lookup.run(
                          () -> space.find(ControlPlaneFinder.KIND),
                          kind ->
                              kind.ifPresent(
                                  served ->
                                      followPause(
                                          space,
                                          served,
                                          catalog.plane().path().last().orElseThrow())));
                    }));
  }

  private void followPause(Catalog space, Kind kind, PlanePath.Step step) {
    var name = new ObjectName(step.group(), step.name());
    var pauses = window.workbench().pauses();
    Mailbox<Optional<Health>> news =
        following.mailbox(
            badge ->
                badge.ifPresentOrElse(
                    state ->
                        paused.show(
                            Tone.of(state.level()),
                            "This control plane is "
                                + state.word().toLowerCase(Locale.ROOT)
                                + ". Conditions inside it may be stale.",
                            Controls.button(
                                "Show its pause state",
                                () -> tabs.go(Place.of(space.plane().path(), kind.id(), name)),
                                Styles.SMALL)),
                    paused::hide));
    following.onClose(
        ObjectWatcher.follow(
                space.plane(),
                Query.of(kind.preferred(), name),
                snapshot ->
                    news.accept(
                        snapshot.objects().stream()
                            .findFirst()
                            .flatMap(
                                object ->
                                    pauses.badge(pauses.of(new PlaneObject(space, kind, object))))))
            ::close);
  }

  private void offerIngress(Catalog inner, Catalog space) {
    if (inner.failure().isEmpty() || !inner.plane().origin().isServer()) {
      unreachable.hide();
    } else if (!unreachable.isVisible()) {
      var ingress = window.workbench().settings().current().ingressOf(space.plane());
      unreachable.show(
          Tone.INFO,
          ingress
              .map(detour -> "This control plane does not answer at " + detour.host() + ".")
              .orElse(
                  "This control plane does not answer on the kubeconfig's host. Its Space may serve it through an ingress."),
          Controls.button(
              ingress.isPresent() ? "Change the ingress…" : "Use an ingress…",
              () -> ask(window, tabs, space),
              Styles.SMALL));
    }
  }

  /** Inside a control plane on a server, offers to choose its Space's ingress. */
  public static List<Command> commands(
      WindowContext window, WindowNavigator tabs, PlanePath plane) {
    return window.workbench().planes().tryOpen(plane.parent()).stream()
        .filter(
            space -> plane.is(PlanePath.Role.CONTROL_PLANE) && space.plane().origin().isServer())
        .map(
            space ->
                Command.of(
                    "Choose the ingress for control planes…", () -> ask(window, tabs, space)))
        .toList();
  }

  private static void ask(WindowContext window, WindowNavigator tabs, Catalog space) {
    Consumer<Optional<Ingress>> open =
        named -> IngressSheet.open(window, space, named, tabs::onSourceChanged);
    Fx.latestTask()
        .run(() -> Ingress.namedBy(space.plane()), open, _ -> open.accept(Optional.empty()));
  }
}
