package planescope.views.spaces;

import atlantafx.base.theme.Styles;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.ComboBox;
import planescope.plane.Catalog;
import planescope.plane.IngressRoute;
import planescope.spaces.Ingress;
import planescope.views.common.Banner;
import planescope.views.common.Controls;
import planescope.views.common.Facts;
import planescope.views.common.Sheet;
import planescope.views.common.Tone;
import planescope.views.core.WindowContext;

/** Asks before a context's credentials go to a host that the kubeconfig does not name. */
final class IngressSheet {
  private IngressSheet() {}

  static void open(
      WindowContext window, Catalog space, Optional<Ingress> named, Runnable onChanged) {
    var settings = window.workbench().settings();
    var plane = space.plane();
    var current = settings.current().ingressOf(plane);
    var authority = named.map(Ingress::authority).orElse("");
    var host = Controls.field("ingress-host", "ingress.example", "Ingress host");
    host.setText(current.map(IngressRoute::host).or(() -> named.map(Ingress::host)).orElse(""));
    ComboBox<IngressRoute.Trusting> trusting =
        Controls.choice(
            "ingress-trust",
            choice ->
                switch (choice) {
                  case GIVEN -> "The certificate authority that the Space names";
                  case KUBECONFIG -> "The kubeconfig's certificate authority";
                  case SYSTEM -> "A certificate authority that this computer trusts";
                });
    trusting
        .getItems()
        .setAll(
            Arrays.stream(IngressRoute.Trusting.values())
                .filter(choice -> choice != IngressRoute.Trusting.GIVEN || !authority.isEmpty())
                .toList());
    trusting.setValue(
        current
            .map(IngressRoute::trusting)
            .filter(trusting.getItems()::contains)
            .orElse(trusting.getItems().getFirst()));
    var chosen = host.textProperty().map(IngressRoute::hostIn);
    var warning = new Banner();
    Consumer<Optional<IngressRoute>> choose =
        detour -> {
          settings.update(all -> all.withIngress(plane, detour));
          onChanged.run();
        };
    var sheet =
        new Sheet(
            window.overlay(),
            "Reach control planes through an ingress?",
            "Cancel",
            Facts.of(plane),
            Controls.wrapped(
                named
                    .map(
                        ingress ->
                            "The Space names "
                                + ingress.host()
                                + " in ConfigMap upbound-system/ingress-public.")
                    .orElse(
                        "The Space names no ingress that you may read. Type the host that the Space's operator gave you."),
                "muted"),
            Controls.labelled("Ingress host", host),
            Controls.labelled("The ingress certificate must be signed by", trusting),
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
                                        "The credentials of "
                                            + plane.origin().user()
                                            + " will be sent to "
                                            + it
                                            + ", now and in later runs. Whoever runs that host can use them.")
                                .orElse(
                                    "Give a host name, with a port if it needs one, and no path.")))
                ::unsubscribe);
    current.ifPresent(
        _ ->
            sheet.with(
                Controls.button(
                    "Stop using the ingress",
                    () -> {
                      sheet.close();
                      choose.accept(Optional.empty());
                    })));
    sheet
        .action(
            "Send credentials to this host",
            Styles.DANGER,
            () ->
                choose.accept(
                    chosen
                        .getValue()
                        .map(
                            name ->
                                new IngressRoute(
                                    name,
                                    trusting.getValue(),
                                    trusting.getValue() == IngressRoute.Trusting.GIVEN
                                        ? authority
                                        : ""))))
        .requiring(chosen.map(Optional::isPresent))
        .open();
  }
}
