package planescope.kcp;

import java.util.List;
import java.util.Optional;
import planescope.model.Json;
import planescope.model.Kind;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.model.ResourceType;
import planescope.plane.Catalog;
import planescope.plane.Plane;
import planescope.plane.PlaneException;
import planescope.plane.PlanePath;
import planescope.plane.SchemaSource;
import planescope.plane.Urls;
import planescope.plane.query.Query;
import planescope.schema.Definition;
import tools.jackson.databind.JsonNode;

/**
 * A bound kind has no CRD in its workspace. Its APIBinding leads to the provider's
 * APIResourceSchema.
 */
public final class BoundSchemaSource implements SchemaSource {
  private static final ResourceType SCHEMAS =
      new ResourceType(Kcp.SCHEMAS, "v1alpha1", "APIResourceSchema", false);

  private static final ResourceType CONVERSIONS =
      new ResourceType(
          new KindId(Kcp.SCHEMAS.group(), "apiconversions"), "v1alpha1", "APIConversion", false);

  private record Bound(String provider, String consumer, JsonNode schema) {}

  @Override
  public Optional<Definition> definition(Catalog catalog, Kind kind) {
    for (var above = Optional.of(catalog); above.isPresent(); above = above.get().parent()) {
      var step =
          above.get().plane().path().last().filter(last -> last.role() == PlanePath.Role.VIRTUAL);
      if (step.isPresent()) {
        return offered(
            above.get().parent().orElseThrow(), VirtualWorkspace.of(step.get()).exportName(), kind);
      }
    }
    return bound(catalog, kind)
        .flatMap(
            bound -> read(catalog.plane(), bound.provider(), bound.consumer(), bound.schema()));
  }

  /**
   * A virtual workspace may be on a shard that does not hold the export, so its provider is asked.
   */
  private static Optional<Definition> offered(Catalog provider, String exportName, Kind kind) {
    return provider.object(Kcp.EXPORTS, Kcp.named(exportName)).stream()
        .flatMap(export -> new Export(provider.plane().path(), "", export).schemas().stream())
        .filter(offered -> offered.kind().equals(kind.id()))
        .findFirst()
        .flatMap(offered -> provider.object(Kcp.SCHEMAS, Kcp.named(offered.schema())))
        .flatMap(Definition::of);
  }

  /** The APIConversion that has the schema's name, from this plane or the provider's. Blocks. */
  public static Optional<Resource> conversionRules(Catalog catalog, Definition schema) {
    var name = Kcp.named(schema.name());
    return schema.isCrd()
        ? Optional.empty()
        : PlaneException.findUnlessDenied(
            () ->
                catalog
                    .object(CONVERSIONS.id(), name)
                    .or(
                        () ->
                            bound(catalog, schema.kind())
                                .flatMap(
                                    bound ->
                                        beside(
                                                catalog.plane(),
                                                Kcp.CLUSTERS + Urls.segment(bound.provider()))
                                            .find(CONVERSIONS, name))));
  }

  private static Optional<Bound> bound(Catalog catalog, Kind kind) {
    for (var binding :
        catalog
            .find(Kcp.BINDINGS)
            .map(
                bindings ->
                    catalog.plane().listAll(Query.of(bindings.preferred(), Query.Form.OBJECTS)))
            .orElse(List.of())) {
      var provider = binding.text("status", "apiExportClusterName");
      for (var bound : Json.items(binding.json(), "status", "boundResources")) {
        if (!provider.isEmpty()
            && kind.id()
                .equals(new KindId(Json.text(bound, "group"), Json.text(bound, "resource")))) {
          return Optional.of(
              new Bound(
                  provider, binding.annotation(Kcp.CLUSTER_ANNOTATION), bound.path("schema")));
        }
      }
    }
    return Optional.empty();
  }

  /**
   * Without rights in the provider's workspace, kcp's virtual workspace for the consumer is asked.
   */
  private static Optional<Definition> read(
      Plane plane, String provider, String consumer, JsonNode reference) {
    var name = new ObjectName("", Json.text(reference, "name"));
    List<Resource> candidates;
    try {
      candidates = List.of(beside(plane, Kcp.CLUSTERS + Urls.segment(provider)).get(SCHEMAS, name));
    } catch (PlaneException e) {
      if (!e.is(PlaneException.Reason.FORBIDDEN) || consumer.isEmpty()) {
        throw e;
      }
      candidates =
          beside(
                  plane,
                  "/services/apiresourceschema/" + Urls.segment(consumer) + Kcp.CLUSTERS + "*")
              .listAll(Query.of(SCHEMAS, Query.Form.OBJECTS));
    }
    // A schema that was deleted and made again under its name is not the one that is bound.
    return candidates.stream()
        .filter(schema -> schema.uid().equals(Json.text(reference, "UID")))
        .findFirst()
        .flatMap(Definition::of);
  }

  private static Plane beside(Plane plane, String path) {
    return plane.child(
        new PlanePath.Step(PlanePath.Role.WORKSPACE, "", "provider"),
        own -> Kcp.server(own) + path);
  }
}
