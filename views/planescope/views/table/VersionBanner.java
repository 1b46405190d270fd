package planescope.views.table;

import atlantafx.base.theme.Styles;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import planescope.async.Delay;
import planescope.async.Lifetime;
import planescope.model.Health;
import planescope.nav.Place;
import planescope.plane.watch.Freshness;
import planescope.table.VersionAdvice;
import planescope.views.common.Banner;
import planescope.views.common.Controls;
import planescope.views.common.Fx;
import planescope.views.common.Navigator;
import planescope.views.common.Tone;

/** Says why a table shows the version that it does, or what that version hides. */
final class VersionBanner {
  /** The schemas are read once the rows are there, or after this long. */
  private static final Duration AFTER_ROWS = Duration.ofSeconds(1);

  private VersionBanner() {}

  static Banner of(
      VersionAdvice advice, TableViewModel model, Navigator navigator, Lifetime lifetime) {
    var banner = new Banner();
    var lookup = Fx.latestTask();
    var isDue = new AtomicBoolean();
    Runnable read =
        () -> {
          var shown = model.versionProperty().get();
          model
              .found()
              .filter(found -> isDue.getAndSet(false) && found.kind().versions().size() > 1)
              .ifPresent(
                  found ->
                      lookup.run(
                          () -> advice.noteOn(found.catalog(), found.kind(), shown),
                          note -> note.ifPresent(said -> show(said, banner, found, navigator))));
        };
    var patience = new Delay(Fx.TASKS, AFTER_ROWS, read);
    Runnable update =
        () -> {
          lookup.cancel();
          banner.hide();
          isDue.set(true);
          patience.restart();
        };
    model.lookupProperty().subscribe(_ -> update.run());
    model.versionProperty().subscribe(update);
    model
        .snapshotProperty()
        .subscribe(
            snapshot -> {
              if (!(snapshot.freshness() instanceof Freshness.Loading)) {
                read.run();
              }
            });
    lifetime.onClose(lookup::cancel);
    lifetime.onClose(patience::cancel);
    return banner;
  }

  private static void show(
      Health note, Banner banner, TableViewModel.Found found, Navigator navigator) {
    var map = Place.of(found.catalog().plane().path()).showingVersionsOf(found.kind().id());
    banner.show(
        note.level() == Health.Level.NEUTRAL ? Tone.INFO : Tone.WARNING,
        note.word(),
        Controls.button("Show the map", () -> navigator.go(map), Styles.SMALL));
  }
}
