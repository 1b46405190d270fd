package planescope.kcp;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import planescope.action.Concurrently;
import planescope.model.Condition;
import planescope.model.Health;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.model.ResourceType;
import planescope.nav.Place;
import planescope.panel.Block;
import planescope.panel.Cell;
import planescope.panel.Intent;
import planescope.panel.PanelButton;
import planescope.plane.Catalog;
import planescope.plane.Plane;
import planescope.plane.PlaneException;
import planescope.plane.PlanePath;
import planescope.plane.query.Query;
import planescope.plane.tree.PlaneTree;
import planescope.plane.tree.PlaneWalk;

/**
 * The virtual workspaces through which a provider sees all of an export's consumers.
 *
 * @param endpoints one for each shard that holds a binding
 * @param isWhole false if no endpoint slice is known to cover every shard
 */
record ProviderView(Export export, List<VirtualWorkspace> endpoints, boolean isWhole) {
  /** Blocks. One for each export, all of which are in this workspace. */
  static List<ProviderView> of(Catalog provider, List<Export> exports) {
    var slices =
        PlaneException.unlessDenied(() -> provider.objects(Kcp.ENDPOINT_SLICES)).orElse(List.of());
    return exports.stream()
        .map(export -> of(export, slices.stream().filter(export::isNamedBySlice).toList()))
        .toList();
  }

  private static ProviderView of(Export export, List<Resource> slices) {
    var whole =
        slices.stream()
            .filter(
                slice ->
                    slice.text("spec", "partition").isEmpty()
                        && slice.condition("APIExportValid").filter(Condition::isTrue).isPresent())
            .toList();
    // Older releases list the URLs on the export itself.
    var older = Json.items(export.resource().json(), "status", "virtualWorkspaces");
    var urls =
        Stream.concat(
                slices.stream()
                    .flatMap(slice -> Json.items(slice.json(), "status", "endpoints").stream()),
                slices.isEmpty() ? older.stream() : Stream.empty())
            .map(endpoint -> Json.text(endpoint, "url"))
            .distinct()
            .sorted()
            .toList();
    var endpoints = urls.stream().flatMap(url -> VirtualWorkspace.parse(url).stream()).toList();
    return new ProviderView(
        export,
        endpoints,
        endpoints.size() == urls.size()
            && (!whole.isEmpty() || (slices.isEmpty() && !older.isEmpty())));
  }

  List<PlanePath> planes() {
    return endpoints.stream().map(endpoint -> endpoint.below(export.plane())).toList();
  }

  /** Blocks. One list for each shard; empty unless every shard answers. */
  Optional<List<Consumers.Entry>> consumers(Addresses addresses) {
    var provider = addresses.planes().open(export.plane());
    if (!isWhole || !provider.plane().origin().isServer()) {
      return Optional.empty();
    }
    try {
      var type =
          provider
              .served(Kcp.BINDINGS)
              .map(provider::typeOf)
              .orElse(new ResourceType(Kcp.BINDINGS, "v1alpha1", "APIBinding", false));
      var lists =
          Concurrently.map(
              planes(),
              PlaneWalk.AT_ONCE,
              plane ->
                  addresses
                      .planes()
                      .open(plane)
                      .plane()
                      .listAll(Query.of(type, Query.Form.OBJECTS))
                      .stream()
                      .map(binding -> entryOf(plane, type, binding))
                      .toList(),
              _ -> {});
      return Optional.of(lists.stream().flatMap(List::stream).toList());
    } catch (PlaneException e) {
      e.rethrowIfCancelled();
      return Optional.empty();
    }
  }

  private static Consumers.Entry entryOf(PlanePath endpoint, ResourceType type, Resource binding) {
    var cluster = binding.annotation(Kcp.CLUSTER_ANNOTATION);
    var path = binding.annotation(Kcp.PATH_ANNOTATION);
    // A provider may have no rights in the consumer's workspace but through its virtual workspace.
    var plane = endpoint.then(new PlanePath.Step(PlanePath.Role.LOGICAL_CLUSTER, path, cluster));
    return new Consumers.Entry(
        plane, path.isEmpty() ? cluster : path, type, new Binding(new Resource(binding.json())));
  }

  /** A button for each kind, and a row for each shard. */
  List<Block> draw(PlaneTree planes, List<Consumers.Entry> consumers) {
    var provider = planes.open(export.plane()).plane();
    boolean isLive = provider.origin().isServer();
    var blocks = new ArrayList<Block>();
    // Stored data has no virtual workspace, but holds the consumers themselves.
    var sources =
        isLive && !endpoints.isEmpty()
            ? planes()
            : consumers.stream().map(Consumers.Entry::plane).distinct().toList();
    var kinds =
        Stream.concat(
                export.schemas().stream().map(Export.Offered::kind),
                export.claims().stream()
                    .map(claim -> new KindId(claim.key().group(), claim.key().resource()))
                    .filter(_ -> isLive && !endpoints.isEmpty()))
            .distinct()
            .toList();
    if (!sources.isEmpty() && !kinds.isEmpty()) {
      var scope = new Place.Table.ChosenPlanes(export.plane(), sources);
      blocks.add(
          Block.Facts.NONE.and(
              "Objects of all consumers",
              Cell.EMPTY.offering(
                  kinds.stream()
                      .map(
                          kind ->
                              new PanelButton(
                                  "Browse " + kind.plural(),
                                  new Intent.Open(
                                      Place.of(export.plane()).showing(kind).over(scope))))
                      .toList())));
    }
    if (!endpoints.isEmpty()) {
      blocks.add(
          new Block.Grid(
              List.of("Virtual workspace", "Host"),
              endpoints.stream()
                  .map(
                      endpoint ->
                          List.of(
                              Cell.of(endpoint.url()),
                              isLive
                                  ? access(planes, provider, endpoint)
                                  : Cell.of("Stored data dials no host")))
                  .toList()));
    }
    if (!endpoints.isEmpty() && !isWhole) {
      blocks.add(
          Block.Note.warning(
              "No valid APIExportEndpointSlice covers every shard, so the tables may lack some consumers."));
    }
    return blocks;
  }

  private Cell access(PlaneTree planes, Plane provider, VirtualWorkspace endpoint) {
    var host = endpoint.otherHost(provider);
    if (host.isEmpty()) {
      return Cell.of("The kubeconfig's own");
    }
    var consent = new Intent.AllowHost(export.plane(), host.get());
    return planes.tryOpen(endpoint.below(export.plane())).isPresent()
        ? Cell.of(Health.neutral("Allowed")).offering(List.of(new PanelButton("Change…", consent)))
        : Cell.of(Health.warning("Needs your consent"))
            .offering(List.of(new PanelButton("Allow " + host.get() + "…", consent)));
  }
}
