package planescope.views.table;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import org.jspecify.annotations.Nullable;
import planescope.async.Delay;
import planescope.async.LatestTask;
import planescope.async.Lifetime;
import planescope.async.Mailbox;
import planescope.async.Observed;
import planescope.async.ObservedValue;
import planescope.model.Kind;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.nav.Place;
import planescope.plane.Catalog;
import planescope.plane.query.Query;
import planescope.plane.tree.PlaneTree;
import planescope.plane.watch.Freshness;
import planescope.settings.TableLayout;
import planescope.support.Tasks;
import planescope.table.Arrangement;
import planescope.table.KindColumns;
import planescope.table.LiveTable;
import planescope.table.MultiPlaneTable;
import planescope.table.RowKey;
import planescope.table.Table;
import planescope.table.TableSnapshot;
import planescope.table.TableSpec;
import planescope.views.table.KindLookup.Found;
import planescope.views.table.KindLookup.Searching;
import planescope.workbench.Workbench;

/**
 * Follows the rows of a place's kind, in the version, the namespaces and the layout that are
 * chosen.
 */
final class TableViewModel implements AutoCloseable {

  /** A table that stays hidden for this long gives up its watches. */
  static final Duration MAX_HIDDEN = Duration.ofMinutes(2);

  private final Workbench workbench;
  private final Place.Table place;
  private final KindSearch search;
  private final Lifetime following;

  private final ReadOnlyObjectWrapper<KindLookup> lookup =
      new ReadOnlyObjectWrapper<>(new Searching());
  private final ReadOnlyObjectWrapper<TableSnapshot> snapshot =
      new ReadOnlyObjectWrapper<>(TableSnapshot.LOADING);
  private final ReadOnlyStringWrapper version = new ReadOnlyStringWrapper("");

  private final NamespaceChoice namespaces;

  private final ObservedValue<TableLayout> layout = new ObservedValue<>(TableLayout.USUAL);
  private final Delay saveSoon;
  private final LatestTask locating;
  private boolean hasUnsavedLayout;
  private final Delay restSoon;
  private boolean isResting;

  private String labels = "";

  private Arrangement arrangement = Arrangement.DEFAULT;
  private @Nullable Table table;
  private final ReadOnlyObjectWrapper<MultiPlaneTable.Extent> extent =
      new ReadOnlyObjectWrapper<>(MultiPlaneTable.Extent.STARTING);

  TableViewModel(Tasks tasks, Workbench workbench, Place.Table place) {
    this.search = new KindSearch(tasks, workbench, place, this::onLookup);
    this.following = new Lifetime(tasks);
    this.locating = new LatestTask(tasks);
    this.saveSoon = new Delay(tasks, Duration.ofMillis(400), this::saveLayout);
    this.restSoon = new Delay(tasks, MAX_HIDDEN, this::rest);
    this.workbench = workbench;
    this.place = place;
    this.namespaces = new NamespaceChoice(place.namespace());
    search.start();
  }

  ReadOnlyObjectProperty<KindLookup> lookupProperty() {
    return lookup.getReadOnlyProperty();
  }

  ReadOnlyObjectProperty<TableSnapshot> snapshotProperty() {
    return snapshot.getReadOnlyProperty();
  }

  /** It means something only while the table {@link #spansPlanes}. */
  ReadOnlyObjectProperty<MultiPlaneTable.Extent> extentProperty() {
    return extent.getReadOnlyProperty();
  }

  boolean includesBelow() {
    return place.includesBelow();
  }

  boolean spansPlanes() {
    return place.spansPlanes();
  }

  boolean hasWorkspaces() {
    return !PlaneTree.isLeaf(place.plane())
        && workbench
            .planes()
            .tryOpen(place.plane())
            .flatMap(Catalog::known)
            .filter(
                kinds ->
                    kinds.kinds().stream()
                        .map(Kind::id)
                        .anyMatch(workbench.planes()::areWorkspaces))
            .isPresent();
  }

  /** Where a row's object is read from. */
  Optional<MultiPlaneTable.Source> sourceOf(RowKey row) {
    return table instanceof MultiPlaneTable across
        ? across.sourceOf(row)
        : found()
            .map(
                found ->
                    new MultiPlaneTable.Source(
                        found.catalog(), found.kind(), found.kind().in(version.get())));
  }

  void stopReading() {
    if (table instanceof MultiPlaneTable across) {
      across.cancel();
    }
  }

  ReadOnlyStringProperty versionProperty() {
    return version.getReadOnlyProperty();
  }

  Optional<Found> found() {
    return lookup.get() instanceof Found found ? Optional.of(found) : Optional.empty();
  }

  private void onLookup(KindLookup now) {
    if (now instanceof Found found) {
      if (found().isEmpty()) {
        var remembered = workbench.namespaces().of(place.plane());
        namespaces.setUsual(
            spansPlanes()
                ? ""
                : remembered.isEmpty() ? found.catalog().plane().defaultNamespace() : remembered);
        place.object().ifPresent(namespaces::cover);
        layout.set(workbench.settings().current().layoutOf(found.kind().id()));
        arrangement = sorted(found);
      }
      if (!found.kind().versions().contains(version.get())) {
        version.set(found.safe());
      }
      // The server works on the first page while the screen is laid out.
      follow(found);
      lookup.set(now);
    } else {
      following.close();
      lookup.set(now);
    }
  }

  /** The namespaces that are listed; none for all. */
  List<String> namespaces() {
    return found()
        .filter(found -> found.kind().namespaced())
        .map(_ -> namespaces.listed())
        .orElse(List.of());
  }

  /**
   * Finds the objects of this name for a command line that gave no namespace. The one that kubectl
   * would take wins.
   */
  void locate(String name, Consumer<List<ObjectName>> onFound) {
    var found = found().orElseThrow();
    var own = found.catalog().plane().defaultNamespace();
    var usual =
        new ObjectName(
            place.namespaces().stream().findFirst().orElse(own.isEmpty() ? "default" : own), name);
    var query =
        Query.of(found.kind().in(version.get()), Query.Form.METADATA).where("metadata.name", name);
    locating.run(
        () ->
            found.catalog().plane().listAll(query).stream()
                .map(Resource::objectName)
                .filter(
                    each ->
                        place.namespaces().isEmpty()
                            || place.namespaces().contains(each.namespace()))
                .toList(),
        matches ->
            onFound.accept(matches.isEmpty() || matches.contains(usual) ? List.of(usual) : matches),
        _ -> onFound.accept(List.of(usual)));
  }

  String labels() {
    return labels;
  }

  void show(Place.Table next) {
    var before = namespaces();
    namespaces.show(next);
    if (!namespaces().equals(before)) {
      follow();
    }
  }

  /** Remembers the user's choice for the plane. */
  void chooseNamespaces(String chosen) {
    var before = namespaces();
    namespaces.choose(chosen);
    if (!spansPlanes()) {
      workbench.namespaces().remember(place.plane(), chosen);
    }
    if (!namespaces().equals(before)) {
      follow();
    }
  }

  Observed<TableLayout> layout() {
    return layout;
  }

  String sortColumn() {
    return arrangement.sortColumn();
  }

  private Arrangement sorted(Found found) {
    var chosen = layout.get().sortColumn();
    return new Arrangement(
        chosen.isEmpty() ? found.view().map(KindColumns::sortColumn).orElse("") : chosen,
        layout.get().descending(),
        arrangement.filter(),
        arrangement.onlyNotReady());
  }

  void changeLayout(UnaryOperator<TableLayout> change) {
    var before = layout.get();
    layout.set(change.apply(before));
    if (!layout.get().equals(before)) {
      hasUnsavedLayout = true;
      saveSoon.restart();
      found()
          .map(this::sorted)
          .filter(wanted -> !wanted.equals(arrangement))
          .ifPresent(this::arrange);
      if (!layout.get().added().equals(before.added())) {
        follow();
      }
    }
  }

  private void saveLayout() {
    var chosen = layout.get();
    found()
        .filter(_ -> hasUnsavedLayout)
        .ifPresent(
            found -> workbench.settings().update(all -> all.with(found.kind().id(), chosen)));
    hasUnsavedLayout = false;
  }

  void setLabels(String selector) {
    if (!selector.strip().equals(labels)) {
      labels = selector.strip();
      follow();
    }
  }

  void setVersion(String chosen) {
    if (!chosen.equals(version.get())) {
      version.set(chosen);
      follow();
    }
  }

  void setFilter(String filter) {
    arrange(
        new Arrangement(
            arrangement.sortColumn(),
            arrangement.descending(),
            filter,
            arrangement.onlyNotReady()));
  }

  boolean isFiltered() {
    return !arrangement.filter().isBlank();
  }

  boolean onlyNotReady() {
    return arrangement.onlyNotReady();
  }

  void setOnlyNotReady(boolean only) {
    arrange(
        new Arrangement(
            arrangement.sortColumn(), arrangement.descending(), arrangement.filter(), only));
  }

  private void arrange(Arrangement wanted) {
    arrangement = wanted;
    if (table != null) {
      table.arrange(wanted);
    }
  }

  void retry() {
    workbench
        .planes()
        .tryOpen(place.plane())
        .ifPresent(
            catalog -> {
              catalog.plane().retryLogin();
              catalog.refresh();
            });
    if (found().isPresent()) {
      follow();
    } else {
      lookup.set(new Searching());
      search.start();
    }
  }

  void setShown(boolean shown) {
    if (!shown) {
      restSoon.start();
      return;
    }
    restSoon.cancel();
    if (isResting) {
      isResting = false;
      found().ifPresent(this::read);
    }
  }

  /**
   * The rows stay, with the selection and the scroll position, until they have been listed again.
   */
  private void rest() {
    isResting = true;
    following.close();
    var last = snapshot.get();
    snapshot.set(
        new TableSnapshot(last.headings(), last.rows(), last.total(), new Freshness.Loading()));
  }

  private void follow() {
    found().ifPresent(this::follow);
  }

  private void follow(Found found) {
    snapshot.set(TableSnapshot.LOADING);
    if (!isResting) {
      read(found);
    }
  }

  private void read(Found found) {
    following.close();
    var kept = snapshot.get();
    var keptFor = arrangement;
    var marker = workbench.rowMarkers().of(found.catalog(), found.kind());
    var added = layout.get().added();
    var query =
        Query.of(
                found.kind().in(version.get()),
                TableSpec.formFor(found.kind().id(), found.view(), marker, added))
            .withLabels(labels);
    var spec =
        new TableSpec(
            query,
            namespaces.listed(),
            found.view(),
            added,
            workbench.judge(),
            workbench.rowMarkers());
    Mailbox<TableSnapshot> rows =
        following.mailbox(
            next -> {
              if (!(next.freshness() instanceof Freshness.Loading)
                  || next.total() >= kept.total()
                  || !arrangement.equals(keptFor)) {
                snapshot.set(next);
              }
            });
    extent.set(MultiPlaneTable.Extent.STARTING);
    table =
        spansPlanes()
            ? new MultiPlaneTable(
                workbench.planes(),
                place.scope(),
                spec,
                arrangement,
                rows,
                following.<MultiPlaneTable.Extent>mailbox(extent::set))
            : new LiveTable(found.catalog(), found.kind(), spec, arrangement, rows);
    following.onClose(table::close);
  }

  @Override
  public void close() {
    restSoon.cancel();
    saveSoon.cancel();
    saveLayout();
    locating.cancel();
    search.close();
    following.close();
  }
}
