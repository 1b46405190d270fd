package planescope.table;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import planescope.health.Relative;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.nav.CountedView;
import planescope.nav.Place;
import planescope.plane.Discovery;

/** Refines the table of one kind. Its list asks for whole objects, which are not kept. */
public interface KindColumns extends CountedView {
  KindId kind();

  /** The heading of the badge. It takes the place of a server column with the same name. */
  String healthColumn();

  /** Columns to show after the server's own. Each replaces one with the same name. */
  List<Extra> extras();

  /** A column that the server does not offer. */
  record Extra(String name, Function<Resource, String> cell) {}

  /** The table's columns in their order, given those that it would have otherwise. */
  default List<Heading> arrange(List<Heading> usual) {
    return usual;
  }

  /** The heading to sort by until the user chooses one; empty for the names. */
  default String sortColumn() {
    return "";
  }

  /** What a column of the type {@link Heading.Type#AGE} counts from. */
  default Optional<Instant> timeOf(Resource object) {
    return object.created();
  }

  /** Where a column of the type {@link Heading.Type#LINK} leads. */
  default Optional<Relative> linkOf(Resource object) {
    return Optional.empty();
  }

  /** Names the switch that hides the rows that are well; empty for the usual icon. */
  default String attentionSwitch() {
    return "";
  }

  @Override
  default boolean counts(KindId id, Resource object) {
    return id.equals(kind());
  }

  @Override
  default Place from(Place here) {
    return here.showing(kind());
  }

  @Override
  default boolean suits(Discovery kinds) {
    return kinds.find(kind()).isPresent();
  }
}
