package planescope.kcp;

import java.util.List;
import java.util.stream.Stream;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.plane.PlanePath;

/** A typed reading of an APIExport, in either version. {@code path} is its workspace's. */
public record Export(PlanePath plane, String path, Resource resource) {
  /** A kind that is offered, and the name of its APIResourceSchema. */
  public record Offered(KindId kind, String schema) {}

  public List<Offered> schemas() {
    return Stream.concat(
            Json.items(resource.json(), "spec", "resources").stream()
                .map(
                    entry ->
                        new Offered(
                            new KindId(Json.text(entry, "group"), Json.text(entry, "name")),
                            Json.text(entry, "schema"))),
            Json.texts(resource.json(), "spec", "latestResourceSchemas").stream()
                .map(Export::fromSchemaName))
        .toList();
  }

  /** A schema's name is PREFIX.PLURAL.GROUP. */
  private static Offered fromSchemaName(String name) {
    var parts = name.split("\\.", 3);
    return new Offered(
        parts.length < 3
            ? new KindId("", name)
            : new KindId(parts[2].equals("core") ? "" : parts[2], parts[1]),
        name);
  }

  public List<Claim> claims() {
    return Claim.requestedBy(resource);
  }

  /** A path can be reused after a deletion, so the logical cluster decides where both name it. */
  boolean isBoundBy(Binding binding, PlanePath consumer) {
    var own = resource.annotation(Kcp.CLUSTER_ANNOTATION);
    var bound = binding.resource().text("status", "apiExportClusterName");
    if (!binding.exportName().equals(resource.name())) {
      return false;
    } else if (!own.isEmpty() && !bound.isEmpty()) {
      return own.equals(bound);
    }
    return binding.exportPath().isEmpty() ? consumer.equals(plane) : isAt(binding.exportPath());
  }

  /** For a slice in the export's own workspace. */
  boolean isNamedBySlice(Resource slice) {
    var named = slice.text("spec", "export", "path");
    return slice.text("spec", "export", "name").equals(resource.name())
        && (named.isEmpty() || isAt(named));
  }

  private boolean isAt(String named) {
    return List.of(
            path,
            resource.annotation(Kcp.CLUSTER_ANNOTATION),
            resource.annotation(Kcp.PATH_ANNOTATION))
        .contains(named);
  }
}
