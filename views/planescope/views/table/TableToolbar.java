package planescope.views.table;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import planescope.plane.watch.Freshness;
import planescope.support.Words;
import planescope.table.TableSnapshot;
import planescope.views.common.Command;
import planescope.views.common.Controls;
import planescope.views.common.Shortcut;

/** The row above a table: what it shows, how fresh it is, and how to narrow it. */
final class TableToolbar extends HBox {
  private final TableViewModel model;
  private final Label title = Controls.label("", "heading");
  private final Label count = Controls.unshrinkable(Controls.label("", "muted"));
  private final TextField filter = Controls.field("filter", "Filter", "Filter rows by text");
  private final TextField labels = Controls.field("labels", "Label selector", "Label selector");
  private final Button notReady =
      Controls.iconButton(
          "Show only what is not ready", Feather.ALERT_TRIANGLE, this::toggleNotReady);
  private final MenuButton versions = Controls.unshrinkable(new MenuButton());
  private final NamespacePicker namespaces;
  private final HBox controls;

  TableToolbar(
      TableViewModel model,
      ObservableValue<String> name,
      Consumer<String> onNamespace,
      Runnable toRows,
      Node... actions) {
    this.model = model;
    this.namespaces =
        new NamespacePicker(
            () -> model.found().map(TableViewModel.Found::catalog),
            () -> model.snapshotProperty().get().rows().stream().map(row -> row.name().namespace()),
            onNamespace);
    getStyleClass().addAll("row", "toolbar", "table-toolbar");
    title.textProperty().bind(name);
    count.setId("count");
    versions.setId("version");
    versions.setMnemonicParsing(false);
    Controls.name(versions, "API version");
    versions.textProperty().bind(model.versionProperty());
    filter.textProperty().addListener((_, _, text) -> model.setFilter(text));
    filter.setOnKeyPressed(
        key -> {
          if (key.getCode() == KeyCode.DOWN || key.getCode() == KeyCode.ENTER) {
            key.consume();
            toRows.run();
          } else if (key.getCode() == KeyCode.ESCAPE) {
            filter.clear();
          }
        });
    labels.setTooltip(new Tooltip("Such as app=web,tier!=db or env in (dev, test). Press Enter."));
    labels.setOnAction(_ -> model.setLabels(labels.getText()));
    labels.focusedProperty().addListener((_, _, _) -> model.setLabels(labels.getText()));
    controls = Controls.row("table-controls", namespaces, filter, labels, notReady, versions);
    controls.getChildren().addAll(actions);
    getChildren().addAll(title, count, Controls.spacer(), controls);
    model.lookupProperty().subscribe(_ -> showLookup());
    model.snapshotProperty().subscribe(this::showCount);
  }

  private void showLookup() {
    controls.setVisible(model.found().isPresent());
    model
        .found()
        .ifPresent(
            found -> {
              var served = found.kind().versions();
              Controls.show(namespaces, found.kind().namespaced());
              Controls.show(
                  versions, served.size() > 1 && found.catalog().plane().origin().isServer());
              versions
                  .getItems()
                  .setAll(
                      served.stream()
                          .map(
                              version ->
                                  Controls.item(
                                      describe(version, found), () -> model.setVersion(version)))
                          .toList());
              showNamespace();
            });
    showCount(model.snapshotProperty().get());
  }

  private static String describe(String version, TableViewModel.Found found) {
    var roles =
        Stream.of(
                found.storage().filter(version::equals).map(_ -> "storage"),
                Optional.of("preferred")
                    .filter(_ -> version.equals(found.kind().versions().getFirst())))
            .flatMap(Optional::stream)
            .collect(joining(", "));
    return roles.isEmpty() ? version : version + " (" + roles + ")";
  }

  private void showCount(TableSnapshot snapshot) {
    var amount =
        (snapshot.rows().size() == snapshot.total() && !model.onlyNotReady()
                ? ""
                : Words.number(snapshot.rows().size()) + " of ")
            + Words.number(snapshot.total())
            + (model.onlyNotReady() ? " not ready" : "");
    count.setText(
        model
            .found()
            .map(
                found ->
                    switch (snapshot.freshness()) {
                      case Freshness.Failed _ -> "";
                      case Freshness.Loading _ ->
                          snapshot.total() == 0 ? "" : amount + " · loading";
                      case Freshness.Stale _ -> amount + " · stale";
                      case Freshness.Polled _ -> amount + " · not watched";
                      case Freshness.Live _ ->
                          amount + (found.catalog().plane().origin().isServer() ? " · live" : "");
                    })
            .orElse(""));
  }

  void showNamespace() {
    namespaces.show(model.namespace());
  }

  private void toggleNotReady() {
    model.setOnlyNotReady(!model.onlyNotReady());
    notReady.pseudoClassStateChanged(PseudoClass.getPseudoClass("on"), model.onlyNotReady());
  }

  void clearFilters() {
    if (model.onlyNotReady()) {
      toggleNotReady();
    }
    filter.clear();
    labels.clear();
    model.setLabels("");
  }

  void focusNamespace() {
    namespaces.requestFocus();
  }

  List<Command> commands() {
    return List.of(
        Command.of("Filter rows", Shortcut.FIND, filter::requestFocus),
        Command.of(
            model.onlyNotReady() ? "Show the ready ones too" : "Show only what is not ready",
            Shortcut.NOT_READY,
            this::toggleNotReady),
        Command.of("Select by labels", Shortcut.LABELS, labels::requestFocus),
        Command.of("Choose namespace", Shortcut.NAMESPACE, this::focusNamespace));
  }

  void close() {
    namespaces.close();
  }
}
