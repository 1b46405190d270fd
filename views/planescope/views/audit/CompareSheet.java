package planescope.views.audit;

import java.io.File;
import java.time.Instant;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import planescope.async.LatestTask;
import planescope.async.Lifetime;
import planescope.async.Mailbox;
import planescope.plane.PlanePath;
import planescope.plane.SnapshotInfo;
import planescope.snapshot.Comparison;
import planescope.support.Ages;
import planescope.views.common.Banner;
import planescope.views.common.Controls;
import planescope.views.common.Fx;
import planescope.views.common.Sheet;
import planescope.views.common.SheetList;
import planescope.views.common.Tone;
import planescope.views.core.WindowContext;
import planescope.views.write.ChangesView;

/**
 * Compares a plane, live or in a snapshot, with a snapshot. The earlier of the two is on the left.
 */
public final class CompareSheet {

  private record Result(Comparison comparison, String before, String after) {}

  private final WindowContext window;
  private final PlanePath top;
  private final LatestTask worker = Fx.latestTask();
  private final Lifetime running = Fx.lifetime();
  private final TextField file = Controls.field("compare-file", "Path of a snapshot", "Snapshot");
  private final TextField filter =
      Controls.field("compare-filter", "Filter", "Filter the differences");
  private final Banner status = new Banner();
  private final SheetList<Comparison.Entry> list =
      new SheetList<>(
          "differences",
          "Differences",
          entry ->
              entry.before().isEmpty()
                  ? Tone.GOOD
                  : entry.after().isEmpty() ? Tone.DANGER : Tone.INFO,
          Comparison.Entry::describe);
  private final VBox detail = new VBox();
  private Optional<Result> result = Optional.empty();

  public CompareSheet(WindowContext window, PlanePath top) {
    this.window = window;
    this.top = top;
  }

  public void open() {
    file.setOnAction(_ -> compare());
    filter.textProperty().subscribe(_ -> showList());
    detail.setMinHeight(0);
    list.getSelectionModel().selectedItemProperty().addListener((_, _, entry) -> showDiff(entry));
    var sheet =
        new Sheet(
                window.overlay(),
                "Compare " + top.name() + " with a snapshot",
                "Close",
                Controls.row(
                    "compare-inputs",
                    Controls.grow(file),
                    Controls.browse(file, false),
                    Controls.button("Compare", this::compare),
                    filter),
                status,
                list,
                detail)
            .wide();
    sheet.lifetime().onClose(worker::cancel);
    sheet.lifetime().onClose(running::close);
    window.overlay().open(sheet, file, false);
  }

  private void compare() {
    var name = file.getText().strip();
    if (name.isEmpty()) {
      return;
    }
    running.close();
    result = Optional.empty();
    showList();
    Mailbox<String> progress = running.mailbox(text -> status.show(Tone.BUSY, text));
    progress.accept("Opening the snapshot…");
    worker.run(
        () -> read(name, progress),
        found -> {
          running.close();
          result = Optional.of(found);
          var unread = found.comparison().unread();
          status.show(
              unread.isEmpty() ? Tone.INFO : Tone.WARNING,
              Stream.concat(
                      Stream.of(found.comparison().summary() + ". Secret values are not compared."),
                      unread.stream()
                          .map(
                              part ->
                                  "Not compared: "
                                      + part.what()
                                      + " in "
                                      + part.plane()
                                      + ". "
                                      + part.why()))
                  .toList());
          showList();
        },
        failure -> {
          running.close();
          status.show(Tone.DANGER, failure.getMessage());
        });
  }

  private Result read(String name, Consumer<String> progress) {
    var planes = window.workbench().snapshots().apply(new File(name).toPath());
    try (var _ = planes.source()) {
      var sides =
          Stream.of(
                  Comparison.Side.of(planes), new Comparison.Side(window.workbench().planes(), top))
              .sorted(
                  Comparator.comparing(
                      side -> side.plane().capture().map(SnapshotInfo::time).orElse(Instant.MAX)))
              .toList();
      return new Result(
          Comparison.of(sides.getFirst(), sides.getLast(), progress),
          caption(sides.getFirst()),
          caption(sides.getLast()));
    }
  }

  private static String caption(Comparison.Side side) {
    return side.top().name()
        + side.plane().capture().map(capture -> ", " + Ages.local(capture.time())).orElse(", now");
  }

  private void showList() {
    var wanted = filter.getText().strip().toLowerCase(Locale.ROOT);
    list.getItems()
        .setAll(
            result.stream()
                .flatMap(found -> found.comparison().entries().stream())
                .filter(entry -> entry.describe().toLowerCase(Locale.ROOT).contains(wanted))
                .toList());
    Controls.show(filter, result.isPresent());
    Controls.show(list, !list.getItems().isEmpty());
    list.getSelectionModel().selectFirst();
  }

  private void showDiff(Comparison.@Nullable Entry entry) {
    detail.getChildren().clear();
    if (entry != null) {
      result.ifPresent(
          found ->
              worker.run(
                  entry::diff,
                  diff ->
                      detail
                          .getChildren()
                          .setAll(new ChangesView(found.before(), found.after(), diff))));
    }
  }
}
