package planescope.multicluster;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.Function;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.table.Heading;
import planescope.table.KindColumns;

/** The table of ServiceImports. Its columns are the same in every version. */
public record ServiceImportColumns(String id, String title, KindId kind) implements KindColumns {
  public static final ServiceImportColumns STANDARD =
      new ServiceImportColumns("service-imports", "Service imports", ServiceImport.KIND);
  public static final ServiceImportColumns OF_GKE =
      new ServiceImportColumns("gke-service-imports", "GKE service imports", ServiceImport.OF_GKE);

  @Override
  public boolean counts(KindId other, Resource object) {
    return other.equals(kind) && !new ServiceImport(object).isInternalCopy();
  }

  @Override
  public String icon() {
    return "share-2";
  }

  @Override
  public String healthColumn() {
    return "Ready";
  }

  @Override
  public List<Extra> extras() {
    return List.of(
        column("Type", ServiceImport::type),
        column("IP", each -> String.join(", ", each.ips())),
        column("Ports", each -> ServiceImport.Port.describe(each.ports())),
        column("Affinity", ServiceImport::affinity),
        column(
            "Clusters",
            each -> each.clusters().stream().map(ClusterIds::shortName).collect(joining(", "))));
  }

  /** Few imports set an affinity, and its column would push the clusters out of sight. */
  @Override
  public List<Heading> arrange(List<Heading> usual) {
    return usual.stream()
        .map(
            each ->
                each.name().equals("Affinity")
                    ? new Heading(each.name(), each.type(), each.description(), true)
                    : each)
        .toList();
  }

  private static Extra column(String name, Function<ServiceImport, String> cell) {
    return new Extra(name, object -> cell.apply(new ServiceImport(object)));
  }
}
