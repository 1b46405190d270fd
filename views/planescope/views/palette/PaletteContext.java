package planescope.views.palette;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import planescope.model.Kind;
import planescope.nav.Place;
import planescope.plane.PlanePath;
import planescope.views.common.Command;

/**
 * What the palette can get to from where the user is.
 *
 * @param kind the kind whose table is open
 * @param enter moves to a plane
 */
public record PaletteContext(
    Optional<Place> here,
    Optional<Kind> kind,
    List<Command> commands,
    Consumer<Place> go,
    Consumer<PlanePath> enter) {}
