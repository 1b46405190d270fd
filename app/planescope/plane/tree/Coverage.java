package planescope.plane.tree;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import planescope.plane.Discovery;
import planescope.plane.PlanePath;
import planescope.support.Words;

/**
 * How far a walk over planes has come.
 *
 * @param planes those that were tried, readable or not
 * @param waiting how many more are known
 */
public record Coverage(List<PlanePath> planes, int waiting, List<Unread> unread) {
  public static final Coverage STARTING = new Coverage(List.of(), 1, List.of());

  /**
   * Something that is missing from a result, and why.
   *
   * @param kind the name of the one kind that it is about, or empty
   * @param namespace the one namespace that it is about, or empty
   */
  public record Unread(PlanePath plane, String what, String why, String kind, String namespace) {
    public static final Comparator<Unread> ORDER =
        Comparator.comparing((Unread each) -> each.plane().toString()).thenComparing(Unread::what);

    public static final String WHOLE_PLANE = "the whole plane";

    public static final String PLANES_BELOW = "the planes below it";

    public Unread(PlanePath plane, String what, String why) {
      this(plane, what, why, "", "");
    }

    public boolean isWholePlane() {
      return what.equals(WHOLE_PLANE);
    }

    public boolean hidesPlanes() {
      return isWholePlane() || what.equals(PLANES_BELOW);
    }

    public String describe() {
      return plane + ": " + what + ": " + why;
    }
  }

  public Coverage {
    planes = List.copyOf(planes);
    unread = List.copyOf(unread);
  }

  public boolean isDone() {
    return waiting == 0;
  }

  /** Such as "12 of 40 workspaces", or "40 workspaces" at the end. */
  public String describe(String noun) {
    return (isDone() ? "" : Words.number(planes.size()) + " of ")
        + Words.count(planes.size() + (long) waiting, noun);
  }

  /** As {@link #describe}, but such as "1 of 13 planes" where some could not be read at all. */
  public String describeRead(String noun) {
    var lost =
        unread.stream().filter(Unread::isWholePlane).map(Unread::plane).collect(Collectors.toSet());
    long read = planes.stream().filter(plane -> !lost.contains(plane)).count();
    return (read == planes.size() || !isDone() ? "" : Words.number(read) + " of ") + describe(noun);
  }

  /** Adds what a visitor could not read, and puts everything in a stable order. */
  public Coverage with(Collection<Unread> more) {
    return new Coverage(
        planes.stream().sorted(Comparator.comparing(PlanePath::toString)).toList(),
        waiting,
        Stream.concat(unread.stream(), more.stream()).distinct().sorted(Unread.ORDER).toList());
  }

  /** What discovery failed to read in a plane. */
  public static List<Unread> unreadIn(Discovery kinds, PlanePath plane) {
    return kinds.gaps().stream()
        .filter(Discovery.Gap::isFailure)
        .map(gap -> new Unread(plane, gap.what(), gap.why()))
        .toList();
  }
}
