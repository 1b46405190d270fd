package planescope.hosted;

import java.util.ArrayList;
import java.util.List;
import planescope.health.Judge;
import planescope.health.Readiness;
import planescope.model.Health;
import planescope.nav.Place;
import planescope.panel.Block;
import planescope.panel.Cell;
import planescope.panel.Panel;
import planescope.pause.Pauses;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import planescope.plane.PlaneObject;
import planescope.support.Words;

/** Lists a plane's hosted control planes, with a table for each project. */
public record HostedPanels(Pauses pauses, Judge judge) {
  private static final List<String> HEADINGS =
      List.of("Control plane", "Health", "Pause state", "Version", "Endpoint", "");

  /** The same as for Spaces, so that all tables line up. */
  public static final List<Integer> PERCENTS = List.of(17, 14, 26, 12, 23, 8);

  public List<Panel> read(Catalog catalog) {
    var panels = new ArrayList<Panel>();
    for (var type : HostedTypes.ALL) {
      panels.addAll(
          Panel.unlessFailed(type.project() + " control planes", () -> panelOf(type, catalog)));
    }
    return panels;
  }

  private List<Panel> panelOf(HostedType type, Catalog catalog) {
    // That someone may not list workloads is no sign of a vCluster.
    var found =
        type.selector().isEmpty()
            ? type.list(catalog)
            : PlaneException.unlessDenied(() -> type.list(catalog)).orElse(List.of());
    return found.isEmpty()
        ? List.of()
        : List.of(
            Panel.of(
                    type.project(),
                    new Block.Grid(
                        HEADINGS, found.stream().map(each -> row(type, each)).toList(), PERCENTS))
                .detailed(Words.count(found.size(), "control plane")));
  }

  private List<Cell> row(HostedType type, PlaneObject controlPlane) {
    var object = controlPlane.object();
    // Pausing a vCluster's Deployment would halt its rollouts, and not the control plane.
    boolean isWorkload = controlPlane.kind().id().builtIn();
    var all = pauses.of(controlPlane);
    var name = Cell.link(object.name(), Place.of(controlPlane)).over(object.namespace());
    var health = judge.of(controlPlane).map(Readiness::health).orElse(Health.neutral("Unknown"));
    var version =
        type.equals(HostedTypes.CLUSTER_API)
            ? ClusterApi.versionOf(controlPlane, pauses)
            : Cell.of(type.version().apply(object));
    return List.of(
        all.isEmpty() || isWorkload ? name : name.selecting(controlPlane.ref()),
        Cell.of(health),
        isWorkload ? pauses.cell(all).offering(List.of()) : pauses.cell(all),
        version,
        Cell.of(type.endpoint().apply(object)),
        Cell.EMPTY.offering(ControlPlaneEntry.button(controlPlane)));
  }
}
