package planescope.plane.live;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import planescope.plane.Plane;
import planescope.plane.PlanePath;
import planescope.plane.live.kubeconfig.Context;
import planescope.plane.live.kubeconfig.InlineKubeconfig;
import planescope.plane.source.EnteredPlanes;
import planescope.plane.source.PlaneSource;

/** Keeps the entered planes of one kubeconfig, and their credentials, in memory. */
final class LiveEnteredPlanes implements EnteredPlanes {
  /** {@code ownConnection} is empty for a plane that uses its host's. */
  private record Entered(LivePlane plane, PlanePath host, Optional<Connection> ownConnection) {}

  private final Connection.Setup setup;
  private final Runnable onChange;
  private final Map<String, Entered> byName = new ConcurrentSkipListMap<>();

  LiveEnteredPlanes(Connection.Setup setup, Runnable onChange) {
    this.setup = setup;
    this.onChange = onChange;
  }

  Optional<Plane> find(String root) {
    return Optional.ofNullable(byName.get(root)).map(Entered::plane);
  }

  List<PlaneSource.Root> roots() {
    return byName.entrySet().stream()
        .map(entry -> new PlaneSource.Root(entry.getKey(), entry.getValue().plane().origin()))
        .toList();
  }

  List<Connection> connections() {
    return byName.values().stream().flatMap(entered -> entered.ownConnection().stream()).toList();
  }

  @Override
  public Offer offer(Plane host, String name, String kubeconfig) {
    var context = InlineKubeconfig.read(name, kubeconfig);
    return new Offer() {
      @Override
      public String host() {
        return context.server().getRawAuthority();
      }

      @Override
      public String user() {
        return context.userName();
      }

      @Override
      public boolean hasAuthority() {
        return context.cluster().has("certificate-authority-data");
      }

      @Override
      public PlanePath accept(String address) {
        return connect(host, context.at(address));
      }
    };
  }

  private synchronized PlanePath connect(Plane host, Context context) {
    var name = context.name();
    var known = Optional.ofNullable(byName.get(name)).flatMap(Entered::ownConnection);
    if (known
        .filter(connection -> connection.context().server().equals(context.server()))
        .isPresent()) {
      // A credential that has expired is renewed by entering again, and open drafts stay bound to
      // the plane.
      known.get().update(context);
      return PlanePath.of(name);
    }
    var connection =
        new Connection(
            context,
            setup.restrictedBy(
                new PlaneSource.Restrictions() {
                  @Override
                  public boolean isReadOnly(String root) {
                    return host.writer().isEmpty();
                  }

                  @Override
                  public void refresh() {
                    setup.restrictions().refresh();
                  }
                }));
    return add(
        name,
        new Entered(
            new LivePlane(PlanePath.of(name), connection, new ApiRoot(context.apiRoot())),
            host.path(),
            Optional.of(connection)));
  }

  @Override
  public synchronized PlanePath enterBelow(Plane host, String name, String path) {
    var plane = ((LivePlane) host).asRoot(name, path);
    return find(name)
        .filter(known -> known.origin().equals(plane.origin()))
        .map(Plane::path)
        .orElseGet(() -> add(name, new Entered(plane, host.path(), Optional.empty())));
  }

  private PlanePath add(String name, Entered entered) {
    forget(name);
    byName.put(name, entered);
    onChange.run();
    return entered.plane().path();
  }

  @Override
  public Optional<PlanePath> hostOf(String root) {
    return Optional.ofNullable(byName.get(root)).map(Entered::host);
  }

  @Override
  public synchronized void leave(String root) {
    forget(root);
    onChange.run();
  }

  private void forget(String root) {
    Optional.ofNullable(byName.remove(root))
        .flatMap(Entered::ownConnection)
        .ifPresent(Connection::logOut);
    byName.forEach(
        (name, entered) -> {
          if (entered.host().root().equals(root)) {
            forget(name);
          }
        });
  }
}
