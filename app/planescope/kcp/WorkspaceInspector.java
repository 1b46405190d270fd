package planescope.kcp;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import planescope.panel.Block;
import planescope.panel.Handover;
import planescope.panel.Inspector;
import planescope.panel.Intent;
import planescope.panel.Panel;
import planescope.panel.PanelButton;
import planescope.plane.PlaneObject;
import planescope.plane.tree.PlaneTree;

/** Says where a workspace is and why it is not ready, and draws its mount. */
public record WorkspaceInspector(Addresses addresses) implements Inspector {
  @Override
  public List<Panel> inspect(PlaneObject subject, Consumer<List<Panel>> early) {
    if (!subject.type().id().equals(Kcp.WORKSPACES)) {
      return List.of();
    }
    var workspace = new Workspace(subject.object());
    var parent = subject.plane();
    var blocks = new ArrayList<Block>();
    var chain = MountChain.follow(addresses, subject.catalog(), workspace);
    chain.ifPresent(mount -> blocks.addAll(MountsBoard.draw(parent, mount)));
    if (!workspace.whyNotReady().isEmpty()
        && chain
            .filter(
                mount -> mount.state().isBroken() || mount.state() == MountChain.State.CONNECTING)
            .isEmpty()) {
      blocks.addFirst(
          new Block.Note(
              workspace.readiness().orElseThrow().health().level(), workspace.whyNotReady()));
    }
    if (PlaneTree.isLeaf(parent)) {
      blocks.add(Block.Note.plain("kcp can't reach a workspace that is inside a mount."));
      return List.of(Panel.of("Workspace", blocks));
    }
    var holder = addresses.of(parent);
    var path = holder + ":" + subject.object().name();
    var type =
        new WorkspaceTypes(addresses, parent)
            .typeOf(subject.object(), holder)
            .map(name -> TypeInspector.link(addresses, parent, name));
    var facts =
        Block.Facts.NONE
            .and("Logical cluster", subject.object().text("spec", "cluster"))
            .and("Shard", Shard.nameFor(subject.object(), () -> Shard.all(addresses, parent)));
    blocks.add(type.map(link -> facts.and("Type", link)).orElse(facts));
    return List.of(
        Panel.of(chain.isPresent() ? "Mount" : "Workspace", blocks)
            .detailed(path)
            .offering(List.of(new PanelButton("Copy path", new Intent.Copy(path))))
            .offering(new Handover(addresses.planes()).actions(parent.then(workspace.step()))));
  }
}
