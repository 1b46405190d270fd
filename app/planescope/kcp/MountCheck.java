package planescope.kcp;

import java.util.List;
import java.util.Optional;
import planescope.edit.Proposal;
import planescope.edit.WriteCheck;
import planescope.model.FieldPath;
import planescope.model.Problem;
import planescope.model.Resource;
import planescope.plane.Write;

/** kcp's admission refuses a type beside a mount, which no schema says. */
public final class MountCheck implements WriteCheck {
  @Override
  public List<Problem> checkLocally(Resource typed, Optional<Resource> stored) {
    var spec = typed.json().path("spec");
    boolean clashes =
        typed.kind().equals("Workspace")
            && typed.apiVersion().group().equals(Kcp.WORKSPACES.group())
            && spec.path("mount").has("ref")
            && spec.hasNonNull("type");
    return clashes
        ? List.of(
            Problem.warning(
                FieldPath.parse("spec.type"),
                "A mounted workspace can't have spec.type. kcp refuses the field from anyone outside system:masters. Remove spec.type or spec.mount."))
        : List.of();
  }

  @Override
  public List<Problem> check(Proposal proposal) {
    return proposal.write() instanceof Write.Delete
        ? List.of()
        : checkLocally(proposal.write().object(), proposal.stored());
  }
}
