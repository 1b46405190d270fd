package planescope.kcp;

import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import planescope.model.Health;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.nav.CountedView;
import planescope.nav.Place;
import planescope.panel.Block;
import planescope.panel.Board;
import planescope.panel.Diagram;
import planescope.panel.Intent;
import planescope.panel.Panel;
import planescope.panel.PanelButton;
import planescope.plane.Catalog;
import planescope.plane.Discovery;
import planescope.plane.PlanePath;
import planescope.plane.tree.PlaneTree;
import planescope.support.Words;

/** Draws each mount of a workspace, the broken ones first. */
public record MountsBoard(Addresses addresses) implements Board, CountedView {
  @Override
  public boolean counts(KindId kind, Resource object) {
    return kind.equals(Kcp.WORKSPACES) && Mount.of(object).isPresent();
  }

  @Override
  public String id() {
    return "mounts";
  }

  @Override
  public String title() {
    return "Mounts";
  }

  @Override
  public String icon() {
    return "link-2";
  }

  @Override
  public boolean suits(Discovery kinds) {
    return kinds.find(Kcp.WORKSPACES).isPresent();
  }

  @Override
  public List<Panel> read(Catalog catalog, Consumer<List<Panel>> early) {
    if (catalog.served(Kcp.WORKSPACES).isEmpty()) {
      return List.of(
          Panel.of(
              "", Block.Note.plain("This plane serves no kcp Workspaces, so it has no mounts.")));
    }
    var here = catalog.plane().path();
    var chains =
        catalog.objects(Kcp.WORKSPACES).stream()
            .flatMap(
                workspace ->
                    MountChain.follow(addresses, catalog, new Workspace(workspace)).stream())
            .sorted(
                Comparator.comparing((MountChain chain) -> !chain.state().isBroken())
                    .thenComparing(chain -> chain.workspace().resource().name()))
            .toList();
    long broken = chains.stream().filter(chain -> chain.state().isBroken()).count();
    var summary =
        Panel.of(
                chains.isEmpty()
                    ? "No mounts in this workspace"
                    : Words.count(chains.size(), "mount")
                        + (broken == 0 ? "" : ", " + broken + " broken"))
            .detailed("Workspace → mount object → target URL")
            .offering(
                List.of(new PanelButton("New mounted workspace…", new Intent.NewMount(here))));
    return Stream.concat(
            Stream.of(summary), chains.stream().map(chain -> Panel.of("", draw(here, chain))))
        .toList();
  }

  static List<Block> draw(PlanePath parent, MountChain chain) {
    var workspace = chain.workspace();
    var mount = chain.mount();
    var start =
        Diagram.Box.of("workspace", workspace.resource().name(), mount.shape().description())
            .with(
                workspace
                    .readiness()
                    .map(
                        own ->
                            chain.state() == MountChain.State.CONNECTING
                                ? chain.state().health()
                                : own.health()))
            .leadingTo(Place.of(parent, Kcp.WORKSPACES, workspace.resource().objectName()));
    var named =
        Diagram.Box.of(
            "object",
            mount.object().name().isEmpty() ? "Unknown" : mount.object().toString(),
            mount.kind().isEmpty() ? "Unknown kind" : mount.kind());
    var object =
        chain
            .object()
            .map(
                found ->
                    named
                        .with(phaseOf(found))
                        .leadingTo(
                            Place.of(parent, chain.kind().orElseThrow().id(), found.objectName())))
            .orElse(named);
    var target =
        Diagram.Box.of(
            "target",
            mount.url().isEmpty() ? "No URL" : Words.withoutLogin(mount.url()),
            howToEnter(parent, mount));
    // A longer path would answer as the outer mount does, under this one's name.
    boolean enterable = !mount.url().isEmpty() && !PlaneTree.isLeaf(parent);
    boolean reached = chain.object().isPresent();
    var diagram =
        new Diagram(
            Stream.of(
                    start,
                    object,
                    enterable ? target.leadingTo(Place.of(parent.then(workspace.step()))) : target)
                .map(box -> new Diagram.Column("", List.of(box)))
                .toList(),
            List.of(
                new Diagram.Link(
                    "workspace", "object", reached ? Health.good("Found") : chain.state().health()),
                new Diagram.Link(
                    "object",
                    "target",
                    reached ? chain.state().health() : Health.neutral("Unknown"))));
    return chain.why().isEmpty()
        ? List.of(diagram)
        : List.of(
            diagram,
            new Block.Note(chain.state().health().level(), chain.why(), chain.remedies(parent)));
  }

  private static String howToEnter(PlanePath parent, Mount mount) {
    if (mount.url().isEmpty()) {
      return mount.replacesWorkspace()
          ? "kcp has no URL to route requests to"
          : "kcp serves the workspace itself";
    }
    return PlaneTree.isLeaf(parent)
        ? "Not reachable from inside another mount"
        : "Open the workspace through kcp";
  }

  private static Health phaseOf(Resource object) {
    var phase = object.text("status", "phase");
    return phase.equals("Ready")
        ? Health.good(phase)
        : Health.warning(phase.isEmpty() ? "No phase" : phase);
  }
}
