package planescope.views.files;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planescope.action.Question;
import planescope.apply.ApplyFileAction;
import planescope.apply.ManifestSet;
import planescope.async.Delay;
import planescope.async.Lifetime;
import planescope.drift.Drift;
import planescope.drift.DriftPanels;
import planescope.drift.DriftedField;
import planescope.drift.LiveValues;
import planescope.edit.store.JournalledWrite;
import planescope.files.FileChecks;
import planescope.files.FolderScan;
import planescope.model.FieldPath;
import planescope.model.Problem;
import planescope.plane.PlanePath;
import planescope.support.TextFilter;
import planescope.support.Words;
import planescope.views.common.Banner;
import planescope.views.common.Choice;
import planescope.views.common.Command;
import planescope.views.common.Controls;
import planescope.views.common.EmptyState;
import planescope.views.common.Fx;
import planescope.views.common.Navigator;
import planescope.views.common.Page;
import planescope.views.common.Picker;
import planescope.views.common.Sheet;
import planescope.views.common.Shortcut;
import planescope.views.common.Tone;
import planescope.views.common.WrappingRow;
import planescope.views.core.WindowContext;

/** A file or a folder of the user's: its editors, and how a plane differs from it. */
final class FilesPage implements Page, DriftPanels.Actions {
  private static final Duration FILE_INTERVAL = Duration.ofSeconds(1);
  private static final Duration FOLDER_INTERVAL = Duration.ofSeconds(4);

  private static final double MIN_WIDTH_FOR_TREE_AND_DRIFT = 760;

  private final WindowContext window;
  private final Path top;
  private final boolean isFolder;
  private final Lifetime lifetime = Fx.lifetime();
  private final Lifetime withPlane = Fx.lifetime();
  private final FolderListing listing;
  private final Delay soonAfterWrites = new Delay(Fx.TASKS, Duration.ofMillis(400), this::reload);
  private final Delay soonAfterOutsideChange =
      new Delay(Fx.TASKS, Duration.ofMillis(400), this::compareAgain);
  private final OpenFiles files;
  private final PlaneChoice planeChoice;
  private final FileTree tree;
  private final DriftView drift;
  private final VBox root = new VBox();
  private final StackPane content = Controls.grow(new StackPane());
  private final Label heading = Controls.label("", "heading");
  private final Banner trouble = new Banner();
  private final Banner unsavedNote = new Banner();
  private final ToggleButton showsDrift = new ToggleButton("Drift");
  private final SimpleStringProperty title = new SimpleStringProperty("");
  private final SimpleObjectProperty<Optional<String>> whyNoApply =
      new SimpleObjectProperty<>(Optional.empty());
  private FileChecks checks;
  private Path chosen;
  private boolean discards;

  /** {@code top} is absolute. */
  FilesPage(
      WindowContext window,
      Navigator navigator,
      Path top,
      boolean isFolder,
      Optional<PlanePath> plane,
      boolean startsWithDrift) {
    this.window = window;
    this.top = top;
    this.isFolder = isFolder;
    this.chosen = top;
    this.files = new OpenFiles(window, navigator, this::showStates);
    this.planeChoice = new PlaneChoice(window, plane, this::reload);
    this.checks = planeChoice.newChecks();
    this.listing =
        new FolderListing(
            top, checks, this::onScan, failure -> trouble.show(Tone.DANGER, failure.getMessage()));
    this.tree = new FileTree(top, this::choose);
    this.drift = new DriftView(window, navigator, folder(), this);
    Controls.style(root, FilesPage.class, "files.css");
    content.setMinSize(0, 0);

    showsDrift.setId("show-drift");
    showsDrift.getStyleClass().addAll(Styles.SMALL, Styles.RIGHT_PILL);
    var showsText = new ToggleButton("Text");
    showsText.getStyleClass().addAll(Styles.SMALL, Styles.LEFT_PILL);
    showsDrift.selectedProperty().subscribe(selected -> showsText.setSelected(!selected));
    showsText.setOnAction(_ -> showsDrift.setSelected(!showsText.isSelected()));
    showsDrift.setSelected(startsWithDrift);
    showsDrift.selectedProperty().addListener((_, _, _) -> showChosen());
    var right = new VBox(unsavedNote, content);
    right.setMinSize(0, 0);
    var split = new SplitPane(tree, right);
    split.setDividerPositions(0.25);
    tree.maxWidthProperty().bind(split.widthProperty().multiply(0.5));
    tree.minWidthProperty()
        .bind(split.widthProperty().map(width -> Math.min(210, width.doubleValue() * 0.28)));
    split.setMinHeight(0);
    SplitPane.setResizableWithParent(tree, false);
    Runnable fitTree =
        () -> {
          boolean hidesTree =
              showsDrift.isSelected()
                  && root.getWidth() > 0
                  && root.getWidth() < MIN_WIDTH_FOR_TREE_AND_DRIFT;
          if (hidesTree) {
            split.getItems().remove(tree);
          } else if (!split.getItems().contains(tree)) {
            split.getItems().addFirst(tree);
            split.setDividerPositions(0.25);
          }
        };
    showsDrift.selectedProperty().subscribe((_, _) -> fitTree.run());
    root.widthProperty().subscribe((_, _) -> Platform.runLater(fitTree));
    root.getChildren()
        .addAll(
            new WrappingRow(
                "toolbar",
                heading,
                new HBox(showsText, showsDrift),
                Controls.spacer(),
                planeChoice,
                Controls.guarded(
                    Controls.button("Apply…", Feather.UPLOAD, () -> apply(chosen), Styles.SMALL),
                    whyNoApply),
                Controls.menuButton("More", Feather.MORE_VERTICAL, this::menu)),
            trouble,
            Controls.grow(isFolder ? split : new StackPane(right)));
    lifetime.every(FILE_INTERVAL, () -> files.all().forEach(view -> view.draft().refresh()));
    lifetime.every(
        FOLDER_INTERVAL,
        () -> {
          if (Controls.isShown(root)) {
            listing.refresh();
          }
        });
    lifetime.onClose(
        window
            .workbench()
            .journal()
            .onWrite(lifetime.<JournalledWrite>mailbox(_ -> soonAfterWrites.restart())));
    lifetime.onClose(window.sessions().add(this::loss));
    reload();
  }

  private Path folder() {
    return isFolder ? top : requireNonNull(top.getParent());
  }

  ObservableValue<Optional<PlanePath>> plane() {
    return planeChoice.planeProperty();
  }

  /** Forgets what the plane has answered, and checks every file again. */
  private void reload() {
    withPlane.close();
    checks = planeChoice.newChecks();
    trouble.hide();
    whyNoApply.set(
        checks
            .plane()
            .map(catalog -> window.workbench().whyReadOnly(catalog.plane().path()))
            .orElse(Optional.of("Choose a plane first.")));
    checks
        .plane()
        .ifPresent(
            catalog ->
                withPlane.follow(
                    catalog,
                    () ->
                        catalog
                            .failure()
                            .ifPresentOrElse(
                                failure ->
                                    trouble.show(
                                        Tone.WARNING,
                                        catalog.plane().path().name()
                                            + " does not answer, so the files are checked without it. "
                                            + failure.getMessage(),
                                        Controls.button("Try again", this::retry, Styles.SMALL)),
                                trouble::hide)));
    listing.restart(checks);
    showChosen();
  }

  private void retry() {
    checks
        .plane()
        .ifPresent(
            catalog -> {
              catalog.plane().retryLogin();
              catalog.retry();
            });
    reload();
  }

  private void onScan(boolean isFirst) {
    files.all().forEach(this::check);
    showStates();
    if (listing.hasScanned()) {
      soonAfterOutsideChange.restart();
    }
    if (isFirst && isFolder && chosen.equals(top)) {
      showChosen();
    }
  }

  private void check(FileView view) {
    Optional.ofNullable(listing.entries().get(view.draft().file()))
        .ifPresent(entry -> view.use(checks, entry.role(), entry.remark()));
  }

  private void showStates() {
    var states = new LinkedHashMap<Path, FileTree.State>();
    listing
        .entries()
        .forEach(
            (file, entry) ->
                states.put(file, new FileTree.State(entry.problems(), false, entry.remark())));
    for (var view : files.all()) {
      var entry = Optional.ofNullable(listing.entries().get(view.draft().file()));
      states.put(
          view.draft().file(),
          new FileTree.State(
              view.count().or(() -> entry.flatMap(FolderScan.Entry::problems)),
              view.isEdited(),
              entry.map(FolderScan.Entry::remark).orElse("")));
    }
    if (isFolder) {
      tree.show(states);
      tree.select(chosen);
    }
    var edited = files.edited();
    title.set((edited.isEmpty() ? "" : "● ") + requireNonNullElse(top.getFileName(), top));
    if (showsDrift.isSelected() && !edited.isEmpty()) {
      unsavedNote.show(
          Tone.INFO,
          "This compares your unsaved text of "
              + Words.all(edited.stream().map(FileView::name).toList())
              + ".",
          Controls.button("Save", () -> saveAll(() -> {}), Styles.SMALL));
    } else {
      unsavedNote.hide();
    }
  }

  private void choose(Path path) {
    chosen = path;
    showChosen();
  }

  private void showChosen() {
    var path = chosen;
    heading.setText(
        Words.shortenInTheMiddle(String.valueOf(requireNonNullElse(path.getFileName(), path)), 48));
    Controls.name(heading, path.toString());
    files.closeUnusedBut(path);
    showStates();
    if (showsDrift.isSelected()) {
      showDrift();
      return;
    }
    drift.stop();
    if (isFolder && !listing.entries().containsKey(path) && files.of(path).isEmpty()) {
      show(
          new EmptyState(
              new FontIcon(Feather.FOLDER),
              listing.entries().isEmpty() && !listing.isScanning()
                  ? "No YAML or JSON files here"
                  : "Choose a file to edit",
              "Drift and Apply cover all the manifests in the chosen folder, or what its kustomization renders."));
      return;
    }
    files.open(
        path,
        view -> {
          check(view);
          if (path.equals(chosen)
              && !showsDrift.isSelected()
              && !content.getChildren().contains(view)) {
            show(view);
            if (!tree.isFocused() && !window.overlay().isBusy()) {
              view.editor().focus();
            }
          }
        },
        failure ->
            show(
                new EmptyState(Tone.DANGER.icon(), "The file can't be opened", failure.getMessage())
                    .offering("Try again", this::showChosen)));
  }

  private void show(Node node) {
    Controls.keepInOrder(content.getChildren(), List.of(node));
  }

  private void showDrift() {
    checks
        .plane()
        .ifPresentOrElse(
            catalog -> {
              show(drift);
              drift.compare(
                  chosen,
                  catalog,
                  checks.namespace(),
                  files.edited().stream()
                      .collect(
                          Collectors.toMap(
                              view -> view.draft().file(), view -> view.editor().text())));
            },
            () ->
                show(
                    new EmptyState(
                            new FontIcon(Feather.GIT_PULL_REQUEST),
                            "Drift needs a plane",
                            "Choose the plane to compare these files with.")
                        .offering("Choose a plane…", planeChoice::choose)));
  }

  @Override
  public void compareAgain() {
    if (showsDrift.isSelected()) {
      showDrift();
    }
  }

  private void edit(Path file) {
    chosen = file;
    showsDrift.setSelected(false);
    showChosen();
  }

  @Override
  public void show(ManifestSet.Manifest manifest) {
    var file = Path.of(manifest.file());
    edit(file);
    files.open(
        file,
        view -> view.editor().goToLine(manifest.lineOf(Problem.error(FieldPath.ROOT, "")) - 1),
        _ -> {});
  }

  @Override
  public void take(Drift.Change change, List<DriftedField> fields) {
    files.open(
        Path.of(change.manifest().file()),
        view -> {
          check(view);
          view.rewrite(text -> LiveValues.takenInto(text, change, fields), this::showChosen);
        },
        failure -> window.overlay().toast(Tone.DANGER, failure.getMessage()));
  }

  /** What is applied is what is on disk. */
  @Override
  public void apply(Path path) {
    Runnable review =
        () ->
            checks
                .plane()
                .ifPresent(
                    catalog ->
                        window
                            .actions()
                            .start(
                                window.actions().named("Apply"),
                                catalog,
                                List.of(),
                                Map.of(
                                    ApplyFileAction.FILE,
                                    path.toString(),
                                    Question.NAMESPACE,
                                    checks.namespace())));
    if (files.edited().isEmpty()) {
      review.run();
    } else {
      unsavedSheet("Save before you apply?", "Cancel")
          .action("Save and review…", Styles.ACCENT, () -> saveAll(review))
          .open();
    }
  }

  private Sheet unsavedSheet(String question, String cancel) {
    return new Sheet(
        window.overlay(),
        question,
        cancel,
        Controls.wrapped(
            "Your changes to "
                + Words.all(files.edited().stream().map(FileView::name).toList())
                + " have not been saved."));
  }

  private void saveAll(Runnable onSaved) {
    files.save(files.edited(), onSaved, stuck -> edit(stuck.draft().file()));
  }

  private Optional<String> loss() {
    return Optional.of(
            files.all().stream().filter(FileView::isInMemoryOnly).map(FileView::name).toList())
        .filter(names -> !names.isEmpty())
        .map(
            names ->
                "Your changes to " + Words.all(names) + " are not saved, and are in memory only.");
  }

  private Optional<FileView> shownFile() {
    return files.of(chosen).filter(content.getChildren()::contains);
  }

  private List<Command> menu() {
    var commands = new ArrayList<Command>();
    shownFile().ifPresent(view -> commands.add(view.migrateCommand()));
    commands.add(
        Command.of("Save all files", () -> saveAll(() -> {}))
            .unless(
                Optional.of("No file has unsaved changes.").filter(_ -> files.edited().isEmpty())));
    commands.add(Command.of("Copy the path", () -> Controls.copy(chosen.toString())));
    commands.add(Command.of("Check again", Shortcut.RELOAD, this::retry));
    return commands;
  }

  @Override
  public List<Command> commands() {
    var commands = new ArrayList<>(shownFile().map(FileView::commands).orElseGet(drift::commands));
    commands.addAll(menu());
    if (shownFile().isEmpty()) {
      commands.add(Command.of("Save", Shortcut.REVIEW, () -> saveAll(() -> {})));
    }
    commands.add(
        Command.of(
            showsDrift.isSelected() ? "Show the text" : "Drift of these files",
            () -> {
              showsDrift.fire();
              focus();
            }));
    commands.add(Command.of("Choose the plane for these files…", planeChoice::choose));
    commands.add(
        Command.of("Apply " + chosen.getFileName() + "…", Shortcut.APPLY, () -> apply(chosen))
            .unless(whyNoApply.get()));
    if (isFolder) {
      commands.add(
          Command.of(
              "Switch between the files and the text",
              Shortcut.TREE,
              () -> {
                if (tree.isFocused()) {
                  focus();
                } else {
                  tree.requestFocus();
                }
              }));
      commands.add(Command.of("Go to a file…", this::pickFile));
    }
    return commands;
  }

  private void pickFile() {
    var picker =
        new Picker(
            "Go to a file", new SimpleStringProperty("Type part of its path."), window.overlay());
    picker
        .typedProperty()
        .subscribe(
            typed ->
                picker.show(
                    listing.entries().keySet().stream()
                        .filter(
                            file -> new TextFilter(typed).matches(top.relativize(file).toString()))
                        .limit(200)
                        .map(
                            file ->
                                new Choice(
                                    Feather.FILE_TEXT,
                                    top.relativize(file).toString(),
                                    "",
                                    0,
                                    () -> {
                                      root.requestFocus();
                                      edit(file);
                                    }))
                        .toList()));
    picker.open();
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
  public void focus() {
    shownFile()
        .ifPresentOrElse(
            view -> view.editor().focus(),
            showsDrift.isSelected() ? drift::focus : tree::requestFocus);
  }

  @Override
  public void askToClose(Runnable close) {
    if (files.edited().isEmpty()) {
      close.run();
      return;
    }
    unsavedSheet("Save before you close?", "Keep editing")
        .action(
            "Discard changes",
            Styles.DANGER,
            () -> {
              discards = true;
              close.run();
            })
        .action("Save", Styles.ACCENT, () -> saveAll(close))
        .open();
  }

  @Override
  public void close() {
    soonAfterWrites.cancel();
    soonAfterOutsideChange.cancel();
    lifetime.close();
    withPlane.close();
    listing.close();
    drift.stop();
    files.close(discards);
  }
}
