package planescope.audit;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import planescope.plane.Discovery;
import planescope.plane.tree.Coverage;

/** Collects, from any thread, what an audit does not check. Only what is unread fails it. */
final class Omissions {
  private final Set<Coverage.Unread> unread = ConcurrentHashMap.newKeySet();
  private final Set<Discovery.Gap> skipped = ConcurrentHashMap.newKeySet();
  private final Set<Coverage.Unread> unjudged = ConcurrentHashMap.newKeySet();

  void cannotRead(Coverage.Unread part) {
    unread.add(part);
  }

  void skip(Discovery.Gap gap) {
    skipped.add(gap);
  }

  /** Skips objects or planes, so that a baseline must not take their findings for fixed. */
  void passOver(String title, Coverage.Unread part) {
    skip(new Discovery.Gap(title, part.why(), false));
    unjudged.add(part);
  }

  List<Coverage.Unread> unread() {
    return List.copyOf(unread);
  }

  List<Discovery.Gap> skipped() {
    return skipped.stream()
        .sorted(Comparator.comparing(Discovery.Gap::what).thenComparing(Discovery.Gap::why))
        .toList();
  }

  List<Coverage.Unread> unjudged() {
    return List.copyOf(unjudged);
  }
}
