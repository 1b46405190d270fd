package planescope.views.data;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import planescope.action.Permission;
import planescope.async.LatestTask;
import planescope.async.Lifetime;
import planescope.data.DataEdits;
import planescope.data.DataEntry;
import planescope.model.Json;
import planescope.plane.ObjectRef;
import planescope.plane.PlaneObject;
import planescope.support.TextFilter;
import planescope.support.Words;
import planescope.views.common.Banner;
import planescope.views.common.Command;
import planescope.views.common.Controls;
import planescope.views.common.Fx;
import planescope.views.common.Tone;
import planescope.views.common.WrappingRow;
import planescope.views.core.DetailTab;
import planescope.views.core.WindowContext;

/** A row for each key, with a filter where there are many. */
final class DataView implements DetailTab.Content {
  private static final int MAX_ROWS = 60;
  private static final int FILTER_FROM = 9;

  private final WindowContext window;
  private final ObjectRef ref;
  private final BiConsumer<PlaneObject, Optional<DataEntry>> openEditor;
  private final Lifetime lifetime = Fx.lifetime();
  private final LatestTask decoding = Fx.latestTask();
  private final ObjectProperty<Optional<String>> obstacle =
      new SimpleObjectProperty<>(Optional.empty());
  private final Label summary = Controls.label("", "muted");

  private final TextField filter = Controls.field("data-filter", "Filter keys", "Filter keys");
  private final VBox list = Controls.column("data-rows");
  private final Map<DataEntry, DataRow> rows = new HashMap<>();
  private final VBox root;

  /** The copy that {@link #entries} come from, so that an edit starts from what the user saw. */
  private Optional<PlaneObject> subject = Optional.empty();

  private List<DataEntry> entries = List.of();

  /** {@code openEditor} adds a key if it is given no entry. */
  DataView(
      WindowContext window,
      ObjectRef ref,
      BiConsumer<PlaneObject, Optional<DataEntry>> openEditor) {
    this.openEditor = openEditor;
    this.window = window;
    this.ref = ref;
    var pane = Controls.grow(new ScrollPane(list));
    pane.setFitToWidth(true);
    pane.setMinHeight(0);
    pane.setAccessibleText("Keys");
    filter.getStyleClass().add(Styles.SMALL);
    filter.textProperty().subscribe(this::showRows);

    var add = Controls.button("Add a key…", Feather.PLUS, this::add, Styles.SMALL);
    root =
        new VBox(
            new WrappingRow(
                "toolbar",
                summary,
                filter,
                Controls.spacer(),
                Controls.reason(obstacle),
                Controls.guarded(add, obstacle)),
            pane);
    root.setId("data");
    root.setMinHeight(0);
    Controls.style(root, DataView.class, "data.css");
    Controls.show(filter, false);
    lifetime.onClose(decoding::cancel);
    lifetime.onClose(window.actions().rights().onAnswer(this::judge));
    judge();
  }

  private void judge() {
    boolean isImmutable =
        subject.filter(each -> Json.isTrue(each.object().json(), "immutable")).isPresent();
    obstacle.set(
        window
            .actions()
            .whyNot(ref, Permission.toSave(ref.type().id()))
            .or(
                () ->
                    Optional.of("This " + ref.type().kind() + " is immutable.")
                        .filter(_ -> isImmutable)));
  }

  @Override
  public Node node() {
    return root;
  }

  @Override
  public void show(PlaneObject object) {
    decoding.run(
        () -> DataEntry.of(object.object()),
        decoded -> {
          subject = Optional.of(object);
          entries = decoded;
          summary.setText(
              Words.count(decoded.size(), "key")
                  + ", "
                  + Words.count(decoded.stream().mapToLong(DataEntry::size).sum(), "byte"));
          Controls.show(filter, decoded.size() >= FILTER_FROM || !filter.getText().isEmpty());
          judge();
          showRows();
        },
        failure -> list.getChildren().setAll(new Banner().show(Tone.DANGER, failure.getMessage())));
  }

  /** A row stays, and stays revealed, for as long as its value is the same. */
  private void showRows() {
    var wanted = new TextFilter(filter.getText());
    var matching = entries.stream().filter(entry -> wanted.matches(entry.key())).toList();
    var shown = matching.subList(0, Math.min(matching.size(), MAX_ROWS));
    rows.keySet().retainAll(shown);
    var nodes = new ArrayList<Node>();
    for (var entry : shown) {
      nodes.add(
          rows.computeIfAbsent(
              entry,
              _ ->
                  new DataRow(
                      window.overlay(),
                      entry,
                      ref.plane().now(),
                      obstacle,
                      () -> edit(entry),
                      () -> remove(entry))));
    }
    if (matching.isEmpty()) {
      nodes.add(
          Controls.wrapped(
              entries.isEmpty()
                  ? "This " + ref.type().kind() + " has no keys."
                  : "No key matches the filter.",
              "muted",
              "data-row"));
    } else if (matching.size() > MAX_ROWS) {
      nodes.add(
          Controls.wrapped(
              "Use the filter to find the other "
                  + Words.count(matching.size() - (long) MAX_ROWS, "key")
                  + ".",
              "muted",
              "data-row"));
    }
    Controls.keepInOrder(list.getChildren(), nodes);
  }

  private void add() {
    subject.ifPresent(object -> openEditor.accept(object, Optional.empty()));
  }

  private void edit(DataEntry entry) {
    openEditor.accept(subject.orElseThrow(), Optional.of(entry));
  }

  private void remove(DataEntry entry) {
    window.actions().start(ref.catalog(), new DataEdits(subject.orElseThrow()).remove(entry));
  }

  @Override
  public List<Command> commands() {
    return List.of(Command.of("Add a key…", this::add).unless(obstacle.get()));
  }

  @Override
  public void close() {
    lifetime.close();
  }
}
