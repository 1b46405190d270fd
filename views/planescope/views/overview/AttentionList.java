package planescope.views.overview;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import planescope.overview.Attention;
import planescope.overview.Overview;
import planescope.plane.PlanePath;
import planescope.support.Ages;
import planescope.support.TextFilter;
import planescope.support.Words;
import planescope.views.common.Banner;
import planescope.views.common.Controls;
import planescope.views.common.Navigator;
import planescope.views.common.Tone;

/** Each cause once, the worst first. */
final class AttentionList extends LineList<AttentionList.Line> {
  private static final int AT_ONCE = 40;
  private static final int MAX_WORD = 26;

  /** All that a line's node depends on. */
  record Line(
      Attention entry, String age, double badgeWidth, double objectWidth, boolean namesPlane) {}

  private final PlanePath top;
  private final Navigator navigator;
  private final Banner verdict = new Banner();
  private final Hyperlink more = Controls.link("", () -> {});
  private int limit = AT_ONCE;

  AttentionList(PlanePath top, Navigator navigator) {
    super("attention");
    this.top = top;
    this.navigator = navigator;
  }

  void show(Overview overview, TextFilter filter, Instant now) {
    var all = overview.attention();
    var matching =
        filter.isEmpty()
            ? all
            : all.stream()
                .filter(each -> filter.matches(each.describe() + " " + each.plane().seenFrom(top)))
                .toList();
    var entries = matching.subList(0, Math.min(limit, matching.size()));
    double badges =
        widthFor(
            entries.stream()
                .map(each -> each.readiness().health().word())
                .map(word -> Words.shorten(word, MAX_WORD)),
            30,
            240);
    double objects =
        widthFor(
            entries.stream()
                .flatMap(
                    each ->
                        Stream.of(each.kind().name() + each.name(), each.plane().seenFrom(top))),
            14,
            270);
    boolean isSpread = entries.stream().anyMatch(each -> !each.plane().equals(top));

    caption.setText(
        "NEEDS ATTENTION"
            + (all.isEmpty()
                ? ""
                : "  "
                    + (matching.size() == all.size() ? "" : Words.number(matching.size()) + " OF ")
                    + Words.number(all.size())));
    more.setText("Show more (" + Words.number(matching.size() - entries.size()) + " left)");
    more.setOnAction(
        _ -> {
          limit += AT_ONCE;
          show(overview, filter, now);
        });
    if (!all.isEmpty()) {
      verdict.show(Tone.NEUTRAL, "Nothing here matches the filter.");
    } else if (overview.isReading()) {
      verdict.show(Tone.BUSY, "Nothing has been found so far.");
    } else if (overview.unread().isEmpty()) {
      verdict.show(
          Tone.GOOD,
          top.is(PlanePath.Role.WORKSPACE)
              ? "Nothing inside this workspace needs attention."
              : "Nothing needs attention.");
    } else {
      verdict.show(Tone.NEUTRAL, "Nothing that could be read needs attention.");
    }
    showLines(
        entries.stream()
            .map(
                each ->
                    new Line(
                        each,
                        each.readiness()
                            .since()
                            .map(since -> Ages.ago(since, now).replace(" ago", ""))
                            .orElse(""),
                        badges,
                        objects,
                        isSpread))
            .toList(),
        this::draw,
        entries.isEmpty()
            ? List.of(verdict)
            : entries.size() < matching.size() ? List.of(more) : List.of());
  }

  Optional<Hyperlink> firstLink() {
    return Optional.ofNullable((Hyperlink) lookup(".line .hyperlink"));
  }

  private Node draw(Line line) {
    var entry = line.entry();
    var health = entry.readiness().health();
    var where =
        Controls.column(
            "line-place", object(entry.kind().name(), entry.name(), entry.place(), navigator));
    if (line.namesPlane()) {
      where
          .getChildren()
          .add(Controls.label("in " + entry.plane().seenFrom(top), "muted", "plane-name"));
    }
    return line(
        entry.place(),
        navigator,
        column(
            line.badgeWidth(),
            Tone.of(health.level()).badge(Words.shorten(health.word(), MAX_WORD))),
        column(line.objectWidth(), where),
        prose(entry.why()),
        column(54, Controls.spacer(), Controls.label(line.age(), "muted", "prose")));
  }
}
