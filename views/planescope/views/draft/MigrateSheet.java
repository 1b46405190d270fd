package planescope.views.draft;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.VBox;
import planescope.async.LatestTask;
import planescope.edit.LineDiff;
import planescope.edit.ObjectText;
import planescope.model.Resource;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import planescope.versions.DraftMigration;
import planescope.views.common.Banner;
import planescope.views.common.Controls;
import planescope.views.common.Fx;
import planescope.views.common.Overlay;
import planescope.views.common.Sheet;
import planescope.views.common.Tone;
import planescope.views.write.DiffView;

/** Shows what a text becomes in another version, and what has no place there. */
public final class MigrateSheet {
  /** {@code accept} runs on the FX thread if the user chooses this result. */
  public record Preview(
      List<String> remarks, String leftTitle, String rightTitle, LineDiff diff, Runnable accept) {}

  /** {@code preview} runs on a worker. */
  public record Choices(String kind, List<String> versions, Function<String, Preview> preview) {}

  private final LatestTask worker = Fx.latestTask();
  private final Banner status = new Banner();
  private final VBox diff = new VBox();
  private final ObjectProperty<Optional<Preview>> result =
      new SimpleObjectProperty<>(Optional.empty());

  /** {@code wanted} is the version to start with, or empty. {@code choices} runs on a worker. */
  public void open(Overlay overlay, String action, String wanted, Supplier<Choices> choices) {
    ComboBox<String> version = Controls.choice("migrate-to", name -> name);
    diff.setMinHeight(0);
    var sheet =
        new Sheet(
                overlay,
                "Migrate to another version",
                "Cancel",
                Controls.row(
                    "migrate-to",
                    Controls.label("To", "muted"),
                    version,
                    Controls.wrapped(
                        "Moved fields are inferred from the schemas. Nothing is sent until you review.",
                        "muted")),
                status,
                diff)
            .wide()
            .action(
                action,
                Styles.ACCENT,
                () -> result.get().ifPresent(chosen -> chosen.accept().run()))
            .requiring(result.map(Optional::isPresent));
    version.setAccessibleText("Version to migrate to");
    sheet.lifetime().onClose(worker::cancel);
    sheet.open();
    status.show(Tone.BUSY, "Reading the schemas…");
    worker.run(
        choices,
        found -> {
          version.getItems().setAll(found.versions());
          status.show(
              Tone.NEUTRAL, "There is no other version to migrate " + found.kind() + " to.");
          version.valueProperty().addListener((_, _, chosen) -> preview(found, chosen));
          version.getSelectionModel().select(Math.max(0, version.getItems().indexOf(wanted)));
        },
        this::fail);
  }

  private void preview(Choices choices, String version) {
    result.set(Optional.empty());
    worker.run(
        () -> choices.preview().apply(version),
        preview -> {
          var remarks = preview.remarks();
          status.show(
              remarks.isEmpty() ? Tone.GOOD : Tone.WARNING,
              remarks.isEmpty()
                  ? List.of("Every value has a field in the new version, and the result is valid.")
                  : remarks);
          diff.getChildren()
              .setAll(
                  Controls.grow(
                      new DiffView(preview.leftTitle(), preview.rightTitle(), preview.diff())));
          result.set(Optional.of(preview));
        },
        this::fail);
  }

  /** Blocks. {@code base} is empty for a new object. */
  static Choices ofDraft(
      Catalog catalog, String text, Optional<Resource> base, Consumer<DraftMigration> onChosen) {
    var typed = DraftMigration.objectIn(text);
    var versions = DraftMigration.versionsOf(catalog, typed);
    return new Choices(
        typed.kind(),
        versions.served().stream()
            .filter(name -> !name.equals(typed.apiVersion().version()))
            .toList(),
        version -> {
          var migrated = DraftMigration.of(catalog, versions, text, base, version);
          return new Preview(
              migrated.migration().remarks(),
              base.isPresent() ? "STORED NOW" : "YOUR TEXT",
              base.isPresent() ? "WITH YOUR CHANGES" : "MIGRATED",
              LineDiff.of(
                  migrated.stored().map(stored -> ObjectText.of(stored, false)).orElse(text),
                  migrated.text()),
              () -> onChosen.accept(migrated));
        });
  }

  private void fail(PlaneException failure) {
    diff.getChildren().clear();
    status.show(Tone.DANGER, failure.getMessage());
  }
}
