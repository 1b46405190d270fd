package planescope.views.shell;

import atlantafx.base.theme.Styles;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.layout.VBox;
import planescope.model.Health;
import planescope.model.Kind;
import planescope.model.ObjectName;
import planescope.pause.Located;
import planescope.plane.Catalog;
import planescope.plane.ObjectSet;
import planescope.plane.PlanePath;
import planescope.plane.Query;
import planescope.settings.Place;
import planescope.spaces.ControlPlaneFinder;
import planescope.spaces.Ingress;
import planescope.views.common.Banner;
import planescope.views.common.Controls;
import planescope.views.common.Latest;
import planescope.views.common.Lifetime;
import planescope.views.common.Mailbox;
import planescope.views.common.Tone;
import planescope.views.draft.Desk;

/**
 * Inside a control plane, says when it is paused, and offers the ingress when it does not answer.
 */
final class ControlPlaneBanner extends VBox {
  private final Desk desk;
  private final Tabs tabs;
  private final Banner paused = new Banner();
  private final Banner unreachable = new Banner();
  private final Lifetime following = new Lifetime();
  private Optional<Catalog> shown = Optional.empty();

  ControlPlaneBanner(Desk desk, Tabs tabs) {
    this.desk = desk;
    this.tabs = tabs;
    getChildren().addAll(paused, unreachable);
    tabs.onMoved(this::follow);
  }

  private void follow() {
    var inner =
        tabs.current()
            .catalog()
            .filter(catalog -> catalog.plane().path().is(PlanePath.Role.CONTROL_PLANE));
    if (inner.equals(shown)) {
      return;
    }
    shown = inner;
    following.close();
    paused.hide();
    unreachable.hide();
    inner.ifPresent(
        catalog ->
            desk.workbench()
                .planes()
                .tryOpen(catalog.plane().path().parent())
                .ifPresent(
                    space -> {
                      following.follow(catalog, () -> offerIngress(catalog, space));
                      var lookup = new Latest();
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
    var pauses = desk.workbench().pauses();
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
        ObjectSet.follow(
                space.plane(),
                Query.of(kind.preferred(), name),
                snapshot ->
                    news.accept(
                        snapshot.objects().stream()
                            .findFirst()
                            .flatMap(
                                object ->
                                    pauses.badge(pauses.of(new Located(space, kind, object))))))
            ::close);
  }

  private void offerIngress(Catalog inner, Catalog space) {
    if (inner.failure().isEmpty() || !inner.plane().origin().isServer()) {
      unreachable.hide();
    } else if (!unreachable.isVisible()) {
      var ingress = desk.workbench().settings().current().ingressOf(space.plane());
      unreachable.show(
          Tone.INFO,
          ingress
              .map(detour -> "This control plane does not answer at " + detour.host() + ".")
              .orElse(
                  "This control plane does not answer on the kubeconfig's host. Its Space may serve it through an ingress."),
          Controls.button(
              ingress.isPresent() ? "Change the ingress…" : "Use an ingress…",
              () -> ask(desk, tabs, space),
              Styles.SMALL));
    }
  }

  static void ask(Desk desk, Tabs tabs, Catalog space) {
    Consumer<Optional<Ingress>> open =
        named -> IngressSheet.open(desk, space, named, tabs::onSourceChanged);
    new Latest().run(() -> Ingress.namedBy(space), open, _ -> open.accept(Optional.empty()));
  }

  void close() {
    following.close();
  }
}
