package planescope.kcp;

import java.util.Optional;
import planescope.model.Resource;
import planescope.plane.PlanePath;

/** Names a WorkspaceType by the path of the workspace that holds it. */
public record TypeName(String path, String name) {

  static Optional<TypeName> parse(String text) {
    int colon = text.lastIndexOf(':');
    return colon < 0
        ? Optional.empty()
        : Optional.of(new TypeName(text.substring(0, colon), text.substring(colon + 1)));
  }

  /** Blocks. Empty if there is no such type. */
  Optional<Resource> read(Addresses addresses, PlanePath near) {
    return addresses.planes().open(addresses.locate(near, path)).object(Kcp.TYPES, Kcp.named(name));
  }

  @Override
  public String toString() {
    return path + ":" + name;
  }
}
