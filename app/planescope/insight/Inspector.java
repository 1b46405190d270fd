package planescope.insight;

import java.util.List;
import java.util.function.Consumer;
import planescope.model.Resource;
import planescope.model.ResourceType;
import planescope.plane.Catalog;
import planescope.plane.PlanePath;

/** Explains objects of some kinds, from the object and from those around it. */
public interface Inspector {
  /** An object, and where it was read. */
  record Subject(Catalog catalog, ResourceType type, Resource object) {
    public PlanePath plane() {
      return catalog.plane().path();
    }
  }

  /** Blocks. Gives nothing for another kind. A slow reading passes {@code early} what it has. */
  List<Panel> inspect(Subject subject, Consumer<List<Panel>> early);
}
