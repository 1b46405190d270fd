package planescope.views.changes;

import java.util.ArrayList;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import planescope.async.LatestTask;
import planescope.changes.LastApplied;
import planescope.changes.ObjectHistory;
import planescope.edit.review.ObjectDiff;
import planescope.model.Annotations;
import planescope.model.Kind;
import planescope.model.Resource;
import planescope.plane.ObjectRef;
import planescope.plane.PlaneException;
import planescope.plane.PlaneObject;
import planescope.support.Ages;
import planescope.views.common.Banner;
import planescope.views.common.Controls;
import planescope.views.common.Fx;
import planescope.views.common.Navigator;
import planescope.views.common.SheetList;
import planescope.views.common.Tone;
import planescope.views.core.DetailTab;
import planescope.views.core.WindowContext;
import planescope.views.write.ChangesView;

/**
 * The versions of an object that this run has seen, and how it differs from what was last applied.
 */
public final class HistoryTab implements DetailTab {
  /** {@code diff} may take a while. */
  private record Entry(
      String title, Tone tone, String before, String after, Supplier<ObjectDiff> diff) {}

  @Override
  public String title() {
    return "History";
  }

  @Override
  public boolean needsRoom() {
    return true;
  }

  @Override
  public Content open(WindowContext window, Navigator navigator, ObjectRef ref, Kind kind) {
    return new Versions(window.workbench().history(), ref);
  }

  private static final class Versions implements Content {
    private final ObjectHistory history;
    private final ObjectRef ref;
    private final SheetList<Entry> list =
        new SheetList<>("history", "Versions", Entry::tone, Entry::title, 4);
    private final Label note = Controls.wrapped("", "muted");
    private final VBox detail = Controls.grow(new VBox());
    private final VBox root = Controls.column("history", list, note, detail);
    private final LatestTask worker = Fx.latestTask();
    private Optional<Resource> shown = Optional.empty();

    Versions(ObjectHistory history, ObjectRef ref) {
      this.history = history;
      this.ref = ref;
      root.setPadding(new Insets(12, 16, 12, 16));
      root.setSpacing(10);
      root.setMinHeight(0);
      detail.setMinHeight(0);
      list.getSelectionModel()
          .selectedItemProperty()
          .addListener((_, _, entry) -> Optional.ofNullable(entry).ifPresent(this::showDiff));
    }

    @Override
    public Node node() {
      return root;
    }

    @Override
    public void show(PlaneObject object) {
      if (shown.equals(Optional.of(object.object()))) {
        return;
      }
      shown = Optional.of(object.object());
      var versions = history.of(ref);
      var entries = new ArrayList<Entry>();
      for (int i = versions.size() - 1; i > 0; i--) {
        entries.add(between(versions.get(i - 1), versions.get(i)));
      }
      if (!object.object().annotation(Annotations.LAST_APPLIED).isEmpty()) {
        entries.addFirst(
            new Entry(
                "Against what was last applied",
                Tone.INFO,
                "Last applied",
                "Now",
                () ->
                    LastApplied.diff(object.object())
                        .orElseThrow(
                            () ->
                                new PlaneException(
                                    PlaneException.Reason.INVALID,
                                    "The last-applied annotation is not a JSON object."))));
      }
      var picked =
          Optional.ofNullable(list.getSelectionModel().getSelectedItem()).map(Entry::title);
      list.getItems().setAll(entries);
      Controls.show(list, !entries.isEmpty());
      note.setText(
          "The object has not changed since Planescope first saw it"
              + versions.stream()
                  .findFirst()
                  .map(first -> " at " + Ages.timeOfDay(first.seen()))
                  .orElse("")
              + ". A server keeps no earlier versions, so only the changes of this run show here.");
      Controls.show(note, versions.size() < 2);
      detail.getChildren().clear();
      entries.stream()
          .filter(entry -> picked.equals(Optional.of(entry.title())))
          .findFirst()
          .or(() -> entries.stream().filter(entry -> entry.tone() == Tone.BUSY).findFirst())
          .ifPresentOrElse(list.getSelectionModel()::select, list.getSelectionModel()::selectFirst);
    }

    private static Entry between(ObjectHistory.Version before, ObjectHistory.Version after) {
      var title =
          "Seen at "
              + Ages.timeOfDay(after.seen())
              + ": "
              + (after.isStatusOnly() ? "the status changed" : "changed")
              + (after.manager().isEmpty() ? "" : ", last written by " + after.manager())
              + " (resourceVersion "
              + after.resourceVersion()
              + ")";
      return new Entry(
          title,
          after.isStatusOnly() ? Tone.NEUTRAL : Tone.BUSY,
          "Seen at " + Ages.timeOfDay(before.seen()),
          "Seen at " + Ages.timeOfDay(after.seen()),
          () -> ObjectDiff.masked(Optional.of(before.object()), Optional.of(after.object())));
    }

    private void showDiff(Entry entry) {
      worker.run(
          entry.diff(),
          diff ->
              detail
                  .getChildren()
                  .setAll(
                      diff.fields().isEmpty()
                          ? Controls.wrapped("No field differs.", "muted")
                          : new ChangesView(entry.before(), entry.after(), diff)),
          failure ->
              detail.getChildren().setAll(new Banner().show(Tone.WARNING, failure.getMessage())));
    }

    @Override
    public void focus() {
      list.requestFocus();
    }

    @Override
    public void close() {
      worker.cancel();
    }
  }
}
