package planescope.views.write;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import planescope.async.LatestTask;
import planescope.edit.Outcome;
import planescope.edit.Review;
import planescope.edit.review.FileApply;
import planescope.model.FieldPath;
import planescope.model.Resource;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import planescope.support.Words;
import planescope.versions.DraftMigration;
import planescope.versions.Migration;
import planescope.views.common.Banner;
import planescope.views.common.Controls;
import planescope.views.common.Facts;
import planescope.views.common.Fx;
import planescope.views.common.Overlay;
import planescope.views.common.Sheet;
import planescope.views.common.SheetList;
import planescope.views.common.Tone;
import planescope.workbench.Workbench;

/** Checks a file's objects, shows what applying each would do, and applies them. */
public final class ApplySheet {

  private final Overlay overlay;
  private final Catalog catalog;
  private final FileApply apply;
  private final LatestTask worker = Fx.latestTask();
  private final TextField file =
      Controls.field("apply-file", "Path of a YAML or JSON file", "File");
  private final TextField namespace =
      Controls.field("apply-namespace", "default", "Namespace for objects that name none");
  private final SheetList<FileApply.Item> list =
      new SheetList<>(
          "apply-objects",
          "Objects",
          item -> toneOf(item.outcome()),
          item -> item.title() + ": " + summary(item));
  private final VBox detail = new VBox(10);
  private final Banner status = new Banner();
  private final Button send = Controls.button("Apply", this::send, Styles.ACCENT);
  private final BooleanProperty busy = new SimpleBooleanProperty();
  private final Sheet sheet;

  public ApplySheet(Workbench workbench, Overlay overlay, Catalog catalog, String chosenNamespace) {
    this.overlay = overlay;
    this.catalog = catalog;
    this.apply = new FileApply(workbench.writes(), catalog);
    namespace.setText(chosenNamespace);
    namespace.setPrefColumnCount(9);
    Stream.of(file, namespace)
        .forEach(
            field -> {
              field.setOnAction(_ -> check());
              // What is listed must be what the fields say.
              field.textProperty().addListener((_, _, _) -> show(List.of()));
            });
    var inputs =
        Controls.row(
            "apply-inputs",
            Controls.grow(file),
            Controls.browse(file, false),
            Controls.unshrinkable(Controls.label("Namespace", "muted")),
            namespace,
            Controls.button("Check", this::check));
    Stream.of(inputs, detail).forEach(node -> node.disableProperty().bind(busy));
    detail.setMinHeight(0);
    send.setId("confirm");
    list.getSelectionModel().selectedItemProperty().addListener((_, _, item) -> showDetail(item));
    sheet =
        new Sheet(
                overlay,
                "Apply a file",
                "Close",
                Facts.of(catalog.plane()),
                inputs,
                status,
                list,
                detail)
            .wide()
            .with(send);
    show(List.of());
  }

  public void open() {
    overlay.open(sheet, file, false);
  }

  private void check() {
    var path = file.getText().strip();
    var fallback = namespace.getText().isBlank() ? "default" : namespace.getText().strip();
    if (!path.isEmpty()) {
      catalog.plane().retryLogin();
      show(List.of());
      run("Checking…", () -> apply.check(path, fallback), this::show);
    }
  }

  private FileApply.Item migrated(FileApply.Item item, String version) {
    var object = new Resource(item.document().value());
    var versions = DraftMigration.versionsOf(catalog, object);
    var migration =
        Migration.of(
            object, versions.map(object.apiVersion().version(), version), versions.schema(version));
    if (!migration.homeless().isEmpty()) {
      throw new PlaneException(
          PlaneException.Reason.INVALID,
          version
              + " has no place for "
              + Words.all(migration.homeless().stream().map(FieldPath::toString).toList())
              + ". Take that out of the file first.");
    }
    migration.defaults().forEach(note -> Platform.runLater(() -> overlay.toast(Tone.INFO, note)));
    return apply.replace(item, migration.object());
  }

  private void replaceSelected(Supplier<FileApply.Item> replacement) {
    var items = List.copyOf(list.getItems());
    int index = list.getSelectionModel().getSelectedIndex();
    run(
        "Checking…",
        () -> {
          var next = new ArrayList<>(items);
          next.set(index, replacement.get());
          return next;
        },
        this::show);
  }

  private void send() {
    var items = List.copyOf(list.getItems());
    run(
        "Applying…",
        () -> apply.apply(items),
        results -> {
          show(results);
          long saved =
              results.stream().filter(item -> item.outcome() instanceof Outcome.Saved).count();
          boolean whole =
              results.stream()
                  .allMatch(
                      item ->
                          item.outcome() instanceof Outcome.Saved
                              || item.outcome() instanceof Outcome.Unchanged);
          var message = "Applied " + saved + " of " + Words.count(results.size(), "object") + ".";
          status.show(whole ? Tone.GOOD : Tone.WARNING, message);
          if (sheet.getScene() == null) {
            overlay.toast(whole ? Tone.GOOD : Tone.WARNING, message);
          }
        });
  }

  private void run(
      String doing, Supplier<List<FileApply.Item>> work, Consumer<List<FileApply.Item>> onDone) {
    busy.set(true);
    send.setDisable(true);
    status.show(Tone.BUSY, doing);
    worker.run(
        work,
        items -> {
          busy.set(false);
          onDone.accept(items);
        },
        failure -> {
          busy.set(false);
          status.show(Tone.DANGER, failure.getMessage());
        });
  }

  private void show(List<FileApply.Item> items) {
    int selected = Math.max(0, list.getSelectionModel().getSelectedIndex());
    status.hide();
    list.getSelectionModel().clearSelection();
    list.getItems().setAll(items);
    Controls.show(list, !items.isEmpty());
    if (!items.isEmpty()) {
      list.getSelectionModel().select(Math.min(selected, items.size() - 1));
    }
    long ready = items.stream().filter(item -> item.outcome() instanceof Review).count();
    send.setDisable(ready == 0);
    send.setText(
        ready == 0
            ? "Apply"
            : "Apply "
                + Words.count(ready, "object")
                + " to "
                + Words.shortenInTheMiddle(catalog.plane().path().name(), 36));
  }

  private void showDetail(FileApply.@Nullable Item item) {
    var nodes = detail.getChildren();
    nodes.clear();
    if (item == null) {
      return;
    }
    if (item.outcome() instanceof Review review) {
      nodes.addAll(WriteSheets.explain(review, item.explanation().orElseThrow()));
    } else if (item.outcome() instanceof Outcome.Saved saved) {
      if (!saved.warnings().isEmpty()) {
        nodes.add(new Banner().show(Tone.WARNING, saved.warnings()));
      }
    } else {
      nodes.add(
          new Banner()
              .show(
                  toneOf(item.outcome()),
                  Stream.concat(Stream.of(summary(item)), item.problems().stream()).toList()));
    }
    if (item.outcome() instanceof Outcome.Refused refused) {
      refused
          .safeVersion()
          .ifPresent(
              version ->
                  nodes.add(
                      Controls.row(
                          "apply-force",
                          Controls.button(
                              "Migrate to " + version,
                              () -> replaceSelected(() -> migrated(item, version))),
                          Controls.wrapped(
                              "Its fields are moved by inference. You review the result first, and the file stays as it is.",
                              "muted"))));
    } else if (item.outcome() instanceof Outcome.DropsHidden hidden) {
      var carry =
          Controls.button(
              "Carry over", () -> replaceSelected(() -> apply.review(item, hidden.carrying())));
      carry.setDisable(!hidden.canCarry());
      nodes.add(HiddenValuesSheet.list(hidden));
      nodes.add(
          Controls.row(
              "apply-force",
              carry,
              Controls.button(
                  "Drop",
                  () -> replaceSelected(() -> apply.review(item, hidden.dropping())),
                  Styles.DANGER,
                  Styles.BUTTON_OUTLINED),
              Controls.wrapped("You review the result first.", "muted")));
    } else if (item.outcome() instanceof Outcome.Contested) {
      nodes.add(
          Controls.row(
              "apply-force",
              Controls.button(
                  "Force: take these fields over",
                  () -> replaceSelected(() -> apply.force(item)),
                  Styles.DANGER,
                  Styles.BUTTON_OUTLINED),
              Controls.wrapped("You review the result first.", "muted")));
    }
  }

  private static String summary(FileApply.Item item) {
    return switch (item.outcome()) {
      case Review review ->
          (review.proposal().stored().isEmpty() ? "will be created" : "will be changed")
              + (item.force() ? ", by force" : "")
              + (review.warnings().isEmpty()
                  ? ""
                  : ", with " + Words.count(review.warnings().size(), "warning"));
      case Outcome.Saved _ -> "applied";
      default -> item.outcome().describe();
    };
  }

  private static Tone toneOf(Outcome outcome) {
    return switch (outcome) {
      case Review _ -> Tone.INFO;
      case Outcome.Saved _ -> Tone.GOOD;
      case Outcome.Unchanged _ -> Tone.NEUTRAL;
      case Outcome.Contested _, Outcome.Uncertain _ -> Tone.WARNING;
      default -> Tone.DANGER;
    };
  }
}
