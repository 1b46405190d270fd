package planescope.views.table;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import org.kordamp.ikonli.feather.Feather;
import planescope.plane.watch.Freshness;
import planescope.support.Words;
import planescope.table.KindColumns;
import planescope.table.TableSnapshot;
import planescope.views.common.Command;
import planescope.views.common.Controls;
import planescope.views.common.Shortcut;
import planescope.views.common.WrappingRow;

/** The row above a table: what it shows, how fresh it is, and how to narrow it. */
final class TableToolbar extends WrappingRow {
  private static final String ONLY_NOT_READY = "Show only what is not ready";

  private final TableViewModel model;
  private final Label title = Controls.label("", "heading");
  private final Label count = Controls.unshrinkable(Controls.label("", "muted"));
  private final TextField filter = Controls.field("filter", "Filter", "Filter rows by text");
  private final TextField labels = Controls.field("labels", "Label selector", "Label selector");
  private final Button notReady =
      Controls.iconButton(ONLY_NOT_READY, Feather.ALERT_TRIANGLE, this::toggleNotReady);
  private final MenuButton versions = Controls.unshrinkable(new MenuButton());
  private final Button namespaces = Controls.button("", Feather.CHEVRON_DOWN, () -> {});
  private final List<Node> controls = new ArrayList<>();

  /** {@code onNamespaces} is given the control to open the picker below. */
  TableToolbar(
      TableViewModel model,
      ObservableValue<String> name,
      Consumer<Node> onNamespaces,
      Runnable toRows,
      Node... actions) {
    super("toolbar");
    this.model = model;
    withGap(6);
    getStyleClass().add("table-toolbar");
    namespaces.setId("namespace");
    namespaces.setContentDisplay(ContentDisplay.RIGHT);
    namespaces.setOnAction(_ -> onNamespaces.accept(namespaces));
    filter.setTooltip(
        new Tooltip(
            "Keeps the rows that have every word. Write a|b for either word, and !word to leave rows out."));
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
    controls.addAll(
        List.of(namespaces, Controls.grow(filter), Controls.grow(labels), notReady, versions));
    getChildren().addAll(title, count, Controls.spacer());
    getChildren().addAll(controls);
    getChildren().addAll(actions);
    model.lookupProperty().subscribe(_ -> showLookup());
    model.snapshotProperty().subscribe(this::showCount);
  }

  private void showLookup() {
    controls.forEach(control -> Controls.show(control, model.found().isPresent()));
    var word = attentionSwitch();
    notReady.setText(word);
    notReady.pseudoClassStateChanged(PseudoClass.getPseudoClass("worded"), !word.isEmpty());
    Controls.name(notReady, word.isEmpty() ? ONLY_NOT_READY : word);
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

  private static String describe(String version, KindLookup.Found found) {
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
            + (model.onlyNotReady() && !model.isFiltered() && attentionSwitch().isEmpty()
                ? " not ready"
                : "");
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

  private String attentionSwitch() {
    return model
        .found()
        .flatMap(KindLookup.Found::view)
        .map(KindColumns::attentionSwitch)
        .orElse("");
  }

  void showNamespace() {
    var listed = model.namespaces();
    var names = listed.isEmpty() ? TablePickers.ALL : String.join(", ", listed);
    namespaces.setText(
        names.length() > 24 && listed.size() > 1
            ? Words.count(listed.size(), "namespace")
            : Words.shortenInTheMiddle(names, 24));
    Controls.name(namespaces, "Namespaces: " + names);
  }

  void filterBy(String text) {
    filter.setText(text);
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

  void chooseNamespaces() {
    if (namespaces.isVisible()) {
      namespaces.fire();
    }
  }

  List<Command> commands() {
    return List.of(
        Command.of("Filter rows", Shortcut.FIND, filter::requestFocus),
        Command.of(
            model.onlyNotReady()
                ? "Show all rows"
                : attentionSwitch().isEmpty() ? ONLY_NOT_READY : attentionSwitch(),
            Shortcut.NOT_READY,
            this::toggleNotReady),
        Command.of("Select by labels", Shortcut.LABELS, labels::requestFocus),
        Command.of("Choose namespaces…", Shortcut.NAMESPACE, this::chooseNamespaces));
  }
}
