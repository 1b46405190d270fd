package planescope.pause;

import java.util.List;
import java.util.stream.Stream;
import planescope.action.Plan;
import planescope.plane.Catalog;
import planescope.plane.tree.PlaneTree;
import planescope.plane.tree.PlaneWalk;
import planescope.support.Words;

/** Finds the objects of one maintenance window afresh, for an action on all of them. */
record WindowSearch(PlaneTree planes, Pauses pauses, String name) {
  private static final int MAX_NAMED = 3;

  /**
   * Reads the whole context, since the window may reach beyond the page that shows it, and each
   * plane of another context where this run has seen it. Blocks.
   */
  List<WindowMember> members(Catalog near, Plan plan) {
    var here = near.plane().path();

    var search = new PauseSearch(pauses);
    var walk = PlaneWalk.everywhere(planes);
    var coverage = walk.run(here.ancestor(0), search::read, _ -> {});
    var rest =
        Stream.concat(Stream.of(here), pauses.windows().planesOf(name).stream())
            .distinct()
            .filter(plane -> !coverage.planes().contains(plane))
            .toList();
    var unread =
        coverage
            .with(walk.runOver(rest, search::read, _ -> {}).unread())
            .with(search.unread())
            .unread();
    if (!unread.isEmpty()) {
      var parts =
          unread.stream()
              .limit(MAX_NAMED)
              .map(
                  part ->
                      part.isWholePlane()
                          ? part.plane().toString()
                          : part.what() + " in " + part.plane())
              .toList();
      plan.note(
          "The window may hold more objects, since "
              + Words.count(unread.size(), "part")
              + " can't be read, such as "
              + Words.all(parts)
              + ".");
    }
    var members =
        search.members().stream()
            .filter(member -> member.window().name().equals(name) && !member.isInherited())
            .toList();
    if (members.isEmpty()) {
      plan.skip("The window " + name, "No object is in this window any more.");
    }
    return members;
  }
}
