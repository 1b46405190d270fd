package planescope.spaces;

import java.util.Optional;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.model.ResourceType;
import planescope.plane.IngressRoute;
import planescope.plane.Plane;
import planescope.plane.PlaneException;

/** The host where a Space says that its control planes answer. Reading it dials nothing new. */
public record Ingress(String host, String authority) {
  private static final ResourceType CONFIG_MAPS =
      new ResourceType(new KindId("", "configmaps"), "v1", "ConfigMap", true);

  /** Blocks. Empty if the Space names none, or none that is a plain host. */
  public static Optional<Ingress> namedBy(Plane space) {
    return PlaneException.findUnlessDenied(
            () -> space.find(CONFIG_MAPS, new ObjectName("upbound-system", "ingress-public")))
        .flatMap(
            config ->
                IngressRoute.hostIn(config.text("data", "ingress-host"))
                    .map(host -> new Ingress(host, config.text("data", "ingress-ca"))));
  }
}
