package planescope.testing;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import planescope.cli.Wiring;
import planescope.plane.Catalog;
import planescope.plane.Plane;
import planescope.plane.PlanePath;
import planescope.plane.live.KubeconfigSource;
import planescope.plane.source.PlaneSource;
import planescope.plane.tree.PlaneTree;

/** Opens kubeconfigs for a test, and closes them after it. */
public final class Sources implements AutoCloseable {
  private final List<PlaneSource> opened = new ArrayList<>();

  public PlaneSource of(List<Path> files, Map<String, String> environment, boolean readOnly) {
    opened.add(new KubeconfigSource(files, readOnly, environment));
    return opened.getLast();
  }

  public Plane plane(Path file, Map<String, String> environment) {
    return of(List.of(file), environment, false).open("test");
  }

  public PlaneTree tree(Path file) {
    return Wiring.planes(of(List.of(file), Map.of(), false));
  }

  public PlaneTree readOnlyTree(Path file) {
    return Wiring.planes(of(List.of(file), Map.of(), true));
  }

  public Catalog catalog(Path folder, String url, String token) {
    return tree(Kubeconfigs.write(folder, url, token)).open(PlanePath.of("test"));
  }

  @Override
  public void close() {
    opened.forEach(PlaneSource::close);
  }
}
