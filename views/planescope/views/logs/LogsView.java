package planescope.views.logs;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planescope.async.Lifetime;
import planescope.logs.LogFile;
import planescope.logs.LogLine;
import planescope.logs.LogTail;
import planescope.plane.PlaneObject;
import planescope.support.Words;
import planescope.views.common.Banner;
import planescope.views.common.Command;
import planescope.views.common.Controls;
import planescope.views.common.EmptyState;
import planescope.views.common.Fx;
import planescope.views.common.SaveSheet;
import planescope.views.common.Shortcut;
import planescope.views.common.Tone;
import planescope.views.common.WrappingRow;
import planescope.views.core.WindowContext;

/** A Pod's logs, or those of all Pods of a workload. */
public final class LogsView extends VBox implements AutoCloseable {
  private static final String ALL = "All containers";
  private static final int MAX_DRAWN = 2000;

  private final WindowContext window;
  private final PlaneObject subject;
  private final Lifetime reading = Fx.lifetime();
  private final ComboBox<String> container = Controls.choice("container", name -> name);
  private final ToggleButton follow = toggle("Follow");
  private final ToggleButton previous = toggle("Previous run");
  private final ToggleButton timestamps = toggle("Timestamps");
  private final TextField search = Controls.field("log-search", "Search", "Search the log");
  private final Label count = Controls.label("", "muted");
  private final Banner troubles = new Banner();
  private final ListView<LogLine> lines = new ListView<>();
  private final StackPane body = Controls.grow(new StackPane(lines));
  private @Nullable LogTail tail;
  private boolean hasSeveralSources;
  private List<String> shownTroubles = List.of();

  public LogsView(WindowContext window, PlaneObject subject) {
    this.window = window;
    this.subject = subject;
    Controls.style(this, LogsView.class, "logs.css");
    container.setAccessibleText("Container");
    container.getItems().add(ALL);
    container.setValue(ALL);
    follow.setSelected(true);
    follow.disableProperty().bind(previous.selectedProperty());
    lines.setId("log");
    lines.setAccessibleText("Log");
    lines.setFixedCellSize(20);
    lines.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
    lines.setCellFactory(_ -> new LineCell());
    Controls.contextMenu(lines, () -> List.of(Command.of("Copy", this::copy)));
    lines.addEventHandler(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (key.isShortcutDown() && key.getCode() == KeyCode.C) {
            copy();
          }
        });
    setMinHeight(0);
    body.setMinHeight(0);
    getChildren()
        .addAll(
            new WrappingRow(
                "log-bar",
                container,
                follow,
                previous,
                timestamps,
                Controls.spacer(),
                count,
                search,
                Controls.iconButton("Save the log…", Feather.DOWNLOAD, this::save)),
            troubles,
            body);
    container.valueProperty().addListener((_, _, _) -> restart());
    previous.selectedProperty().addListener((_, _, _) -> restart());
    follow
        .selectedProperty()
        .addListener(
            (_, _, on) -> {
              if (on) {
                restart();
              } else if (tail != null) {
                tail.stop();
              }
            });
    timestamps.selectedProperty().addListener((_, _, _) -> lines.refresh());
    search
        .textProperty()
        .addListener(
            (_, _, words) -> Optional.ofNullable(tail).ifPresent(open -> open.search(words)));
    restart();
  }

  private static ToggleButton toggle(String text) {
    var toggle = Controls.unshrinkable(new ToggleButton(text));
    toggle.getStyleClass().add(Styles.SMALL);
    return toggle;
  }

  private void restart() {
    reading.close();
    lines.getItems().clear();
    count.setText("");
    cover(Optional.of(EmptyState.loading("Reading the log…")));
    var choice =
        new LogTail.Choice(
            container.getValue().equals(ALL) ? "" : container.getValue(),
            previous.isSelected(),
            follow.isSelected() && !previous.isSelected());
    tail =
        new LogTail(subject, choice, search.getText(), reading.<LogTail.State>mailbox(this::show));
    reading.onClose(tail::close);
  }

  private void show(LogTail.State state) {
    var excerpt = state.excerpt();
    state.containers().stream()
        .filter(name -> !container.getItems().contains(name))
        .toList()
        .forEach(container.getItems()::add);
    if (!hasSeveralSources && state.streams() > 1) {
      hasSeveralSources = true;
      lines.refresh();
    }
    showLines(excerpt.lines());
    count.setText(
        (excerpt.lines().size() == excerpt.total()
                ? ""
                : Words.number(excerpt.lines().size()) + " of ")
            + Words.count(excerpt.total(), "line")
            + (excerpt.dropped() == 0
                ? ""
                : ", " + Words.number(excerpt.dropped()) + " older dropped")
            + (state.pods() > 1 ? " · " + state.pods() + " Pods" : ""));
    boolean hasNothing = excerpt.total() == 0 && !state.troubles().isEmpty();
    var news = hasNothing ? List.<String>of() : state.troubles();
    if (news.isEmpty()) {
      troubles.hide();
    } else if (!news.equals(shownTroubles)) {
      troubles.show(Tone.WARNING, news);
    }
    shownTroubles = news;
    if (hasNothing) {
      cover(
          Optional.of(
              new EmptyState(
                      Tone.WARNING.icon(),
                      "No log can be read",
                      String.join("\n", state.troubles()))
                  .offering("Try again", this::restart)));
    } else if (!excerpt.lines().isEmpty() || !state.isStarting()) {
      cover(
          Optional.of(
                  excerpt.total() > 0
                      ? "Nothing matches"
                      : state.pods() == 0 ? "This object has no Pods" : "Nothing has been logged")
              .filter(_ -> excerpt.lines().isEmpty())
              .map(title -> new EmptyState(new FontIcon(Feather.INBOX), title)));
    }
  }

  private void cover(Optional<EmptyState> notice) {
    body.getChildren().remove(1, body.getChildren().size());
    notice.ifPresent(body.getChildren()::add);
  }

  /** Keeps to the end if that was in sight, and otherwise to the line at the top. */
  private void showLines(List<LogLine> next) {
    var items = lines.getItems();
    var flow = (VirtualFlow<?>) lines.lookup(".virtual-flow");
    var last = flow == null ? null : flow.getLastVisibleCell();
    boolean atEnd = last == null || last.getIndex() >= items.size() - 1;
    if (next.size() >= items.size() && next.subList(0, items.size()).equals(items)) {
      items.addAll(next.subList(items.size(), next.size()));
    } else {
      var top = atEnd ? null : items.get(requireNonNull(flow).getFirstVisibleCell().getIndex());
      items.setAll(next);
      int kept = top == null ? -1 : next.indexOf(top);
      lines.scrollTo(Math.max(0, kept));
    }
    if (atEnd) {
      lines.scrollTo(items.size() - 1);
    }
  }

  private void copy() {
    Controls.copy(
        lines.getSelectionModel().getSelectedItems().stream()
            .map(line -> line.print(timestamps.isSelected(), hasSeveralSources))
            .collect(joining("\n")));
  }

  private void save() {
    var shown = List.copyOf(lines.getItems());
    boolean withTime = timestamps.isSelected();
    boolean withSource = hasSeveralSources;
    SaveSheet.ofText(
            window.overlay(),
            "Save the log",
            subject.object().name() + ".log",
            () -> LogFile.text(shown, withTime, withSource))
        .open();
  }

  public List<Command> commands() {
    return List.of(
        Command.of("Search the log", Shortcut.FIND, search::requestFocus),
        Command.of("Save the log…", this::save),
        Command.of("Start or stop following the log", follow::fire),
        Command.of("Show or hide the previous run's log", previous::fire));
  }

  public void focus() {
    lines.requestFocus();
  }

  @Override
  public void close() {
    reading.close();
  }

  private final class LineCell extends ListCell<LogLine> {
    @Override
    protected void updateItem(@Nullable LogLine line, boolean empty) {
      super.updateItem(line, empty);
      setText(
          line == null
              ? null
              : Words.shorten(line.print(timestamps.isSelected(), hasSeveralSources), MAX_DRAWN));
    }
  }
}
