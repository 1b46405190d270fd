package planescope.views.table;

import atlantafx.base.theme.Styles;
import java.time.Duration;
import planescope.async.Delay;
import planescope.async.LatestTask;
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

  private final VersionAdvice advice;
  private final TableViewModel model;
  private final Navigator navigator;
  private final Banner banner = new Banner();
  private final LatestTask lookup = Fx.latestTask();
  private final Delay patience = new Delay(Fx.TASKS, AFTER_ROWS, this::readIfDue);
  private boolean isDue;

  private VersionBanner(VersionAdvice advice, TableViewModel model, Navigator navigator) {
    this.advice = advice;
    this.model = model;
    this.navigator = navigator;
  }

  static Banner of(
      VersionAdvice advice, TableViewModel model, Navigator navigator, Lifetime lifetime) {
    var notes = new VersionBanner(advice, model, navigator);
    model.lookupProperty().subscribe(_ -> notes.forget());
    model.versionProperty().subscribe(notes::forget);
    model
        .snapshotProperty()
        .subscribe(
            snapshot -> {
              if (!(snapshot.freshness() instanceof Freshness.Loading)) {
                notes.readIfDue();
              }
            });
    lifetime.onClose(notes.lookup::cancel);
    lifetime.onClose(notes.patience::cancel);
    return notes.banner;
  }

  private void forget() {
    lookup.cancel();
    banner.hide();
    isDue = true;
    patience.restart();
  }

  private void readIfDue() {
    var found = model.found().orElse(null);
    if (!isDue || found == null) {
      return;
    }
    isDue = false;
    var shown = model.versionProperty().get();
    if (found.kind().versions().size() > 1) {
      lookup.run(
          () -> advice.noteOn(found.catalog(), found.kind(), shown),
          note -> note.ifPresent(said -> show(said, found)));
    }
  }

  private void show(Health note, KindLookup.Found found) {
    var map = Place.of(found.catalog().plane().path()).showingVersionsOf(found.kind().id());
    banner.show(
        note.level() == Health.Level.NEUTRAL ? Tone.INFO : Tone.WARNING,
        note.word(),
        Controls.button("Show the map", () -> navigator.go(map), Styles.SMALL));
  }
}
