package planescope.views.spaces;

import java.util.Optional;
import planescope.plane.Catalog;
import planescope.plane.IngressRoute;
import planescope.spaces.Ingress;
import planescope.views.common.Controls;
import planescope.views.core.ConsentSheet;
import planescope.views.core.WindowContext;

/** Asks which host serves a Space's control planes. */
final class IngressSheet {
  private IngressSheet() {}

  static void open(
      WindowContext window, Catalog space, Optional<Ingress> named, Runnable onChanged) {
    var sheet =
        new ConsentSheet(
            window,
            space.plane(),
            IngressRoute.keyOf(space.plane()),
            "ingress",
            named.map(Ingress::authority).orElse(""));
    var host = Controls.field("ingress-host", "ingress.example", "Ingress host");
    host.setText(
        sheet.current().map(IngressRoute::host).or(() -> named.map(Ingress::host)).orElse(""));
    sheet.open(
        "Reach control planes through an ingress?",
        named
            .map(
                ingress ->
                    "The Space names "
                        + ingress.host()
                        + " in ConfigMap upbound-system/ingress-public.")
            .orElse(
                "The Space names no ingress that you may read. Type the host that the Space's operator gave you."),
        host,
        onChanged);
  }
}
