package planescope.table;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import planescope.model.Health;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.nav.NamedView;
import planescope.nav.Place;
import planescope.plane.Discovery;

/** Refines the table of one kind. Its list asks for whole objects, which are not kept. */
public interface KindColumns extends NamedView {
  KindId kind();

  /** The heading of the badge. It takes the place of a server column with the same name. */
  String healthColumn();

  Optional<Health> health(Resource object);

  /** Columns to show after the server's own. Each replaces one with the same name. */
  List<Extra> extras();

  /** A column that the server does not offer. */
  record Extra(String name, Function<Resource, String> cell) {}

  @Override
  default Place from(Place here) {
    return here.showing(kind());
  }

  @Override
  default boolean suits(Discovery kinds) {
    return kinds.find(kind()).isPresent();
  }
}
