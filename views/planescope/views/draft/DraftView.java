package planescope.views.draft;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.layout.VBox;
import planescope.async.Observed;
import planescope.edit.DraftText;
import planescope.edit.LineDiff;
import planescope.edit.ObjectText;
import planescope.edit.Outcome;
import planescope.edit.Review;
import planescope.edit.TextEdit;
import planescope.edit.assist.Analysis;
import planescope.edit.assist.ServerProblem;
import planescope.edit.draft.Draft;
import planescope.edit.draft.DraftChecker;
import planescope.edit.draft.DraftKeeper;
import planescope.edit.draft.DraftTarget;
import planescope.model.Problem;
import planescope.model.Resource;
import planescope.nav.Place;
import planescope.plane.Catalog;
import planescope.plane.Origin;
import planescope.plane.Plane;
import planescope.plane.PlaneException;
import planescope.versions.DraftMigration;
import planescope.views.common.Banner;
import planescope.views.common.Command;
import planescope.views.common.Controls;
import planescope.views.common.Fx;
import planescope.views.common.Overlay;
import planescope.views.common.Sheet;
import planescope.views.common.Shortcut;
import planescope.views.common.Tone;
import planescope.views.editor.YamlEditor;
import planescope.views.write.ActionFlow;
import planescope.views.write.DiffView;
import planescope.workbench.Workbench;

/** An editor with its problems and its save buttons. It outlives any tab that shows it. */
public final class DraftView extends VBox {

  private final ObjectProperty<Optional<String>> obstacle =
      new SimpleObjectProperty<>(Optional.empty());
  private final Catalog catalog;
  private final Overlay overlay;
  private final YamlEditor editor;
  private final DraftChecker checker;
  private final Draft model;
  private final DraftSaver flow;
  private final DraftKeeper keeper;

  private final OutcomeBanner outcomeBanner = new OutcomeBanner();
  private final ProblemList problems;
  private final boolean writable;

  /** The text of the last review, and the object in it. */
  private volatile DraftText reviewed = new DraftText("", Optional.empty(), List.of());

  private Consumer<Outcome.Saved> onSaved = _ -> {};
  private Consumer<DraftMigration> onMigrated = _ -> {};

  DraftView(
      Workbench workbench,
      Overlay overlay,
      Consumer<Place> open,
      ActionFlow actions,
      Catalog catalog,
      DraftTarget target,
      boolean kindAllowsWrites,
      Optional<String> text,
      Optional<String> fileId) {
    this.catalog = catalog;
    this.overlay = overlay;

    // Read-only mode still lets a change be tried against the schema.
    this.writable = kindAllowsWrites && catalog.plane().origin().type() != Origin.Type.FILES;
    this.editor = new YamlEditor(overlay, open);
    this.problems = new ProblemList(editor);
    this.model = new Draft(Fx.TASKS, editor, target, text);
    this.keeper =
        new DraftKeeper(Fx.TASKS, workbench.draftFiles(), fileId, catalog.plane(), editor, model);
    this.checker =
        new DraftChecker(Fx.TASKS, workbench.writes(), catalog, editor, model::target, this::show);
    this.flow = new DraftSaver(actions, overlay, catalog, this::onOutcome);
    sceneProperty()
        .addListener(
            (_, _, _) -> {
              obstacle.set(
                  catalog.plane().writer().isPresent()
                      ? Optional.empty()
                      : workbench.whyReadOnly(catalog.plane().path()));
              checker.start();
            });
    Controls.style(this, DraftView.class, "draft.css");
    setMinHeight(0);
    getChildren()
        .addAll(
            outcomeBanner.node(),
            Controls.grow(editor),
            // Below the text, so that news does not move the line being typed.
            new DriftNotice(
                    model,
                    new DriftNotice.Actions(
                        this::review,
                        this::askToDiscard,
                        writable ? Optional.of(this::createAgain) : Optional.empty()))
                .node(),
            problems,
            new DraftFooter(
                editor,
                checker,
                new DraftButtons(model, flow, keeper, obstacle, whyIdle())
                    .nodes(
                        new DraftButtons.Actions(
                            this::toggleSecrets,
                            this::askToDiscard,
                            this::showChanges,
                            this::review))));
    editor
        .editableProperty()
        .bind(flow.activityProperty().isEmpty().and(new SimpleBooleanProperty(writable)));
    problems.show(Analysis.EMPTY);
    if (!isNew()) {
      model.baseText().subscribe(editor::compareWith);
    }
    checker
        .schema()
        .subscribe(
            state -> {
              editor.setAssistant(checker.assistant());
              state.known().ifPresent(model::onSchema);
            });
  }

  private void show(Analysis analysis) {
    problems.show(analysis);
    outcomeBanner.onAnalysis(analysis);
    editor.mark(analysis.markers(), analysis.locks());
    editor.showOwners(analysis.owners());
  }

  /** Empty where the draft can be edited. */
  private String whyIdle() {
    if (writable) {
      return "";
    }
    return catalog.plane().writer().isEmpty()
        ? "Files are opened read-only"
        : "This kind is read-only";
  }

  private void review() {
    if (obstacle.get().isPresent()) {
      showChanges();
    } else {
      review(model.target());
    }
  }

  /** A diff that needs no server. */
  private void showChanges() {
    var text = editor.snapshot();
    var target = model.target();
    boolean revealed = model.revealed().get();
    Fx.latestTask()
        .run(
            () ->
                LineDiff.of(
                    target instanceof DraftTarget.Existing existing
                        ? ObjectText.of(existing.base(), revealed)
                        : "",
                    text.get()),
            diff ->
                new Sheet(
                        overlay,
                        "Your changes to " + title(),
                        "Close",
                        new Banner()
                            .show(
                                Tone.INFO,
                                obstacle.get().orElse("")
                                    + " These changes can't be saved, and the server has not checked them."),
                        Controls.grow(new DiffView("STORED", "YOUR TEXT", diff)))
                    .wide()
                    .open());
  }

  private void createAgain() {
    if (model.target() instanceof DraftTarget.Existing(var type, var base)) {
      review(new DraftTarget.New(type, base.namespace()));
    }
  }

  private void review(DraftTarget target) {
    outcomeBanner.hide();
    var text = editor.snapshot();
    flow.start(
        () -> {
          var read = DraftText.read(text.get());
          reviewed = read;
          return read.wholeObject()
              .map(target::edit)
              .orElseThrow(
                  () ->
                      new PlaneException(
                          PlaneException.Reason.INVALID, "The YAML has an error. Fix it first."));
        },
        model.revealed().get());
  }

  private void onOutcome(Outcome outcome) {
    if (outcome instanceof Review review) {
      checker.showServerProblems(
          marksOf(review.warnings().stream().filter(warning -> !warning.path().isRoot()).toList()));
      return;
    }
    var marks =
        marksOf(outcome instanceof Outcome.Refused refused ? refused.problems() : List.of());
    checker.showServerProblems(marks);
    if (!(outcome instanceof Outcome.Saved saved)) {
      if (reviewed.wholeObject().isEmpty()) {
        outcomeBanner.showUnreadable();
      } else {
        outcomeBanner.show(outcome, marks, this::migrate);
      }
      if (getScene() == null) {
        overlay.toast(
            outcome instanceof Outcome.Unchanged ? Tone.INFO : Tone.DANGER,
            title() + ": " + outcome.describeWithProblems());
      }
    } else if (editor.holds(reviewed.text())) {
      outcomeBanner.hide();
      model.onSaved(saved.object());
      onSaved.accept(saved);
    } else {
      // The write landed late, and the text has moved on since.
      outcomeBanner.note(
          "Your earlier write succeeded. The changes that you made after it are not saved yet.");
    }
  }

  private List<ServerProblem> marksOf(List<Problem> said) {
    return reviewed.object().map(typed -> ServerProblem.of(said, typed)).orElse(List.of());
  }

  /**
   * A new object's text is rewritten, which Undo takes back. An existing one gets a second draft.
   */
  private void migrate(String version) {
    var base =
        model.target() instanceof DraftTarget.Existing existing
            ? Optional.of(existing.base())
            : Optional.<Resource>empty();
    var text = editor.text();
    Consumer<DraftMigration> onChosen =
        migrated -> {
          outcomeBanner.hide();
          if (base.isPresent()) {
            onMigrated.accept(migrated);
          } else {
            editor.apply(TextEdit.between(editor.text(), migrated.text()));
          }
        };
    new MigrateSheet()
        .open(
            overlay,
            base.isPresent() ? "Open as a new draft" : "Rewrite the text",
            version,
            () -> MigrateSheet.ofDraft(catalog, text, base, onChosen));
  }

  void setOnMigrated(Consumer<DraftMigration> listener) {
    onMigrated = listener;
  }

  private void askToDiscard() {
    Runnable discard =
        () -> {
          outcomeBanner.hide();
          checker.showServerProblems(List.of());
          model.reload();
        };
    if (isEdited()) {
      new Sheet(
              overlay,
              "Discard your changes?",
              "Keep editing",
              Controls.wrapped("Your changes to " + title() + " have not been saved."))
          .action("Discard changes", Styles.DANGER, discard)
          .open();
    } else {
      discard.run();
    }
  }

  private void toggleSecrets() {
    model.reveal(
        !model.revealed().get(),
        () ->
            overlay.toast(
                Tone.WARNING,
                "Fix the YAML first, so that Planescope can find the secret values."));
  }

  public List<Command> commands() {
    var commands = new ArrayList<>(editor.commands());
    commands.addAll(problems.commands());
    commands.add(Command.of("Copy YAML", () -> Controls.copy(editor.text())));
    if (writable) {
      commands.add(Command.of("Migrate to another version…", () -> migrate("")));
    }
    if (model.hasSecrets().get()) {
      commands.add(Command.of("Reveal or hide secret values", this::toggleSecrets));
    }
    if (isEdited()) {
      commands.add(Command.of("Review changes…", Shortcut.REVIEW, this::review));
      commands.add(Command.of("Discard changes…", this::askToDiscard));
    }
    return commands;
  }

  /** Takes the server's newest copy; empty if the object was deleted. */
  public void onServerCopy(Optional<Resource> copy) {
    model.onServerCopy(copy);
  }

  /** Replaces the listener, as one screen at a time shows a draft. */
  public void setOnSaved(Consumer<Outcome.Saved> listener) {
    onSaved = listener;
  }

  Observed<Boolean> edited() {
    return model.edited();
  }

  public boolean isEdited() {
    return model.edited().get();
  }

  DraftTarget target() {
    return model.target();
  }

  private boolean isNew() {
    return model.target() instanceof DraftTarget.New;
  }

  public Plane plane() {
    return catalog.plane();
  }

  public String title() {
    return switch (model.target()) {
      case DraftTarget.Existing(var type, var base) -> type.kind() + " " + base.objectName();
      case DraftTarget.New fresh -> "New " + fresh.type().kind();
    };
  }

  public void focus() {
    editor.focus();
  }

  /** Writes the draft's file now. The result says whether the draft is on disk. */
  CompletableFuture<Boolean> keepNow() {
    return keeper.flush();
  }

  void close() {
    flow.cancel();
    keeper.close();
    model.close();
    checker.close();
    editor.close();
  }
}
