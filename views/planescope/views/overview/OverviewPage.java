package planescope.views.overview;

import atlantafx.base.theme.Styles;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import planescope.async.LatestTask;
import planescope.async.Lifetime;
import planescope.async.Mailbox;
import planescope.nav.Place;
import planescope.overview.Monitor;
import planescope.overview.Overview;
import planescope.overview.Spread;
import planescope.plane.Catalog;
import planescope.plane.Plane;
import planescope.plane.PlaneException;
import planescope.plane.PlanePath;
import planescope.plane.tree.Coverage;
import planescope.support.TextFilter;
import planescope.support.Words;
import planescope.views.common.Banner;
import planescope.views.common.Command;
import planescope.views.common.Controls;
import planescope.views.common.EmptyState;
import planescope.views.common.Fx;
import planescope.views.common.Navigator;
import planescope.views.common.Page;
import planescope.views.common.Sheet;
import planescope.views.common.Shortcut;
import planescope.views.common.Tone;
import planescope.views.common.WrappingRow;
import planescope.views.core.WindowContext;

/** A plane's home: what needs attention in it and below it. */
public final class OverviewPage implements Page {
  private final WindowContext window;
  private final Navigator navigator;
  private final PlanePath top;
  private final Monitor monitor;
  private final Lifetime lifetime = Fx.lifetime();
  private final LatestTask worker = Fx.latestTask();
  private final VBox root = new VBox();
  private final Label freshness = Controls.label("", "muted");
  private final Button unread =
      Controls.button("", this::listUnread, Styles.SMALL, Styles.FLAT, "unread");
  private final TextField filter = Controls.field("overview-filter", "Filter", "Filter by text");
  private final Banner staleness = new Banner();

  private final Button retryNow = Controls.button("Retry now", this::retry, Styles.SMALL);
  private final WrappingRow counts = new WrappingRow("counts");
  private final VBox map = Controls.column("map");
  private final AttentionList attention;
  private final ChangeList changes;
  private final ScrollPane scroller;
  private final StackPane body = Controls.grow(new StackPane());
  private Optional<Overview> shown = Optional.empty();
  private Optional<String> shownFailure = Optional.empty();
  private boolean isWorking;
  private boolean hasNews;

  public OverviewPage(WindowContext window, Navigator navigator, Place.Overview place) {
    this.window = window;
    this.navigator = navigator;
    this.top = place.plane();
    this.monitor = window.workbench().monitor();
    this.attention = new AttentionList(top, navigator);
    this.changes = new ChangeList(top, navigator);
    this.scroller = new ScrollPane(Controls.column("home", counts, map, attention, changes));
    Controls.style(root, OverviewPage.class, "overview.css");
    scroller.setId("home");
    scroller.setAccessibleText("Overview");
    scroller.setFitToWidth(true);
    scroller.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
    scroller.setFocusTraversable(true);
    unread.setGraphic(Tone.WARNING.icon(Feather.EYE_OFF));
    Stream.of(unread, map, counts).forEach(node -> Controls.show(node, false));
    body.setMinHeight(0);
    body.getChildren().add(scroller);
    root.getChildren()
        .addAll(
            new WrappingRow(
                "toolbar",
                Controls.label("Overview", "heading"),
                freshness,
                unread,
                Controls.spacer(),
                Controls.grow(filter),
                Controls.iconButton("Reload", Feather.REFRESH_CW, this::retry)),
            staleness,
            body);
    filter.textProperty().addListener((_, _, _) -> shown.ifPresent(this::showLists));
    filter.setOnAction(_ -> attention.firstLink().ifPresent(Hyperlink::fire));
    filter.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (key.getCode() == KeyCode.DOWN) {
            attention.firstLink().ifPresent(Node::requestFocus);
            key.consume();
          }
        });
    Mailbox<Monitor> news = lifetime.mailbox(_ -> update());
    lifetime.onClose(monitor.onChange(() -> news.accept(monitor)));
    lifetime.onClose(worker::cancel);
    lifetime.every(Duration.ofSeconds(20), () -> shown.ifPresent(this::showLists));

    monitor.focusOn(top);
    update();
  }

  /** One at a time, so that a stream of surveys can't put the first off for ever. */
  private void update() {
    hasNews = isWorking;
    if (!isWorking) {
      isWorking = true;
      worker.run(
          () -> Overview.of(monitor.survey(), top, monitor.tiles()),
          next -> {
            isWorking = false;
            show(next);
            if (hasNews) {
              update();
            }
          },
          _ -> isWorking = false);
    }
  }

  private Optional<Plane> plane() {
    return window.workbench().planes().tryOpen(top).map(Catalog::plane);
  }

  private void show(Overview next) {
    boolean isServer = plane().filter(own -> own.origin().isServer()).isPresent();
    freshness.setText(
        next.isReading()
            ? next.planes() == 1
                ? "reading…"
                : "read "
                    + Words.number(next.read())
                    + " of "
                    + Words.count(next.planes(), "plane")
                    + "…"
            : Words.count(next.planes(), "plane")
                + (!isServer
                    ? ""
                    : next.stale() > 0
                        ? " · stale"
                        : next.isWatched() ? " · live" : " · checked in turns"));
    if (next.stale() == 0) {
      staleness.hide();
    } else {
      staleness.show(
          Tone.WARNING,
          "This may be out of date, because "
              + (next.planes() == 1
                  ? "the server has"
                  : Words.count(next.stale(), "plane") + (next.stale() == 1 ? " has" : " have"))
              + " stopped answering for some kinds.",
          retryNow);
    }
    long planes = next.unread().stream().map(Coverage.Unread::plane).distinct().count();
    unread.setText(
        planes == 1 && next.planes() == 1
            ? Words.count(next.unread().size(), isServer ? "kind" : "file") + " not read"
            : Words.count(planes, "plane") + " not read in full");
    Controls.show(unread, planes > 0 && next.failure().isEmpty());
    if (shown.filter(last -> last.counts().equals(next.counts())).isEmpty()) {
      showCounts(next.counts());
    }
    if (shown.filter(last -> last.map().equals(next.map())).isEmpty()) {
      map.getChildren().setAll(MapBoxes.draw(next.map(), plane -> navigator.go(Place.of(plane))));
      Controls.show(map, !next.map().isAlone());
    }
    shown = Optional.of(next);
    showLists(next);
    showFailure(next.failure());
  }

  private void showFailure(Optional<PlaneException> failure) {
    freshness.setVisible(failure.isEmpty());
    if (!failure.map(PlaneException::getMessage).equals(shownFailure)) {
      shownFailure = failure.map(PlaneException::getMessage);
      body.getChildren().remove(1, body.getChildren().size());
      scroller.setVisible(failure.isEmpty());
      failure.ifPresent(
          cause ->
              body.getChildren()
                  .add(
                      EmptyState.failed(cause, "", this::retry)
                          .offering(window.seeWhy(top, navigator))));
    }
  }

  private void showLists(Overview overview) {
    var words = new TextFilter(filter.getText());
    var now = plane().map(Plane::now).orElseGet(Instant::now);
    attention.show(overview, words, now);
    changes.show(overview, words, now);
  }

  private void showCounts(List<Spread> spreads) {
    // A tile keeps its node, and with it the keyboard, while its numbers change.
    var tiles = new ArrayList<Node>();
    for (var spread : spreads) {
      var tile =
          counts.getChildren().stream()
              .map(CountTile.class::cast)
              .filter(own -> own.view().equals(spread.view()))
              .findFirst()
              .orElseGet(() -> new CountTile(spread.view()));
      tile.show(spread.sum());
      tile.setOnAction(_ -> navigator.goToOneOf(spread.places(), window.overlay()));
      tiles.add(tile);
    }
    if (!tiles.equals(counts.getChildren())) {
      counts.getChildren().setAll(tiles);
    }
    Controls.show(counts, !tiles.isEmpty());
  }

  private void listUnread() {
    var parts = shown.map(Overview::unread).orElse(List.of());
    var byCause = new LinkedHashMap<String, String>();
    parts.stream()
        .limit(2000)
        .forEach(
            part ->
                byCause.merge(
                    part.why(), "\n    " + part.plane() + ": " + part.what(), String::concat));
    var text =
        byCause.entrySet().stream()
            .map(cause -> cause.getKey() + cause.getValue())
            .collect(Collectors.joining("\n\n"));
    Sheet.ofText(window.overlay(), "What could not be read", text).open();
  }

  private void retry() {
    window
        .workbench()
        .planes()
        .tryOpen(top)
        .ifPresent(
            catalog -> {
              catalog.plane().retryLogin();
              catalog.retry();
            });
    monitor.retry(top);
  }

  @Override
  public Node node() {
    return root;
  }

  @Override
  public ObservableValue<String> title() {
    return new SimpleStringProperty("Overview");
  }

  @Override
  public List<Command> commands() {
    var commands =
        new ArrayList<>(
            List.of(
                Command.of("Filter", Shortcut.FIND, filter::requestFocus),
                Command.of("Reload", Shortcut.RELOAD, this::retry)));
    if (unread.isVisible()) {
      commands.add(Command.of("Show what could not be read", this::listUnread));
    }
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
