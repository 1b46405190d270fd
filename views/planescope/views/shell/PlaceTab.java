package planescope.views.shell;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Tab;
import javafx.scene.control.Tooltip;
import org.jspecify.annotations.Nullable;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.nav.Place;
import planescope.plane.Catalog;
import planescope.plane.PlanePath;
import planescope.support.Words;
import planescope.views.common.Navigator;
import planescope.views.common.Page;
import planescope.views.core.WindowContext;
import planescope.views.draft.DraftPage;
import planescope.views.draft.DraftView;

/**
 * A tab and its history. Its page is built when the tab is first shown, so it dials nothing before.
 */
final class PlaceTab extends Tab implements Navigator {
  private static final int MAX_STEPS = 100;

  private final WindowContext window;
  private final Consumer<Place> openInNewTab;
  private final Runnable onMoved;
  private final Deque<Place> behind = new ArrayDeque<>();
  private final Deque<Place> ahead = new ArrayDeque<>();

  /** Empty for the list of contexts. */
  private Optional<Place> place;

  /** Which server the page was built for. */
  private Optional<Catalog> shownCatalog = Optional.empty();

  private @Nullable Page page;

  /** Whether the page would lose something if the tab moved on, so that it never does. */
  private boolean holdsSession;

  PlaceTab(
      WindowContext window, Optional<Place> place, Consumer<Place> openInNewTab, Runnable onMoved) {
    this.window = window;
    this.place = place;
    this.openInNewTab = openInNewTab;
    this.onMoved = onMoved;
    setText(place.map(this::guessTitle).orElse("Contexts"));
    selectedProperty()
        .addListener(
            (_, _, shown) -> {
              if (page != null) {
                page.setShown(shown);
              }
            });
  }

  private String guessTitle(Place unopened) {
    return caption(
        window.features().pageFor(unopened).titleOf(window.workbench(), unopened), unopened);
  }

  private static String caption(String title, Place at) {
    return Words.shorten(title, 40) + " · " + Words.shortenInTheMiddle(at.plane().name(), 32);
  }

  Optional<Place> place() {
    return place;
  }

  Page page() {
    return page == null ? build() : page;
  }

  Optional<DraftView> draft() {
    return page instanceof DraftPage own ? Optional.of(own.draft()) : Optional.empty();
  }

  /** Whether it has been shown, and holds the table of this kind in this plane alone. */
  boolean isTableOf(PlanePath plane, KindId kind) {
    return page != null
        && page.kind().filter(own -> own.id().equals(kind)).isPresent()
        && place.orElse(null) instanceof Place.Table table
        && table.scope().equals(new Place.Table.OnePlane(plane));
  }

  void showDraft(DraftView draft, BiConsumer<KindId, ObjectName> onSaved) {
    place = Optional.of(Place.of(draft.plane().path()));
    install(new DraftPage(window.drafts(), draft, onSaved));
  }

  void showSession(ObservableValue<Optional<PlanePath>> plane, Page session) {
    place = plane.getValue().map(Place::of);
    holdsSession = true;
    install(session);
    plane.addListener(
        (_, _, next) -> {
          place = next.map(Place::of);
          showCaption(session);
          onMoved.run();
        });
  }

  void askToClose(Runnable close) {
    Optional.ofNullable(page).ifPresentOrElse(shown -> shown.askToClose(close), close);
  }

  /** Whether its page stands for its place, and can be built again from that. */
  boolean showsPlace() {
    return !holdsSession && draft().isEmpty();
  }

  @Override
  public void go(Place next) {
    if (!holdsSession && !isAt(next)) {
      place.ifPresent(behind::push);
      ahead.clear();
      if (behind.size() > MAX_STEPS) {
        behind.removeLast();
      }
    }
    replace(next);
  }

  private boolean isAt(Place other) {
    return showsPlace() && place.filter(other::sharesPageWith).isPresent();
  }

  @Override
  public void replace(Place next) {
    if (holdsSession) {
      openInNewTab(next);
      return;
    }
    boolean samePage = page != null && isAt(next);
    place = Optional.of(next);
    if (samePage) {
      page().show(next);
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
    if (page != null
        && showsPlace()
        && (shownCatalog.isEmpty() || !shownCatalog.equals(catalog()))) {
      rebuild();
    }
  }

  void refresh() {
    if (page != null && showsPlace()) {
      rebuild();
    }
  }

  Optional<Catalog> catalog() {
    return place.flatMap(at -> window.workbench().planes().tryOpen(at.plane()));
  }

  private void rebuild() {
    boolean hadKeyboard = getContent() != null && getContent().isFocusWithin();
    var built = build();
    if (hadKeyboard) {
      Platform.runLater(
          () -> {
            if (built.equals(page) && !window.overlay().isBusy()) {
              built.focus();
            }
          });
    }
  }

  private Page build() {
    shownCatalog = catalog();
    return install(place.map(this::pageAt).orElseGet(() -> new WelcomePage(window, this)));
  }

  private Page pageAt(Place at) {
    return window.features().pageFor(at).open(window, this, at);
  }

  private Page install(Page next) {
    close();
    page = next;
    setContent(next.node());
    next.setShown(isSelected());
    showCaption(next);
    return next;
  }

  private void showCaption(Page shown) {
    textProperty()
        .bind(shown.title().map(title -> place.map(at -> caption(title, at)).orElse(title)));
    setTooltip(place.map(at -> new Tooltip(at.plane().join(" › "))).orElse(null));
  }

  void close() {
    if (page != null) {
      page.close();
      page = null;
    }
  }
}
