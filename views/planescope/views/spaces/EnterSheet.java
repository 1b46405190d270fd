package planescope.views.spaces;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import planescope.hosted.ControlPlaneEntry;
import planescope.nav.Place;
import planescope.plane.IngressRoute;
import planescope.plane.ObjectRef;
import planescope.plane.PlanePath;
import planescope.plane.source.EnteredPlanes;
import planescope.views.common.Banner;
import planescope.views.common.Command;
import planescope.views.common.Controls;
import planescope.views.common.Facts;
import planescope.views.common.Fx;
import planescope.views.common.Navigator;
import planescope.views.common.Sheet;
import planescope.views.common.Tone;
import planescope.views.core.WindowContext;
import planescope.views.core.WindowNavigator;

/** Asks before a credential from a cluster goes to the host that its kubeconfig names. */
public final class EnterSheet {
  private final WindowContext window;
  private final Navigator navigator;
  private final ObjectRef controlPlane;
  private final Sheet sheet;
  private final Banner status = new Banner();

  public EnterSheet(WindowContext window, Navigator navigator, ObjectRef controlPlane) {
    this.window = window;
    this.navigator = navigator;
    this.controlPlane = controlPlane;
    this.sheet = new Sheet(window.overlay(), "Enter " + controlPlane + "?", "Cancel", status);
  }

  /** In a plane that was entered, offers to leave it. */
  public static List<Command> leaveCommands(
      WindowContext window, WindowNavigator tabs, PlanePath plane) {
    return window.workbench().planes().source().entered().stream()
        .flatMap(
            entered ->
                entered.hostOf(plane.root()).stream()
                    .map(
                        host ->
                            Command.of(
                                "Leave this control plane, and forget its credential",
                                () -> {
                                  tabs.go(Place.of(host));
                                  entered.leave(plane.root());
                                })))
        .toList();
  }

  public void open() {
    var entered = window.workbench().planes().source().entered().orElseThrow();
    var reading = Fx.latestTask();
    sheet.lifetime().onClose(reading::cancel);
    status.show(Tone.BUSY, "Reading its kubeconfig…");
    sheet.open();
    reading.run(
        () -> ControlPlaneEntry.begin(entered, controlPlane),
        step -> {
          switch (step) {
            case ControlPlaneEntry.Entered(var plane) -> {
              sheet.close();
              navigator.go(Place.of(plane));
            }
            case ControlPlaneEntry.NeedsConsent(var offer, var source) -> ask(offer, source);
          }
        },
        failure -> status.show(Tone.DANGER, failure.getMessage()));
  }

  private void ask(EnteredPlanes.Offer offer, String source) {
    var host = Controls.field("control-plane-host", offer.host(), "Host");
    host.setText(offer.host());
    var chosen = host.textProperty().map(IngressRoute::hostIn);
    var warning = new Banner();
    boolean isReadOnly = controlPlane.plane().writer().isEmpty();
    status.hide();
    sheet.add(
        new Facts()
            .add("Kubeconfig", source)
            .add("User", offer.user())
            .add(
                "Certificate",
                offer.hasAuthority()
                    ? "Must be signed by the kubeconfig's certificate authority"
                    : "Must be signed by a certificate authority that this computer trusts"),
        Controls.labelled("Host", host),
        Controls.wrapped(
            "If this computer reaches the control plane at another address, such as a forwarded port, type that one.",
            "muted"),
        warning);
    sheet
        .lifetime()
        .onClose(
            chosen.subscribe(
                    name ->
                        warning.show(
                            name.isPresent() ? Tone.WARNING : Tone.NEUTRAL,
                            name.map(
                                    it ->
                                        "Planescope will connect to "
                                            + it
                                            + " with this credential, and keep it in memory until you leave or quit. Your own credentials are not sent there."
                                            + (isReadOnly
                                                ? " The control plane will be read-only too."
                                                : ""))
                                .orElse(
                                    "Give a host name, with a port if it needs one, and no path.")))
                ::unsubscribe);
    sheet
        .action(
            "Connect to this host",
            Styles.ACCENT,
            () -> navigator.go(Place.of(offer.accept(chosen.getValue().orElseThrow()))))
        .requiring(chosen.map(Optional::isPresent));
  }
}
