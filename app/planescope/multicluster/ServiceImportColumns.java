package planescope.multicluster;

import java.util.List;
import java.util.function.Function;
import planescope.model.KindId;
import planescope.table.KindColumns;

/** The table of ServiceImports. Its columns are the same in every version. */
public final class ServiceImportColumns implements KindColumns {
  @Override
  public String id() {
    return "service-imports";
  }

  @Override
  public String title() {
    return "Service imports";
  }

  @Override
  public String icon() {
    return "share-2";
  }

  @Override
  public KindId kind() {
    return ServiceImport.KIND;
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
        column("Clusters", each -> String.join(", ", each.clusters())));
  }

  private static Extra column(String name, Function<ServiceImport, String> cell) {
    return new Extra(name, object -> cell.apply(new ServiceImport(object)));
  }
}
