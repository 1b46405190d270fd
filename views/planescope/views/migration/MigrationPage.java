package planescope.views.migration;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import planescope.migration.MigrationState;
import planescope.model.Resource;
import planescope.nav.Place;
import planescope.views.common.Banner;
import planescope.views.common.Command;
import planescope.views.common.Controls;
import planescope.views.common.EmptyState;
import planescope.views.common.Fx;
import planescope.views.common.Navigator;
import planescope.views.common.Page;
import planescope.views.common.Shortcut;
import planescope.views.common.Tone;
import planescope.views.common.WrappingRow;
import planescope.views.core.WindowContext;
import planescope.views.versions.VersionsPicture;

/** Guides a kind from an old storage version to a new one alone, in five steps. */
public final class MigrationPage implements Page {
  private final MigrationViewModel model;
  private final StringProperty title = new SimpleStringProperty("Migration");
  private final VBox root = new VBox();
  private final StackPane body = Controls.grow(new StackPane());
  private final VBox picture = new VBox();
  private final Banner missing = new Banner();
  private final VBox steps = Controls.column("steps");
  private final ScrollPane scroller;
  private final List<StepCard> cards = new ArrayList<>();
  private final PlanStep plan;
  private final BackupStep backups;
  private final RewriteStep rewrite;
  private final RetireSteps retire;
  private final Command showMap;
  private Optional<Resource> drawnCrd = Optional.empty();
  private final Hyperlink toNextStep = Controls.link("Go to the next step", this::revealNextStep);
  private String nextStep = "";

  public MigrationPage(WindowContext window, Navigator navigator, Place.Migration place) {
    this.model = new MigrationViewModel(Fx.TASKS, window.workbench(), window.jobs(), place);
    for (var name :
        List.of(
            "Confirm the plan",
            "Back up",
            "Rewrite the objects",
            "Trim storedVersions",
            "Retire the old version")) {
      cards.add(
          new StepCard(
              cards.size() + 1, name, () -> window.workbench().whyReadOnly(place.plane())));
    }
    this.plan = new PlanStep(window, model, cards.get(0));
    this.backups = new BackupStep(window, model, cards.get(1));
    this.rewrite = new RewriteStep(window, navigator, model, cards.get(2));
    this.retire = new RetireSteps(window, model, cards.get(3), cards.get(4));
    this.showMap =
        Command.of("Map of the schemas", () -> navigator.go(place.showingVersionsOf(model.kind)));
    this.scroller = new ScrollPane(new VBox(picture, missing, steps));
    scroller.setFitToWidth(true);
    scroller.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
    steps.getChildren().addAll(cards);
    var heading = Controls.label("", "heading");
    heading.textProperty().bind(title);
    body.setMinHeight(0);
    Controls.style(root, MigrationPage.class, "migration.css");
    root.getChildren()
        .addAll(
            new WrappingRow(
                "toolbar",
                heading,
                Controls.spacer(),
                toNextStep,
                Controls.link(showMap.title(), showMap.action()),
                Controls.iconButton("Check again", Feather.REFRESH_CW, model::reload)),
            body);
    model.changes().subscribe(_ -> show());
  }

  private void show() {
    switch (model.loaded()) {
      case MigrationViewModel.Reading.Busy<?> _ ->
          body.getChildren().setAll(EmptyState.loading("Reading the CRD…"));
      case MigrationViewModel.Reading.Failed<?>(var cause) ->
          body.getChildren().setAll(EmptyState.failed(cause, "", model::reload));
      case MigrationViewModel.Reading.Ready<MigrationViewModel.Loaded>(var loaded) -> {
        Controls.keepInOrder(body.getChildren(), List.of(scroller));
        cards.forEach(card -> Controls.show(card, loaded.state().isPresent()));
        Controls.show(cards.get(1), loaded.state().isPresent() || !loaded.backups().isEmpty());
        backups.show(loaded.backups());
        loaded.state().ifPresentOrElse(this::show, this::showMissing);
      }
    }
  }

  private void show(MigrationState state) {
    missing.hide();
    title.set("Migrate " + state.versions().kind().title());
    if (!drawnCrd.equals(Optional.of(state.crd().resource()))) {
      drawnCrd = Optional.of(state.crd().resource());
      picture.getChildren().setAll(new VersionsPicture(state.versions()));
    }
    plan.show(state);
    rewrite.show(state);
    retire.show(state);
    var next = nextButton();
    Controls.show(toNextStep, next.isPresent());
    if (next.isPresent()) {
      // The page opens on the plan. After a step, values may be at risk until the next is taken.
      if (!nextStep.isEmpty() && !nextStep.equals(next.get().getText())) {
        Platform.runLater(this::scrollToNextStep);
      }
      nextStep = next.get().getText();
    }
  }

  private Optional<Button> nextButton() {
    return cards.stream().flatMap(card -> card.nextButton().stream()).findFirst();
  }

  private void revealNextStep() {
    scrollToNextStep();
    nextButton().ifPresent(Node::requestFocus);
  }

  private void scrollToNextStep() {
    nextButton()
        .ifPresent(
            button -> {
              root.applyCss();
              root.layout();
              var content = scroller.getContent();
              double view = scroller.getViewportBounds().getHeight();
              double top = content.sceneToLocal(button.localToScene(0, 0)).getY() - view / 2;
              scroller.setVvalue(
                  Math.clamp(
                      top / Math.max(1, content.getLayoutBounds().getHeight() - view), 0, 1));
            });
  }

  private void showMissing() {
    drawnCrd = Optional.empty();
    picture.getChildren().clear();
    missing.show(
        Tone.WARNING,
        "This plane has no CRD named "
            + model.kind
            + ". Only a kind that a CRD defines here can be migrated.");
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
  public List<Command> commands() {
    var commands = new ArrayList<Command>();
    nextButton()
        .ifPresent(_ -> commands.add(Command.of(toNextStep.getText(), this::revealNextStep)));
    cards.stream().filter(Node::isVisible).forEach(card -> commands.addAll(card.commands()));
    commands.add(showMap);
    commands.add(Command.of("Check again", Shortcut.RELOAD, model::reload));
    return commands;
  }

  @Override
  public void focus() {
    scroller.requestFocus();
  }

  @Override
  public void close() {
    rewrite.close();
    model.close();
  }
}
