package planescope.views.core;

import atlantafx.base.theme.Styles;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import planescope.panel.Intent;
import planescope.plane.IngressRoute;
import planescope.plane.Plane;
import planescope.views.common.Banner;
import planescope.views.common.Controls;
import planescope.views.common.Facts;
import planescope.views.common.Sheet;
import planescope.views.common.Tone;

/**
 * Asks before a context's credentials go to a host that the kubeconfig does not name.
 *
 * @param key what the answer is kept under, from {@link IngressRoute#keyOf}
 * @param subject such as "ingress"
 * @param authority PEM certificates that the cluster names for the host; may be empty
 */
public record ConsentSheet(
    WindowContext window, Plane plane, String key, String subject, String authority) {
  /** For one host that a cluster has named. */
  public static void open(WindowContext window, Intent.AllowHost asked) {
    var planes = window.workbench().planes();
    var host = Controls.field("consent-host", "", "Host");
    host.setText(asked.host());
    host.setEditable(false);
    new ConsentSheet(
            window,
            planes.open(asked.plane()).plane(),
            IngressRoute.keyOf(planes.open(asked.plane().ancestor(0)).plane(), asked.host()),
            "host",
            "")
        .open(
            "Reach " + asked.host() + "?",
            "An APIExportEndpointSlice names this host for one of kcp's shards. Whoever can write that object chose it.",
            host,
            () -> {});
  }

  public Optional<IngressRoute> current() {
    return Optional.ofNullable(window.workbench().settings().current().ingresses().get(key));
  }

  public void open(String title, String origin, TextField host, Runnable onChanged) {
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
        current()
            .map(IngressRoute::trusting)
            .filter(trusting.getItems()::contains)
            .orElse(trusting.getItems().getFirst()));
    var chosen = host.textProperty().map(IngressRoute::hostIn);
    var warning = new Banner();
    Consumer<Optional<IngressRoute>> choose =
        route -> {
          window.workbench().settings().update(all -> all.withIngress(key, route));
          onChanged.run();
        };
    var sheet =
        new Sheet(
            window.overlay(),
            title,
            "Cancel",
            Facts.of(plane),
            Controls.wrapped(origin, "muted"),
            Controls.labelled(host.getAccessibleText(), host),
            Controls.labelled("The " + subject + "'s certificate must be signed by", trusting),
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
    current()
        .ifPresent(
            _ ->
                sheet.with(
                    Controls.button(
                        "Stop using the " + subject,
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
