package planescope.cli;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import planescope.plane.IngressRoute;
import planescope.plane.Plane;
import planescope.plane.PlanePath;
import planescope.plane.tree.PlaneTree;
import planescope.spaces.Ingress;

/** The consent that --ingress gives to one host, for this run, on top of what the settings hold. */
final class IngressConsent implements PlaneTree.Consents {
  private final String host;
  private final PlanePath top;
  private final PlaneTree.Consents saved;
  private final Map<PlanePath, Optional<IngressRoute>> bySpace = new ConcurrentHashMap<>();

  IngressConsent(String host, PlanePath top, PlaneTree.Consents saved) {
    this.host = host;
    this.top = top;
    this.saved = saved;
  }

  @Override
  public Optional<IngressRoute> ingressOf(Plane space) {
    return bySpace
        .computeIfAbsent(space.path(), _ -> routeOf(space))
        .or(() -> saved.ingressOf(space));
  }

  /** A Space that the walk only comes across must name the host, or it may be another Space's. */
  private Optional<IngressRoute> routeOf(Plane space) {
    var named = Ingress.namedBy(space).filter(ingress -> ingress.host().equals(host));
    if (named.isEmpty() && !top.isAtOrBelow(space.path())) {
      return Optional.empty();
    }
    var authority = named.map(Ingress::authority).orElse("");
    return Optional.of(
        new IngressRoute(
            host,
            authority.isEmpty() ? IngressRoute.Trusting.KUBECONFIG : IngressRoute.Trusting.GIVEN,
            authority));
  }

  @Override
  public Optional<IngressRoute> routeTo(Plane context, String asked) {
    return saved
        .routeTo(context, asked)
        .or(
            () ->
                Optional.of(new IngressRoute(host, IngressRoute.Trusting.KUBECONFIG, ""))
                    .filter(_ -> asked.equals(host)));
  }
}
