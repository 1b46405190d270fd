package planescope.views.kinds;

import static java.util.stream.Collectors.joining;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planescope.model.Kind;
import planescope.nav.Place;
import planescope.plane.Discovery;
import planescope.support.Words;
import planescope.views.common.Banner;
import planescope.views.common.Command;
import planescope.views.common.Controls;
import planescope.views.common.EmptyState;
import planescope.views.common.Fx;
import planescope.views.common.Icons;
import planescope.views.common.Navigator;
import planescope.views.common.Overlay;
import planescope.views.common.Page;
import planescope.views.common.Sheet;
import planescope.views.common.Shortcut;
import planescope.views.common.Tone;
import planescope.views.common.WrappingRow;
import planescope.views.core.WindowContext;

/** Every kind that a plane serves, searchable by name and short name. */
public final class KindsPage implements Page {
  private final Overlay overlay;
  private final Navigator navigator;
  private final Optional<Command> seeWhy;
  private final Place place;
  private final KindsViewModel model;
  private final VBox root = new VBox();
  private final TextField search =
      Controls.field("kind-search", "Search kinds and short names", "Search kinds");
  private final Label count = Controls.unshrinkable(Controls.label("", "muted"));
  private final Banner gaps = new Banner();
  private final TableView<Kind> table = new TableView<>();
  private final StackPane tableOrNotice = Controls.grow(new StackPane(table));

  public KindsPage(WindowContext window, Navigator navigator, Place place) {
    this.overlay = window.overlay();
    this.navigator = navigator;
    this.seeWhy = window.seeWhy(place.plane(), navigator);
    this.place = place;
    this.model = new KindsViewModel(Fx.TASKS, window.workbench().planes(), place.plane());
    var description = Controls.label("", "muted");
    description.textProperty().bind(model.descriptionProperty());
    search.setPrefWidth(260);
    search.setMinWidth(200);
    var name = Controls.label(place.plane().name(), "heading");
    name.setGraphic(new FontIcon(Icons.of(place.plane())));
    name.setGraphicTextGap(8);
    root.getChildren()
        .addAll(
            new WrappingRow(
                "toolbar", name, Controls.grow(description), Controls.spacer(), count, search),
            gaps,
            tableOrNotice);
    table.focusTraversableProperty().bind(Bindings.size(tableOrNotice.getChildren()).isEqualTo(1));
    buildTable();
    search
        .textProperty()
        .addListener(
            (_, _, _) -> {
              table.getSelectionModel().clearSelection();
              showKinds();
            });
    search.setOnKeyPressed(
        key -> {
          if (key.getCode() == KeyCode.ENTER) {
            table.getItems().stream().findFirst().ifPresent(this::open);
          } else if (key.getCode() == KeyCode.DOWN) {
            key.consume();
            table.requestFocus();
            table.getSelectionModel().selectFirst();
          }
        });
    model.stateProperty().subscribe(this::show);
  }

  private void buildTable() {
    table.setId("kinds");
    table.setAccessibleText("Kinds");
    table.setFixedCellSize(30);
    table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
    table.setPlaceholder(Controls.label("No kind matches.", "muted"));
    addColumn("Kind", 280, Kind::name).getStyleClass().add("strong");
    addColumn("Short names", 150, kind -> String.join(", ", kind.shortNames()));
    addColumn("API group", 270, kind -> kind.id().group().isEmpty() ? "core" : kind.id().group());
    addColumn("Versions", 170, kind -> String.join(", ", kind.versions()));
    addColumn("Scope", 120, kind -> kind.namespaced() ? "Namespaced" : "Cluster");
    table.setRowFactory(
        _ -> {
          var line = new TableRow<Kind>();
          line.setOnMouseClicked(
              click -> {
                if (!line.isEmpty()
                    && (click.getButton() == MouseButton.MIDDLE || click.isShortcutDown())) {
                  navigator.openInNewTab(place.showing(line.getItem().id()));
                } else if (!line.isEmpty() && click.getButton() == MouseButton.PRIMARY) {
                  open(line.getItem());
                }
              });
          return line;
        });
    table.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (key.getCode() == KeyCode.ENTER) {
            Optional.ofNullable(table.getSelectionModel().getSelectedItem()).ifPresent(this::open);
          }
        });
  }

  private TableColumn<Kind, String> addColumn(
      String name, double width, Function<Kind, String> text) {
    var column = new TableColumn<Kind, String>(name);
    column.setPrefWidth(width);
    column.setCellValueFactory(cell -> new SimpleStringProperty(text.apply(cell.getValue())));
    table.getColumns().add(column);
    return column;
  }

  private void open(Kind kind) {
    navigator.go(place.showing(kind.id()));
  }

  private void show(KindsViewModel.State state) {
    tableOrNotice.getChildren().remove(1, tableOrNotice.getChildren().size());
    gaps.hide();
    switch (state) {
      case KindsViewModel.Connecting _ ->
          tableOrNotice.getChildren().add(EmptyState.loading("Connecting…"));
      case KindsViewModel.Unreachable(var cause) ->
          tableOrNotice
              .getChildren()
              .add(EmptyState.failed(cause, "", model::retry).offering(seeWhy));
      case KindsViewModel.Known(var discovery, var trouble) -> {
        trouble.ifPresentOrElse(
            failure ->
                gaps.show(
                    Tone.WARNING,
                    "This list may be out of date. " + failure.getMessage(),
                    retryButton()),
            () -> showGaps(discovery));
        if (discovery.kinds().isEmpty() && discovery.pending().isEmpty()) {
          tableOrNotice
              .getChildren()
              .add(
                  new EmptyState(
                      new FontIcon(Feather.INBOX),
                      "No kinds here",
                      model.isStored()
                          ? "No Kubernetes objects were found in these files."
                          : "The server lists no kinds at this address."));
        }
      }
    }
    showKinds();
  }

  private Button retryButton() {
    return Controls.button("Retry", model::retry, Styles.SMALL);
  }

  private void showGaps(Discovery discovery) {
    var missing = discovery.gaps();
    var details = Controls.button("Details", () -> listGaps(missing), Styles.SMALL);
    var names =
        Words.shorten(missing.stream().map(Discovery.Gap::what).collect(joining(", ")), 160);
    var waiting =
        discovery.pending().isEmpty()
            ? ""
            : " Waiting for " + Words.count(discovery.pending().size(), "API group") + ".";
    if (missing.isEmpty() && !waiting.isEmpty()) {
      gaps.show(Tone.BUSY, waiting.strip());
    } else if (!missing.isEmpty() && model.isStored()) {
      gaps.show(Tone.WARNING, "Skipped: " + names, details);
    } else if (!missing.isEmpty()) {
      gaps.show(
          Tone.WARNING,
          "These APIs failed, so their kinds may be missing: " + names + "." + waiting,
          details,
          retryButton());
    }
  }

  private void listGaps(List<Discovery.Gap> missing) {
    Sheet.ofText(
            overlay,
            "What could not be read",
            missing.stream().map(gap -> gap.what() + "\n    " + gap.why()).collect(joining("\n")))
        .open();
  }

  private void showKinds() {
    var kinds = model.matching(search.getText());
    var selected = table.getSelectionModel().getSelectedItem();
    table.getItems().setAll(kinds);
    table.sort();
    if (selected != null && kinds.contains(selected)) {
      table.getSelectionModel().select(selected);
    }
    count.setText(
        model.stateProperty().get() instanceof KindsViewModel.Known
            ? Words.count(kinds.size(), "kind")
            : "");
  }

  @Override
  public Node node() {
    return root;
  }

  @Override
  public ObservableValue<String> title() {
    return new SimpleStringProperty("All kinds");
  }

  @Override
  public List<Command> commands() {
    return List.of(
        Command.of("Search kinds", Shortcut.FIND, this::focus),
        Command.of("Reload", Shortcut.RELOAD, model::retry));
  }

  @Override
  public void focus() {
    search.requestFocus();
  }

  @Override
  public void close() {
    model.close();
  }
}
