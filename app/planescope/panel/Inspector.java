package planescope.panel;

import java.util.List;
import java.util.function.Consumer;
import planescope.plane.PlaneObject;

/** Explains objects of some kinds, from the object and from those around it. */
public interface Inspector {
  /** Blocks. Gives nothing for another kind. A slow reading passes {@code early} what it has. */
  List<Panel> inspect(PlaneObject subject, Consumer<List<Panel>> early);
}
