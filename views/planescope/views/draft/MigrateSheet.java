package planescope.views.draft;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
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
import planescope.versions.KindVersions;
import planescope.views.common.Banner;
import planescope.views.common.Controls;
import planescope.views.common.Fx;
import planescope.views.common.Overlay;
import planescope.views.common.Sheet;
import planescope.views.common.Tone;
import planescope.views.write.DiffView;

/** Shows what a draft becomes in another version, and what has no place there. */
final class MigrateSheet {

  private record Preview(DraftMigration result, LineDiff diff) {}

  private final Catalog catalog;
  private final String text;
  private final Optional<Resource> base;
  private final LatestTask worker = Fx.latestTask();
  private final Banner status = new Banner();
  private final VBox diff = new VBox();
  private final ObjectProperty<Optional<DraftMigration>> result =
      new SimpleObjectProperty<>(Optional.empty());

  MigrateSheet(Catalog catalog, String text, Optional<Resource> base) {
    this.catalog = catalog;
    this.text = text;
    this.base = base;
  }

  /** {@code wanted} is the version to start with, or empty. */
  void open(Overlay overlay, String wanted, Consumer<DraftMigration> onChosen) {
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
                base.isPresent() ? "Open as a new draft" : "Rewrite the text",
                Styles.ACCENT,
                () -> result.get().ifPresent(onChosen))
            .requiring(result.map(Optional::isPresent));
    version.setAccessibleText("Version to migrate to");
    sheet.lifetime().onClose(worker::cancel);
    sheet.open();
    status.show(Tone.BUSY, "Reading the schemas…");
    worker.run(
        () ->
            Map.entry(
                DraftMigration.objectIn(text).apiVersion().version(),
                DraftMigration.versionsOf(catalog, DraftMigration.objectIn(text))),
        found -> {
          version
              .getItems()
              .setAll(
                  found.getValue().served().stream()
                      .filter(name -> !name.equals(found.getKey()))
                      .toList());
          status.show(Tone.NEUTRAL, "This kind is served in no other version.");
          version.valueProperty().addListener((_, _, chosen) -> preview(found.getValue(), chosen));
          version.getSelectionModel().select(Math.max(0, version.getItems().indexOf(wanted)));
        },
        this::fail);
  }

  private void preview(KindVersions versions, String version) {
    result.set(Optional.empty());
    worker.run(
        () -> {
          var migrated = DraftMigration.of(catalog, versions, text, base, version);
          return new Preview(
              migrated,
              LineDiff.of(
                  migrated.stored().map(stored -> ObjectText.of(stored, false)).orElse(text),
                  migrated.text()));
        },
        preview -> {
          var remarks = preview.result().migration().remarks();
          status.show(
              remarks.isEmpty() ? Tone.GOOD : Tone.WARNING,
              remarks.isEmpty()
                  ? List.of("Every value has a field in the new version, and the result is valid.")
                  : remarks);
          diff.getChildren()
              .setAll(
                  Controls.grow(
                      new DiffView(
                          base.isPresent() ? "STORED NOW" : "YOUR TEXT",
                          base.isPresent() ? "WITH YOUR CHANGES" : "MIGRATED",
                          preview.diff())));
          result.set(Optional.of(preview.result()));
        },
        this::fail);
  }

  private void fail(PlaneException failure) {
    diff.getChildren().clear();
    status.show(Tone.DANGER, failure.getMessage());
  }
}
