package planescope.table;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import planescope.model.Health;
import planescope.model.KindId;
import planescope.model.Resource;

/** Refines the table of one kind. Its list asks for whole objects, which are not kept. */
public interface KindView {
  /** Names the view in the settings, so it never changes. */
  String id();

  String title();

  KindId kind();

  /** False for a view that shows only some objects, and so is not the kind's usual table. */
  default boolean showsAll() {
    return true;
  }

  default boolean includes(Resource object) {
    return true;
  }

  /** The heading of the badge. It takes the place of a server column with the same name. */
  String healthColumn();

  Optional<Health> health(Resource object);

  /** Columns to show after the server's own. */
  List<Extra> extras();

  /** A column that the server does not offer. */
  record Extra(String name, Function<Resource, String> cell) {}
}
