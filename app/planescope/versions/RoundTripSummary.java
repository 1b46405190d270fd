package planescope.versions;

import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import planescope.model.ObjectName;
import planescope.support.Words;

/**
 * What a round trip does to all objects of a kind.
 *
 * @param effects by words such as "lose spec.ipFamilies"
 * @param how the reason for the first object that is not known for sure, or else the method
 */
public record RoundTripSummary(
    int total, int unknown, SortedMap<String, Tally> effects, String how) {
  public static final RoundTripSummary EMPTY = new RoundTripSummary(0, 0, new TreeMap<>(), "");

  /** How many objects, and the first of them. */
  public record Tally(int count, ObjectName example) {}

  RoundTripSummary with(ObjectName name, Conversions.RoundTrip trip) {
    var more = new TreeMap<>(effects);
    trip.differences().stream()
        .map(each -> (each.isLoss() ? "lose " : "change ") + each.field())
        .distinct()
        .forEach(
            effect ->
                more.merge(
                    effect,
                    new Tally(1, name),
                    (old, _) -> new Tally(old.count() + 1, old.example())));
    return new RoundTripSummary(
        total + 1, unknown + (trip.isKnown() ? 0 : 1), more, unknown == 0 ? trip.how() : how);
  }

  /** The most common effect first. */
  public List<String> lines() {
    var lines =
        effects.entrySet().stream()
            .sorted(Comparator.comparingInt(entry -> -entry.getValue().count()))
            .map(
                entry ->
                    Words.number(entry.getValue().count())
                        + " of "
                        + Words.number(total)
                        + " would "
                        + entry.getKey()
                        + ", such as "
                        + entry.getValue().example())
            .collect(toCollection(ArrayList::new));
    if (total == 0) {
      return List.of("There are no objects of this kind.");
    }
    if (unknown > 0) {
      lines.add(
          "For "
              + Words.number(unknown)
              + " of "
              + Words.number(total)
              + " the full result is unknown. "
              + how);
    } else {
      lines.add(
          (effects.isEmpty()
                  ? "None of " + Words.count(total, "object") + " would lose or change a value. "
                  : "")
              + how);
    }
    return lines;
  }
}
