package planescope.hosted;

import java.util.List;
import java.util.function.Consumer;
import planescope.panel.Block;
import planescope.panel.Inspector;
import planescope.panel.Panel;
import planescope.plane.PlaneObject;

/** Says what sort of control plane an object stands for, and offers the way in. */
public final class HostedInspector implements Inspector {
  @Override
  public List<Panel> inspect(PlaneObject subject, Consumer<List<Panel>> early) {
    var object = subject.object();
    return HostedTypes.of(subject.kind().id(), object)
        .map(
            type ->
                Panel.of(
                        "Control plane",
                        Block.Facts.NONE
                            .and("Hosted by", type.project())
                            .and("Version", type.version().apply(object))
                            .and("Endpoint", type.endpoint().apply(object)))
                    .offering(ControlPlaneEntry.button(subject)))
        .stream()
        .toList();
  }
}
