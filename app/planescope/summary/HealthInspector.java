package planescope.summary;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import planescope.health.Judge;
import planescope.panel.Block;
import planescope.panel.Inspector;
import planescope.panel.Panel;
import planescope.plane.PlaneObject;

/** Gives an object's header its badge and, for one that is not well, says why. */
public record HealthInspector(Judge judge) implements Inspector {
  @Override
  public List<Panel> inspect(PlaneObject subject, Consumer<List<Panel>> early) {
    return judge
        .of(subject)
        .map(
            found ->
                Panel.of(
                        "",
                        found.health().needsAttention() && !found.why().isEmpty()
                            ? List.of(new Block.Note(found.health().level(), found.why()))
                            : List.of())
                    .flagged(Optional.of(found.health())))
        .stream()
        .toList();
  }
}
