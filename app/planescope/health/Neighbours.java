package planescope.health;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import planescope.model.ObjectName;
import planescope.plane.Catalog;

/** What the other objects of a plane say. Its methods may block. */
public interface Neighbours {
  /** Empty if the relation's kind is not served, or has not been read. */
  <T> Optional<List<T>> find(Relation<T> relation, ObjectName key);

  /** The plane, for a check that needs an object of a kind that no relation covers. */
  Catalog catalog();

  /**
   * The result of {@code read}, which is not run again while an answer for {@code question} is
   * recent.
   */
  Readiness remember(Object question, Supplier<Readiness> read);
}
