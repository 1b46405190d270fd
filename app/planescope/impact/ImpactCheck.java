package planescope.impact;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import planescope.edit.Forecast;
import planescope.edit.Proposal;
import planescope.edit.WriteCheck;
import planescope.kcp.Addresses;
import planescope.kcp.Consumers;
import planescope.kcp.Export;
import planescope.kcp.Kcp;
import planescope.model.Health;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.model.Problem;
import planescope.model.Resource;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import planescope.plane.tree.Coverage;
import planescope.plane.tree.PlaneTree;
import planescope.plane.tree.PlaneWalk;
import planescope.schema.Definition;

/**
 * Tells the review of a CRD, or of an APIExport with another schema, what happens to the objects.
 */
public record ImpactCheck(PlaneTree planes) implements WriteCheck {
  @Override
  public List<Problem> check(Proposal proposal) {
    return List.of();
  }

  @Override
  public List<Forecast> forecast(Proposal proposal, Resource result) {
    var stored = proposal.stored().orElse(null);
    if (stored == null || stored.json().path("spec").equals(result.json().path("spec"))) {
      return List.of();
    }
    var kind = proposal.write().type().id();
    if (kind.equals(Kcp.EXPORTS)) {
      return ofExport(proposal.catalog(), stored, result);
    }
    var live = Definition.of(stored);
    var next = Definition.of(result);
    if (!kind.equals(KindId.CRDS) || live.isEmpty() || next.isEmpty()) {
      return List.of();
    }
    var scan = new ImpactScan(next.get(), (_, _, _) -> {});
    scan.scan(proposal.catalog(), live.get());
    return List.of(scan.result());
  }

  /** The objects are in the workspaces that bind the export. */
  private List<Forecast> ofExport(Catalog provider, Resource stored, Resource result) {
    var addresses = new Addresses(planes);
    var here = provider.plane().path();
    var export = new Export(here, addresses.of(here), stored);
    var earlier = new HashMap<KindId, String>();
    export.schemas().forEach(offered -> earlier.put(offered.kind(), offered.schema()));
    var forecasts = new ArrayList<Forecast>();
    Coverage consumers = null;
    for (var offered : new Export(here, export.path(), result).schemas()) {
      var old = earlier.get(offered.kind());
      if (old == null || old.equals(offered.schema())) {
        continue;
      }
      var live = schemaNamed(provider, old);
      var next = schemaNamed(provider, offered.schema());
      if (live.isEmpty() || next.isEmpty()) {
        var missing = next.isEmpty() ? offered.schema() : old;
        forecasts.add(
            () ->
                Health.warning(
                    "The APIResourceSchema %s is missing or may not be read, so the consumers' %s were not checked."
                        .formatted(missing, offered.kind())));
        continue;
      }
      consumers = consumers == null ? Consumers.planesThatBind(addresses, export) : consumers;
      var scan = new ImpactScan(next.get(), (_, _, _) -> {});
      scan.cannotRead(consumers.unread());
      scan.compareWith(live.get());
      scan.cannotRead(
          PlaneWalk.workspaces(planes)
              .runOver(consumers.planes(), catalog -> scan.scan(catalog, live.get()), _ -> {})
              .unread());
      forecasts.add(scan.result());
    }
    return forecasts;
  }

  private static Optional<Definition> schemaNamed(Catalog provider, String name) {
    return PlaneException.findUnlessDenied(
            () -> provider.object(Kcp.SCHEMAS, new ObjectName("", name)))
        .flatMap(Definition::of);
  }
}
