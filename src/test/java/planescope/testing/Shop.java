package planescope.testing;

import java.nio.file.Path;
import java.util.Map;
import planescope.nav.Place;
import planescope.plane.PlanePath;
import planescope.workbench.Workbench;

/** A real server with two Widgets in a namespace of their own, and a workbench with no window. */
public final class Shop implements AutoCloseable {
  public static final PlanePath PLANE = PlanePath.of("test");

  private final ApiServer server = ApiServer.shared();
  public final Admin admin = server.admin();
  public final String namespace = admin.newNamespace();
  public final String one = admin.apply(Kinds.widget(namespace, "one", "{size: 1}"));
  public final String two = admin.apply(Kinds.widget(namespace, "two", "{size: 2}"));
  public final Workbench workbench;

  public Shop(Path home) {
    var kubeconfig = Kubeconfigs.write(home, server.url(), server.token("admin"));
    workbench =
        App.workbench(
            home, Map.of(), "--kubeconfig", kubeconfig.toString(), "-n", namespace, "widgets");
  }

  public Place.Table widgets() {
    return Place.of(PLANE).showing("widgets").inNamespace(namespace);
  }

  @Override
  public void close() {
    workbench.close();
  }
}
