package planescope.views.shell;

import atlantafx.base.theme.Styles;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planescope.nav.Place;
import planescope.plane.PlanePath;
import planescope.plane.source.PlaneSource;
import planescope.views.common.Command;
import planescope.views.common.Controls;
import planescope.views.common.Icons;
import planescope.views.common.Navigator;
import planescope.views.common.Page;
import planescope.views.core.WindowContext;

/** Offers the kubeconfig's contexts and the sample. No context is dialled until it is chosen. */
final class WelcomePage implements Page {
  private final ListView<PlaneSource.Root> contexts = new ListView<>();
  private final HBox offers = Controls.row("welcome-offers");
  private final StackPane root;

  WelcomePage(WindowContext window, Navigator navigator) {
    var contents = window.workbench().planes().source().contents();
    Runnable open =
        () ->
            Optional.ofNullable(contexts.getSelectionModel().getSelectedItem())
                .ifPresent(context -> navigator.go(Place.of(PlanePath.of(context.name()))));
    contexts.setId("contexts");
    contexts.setAccessibleText("Contexts");
    contexts
        .getItems()
        .setAll(
            contents.roots().stream()
                .sorted(Comparator.comparing(context -> !context.name().equals(contents.current())))
                .toList());
    contexts.getSelectionModel().selectFirst();
    contexts.setFixedCellSize(52);
    contexts.setPrefHeight(Math.min(contents.roots().size(), 6) * 52 + 14);
    contexts.setCellFactory(
        _ ->
            new ListCell<>() {
              @Override
              protected void updateItem(PlaneSource.@Nullable Root context, boolean empty) {
                super.updateItem(context, empty);
                setPrefWidth(0);
                setAccessibleText(context == null ? null : context.name());
                setGraphic(
                    context == null
                        ? null
                        : line(context, context.name().equals(contents.current())));
                setOnMouseClicked(context == null ? null : _ -> open.run());
              }
            });
    contexts.setOnKeyPressed(
        key -> {
          if (key.getCode() == KeyCode.ENTER) {
            open.run();
          }
        });
    var logo = new ImageView(Icons.app(128));
    logo.setFitWidth(56);
    logo.setFitHeight(56);
    window
        .switchSource()
        .ifPresent(
            sample ->
                offers
                    .getChildren()
                    .add(Controls.button(sample.title(), Feather.COMPASS, sample.action())));
    offers
        .getChildren()
        .add(
            Controls.button(
                "Show shortcuts",
                Feather.HELP_CIRCLE,
                () -> ShortcutSheet.open(window.overlay()),
                Styles.FLAT));
    boolean isEmpty = contents.roots().isEmpty();
    Controls.show(contexts, !isEmpty);
    root =
        new StackPane(
            Controls.column(
                "welcome",
                logo,
                Controls.label(isEmpty ? "No contexts yet" : "Open a context", "welcome-title"),
                Controls.label(
                    isEmpty
                        ? "Contexts appear here as soon as ~/.kube/config, or a file in KUBECONFIG, defines one."
                        : "No server is contacted until you choose a context.",
                    "muted"),
                contexts,
                offers));
  }

  private static Node line(PlaneSource.Root context, boolean isCurrent) {
    var origin = context.origin();
    var where = origin.address().isEmpty() ? "Incomplete. Open it to see why." : origin.describe();
    var line =
        Controls.row(
            "context",
            new FontIcon(Feather.SERVER),
            Controls.column(
                "context-names",
                Controls.label(context.name(), "strong"),
                Controls.label(where, "muted")),
            Controls.spacer());
    if (isCurrent) {
      line.getChildren().add(Controls.unshrinkable(Controls.label("current", "chip")));
    }
    return line;
  }

  @Override
  public Node node() {
    return root;
  }

  @Override
  public ObservableValue<String> title() {
    return new SimpleStringProperty("Contexts");
  }

  @Override
  public List<Command> commands() {
    return List.of();
  }

  @Override
  public void focus() {
    (contexts.isVisible() ? contexts : offers.getChildren().getFirst()).requestFocus();
  }

  @Override
  public void close() {
    // It follows nothing.
  }
}
