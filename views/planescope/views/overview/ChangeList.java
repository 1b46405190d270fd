package planescope.views.overview;

import java.time.Instant;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import planescope.changes.ChangesBoard;
import planescope.changes.RecentChange;
import planescope.nav.Place;
import planescope.overview.Overview;
import planescope.plane.PlanePath;
import planescope.support.Ages;
import planescope.support.TextFilter;
import planescope.views.common.Controls;
import planescope.views.common.Navigator;

/** The newest writes of people and tools. */
final class ChangeList extends LineList<ChangeList.Line> {
  /** All that a line's node depends on. */
  record Line(RecentChange change, String age, double objectWidth, double managerWidth) {}

  private final PlanePath top;
  private final Navigator navigator;
  private final Hyperlink all;

  ChangeList(PlanePath top, Navigator navigator) {
    super("recent-changes");
    this.top = top;
    this.navigator = navigator;
    this.all =
        Controls.link(
            "All changes in " + top.name(),
            () -> navigator.go(new ChangesBoard().from(Place.of(top))));
    caption.setText("RECENT CHANGES");
  }

  void show(Overview overview, TextFilter filter, Instant now) {
    var changes =
        overview.changes().stream()
            .filter(
                each ->
                    filter.matches(
                        String.join(
                            " ",
                            each.describe(),
                            each.plane().seenFrom(top),
                            each.manager(),
                            each.fields())))
            .toList();
    double objects = widthFor(changes.stream().map(RecentChange::describe), 10, 320);
    double managers = widthFor(changes.stream().map(RecentChange::manager), 4, 200);
    showLines(
        changes.stream()
            .map(each -> new Line(each, Ages.ago(each.time(), now), objects, managers))
            .toList(),
        this::draw,
        changes.isEmpty() ? List.of() : List.of(all));
  }

  private Node draw(Line line) {
    var change = line.change();
    return line(
        change.place(),
        navigator,
        column(76, Controls.label(line.age(), "muted")),
        column(
            line.objectWidth(),
            object(change.kindName(), change.name(), change.place(), navigator)),
        column(line.managerWidth(), Controls.label(change.manager())),
        prose(
            change.fields()
                + (change.plane().equals(top)
                    ? ""
                    : " (in " + change.plane().seenFrom(top) + ")")));
  }
}
