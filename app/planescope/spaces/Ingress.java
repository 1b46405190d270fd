package planescope.spaces;

import java.util.Optional;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.plane.Catalog;
import planescope.plane.IngressRoute;
import planescope.plane.PlaneException;

/** The host where a Space says that its control planes answer. Reading it dials nothing new. */
public record Ingress(String host, String authority) {
  /** Blocks. Empty if the Space names none, or none that is a plain host. */
  public static Optional<Ingress> namedBy(Catalog space) {
    return PlaneException.findUnlessDenied(
            () ->
                space.object(
                    new KindId("", "configmaps"),
                    new ObjectName("upbound-system", "ingress-public")))
        .flatMap(
            config ->
                IngressRoute.hostIn(config.text("data", "ingress-host"))
                    .map(host -> new Ingress(host, config.text("data", "ingress-ca"))));
  }
}
