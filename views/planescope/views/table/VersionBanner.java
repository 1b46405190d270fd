package planescope.views.table;

import atlantafx.base.theme.Styles;
import planescope.async.Lifetime;
import planescope.model.Health;
import planescope.nav.Place;
import planescope.table.VersionAdvice;
import planescope.views.common.Banner;
import planescope.views.common.Controls;
import planescope.views.common.Fx;
import planescope.views.common.Navigator;
import planescope.views.common.Tone;

/** Says why a table shows the version that it does, or what that version hides. */
final class VersionBanner {
  private VersionBanner() {}

  static Banner of(
      VersionAdvice advice, TableViewModel model, Navigator navigator, Lifetime lifetime) {
    var banner = new Banner();
    var lookup = Fx.latestTask();
    Runnable update =
        () -> {
          var shown = model.versionProperty().get();
          lookup.cancel();
          banner.hide();
          model
              .found()
              .filter(found -> found.kind().versions().size() > 1)
              .ifPresent(
                  found ->
                      lookup.run(
                          () -> advice.noteOn(found.catalog(), found.kind(), shown),
                          note ->
                              note.ifPresent(
                                  said ->
                                      banner.show(
                                          said.level() == Health.Level.NEUTRAL
                                              ? Tone.INFO
                                              : Tone.WARNING,
                                          said.word(),
                                          Controls.button(
                                              "Show the map",
                                              () ->
                                                  navigator.go(
                                                      Place.of(found.catalog().plane().path())
                                                          .showingVersionsOf(found.kind().id())),
                                              Styles.SMALL)))));
        };
    model.lookupProperty().subscribe(_ -> update.run());
    model.versionProperty().subscribe(update);
    lifetime.onClose(lookup::cancel);
    return banner;
  }
}
