package planescope.spaces;

import java.util.ArrayList;
import java.util.List;
import planescope.health.Conventions;
import planescope.health.Replicas;
import planescope.model.ApiVersion;
import planescope.model.Health;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.nav.Place;
import planescope.panel.Block;
import planescope.panel.Cell;
import planescope.panel.Panel;
import planescope.pause.Pauses;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import planescope.plane.PlaneObject;
import planescope.support.Words;

/** Lists Cluster API clusters, each with its control plane. */
record ClusterApi(Pauses pauses) {
  static final KindId CLUSTERS = new KindId("cluster.x-k8s.io", "clusters");

  List<Panel> panels(Catalog catalog) {
    var rows =
        catalog.served(CLUSTERS).stream()
            .flatMap(
                kind ->
                    catalog.objects(CLUSTERS).stream()
                        .map(object -> row(new PlaneObject(catalog, kind, object))))
            .toList();
    return rows.isEmpty()
        ? List.of()
        : List.of(
            Panel.of(
                    "Cluster API",
                    new Block.Grid(
                        List.of(
                            "Cluster",
                            "Health",
                            "Pause state",
                            "Control plane",
                            "Version",
                            "Ready",
                            "Its pause state"),
                        rows))
                .detailed(Words.count(rows.size(), "cluster")));
  }

  private List<Cell> row(PlaneObject cluster) {
    var now = cluster.catalog().plane().now();
    var cells =
        new ArrayList<>(
            List.of(
                Cell.link(cluster.object().objectName().toString(), Place.of(cluster)),
                Cell.of(
                    Conventions.of(cluster.object())
                        .map(own -> own.at(now).health())
                        .orElse(Health.neutral("Unknown"))),
                pauses.cell(cluster)));
    cells.addAll(controlPlane(cluster));
    while (cells.size() < 7) {
      cells.add(Cell.EMPTY);
    }
    return cells;
  }

  /** v1beta1 refers to it by apiVersion, and v1beta2 by apiGroup. */
  private List<Cell> controlPlane(PlaneObject cluster) {
    var reference = Json.at(cluster.object().json(), "spec", "controlPlaneRef");
    var name = Json.text(reference, "name");
    var group =
        reference.has("apiGroup")
            ? Json.text(reference, "apiGroup")
            : ApiVersion.parse(Json.text(reference, "apiVersion")).group();
    if (name.isEmpty()) {
      return List.of(Cell.of("None"));
    }
    try {
      return cluster
          .catalog()
          .served(group, Json.text(reference, "kind"))
          .flatMap(
              kind ->
                  PlaneObject.find(
                      cluster.catalog(), kind, new ObjectName(cluster.object().namespace(), name)))
          .map(
              found ->
                  List.of(
                      Cell.link(found.kind().name() + " " + name, Place.of(found)),
                      Cell.of(found.object().text("spec", "version")),
                      Cell.of(Replicas.ready(found.object())),
                      pauses.cell(found)))
          .orElse(List.of(Cell.of(name + " does not exist")));
    } catch (PlaneException e) {
      return List.of(Cell.of(name + " can't be read. " + e.getMessage()));
    }
  }
}
