package planescope.kcp;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import planescope.model.Health;
import planescope.model.Resource;
import planescope.nav.Place;
import planescope.panel.Block;
import planescope.panel.Cell;
import planescope.panel.Panel;
import planescope.support.Words;

/**
 * A typed reading of an APILifecycle, a proposal that kcp never merged. Its hook is never called.
 */
public record Lifecycle(Resource resource) {
  public String exportName() {
    return resource.text("spec", "reference");
  }

  /** Without a login or a query, either of which may be a credential. */
  public String hookUrl() {
    return Words.withoutLogin(resource.text("spec", "hooks", "bind", "url"))
        .replaceFirst("\\?.*", "?…");
  }

  public boolean hookIsInsecure() {
    return hookUrl().toLowerCase(Locale.ROOT).startsWith("http://");
  }

  /** For when it is not known who binds the export or grants what; {@code why} says so. */
  Panel describeAlone(Block why) {
    var blocks = opening(Cell.of(exportName()));
    blocks.add(why);
    return panel(blocks);
  }

  private List<Block> opening(Cell export) {
    var blocks = new ArrayList<Block>();
    blocks.add(
        Block.Facts.NONE
            .and("Export", export)
            .and("Bind hook", hookUrl().isEmpty() ? "None" : hookUrl()));
    if (hookIsInsecure()) {
      blocks.add(
          Block.Note.warning(
              "The hook uses plain http. Anyone on the network path can change the hook's reply, which kcp writes into every consumer."));
    }
    return blocks;
  }

  Panel describe(Optional<Export> export, List<Consumers.Entry> consumers) {
    var blocks =
        opening(
            export
                .map(
                    found ->
                        Cell.link(
                            exportName(),
                            Place.of(found.plane(), Kcp.EXPORTS, found.resource().objectName())))
                .orElse(Cell.of(Health.error(exportName() + " is missing"))));
    if (!hookUrl().isEmpty()) {
      blocks.add(
          Block.Note.plain(
              consumers.isEmpty()
                  ? "No binding was found that would trigger the hook."
                  : "Adding or changing one of these bindings would make kcp call the hook, and write the hook's reply into the consumer. Planescope never calls the hook."));
    }
    if (!hookUrl().isEmpty() && !consumers.isEmpty()) {
      blocks.add(
          new Block.Grid(
              List.of("Triggered by", "Binding", "State"),
              consumers.stream()
                  .map(
                      each ->
                          List.of(
                              Cell.of(each.path()),
                              Cell.link(each.binding().resource().name(), each.place()),
                              Cell.of(each.binding().readiness().health())))
                  .toList()));
    }
    var exported = export.map(Export::claims).orElse(List.of());
    var own = Claim.requestedBy(resource);
    var rows =
        Stream.concat(own.stream(), exported.stream())
            .map(Claim::key)
            .distinct()
            .map(key -> claimRow(key, own, exported, consumers))
            .toList();
    if (!rows.isEmpty()) {
      blocks.add(
          new Block.Grid(List.of("Claim", "Lifecycle", "Export", "Bindings", "Granted"), rows));
    }
    return panel(blocks);
  }

  private Panel panel(List<Block> blocks) {
    return Panel.of("Lifecycle " + resource.name(), blocks)
        .detailed("APILifecycle is a proposal that kcp never merged");
  }

  /** Only a claim that the export makes and a binding accepts grants anything. */
  private static List<Cell> claimRow(
      Claim.Key key, List<Claim> own, List<Claim> exported, List<Consumers.Entry> consumers) {
    var states = new LinkedHashMap<Consumers.Entry, Binding.ClaimState>();
    consumers.forEach(
        each ->
            each.binding().claims(exported).stream()
                .filter(state -> state.key().equals(key))
                .forEach(state -> states.put(each, state)));
    long granted =
        states.values().stream()
            .filter(
                state ->
                    state.requested().isPresent()
                        && state.decision() == Binding.Decision.ACCEPTED
                        && !state.grantsNothing())
            .count();
    return List.of(
        Cell.of(key.toString()),
        Cell.of(Claim.find(own, key).map(Claim::describe).orElse("not claimed")),
        Cell.of(Claim.find(exported, key).map(Claim::describe).orElse("not claimed")),
        Cell.of(
            states.entrySet().stream()
                .map(
                    each ->
                        each.getKey().path() + ": " + each.getValue().decision().health().word())
                .collect(joining("\n"))),
        Cell.of(
            granted == 0
                ? Health.warning("By no consumer")
                : Health.good("By " + granted + " of " + consumers.size())));
  }
}
