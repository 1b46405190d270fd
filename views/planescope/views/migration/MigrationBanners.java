package planescope.views.migration;

import atlantafx.base.theme.Styles;
import java.util.HashMap;
import java.util.Map;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import planescope.async.Lifetime;
import planescope.edit.store.JournalledWrite;
import planescope.model.KindId;
import planescope.nav.Place;
import planescope.plane.PlanePath;
import planescope.schema.Definition;
import planescope.views.common.Banner;
import planescope.views.common.Controls;
import planescope.views.common.Fx;
import planescope.views.common.Tone;
import planescope.views.core.WindowContext;
import planescope.views.core.WindowNavigator;

/** Leads to a migration that an earlier run left halfway, or that a write of a CRD has made due. */
public final class MigrationBanners extends VBox {
  private final WindowNavigator navigator;
  private final Map<Place, Banner> banners = new HashMap<>();

  public MigrationBanners(WindowContext window, WindowNavigator navigator, Lifetime lifetime) {
    this.navigator = navigator;
    var workbench = window.workbench();
    var reading = Fx.latestTask();
    lifetime.onClose(reading::cancel);
    reading.run(
        workbench.migrations()::unfinished,
        records -> {
          for (var record : records) {
            var where = record.destination();
            // The sample starts afresh in each run.
            if (where
                .reopen(workbench.planes())
                .filter(catalog -> catalog.plane().origin().isServer())
                .isPresent()) {
              offer(
                  where.plane(),
                  where.type().id(),
                  "The migration of "
                      + where.type().id()
                      + " in "
                      + where.plane()
                      + " is not finished.");
            }
          }
        });
    lifetime.onClose(workbench.journal().onWrite(this::onWrite));
    navigator.onMoved(
        () -> banners.keySet().stream().filter(this::isShown).toList().forEach(this::dismiss));
  }

  /** Called on a worker. */
  private void onWrite(JournalledWrite write) {
    var before = write.before().flatMap(Definition::of).filter(Definition::isCrd);
    var after = write.after().flatMap(Definition::of);
    if (before.isPresent()
        && after.isPresent()
        && !before.get().storageVersion().equals(after.get().storageVersion())) {
      var text =
          "The storage version of %s in %s has changed. The existing objects have yet to be migrated."
              .formatted(write.name(), write.destination().plane());
      Fx.TASKS.deliver(() -> offer(write.destination().plane(), after.get().kind().id(), text));
    }
  }

  private boolean isShown(Place place) {
    return navigator.place().filter(place::sharesPageWith).isPresent();
  }

  private void offer(PlanePath plane, KindId kind, String text) {
    var place = Place.of(plane).showingMigrationOf(kind);
    dismiss(place);
    if (!isShown(place)) {
      var banner =
          new Banner()
              .show(
                  Tone.WARNING,
                  text,
                  Controls.button("Open the migration", () -> navigator.go(place), Styles.SMALL),
                  Controls.iconButton("Dismiss", Feather.X, () -> dismiss(place)));
      banners.put(place, banner);
      getChildren().add(banner);
    }
  }

  private void dismiss(Place place) {
    getChildren().remove(banners.remove(place));
  }
}
