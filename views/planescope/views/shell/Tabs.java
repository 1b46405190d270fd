package planescope.views.shell;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.collections.ListChangeListener;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import planescope.async.Delay;
import planescope.async.LatestTask;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.nav.Place;
import planescope.plane.Catalog;
import planescope.plane.PlanePath;
import planescope.settings.SavedTab;
import planescope.views.common.Fx;
import planescope.views.core.WindowContext;
import planescope.views.core.WindowNavigator;
import planescope.views.draft.DraftView;

/** The open tabs. There is always one, and navigating moves the one that is chosen. */
final class Tabs extends TabPane implements WindowNavigator {
  private final WindowContext window;
  private final List<Runnable> listeners = new ArrayList<>();
  private final LatestTask kindCheck = Fx.latestTask();

  /** Saving would compete with the page that is being opened. */
  private final Delay rememberSoon = new Delay(Fx.TASKS, Duration.ofSeconds(1), this::remember);

  Tabs(WindowContext window) {
    this.window = window;
    setId("tabs");
    setTabClosingPolicy(TabClosingPolicy.ALL_TABS);
    setTabDragPolicy(TabDragPolicy.REORDER);
    window.drafts().setOpeners(this::showDraft, this::openInNewTab);
    window
        .sessions()
        .setOpener(
            (plane, page) -> {
              var tab = tab(Optional.empty());
              tab.showSession(plane, page);
              add(tab);
            });
    getTabs()
        .addListener(
            (ListChangeListener<Tab>)
                change -> {
                  while (change.next()) {
                    change.getRemoved().stream()
                        .filter(tab -> !getTabs().contains(tab))
                        .forEach(tab -> ((PlaceTab) tab).close());
                  }
                  all().forEach(tab -> tab.setClosable(getTabs().size() > 1));
                  Platform.runLater(this::moved);
                });
  }

  /** Opens where the command line asked, or else where the user left off. */
  void start() {
    var workbench = window.workbench();
    var source = workbench.planes().source();
    var roots = source.contents().roots();
    var visit = workbench.settings().current().visit(source.key());
    var kept =
        new ArrayList<>(
            visit.tabs().stream()
                .map(SavedTab::toPlace)
                .filter(
                    place ->
                        roots.stream().anyMatch(root -> root.name().equals(place.plane().root())))
                .toList());
    var asked = workbench.start();
    // Or each start from the same command line would add a tab.
    for (int i = 0; asked.isPresent() && !kept.contains(asked.get()) && i < kept.size(); i++) {
      if (kept.get(i).sharesPageWith(asked.get())) {
        kept.set(i, asked.get());
      }
    }
    kept.forEach(place -> getTabs().add(tab(Optional.of(place))));
    if (asked.isPresent() && !kept.contains(asked.get())) {
      getTabs().add(tab(asked));
    } else if (kept.isEmpty()) {
      // A server waits to be chosen; files can open at once.
      getTabs()
          .add(
              tab(
                  roots.stream()
                      .filter(root -> !root.origin().isServer())
                      .findFirst()
                      .map(root -> Place.of(PlanePath.of(root.name())))));
    }
    var chosen =
        asked.or(
            () ->
                visit.tabs().stream()
                    .skip(Math.max(0, visit.selectedTab()))
                    .map(SavedTab::toPlace)
                    .findFirst());
    getSelectionModel()
        .select(
            all()
                .filter(tab -> tab.place().equals(chosen))
                .findFirst()
                .orElse((PlaceTab) getTabs().getFirst()));
    // Before any page is built, so that a tab which gives way to these dials nothing.
    window.features().windowTools().forEach(tool -> tool.start(window, this));
    getSelectionModel()
        .selectedItemProperty()
        .subscribe(
            tab -> {
              if (tab instanceof PlaceTab shown) {
                shown.page();
                moved();
                Platform.runLater(this::focusPage);
              }
            });
  }

  void focusPage() {
    if (!getTabs().isEmpty() && !window.overlay().isBusy()) {
      current().page().focus();
    }
  }

  private PlaceTab tab(Optional<Place> place) {
    var tab = new PlaceTab(window, place, this::openInNewTab, this::moved);
    tab.setOnCloseRequest(
        request -> {
          request.consume();
          askToClose(tab);
        });
    return tab;
  }

  private Stream<PlaceTab> all() {
    return getTabs().stream().map(PlaceTab.class::cast);
  }

  PlaceTab current() {
    return (PlaceTab)
        requireNonNullElse(getSelectionModel().getSelectedItem(), getTabs().getFirst());
  }

  @Override
  public Optional<Place> place() {
    return getTabs().isEmpty() ? Optional.empty() : current().place();
  }

  @Override
  public Optional<Catalog> catalog() {
    return current().catalog();
  }

  @Override
  public void onMoved(Runnable listener) {
    listeners.add(listener);
  }

  private void moved() {
    if (!getTabs().isEmpty()) {
      rememberSoon.start();
      listeners.forEach(Runnable::run);
    }
  }

  private void remember() {
    var source = window.workbench().planes().source().key();
    var places = all().filter(PlaceTab::showsPlace).flatMap(tab -> tab.place().stream()).toList();
    int selected = Math.max(0, current().place().map(places::indexOf).orElse(0));
    window
        .workbench()
        .settings()
        .update(
            all ->
                all.with(
                    source,
                    all.visit(source)
                        .withTabs(places.stream().map(SavedTab::of).toList(), selected)));
  }

  @Override
  public void enter(PlanePath plane) {
    var tab = current();
    var here = tab.place().filter(place -> !place.plane().equals(plane)).orElse(Place.of(plane));
    var same = here.movedTo(plane);
    switch (here) {
      case Place.Overview _, Place.AllKinds _ -> tab.go(same);
      case Place.Board _ ->
          stay(
              tab,
              same,
              catalog ->
                  window
                      .workbench()
                      .boardAt(same)
                      .filter(board -> board.suits(catalog.all()))
                      .isPresent());
      case Place.VersionMap map -> stay(tab, same, catalog -> serves(catalog, map.kind()));
      case Place.Migration migration ->
          stay(tab, same, catalog -> serves(catalog, migration.kind()));
      case Place.Table table ->
          stay(tab, same, catalog -> table.includesBelow() || serves(catalog, table.kind()));
    }
  }

  private static boolean serves(Catalog catalog, String kind) {
    return catalog.findFresh(discovery -> discovery.resolve(kind)).isPresent();
  }

  /** Goes to {@code same}, and on to its plane's own page if it turns out not to fit there. */
  private void stay(PlaceTab tab, Place same, Predicate<Catalog> fits) {
    tab.go(same);
    kindCheck.run(
        () -> fits.test(window.workbench().planes().open(same.plane())),
        fitting -> {
          if (!fitting && getTabs().contains(tab) && tab.place().equals(Optional.of(same))) {
            tab.replace(Place.of(same.plane()));
          }
        });
  }

  @Override
  public void go(Place place) {
    current().go(place);
  }

  @Override
  public void replace(Place place) {
    current().replace(place);
  }

  @Override
  public void openInNewTab(Place place) {
    add(tab(Optional.of(place)));
  }

  void openNewTab() {
    add(tab(current().place().map(place -> Place.of(place.plane()))));
  }

  void showDraft(DraftView draft) {
    all()
        .filter(tab -> tab.draft().equals(Optional.of(draft)))
        .findFirst()
        .ifPresentOrElse(
            getSelectionModel()::select,
            () -> {
              var tab = tab(Optional.empty());
              tab.showDraft(
                  draft, (kind, name) -> showSaved(tab, draft.plane().path(), kind, name));
              add(tab);
            });
  }

  /** A draft's tab gives way to its kind's table, and becomes that table only if none is open. */
  private void showSaved(PlaceTab draft, PlanePath plane, KindId kind, ObjectName name) {
    var open = all().filter(tab -> tab.isTableOf(plane, kind)).findFirst();
    if (open.isPresent() && open.get().place().orElseThrow() instanceof Place.Table table) {
      getSelectionModel().select(open.get());
      getTabs().remove(draft);
      open.get().go(table.opening(name));
    } else {
      draft.replace(Place.of(plane, kind, name));
    }
  }

  private void add(PlaceTab tab) {
    getTabs().add(getSelectionModel().getSelectedIndex() + 1, tab);
    getSelectionModel().select(tab);
  }

  void closeCurrent() {
    askToClose(current());
  }

  private void askToClose(PlaceTab tab) {
    if (getTabs().size() > 1) {
      tab.askToClose(() -> getTabs().remove(tab));
    }
  }

  void cycle(int by) {
    getSelectionModel()
        .select(Math.floorMod(getSelectionModel().getSelectedIndex() + by, getTabs().size()));
  }

  /** For a change in what screens may offer. */
  void rebuildAll() {
    all().forEach(PlaceTab::refresh);
    moved();
  }

  /** Drops all that the tabs of one context show. */
  void reload(String root) {
    for (var tab : all().toList()) {
      if (tab.place().filter(place -> place.plane().root().equals(root)).isPresent()) {
        tab.catalog().filter(catalog -> catalog.known().isPresent()).ifPresent(Catalog::refresh);
        tab.refresh();
      }
    }
    moved();
  }

  @Override
  public void onSourceChanged() {
    all().forEach(PlaceTab::onSourceChanged);
    moved();
  }

  void close() {
    rememberSoon.cancel();
    if (!getTabs().isEmpty()) {
      remember();
    }
    kindCheck.cancel();
    all().forEach(PlaceTab::close);
    listeners.clear();
  }
}
