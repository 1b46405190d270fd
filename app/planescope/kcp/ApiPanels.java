package planescope.kcp;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import planescope.model.Condition;
import planescope.model.Health;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.nav.Place;
import planescope.panel.Block;
import planescope.panel.Cell;
import planescope.panel.Diagram;
import planescope.panel.Panel;
import planescope.plane.PlaneException;
import planescope.support.Words;

/** Draws exports and bindings: provider → export → schemas → consumers, and their claims. */
record ApiPanels(Addresses addresses) {
  private static final int MAX_CONSUMERS_DRAWN = 12;

  /** {@code schemas} are the names of those in its workspace, if they may be listed. */
  Panel export(ProviderView view, Optional<Set<String>> schemas, List<Consumers.Entry> consumers) {
    var export = view.export();
    var blocks = new ArrayList<Block>();
    var offered =
        export.schemas().stream()
            .map(
                each ->
                    schemas.filter(present -> !present.contains(each.schema())).isPresent()
                        ? schemaBox(each).with(Health.error("Missing"))
                        : schemaBox(each)
                            .leadingTo(
                                Place.of(export.plane(), Kcp.SCHEMAS, Kcp.named(each.schema()))))
            .toList();
    blocks.add(diagram(providerBox(export), exportBox(export), offered, consumers));
    export.resource().conditions().stream()
        .filter(Condition::isFalse)
        .forEach(failure -> blocks.add(Block.Note.error(failure.explanation())));
    blocks.addAll(view.draw(addresses.planes(), consumers));
    var rows =
        consumers.stream()
            .flatMap(
                consumer ->
                    consumer.binding().claims(export.claims()).stream()
                        .map(
                            claim ->
                                Stream.concat(
                                        Stream.of(Cell.link(consumer.path(), consumer.place())),
                                        claimCells(claim).stream())
                                    .toList()))
            .toList();
    if (!rows.isEmpty()) {
      blocks.add(
          new Block.Grid(List.of("Consumer", "Claim", "Requested", "Decided", "Applied"), rows));
    } else if (!export.claims().isEmpty()) {
      blocks.add(
          new Block.Grid(
              List.of("Claim", "Requested"),
              export.claims().stream()
                  .map(claim -> List.of(Cell.of(claim.key().toString()), Cell.of(claim.describe())))
                  .toList()));
    }
    return Panel.of("Export " + export.resource().name(), blocks)
        .detailed(Words.count(consumers.size(), "consumer"));
  }

  /** Blocks. Without rights in the provider's workspace, the binding's own copy is shown. */
  Panel binding(Consumers.Entry entry) {
    var binding = entry.binding();
    var path = binding.exportPath().isEmpty() ? entry.path() : binding.exportPath();
    var blocks = new ArrayList<Block>();
    var exportBox = Diagram.Box.of("export", binding.exportName(), "APIExport");
    Optional<Export> export = Optional.empty();
    try {
      var provider = addresses.providerOf(entry.plane(), binding.exportPath());
      export =
          addresses
              .planes()
              .open(provider)
              .object(Kcp.EXPORTS, Kcp.named(binding.exportName()))
              .map(found -> new Export(provider, path, found));
      exportBox = export.map(ApiPanels::exportBox).orElse(exportBox.with(Health.error("Missing")));
    } catch (PlaneException e) {
      exportBox = exportBox.with(Health.neutral("Not readable"));
      blocks.add(
          Block.Note.plain(
              "The APIExport can't be read, so these details come from the APIBinding. "
                  + e.getMessage()));
    }
    var bound = boundSchemas(binding).stream().map(ApiPanels::schemaBox).toList();
    blocks.addFirst(
        diagram(
            export
                .map(ApiPanels::providerBox)
                .orElse(Diagram.Box.of("provider", path, "Workspace")),
            exportBox,
            bound,
            List.of(entry)));
    binding
        .failures()
        .forEach(
            failure ->
                blocks.add(
                    Binding.breaksIt(failure)
                        ? Block.Note.error(failure.explanation())
                        : Block.Note.warning(failure.explanation())));
    var claims = export.map(found -> binding.claims(found.claims())).orElseGet(binding::claims);
    if (!claims.isEmpty()) {
      blocks.add(
          new Block.Grid(
              List.of("Claim", "Requested", "Decided", "Applied", ""),
              claims.stream()
                  .map(
                      claim ->
                          Stream.concat(
                                  claimCells(claim).stream(),
                                  Stream.of(
                                      Cell.EMPTY.offering(
                                          ClaimAction.buttons(
                                              addresses.planes().open(entry.plane()),
                                              entry,
                                              claim))))
                              .toList())
                  .toList()));
    }
    return Panel.of("Binding " + binding.resource().name(), blocks);
  }

  private static List<Cell> claimCells(Binding.ClaimState claim) {
    return List.of(
        Cell.of(claim.key().toString()),
        claim
            .requested()
            .map(asked -> Cell.of(asked.describe()))
            .orElse(Cell.of(Health.warning("Not requested"))),
        Cell.of(claim.decision().health())
            .over(
                claim
                    .granted()
                    .filter(own -> !own.coversAllObjects())
                    .map(Claim::describe)
                    .filter(
                        text -> !claim.requested().map(Claim::describe).equals(Optional.of(text)))
                    .orElse("")),
        claim.grantsNothing()
            ? Cell.of(Health.warning("Grants nothing"))
                .over(
                    claim.requested().isEmpty()
                        ? ""
                        : "No verb in common with "
                            + String.join(", ", claim.decided().orElseThrow().verbs()))
            : claim
                .applied()
                .map(
                    applied ->
                        claim.granted().filter(own -> !own.selectsAs(applied)).isPresent()
                            ? Cell.of(Health.busy("Not applied"))
                                .over("Still " + claim.narrowed(applied).describe())
                            : Cell.of(claim.narrowed(applied).describe()))
                .orElse(
                    claim.decision() == Binding.Decision.ACCEPTED
                        ? Cell.of(Health.busy("Not applied"))
                        : Cell.of("nothing")));
  }

  private static List<Export.Offered> boundSchemas(Binding binding) {
    return Json.items(binding.resource().json(), "status", "boundResources").stream()
        .map(
            bound ->
                new Export.Offered(
                    new KindId(Json.text(bound, "group"), Json.text(bound, "resource")),
                    Json.text(bound, "schema", "name")))
        .toList();
  }

  private static Diagram.Box providerBox(Export export) {
    return Diagram.Box.of("provider", export.path(), "Workspace")
        .leadingTo(Place.of(export.plane()));
  }

  private static Diagram.Box exportBox(Export export) {
    return Diagram.Box.of("export", export.resource().name(), "APIExport")
        .leadingTo(Place.of(export.plane(), Kcp.EXPORTS, export.resource().objectName()));
  }

  private static Diagram.Box schemaBox(Export.Offered offered) {
    return Diagram.Box.of(offered.kind().qualified(), offered.kind().plural(), offered.schema());
  }

  private static Diagram diagram(
      Diagram.Box provider,
      Diagram.Box export,
      List<Diagram.Box> schemas,
      List<Consumers.Entry> consumers) {
    var links = new ArrayList<>(List.of(Diagram.Link.of(provider, export)));
    var middle = schemas.isEmpty() ? List.of(Diagram.Box.of("none", "No schemas", "")) : schemas;
    middle.forEach(schema -> links.add(Diagram.Link.of(export, schema)));
    var ends = new ArrayList<Diagram.Box>();
    consumers.stream()
        .sorted(
            Comparator.comparing(
                    (Consumers.Entry each) -> each.binding().readiness().health().level())
                .reversed())
        .limit(MAX_CONSUMERS_DRAWN)
        .forEach(
            consumer -> {
              var name = consumer.binding().resource().name();
              var box =
                  Diagram.Box.of(consumer.path() + "/" + name, consumer.path(), name)
                      .with(consumer.binding().readiness().health())
                      .leadingTo(consumer.place());
              ends.add(box);
              if (schemas.isEmpty()) {
                links.add(Diagram.Link.of(middle.getFirst(), box));
              }
              boundSchemas(consumer.binding())
                  .forEach(bound -> links.add(Diagram.Link.of(schemaBox(bound), box)));
            });
    if (consumers.size() != ends.size() || ends.isEmpty()) {
      ends.add(
          Diagram.Box.of(
              "more",
              ends.isEmpty()
                  ? "None found"
                  : Words.number(consumers.size() - ends.size()) + " more",
              ""));
    }
    return new Diagram(
        List.of(
            new Diagram.Column("Provider", List.of(provider)),
            new Diagram.Column("Export", List.of(export)),
            new Diagram.Column("Schemas", middle),
            new Diagram.Column("Consumers", ends)),
        links);
  }
}
