package planescope.views.shell;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.control.Tab;
import javafx.scene.control.Tooltip;
import org.jspecify.annotations.Nullable;
import planescope.insight.Board;
import planescope.model.Words;
import planescope.plane.Catalog;
import planescope.settings.Place;
import planescope.table.KindView;
import planescope.views.common.Navigator;
import planescope.views.common.Screen;
import planescope.views.draft.Desk;
import planescope.views.draft.DraftScreen;
import planescope.views.draft.DraftView;
import planescope.views.insight.BoardScreen;
import planescope.views.kinds.KindsScreen;
import planescope.views.table.TableScreen;
import planescope.views.versions.MapScreen;

/**
 * A tab and its history. Its screen is built when the tab is first shown, so it dials nothing
 * before.
 */
final class PlaceTab extends Tab implements Navigator {
  private static final int MOST_STEPS = 100;

  private final Desk desk;
  private final Consumer<Place> openInNewTab;
  private final Runnable onMoved;
  private final Deque<Place> behind = new ArrayDeque<>();
  private final Deque<Place> ahead = new ArrayDeque<>();

  /** Empty for the list of contexts. */
  private Optional<Place> place;

  /** Which server the screen was built for. */
  private Optional<Catalog> shownCatalog = Optional.empty();

  private @Nullable Screen screen;

  PlaceTab(Desk desk, Optional<Place> place, Consumer<Place> openInNewTab, Runnable onMoved) {
    this.desk = desk;
    this.place = place;
    this.openInNewTab = openInNewTab;
    this.onMoved = onMoved;
    setText(place.map(this::guessTitle).orElse(""));
  }

  private String guessTitle(Place unopened) {
    var kind =
        unopened.kind().isEmpty()
            ? desk.workbench().boardAt(unopened).map(Board::title).orElse("All kinds")
            : desk.workbench()
                .viewAt(unopened)
                .map(KindView::title)
                .orElse(unopened.kind().replaceFirst("\\..*", ""));
    return caption(kind, unopened);
  }

  private static String caption(String title, Place at) {
    return Words.shorten(title, 40) + " · " + Words.shortenInTheMiddle(at.plane().name(), 32);
  }

  Optional<Place> place() {
    return place;
  }

  Screen screen() {
    return screen == null ? build() : screen;
  }

  Optional<DraftView> draft() {
    return screen instanceof DraftScreen own ? Optional.of(own.draft()) : Optional.empty();
  }

  void showDraft(DraftView draft) {
    place = Optional.of(Place.of(draft.plane().path()));
    install(new DraftScreen(desk.drafts(), draft, this));
  }

  @Override
  public void go(Place next) {
    if (!isAt(next)) {
      place.ifPresent(behind::push);
      ahead.clear();
      if (behind.size() > MOST_STEPS) {
        behind.removeLast();
      }
    }
    replace(next);
  }

  private boolean isAt(Place other) {
    return draft().isEmpty() && place.filter(other::sharesPageWith).isPresent();
  }

  @Override
  public void replace(Place next) {
    boolean sameScreen = screen != null && isAt(next);
    place = Optional.of(next);
    if (sameScreen) {
      screen().show(next);
    } else {
      rebuild();
    }
    onMoved.run();
  }

  @Override
  public void openInNewTab(Place next) {
    openInNewTab.accept(next);
  }

  boolean canStep(boolean forward) {
    return !(forward ? ahead : behind).isEmpty();
  }

  void step(boolean forward) {
    if (canStep(forward)) {
      place.ifPresent((forward ? behind : ahead)::push);
      replace((forward ? ahead : behind).pop());
    }
  }

  /** Starts afresh if the context now means another server, or was broken and may be fixed. */
  void onSourceChanged() {
    if (screen != null
        && draft().isEmpty()
        && (shownCatalog.isEmpty() || !shownCatalog.equals(catalog()))) {
      rebuild();
    }
  }

  void refresh() {
    if (screen != null && draft().isEmpty()) {
      rebuild();
    }
  }

  Optional<Catalog> catalog() {
    return place.flatMap(at -> desk.workbench().planes().tryOpen(at.plane()));
  }

  private void rebuild() {
    boolean hadKeyboard = getContent() != null && getContent().isFocusWithin();
    var built = build();
    if (hadKeyboard) {
      Platform.runLater(
          () -> {
            if (built.equals(screen) && !desk.overlay().isBusy()) {
              built.focus();
            }
          });
    }
  }

  private Screen build() {
    shownCatalog = catalog();
    return install(place.map(this::screenAt).orElseGet(() -> new WelcomeScreen(desk, this)));
  }

  private Screen screenAt(Place at) {
    if (!at.kind().isEmpty()) {
      return at.view().equals(Place.VERSIONS)
          ? new MapScreen(desk, at)
          : new TableScreen(desk, this, at);
    }
    return desk.workbench()
        .boardAt(at)
        .<Screen>map(board -> new BoardScreen(desk, this, board, at.plane()))
        .orElseGet(() -> new KindsScreen(desk, this, at));
  }

  private Screen install(Screen next) {
    close();
    screen = next;
    setContent(next.node());
    textProperty()
        .bind(next.title().map(title -> place.map(at -> caption(title, at)).orElse(title)));
    setTooltip(place.map(at -> new Tooltip(at.plane().join(" › "))).orElse(null));
    return next;
  }

  void close() {
    if (screen != null) {
      screen.close();
      screen = null;
    }
  }
}
