package planescope.views.panel;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planescope.async.Lifetime;
import planescope.async.Mailbox;
import planescope.edit.store.JournalledWrite;
import planescope.panel.Board;
import planescope.plane.PlanePath;
import planescope.support.Ages;
import planescope.views.common.Banner;
import planescope.views.common.Command;
import planescope.views.common.Controls;
import planescope.views.common.EmptyState;
import planescope.views.common.Fx;
import planescope.views.common.Navigator;
import planescope.views.common.Page;
import planescope.views.common.Shortcut;
import planescope.views.common.Tone;
import planescope.views.common.WrappingRow;
import planescope.views.core.Intents;
import planescope.views.core.WindowContext;

/** A board in a tab: its panels, a filter, and how fresh they are. */
public final class BoardPage implements Page {
  private final Board board;
  private final Optional<Command> seeWhy;
  private final Runnable retryLogin;
  private final VBox root = new VBox();
  private final Lifetime lifetime = Fx.lifetime();
  private final PanelPoller reading;
  private final PanelsView panels;
  private final SelectionBar selectionBar;
  private final ScrollPane scroller;
  private final StackPane body = Controls.grow(new StackPane());
  private final Banner trouble = new Banner();
  private final Label freshness = Controls.label("", "muted");
  private final Button cancel;
  private final TextField filter = Controls.field("board-filter", "Filter", "Filter by text");

  public BoardPage(WindowContext window, Navigator navigator, Board board, PlanePath plane) {
    var planes = window.workbench().planes();
    this.board = board;
    this.retryLogin =
        () -> planes.tryOpen(plane).ifPresent(catalog -> catalog.plane().retryLogin());
    this.reading =
        new PanelPoller(
            early -> {
              var catalog = planes.open(plane);
              catalog.awaitRecent();
              return board.read(catalog, early);
            },
            () -> board.repeats() && Controls.isShown(root));
    this.cancel = Controls.button("Cancel", reading::cancel, Styles.SMALL);
    this.seeWhy = window.seeWhy(plane, navigator);
    this.panels = new PanelsView(new Intents(window, navigator));
    this.selectionBar = new SelectionBar(window, panels.selection(), board.selectionVerbs());
    this.scroller = new ScrollPane(panels);
    panels.getStyleClass().add("board");
    scroller.setId("board");
    scroller.setFitToWidth(true);
    scroller.setFocusTraversable(true);
    scroller.setAccessibleText(board.title());
    body.setMinHeight(0);
    body.getChildren().add(scroller);
    root.getChildren()
        .addAll(
            new WrappingRow(
                "toolbar",
                Controls.label(board.title(), "heading"),
                freshness,
                cancel,
                Controls.spacer(),
                filter,
                Controls.iconButton("Reload", Feather.REFRESH_CW, this::reload)),
            trouble,
            body,
            selectionBar);
    filter.textProperty().addListener((_, _, _) -> show(reading.stateProperty().get()));
    reading.stateProperty().subscribe(this::show);
    lifetime.onClose(reading::close);
    lifetime.onClose(board.onRedraw(plane, reading::start));
    if (board.repeats()) {
      lifetime.onClose(
          window
              .workbench()
              .journal()
              .onWrite(lifetime.<JournalledWrite>mailbox(_ -> reading.start())));
      Mailbox<Board> news = lifetime.mailbox(_ -> reading.onNews());
      lifetime.onClose(
          window.workbench().monitor().onChange(board, plane, () -> news.accept(board)));
    }
    reading.start();
  }

  private void reload() {
    retryLogin.run();
    reading.restart();
  }

  private void show(PanelPoller.State state) {
    var matching =
        state.panels().stream()
            .flatMap(panel -> panel.matching(filter.getText()).stream())
            .toList();
    panels.show(matching);
    freshness.setText(
        state
            .readAt()
            .map(time -> "read at " + Ages.timeOfDay(time))
            .orElse(state.isBusy() ? "reading…" : ""));
    Controls.show(cancel, state.isBusy() && state.readAt().isEmpty());
    body.getChildren().remove(1, body.getChildren().size());
    trouble.hide();
    if (state.panels().isEmpty()) {
      body.getChildren()
          .add(
              state
                  .failure()
                  .map(failure -> EmptyState.failed(failure, "", this::reload).offering(seeWhy))
                  .orElseGet(() -> EmptyState.loading("Reading…")));
      return;
    } else if (matching.isEmpty()) {
      body.getChildren()
          .add(
              new EmptyState(new FontIcon(Feather.FILTER), "Nothing matches")
                  .offering("Clear the filter", filter::clear));
    }
    state
        .failure()
        .ifPresent(
            failure ->
                trouble.show(
                    Tone.WARNING,
                    (state.readAt().isPresent()
                            ? "This may be out of date. "
                            : "This is incomplete. ")
                        + failure.getMessage(),
                    Controls.button("Read again", this::reload, Styles.SMALL)));
  }

  @Override
  public Node node() {
    return root;
  }

  @Override
  public ObservableValue<String> title() {
    return new SimpleStringProperty(board.title());
  }

  @Override
  public List<Command> commands() {
    var commands = new ArrayList<>(panels.commands());
    commands.addAll(selectionBar.commands());
    commands.add(Command.of("Filter", Shortcut.FIND, filter::requestFocus));
    commands.add(Command.of("Reload", Shortcut.RELOAD, this::reload));
    return commands;
  }

  @Override
  public void focus() {
    scroller.requestFocus();
  }

  @Override
  public void close() {
    lifetime.close();
  }
}
