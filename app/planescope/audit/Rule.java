package planescope.audit;

import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import planescope.model.Kind;
import planescope.model.KindId;
import planescope.model.Problem;
import planescope.plane.PlaneObject;

/**
 * One thing that an audit looks for.
 *
 * @param id scripts depend on it
 * @param check gives a sentence for each fault of one object
 */
public record Rule(
    String id,
    Problem.Severity severity,
    String why,
    String remedy,
    Predicate<Kind> reads,
    BiFunction<AuditContext, PlaneObject, Stream<String>> check) {
  static Predicate<Kind> only(KindId... ids) {
    return kind -> List.of(ids).contains(kind.id());
  }

  public String level() {
    return severity.name().toLowerCase(Locale.ROOT);
  }
}
