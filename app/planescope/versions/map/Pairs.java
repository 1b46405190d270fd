package planescope.versions.map;

import java.util.HashMap;
import java.util.Map;

/** The counterparts that have been found so far. */
final class Pairs {
  final Map<Field, Field> forward = new HashMap<>();
  final Map<Field, Field> backward = new HashMap<>();

  /**
   * By the first schema's field. Those that simply keep their name under their parent have none.
   */
  final Map<Field, Move> moves = new HashMap<>();

  /** Fields of the first schema that are known to go nowhere. */
  final Map<Field, Basis> dropped = new HashMap<>();

  void link(Field from, Field to) {
    forward.put(from, to);
    backward.put(to, from);
  }

  boolean areFree(Field from, Field to) {
    return !forward.containsKey(from) && !dropped.containsKey(from) && !backward.containsKey(to);
  }

  boolean haveSameParent(Field from, Field to) {
    return from.parent().map(forward::get).equals(to.parent());
  }

  /** Whether one's parent is, or lies in, the counterpart of the other's. */
  boolean isVertical(Field from, Field to) {
    var oldParent = from.parent().orElseThrow();
    var newParent = to.parent().orElseThrow();
    var there = forward.get(oldParent);
    var here = backward.get(newParent);
    return (there != null && newParent.isWithin(there))
        || (here != null && oldParent.isWithin(here));
  }

  /**
   * Whether it leaves one part that both versions have for another, which is not in line with it.
   */
  boolean changesBranch(Field from, Field to) {
    var left = forward.getOrDefault(pairedAbove(from, forward), to);
    var entered = pairedAbove(to, backward);
    return !left.isWithin(entered) && !entered.isWithin(left);
  }

  private static Field pairedAbove(Field field, Map<Field, Field> paired) {
    var parent = field.parent().orElseThrow();
    return paired.containsKey(parent) ? parent : pairedAbove(parent, paired);
  }
}
