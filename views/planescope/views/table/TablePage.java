package planescope.views.table;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import planescope.async.Lifetime;
import planescope.model.Kind;
import planescope.model.ObjectName;
import planescope.nav.NamedView;
import planescope.nav.Place;
import planescope.plane.Catalog;
import planescope.plane.watch.Freshness;
import planescope.support.Words;
import planescope.table.KindColumns;
import planescope.table.Row;
import planescope.table.RowKey;
import planescope.table.TableSnapshot;
import planescope.views.common.Banner;
import planescope.views.common.Command;
import planescope.views.common.Controls;
import planescope.views.common.Fx;
import planescope.views.common.Navigator;
import planescope.views.common.Page;
import planescope.views.common.Shortcut;
import planescope.views.common.Tone;
import planescope.views.core.WindowContext;
import planescope.views.object.ObjectView;
import planescope.workbench.Workbench;

/** A kind's live table, and the object that is open in it. */
public final class TablePage implements Page {
  private static final int ROOM_FOR_A_ROW = 62;
  private static final int ROOM_FOR_A_NOTICE = 190;

  private final WindowContext window;
  private final Navigator navigator;
  private final Lifetime lifetime = Fx.lifetime();
  private final TableViewModel model;
  private final RowTable table;
  private final RowActions rowActions;
  private final TableToolbar toolbar;
  private final TableEmptyStates notices;
  private final StackPane rowsOrNotice;
  private final DetailSplit split;
  private final Banner serverWarnings = new Banner();
  private final Banner staleness = new Banner();
  private final Button pin =
      Controls.iconButton("Pin or unpin this kind", Feather.STAR, this::togglePin);
  private final Button create = Controls.button("New", Feather.PLUS, this::create);
  private final Button below =
      Controls.iconButton(
          "Include or leave out the workspaces below", Feather.GIT_MERGE, this::toggleBelow);
  private final VBox root = new VBox();
  private final StringProperty title = new SimpleStringProperty();
  private final ColumnCommands columns;
  private final Button more =
      Controls.menuButton("Planes, columns and CSV", Feather.SLIDERS, this::moreCommands);
  private Place.Table place;
  private boolean isLocated;
  private Object noticeState = "";
  private boolean selectionPending;

  /** A place names one plane, so an object that is open in another is kept here. */
  private Optional<RowKey> openBelow = Optional.empty();

  public static String titleOf(Workbench workbench, Place.Table place) {
    var known =
        workbench
            .planes()
            .tryOpen(place.plane())
            .flatMap(Catalog::known)
            .flatMap(kinds -> kinds.resolve(place.kind()));
    var plural = place.kind().replaceFirst("\\..*", "");
    // Until its plane has been asked, only a view knows the capitals of its kind.
    return workbench
        .viewAt(place)
        .map(KindColumns::title)
        .or(() -> known.map(Kind::title))
        .or(
            () ->
                workbench.views().stream()
                    .filter(
                        view ->
                            view instanceof KindColumns columns
                                && columns.kind().plural().equals(plural))
                    .map(NamedView::title)
                    .findFirst())
        .orElse(Words.capitalize(plural));
  }

  public TablePage(WindowContext window, Navigator navigator, Place.Table place) {
    this.window = window;
    this.navigator = navigator;
    this.place = place;
    this.model = new TableViewModel(Fx.TASKS, window.workbench(), place);
    this.table = new RowTable(model, this::followLink);
    this.columns = new ColumnCommands(window, model, table);
    this.rowActions =
        new RowActions(
            table,
            new SelectionCommands(window, model, table),
            this::open,
            name -> {
              open(name);
              detail().ifPresent(ObjectView::focus);
            },
            row ->
                model
                    .sourceOf(row)
                    .ifPresent(
                        source ->
                            navigator.openInNewTab(
                                model.spansPlanes()
                                    ? Place.of(
                                        source.catalog().plane().path(),
                                        source.kind().id(),
                                        row.name())
                                    : this.place.opening(row.name()))));
    this.toolbar =
        new TableToolbar(
            model,
            title,
            anchor ->
                new TablePickers(window, model).chooseNamespaces(anchor, this::chooseNamespace),
            this::focusRows,
            below,
            pin,
            more,
            Controls.guarded(
                create, new SimpleObjectProperty<>(window.workbench().whyReadOnly(place.plane()))));
    this.notices =
        new TableEmptyStates(
            model,
            toolbar,
            this::toggleBelow,
            () -> navigator.go(this.place.showingAllKinds()),
            () -> chooseNamespace(Place.ALL_NAMESPACES),
            window.seeWhy(place.plane(), navigator));
    this.rowsOrNotice = new StackPane(table);
    this.split =
        new DetailSplit(
            rowsOrNotice,
            () ->
                (Math.max(2, model.snapshotProperty().get().total()) + 1.5)
                    * table.getFixedCellSize());
    rowsOrNotice
        .minHeightProperty()
        .bind(
            Bindings.when(Bindings.size(rowsOrNotice.getChildren()).isEqualTo(1))
                .then(ROOM_FOR_A_ROW)
                .otherwise(ROOM_FOR_A_NOTICE));
    Controls.style(root, TablePage.class, "table.css");
    root.getChildren()
        .addAll(
            toolbar,
            ExtentBanner.of(model, window.overlay()),
            VersionBanner.of(window.workbench().versionAdvice(), model, navigator, lifetime),
            serverWarnings,
            staleness,
            Controls.grow(split));

    rowActions.install();
    table.onMovedTo(row -> detail().ifPresent(_ -> open(row.key())));
    table
        .heightProperty()
        .addListener(
            (_, _, _) -> Platform.runLater(() -> detail().ifPresent(_ -> table.revealSelection())));
    split.setOnKeyPressed(
        key -> {
          if (key.getCode() == KeyCode.ESCAPE) {
            onEscape();
          }
        });
    model.lookupProperty().subscribe(_ -> onLookup());
    model.versionProperty().addListener((_, _, _) -> showObject());
    model.snapshotProperty().subscribe(this::onSnapshot);
    lifetime.every(Duration.ofSeconds(1), table::tick);
    // Discovery may come to the workspaces' group only after this kind's.
    window
        .workbench()
        .planes()
        .tryOpen(place.plane())
        .ifPresent(catalog -> lifetime.follow(catalog, this::showBelow));
  }

  private Optional<ObjectView> detail() {
    return split.detail();
  }

  private void onLookup() {
    var view = window.workbench().viewAt(place);
    title.set(
        model
            .found()
            .map(found -> found.view().map(KindColumns::title).orElse(found.kind().title()))
            .or(() -> view.map(KindColumns::title))
            .orElse(place.kind().replaceFirst("\\.$", "")));
    Controls.show(
        create,
        model
            .found()
            .filter(
                found ->
                    !model.spansPlanes()
                        && !found.catalog().plane().spansClusters()
                        && found.kind().can("create"))
            .isPresent());
    Controls.show(pin, model.found().isPresent());
    showBelow();
    below.pseudoClassStateChanged(PseudoClass.getPseudoClass("on"), model.includesBelow());
    showPin();
    showNotice();
    showObject();
  }

  private void showBelow() {
    Controls.show(below, model.includesBelow() || model.hasWorkspaces());
  }

  private void showServerWarnings() {
    var warnings =
        model
            .found()
            .map(
                found ->
                    found
                        .catalog()
                        .plane()
                        .warningsAbout(found.kind().in(model.versionProperty().get())))
            .orElse(List.of());
    if (warnings.isEmpty()) {
      serverWarnings.hide();
    } else {
      serverWarnings.show(
          Tone.INFO,
          "The server warns: " + Words.sentence(Words.shorten(String.join(". ", warnings), 1000)));
    }
  }

  private void onSnapshot(TableSnapshot snapshot) {
    showServerWarnings();
    table.show(snapshot);
    staleness.showStaleness(snapshot.freshness(), this::retry);
    showNotice();
    selectOpenObject();
  }

  private void showNotice() {
    var state = notices.state();
    if (!state.equals(noticeState)) {
      noticeState = state;
      rowsOrNotice.getChildren().remove(1, rowsOrNotice.getChildren().size());
      notices.current(title.get()).ifPresent(rowsOrNotice.getChildren()::add);
    }
  }

  private void showObject() {
    var row = openRow();
    var source = row.flatMap(model::sourceOf);
    var wanted =
        source.map(served -> served.ref(window.workbench().planes(), row.orElseThrow().name()));
    if (!wanted.equals(detail().map(ObjectView::ref))) {
      split.setDetail(
          wanted.map(
              ref ->
                  new ObjectView(
                      window,
                      navigator,
                      ref,
                      source.orElseThrow().kind(),
                      !ref.plane().path().equals(place.plane()) || model.spansPlanes(),
                      split.layoutChoice(),
                      this::closeObject)));
      selectionPending = true;
      selectOpenObject();
    }
  }

  private Optional<RowKey> openRow() {
    if (model.spansPlanes() || model.found().isEmpty() || place.object().isEmpty()) {
      return openBelow.filter(_ -> model.spansPlanes());
    }
    var name = place.object().get();
    if (!model.found().get().kind().namespaced()) {
      return Optional.of(new RowKey("", new ObjectName("", name.name(), name.qualifier())));
    } else if (name.namespace().isEmpty() && !isLocated) {
      locate(name);
      return Optional.empty();
    }
    return Optional.of(new RowKey("", name));
  }

  /** On the command line a name may come without its namespace. A manifest may well have none. */
  private void locate(ObjectName name) {
    model.locate(
        name.name(),
        matches -> {
          isLocated = true;
          if (matches.size() == 1) {
            navigator.replace(place.opening(matches.getFirst()));
          } else {
            navigator.replace(place.withoutObject().inNamespace(Place.ALL_NAMESPACES));
            toolbar.filterBy(name.name());
          }
        });
  }

  private void toggleBelow() {
    navigator.go(place.includingBelow(!model.includesBelow()));
  }

  private void followLink(Row row) {
    row.link()
        .ifPresent(
            target ->
                model
                    .sourceOf(row.key())
                    .ifPresent(
                        source -> navigator.go(target.placeIn(source.catalog().plane().path()))));
  }

  private List<Command> moreCommands() {
    var commands = new ArrayList<Command>();
    commands.add(
        Command.of(
            "Choose the planes of this table…",
            () -> new TablePickers(window, model).choosePlanes(more, place, navigator::go)));
    model.found().ifPresent(_ -> commands.addAll(columns.commands()));
    return commands;
  }

  private String namespaceForNew() {
    return model.namespaces().stream().findFirst().orElse("default");
  }

  private void selectOpenObject() {
    if (selectionPending && openRow().filter(table::select).isPresent()) {
      // Rows that are still streaming in would push it out of view again.
      selectionPending = model.snapshotProperty().get().freshness() instanceof Freshness.Loading;
      root.applyCss();
      root.layout();
      table.revealSelection();
    }
  }

  private void open(RowKey row) {
    openBelow = Optional.of(row);
    isLocated = true;
    navigator.go(model.spansPlanes() ? place : place.opening(row.name()));
  }

  private void closeObject() {
    openBelow = Optional.empty();
    navigator.go(place.withoutObject());
    table.requestFocus();
  }

  private void onEscape() {
    if (table.isFocused()) {
      closeObject();
    } else {
      split.layoutChoice().expanded().set(false);
      table.requestFocus();
    }
  }

  private void chooseNamespace(String namespace) {
    openBelow = Optional.empty();
    model.chooseNamespaces(namespace);
    navigator.go(place.withoutObject().inNamespace(namespace));
  }

  private void focusRows() {
    table.requestFocus();
    if (table.getSelectionModel().isEmpty()) {
      table.getSelectionModel().selectFirst();
    }
  }

  private boolean canCreate() {
    return create.isVisible() && !create.isDisabled();
  }

  private void create() {
    model
        .found()
        .ifPresent(
            found -> {
              var type = found.kind().in(model.versionProperty().get());
              var guide = window.features().guides().get(type.id());
              if (guide != null) {
                guide.open(window, found.catalog(), type);
              } else {
                window.drafts().create(found.catalog(), type, namespaceForNew());
              }
            });
  }

  private void togglePin() {
    model.found().ifPresent(found -> window.pins().toggle(found.kind()));
    showPin();
  }

  private void showPin() {
    pin.pseudoClassStateChanged(
        PseudoClass.getPseudoClass("pinned"),
        model.found().filter(found -> window.pins().has(found.kind().id())).isPresent());
  }

  private void retry() {
    model.retry();
    detail().ifPresent(ObjectView::retry);
  }

  @Override
  public Optional<Kind> kind() {
    return model.found().map(KindLookup.Found::kind);
  }

  @Override
  public void setShown(boolean shown) {
    model.setShown(shown);
  }

  @Override
  public Node node() {
    return root;
  }

  @Override
  public ObservableValue<String> title() {
    return title;
  }

  @Override
  public void show(Place next) {
    place = (Place.Table) next;
    var rows = model.snapshotProperty().get().rows();
    if (place
        .object()
        .filter(name -> rows.stream().noneMatch(row -> row.name().equals(name)))
        .isPresent()) {
      // A filter must not hide the row that the user has just gone to.
      toolbar.clearFilters();
    }
    model.show(place);
    toolbar.showNamespace();
    showObject();
  }

  @Override
  public List<Command> commands() {
    var commands = new ArrayList<Command>();
    // Ctrl+F belongs to the editor, unless the keyboard is in the table.
    boolean rowsFirst = table.isFocused();
    commands.addAll(rowsFirst ? toolbar.commands() : List.of());
    detail().ifPresent(open -> commands.addAll(open.commands()));
    commands.addAll(rowsFirst ? List.of() : toolbar.commands());
    commands.addAll(rowActions.commands());
    commands.addAll(table.sortCommands());
    commands.addAll(moreCommands());
    for (var row :
        table.getSelectionModel().getSelectedIndices().size() == 1
            ? table.getSelectionModel().getSelectedItems()
            : List.<Row>of()) {
      row.link()
          .ifPresent(
              target ->
                  commands.add(
                      Command.of(
                          "Open " + target.kind() + " " + target.name().name(),
                          () -> followLink(row))));
    }
    commands.add(Command.of("Reload", Shortcut.RELOAD, this::retry));
    if (below.isVisible()) {
      commands.add(
          Command.of(
              (model.includesBelow() ? "Leave out" : "Include") + " the workspaces below",
              Shortcut.BELOW,
              this::toggleBelow));
    }
    model
        .found()
        .ifPresent(
            found -> {
              commands.add(Command.of("Pin or unpin " + found.kind().title(), this::togglePin));
              if (canCreate()) {
                commands.add(
                    Command.of("New " + found.kind().name(), Shortcut.NEW_OBJECT, this::create));
              }
            });
    return commands;
  }

  @Override
  public void focus() {
    showPin();
    // The split's children join the scene only once it has its skin.
    root.applyCss();
    detail()
        .filter(_ -> split.layoutChoice().needsRoom())
        .ifPresentOrElse(ObjectView::focus, table::requestFocus);
  }

  @Override
  public void close() {
    lifetime.close();

    split.setDetail(Optional.empty());
    model.close();
  }
}
