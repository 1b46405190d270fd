package planescope.views.shell;

import atlantafx.base.theme.Styles;
import planescope.plane.Catalog;
import planescope.plane.Origin;
import planescope.plane.Plane;
import planescope.support.Ages;
import planescope.views.common.Banner;
import planescope.views.common.Controls;
import planescope.views.common.Sheet;
import planescope.views.common.Tone;
import planescope.views.core.WindowContext;

/** Says that nothing can be written here, and why. */
final class ModeBanner {
  private ModeBanner() {}

  static Banner of(WindowContext window, Tabs tabs) {
    var banner = new Banner();
    var workbench = window.workbench();
    var log = Controls.link("Request log", () -> RequestLogSheet.open(window));
    banner.getStyleClass().add("mode-banner");
    tabs.onMoved(
        () -> {
          var plane = tabs.current().catalog().map(Catalog::plane);
          var capture = plane.flatMap(Plane::capture);
          var reason =
              plane
                  .filter(own -> own.origin().isServer())
                  .flatMap(own -> workbench.whyReadOnly(own.path()))
                  .or(workbench::whyReadOnly);
          if (capture.isPresent()) {
            var taken = capture.get();
            banner.show(
                Tone.INFO,
                "Snapshot of "
                    + taken.context()
                    + ", taken "
                    + Ages.local(taken.time())
                    + (taken.user().isEmpty() ? "" : " as " + taken.user())
                    + ". Left out: "
                    + String.join("; ", taken.leftOut())
                    + ".");
          } else if (reason.isPresent()
              && !workbench.readOnly()
              && workbench.settings().whyWritesWait().isPresent()) {
            banner.show(
                Tone.WARNING,
                reason.get() + " Nothing is written until you allow writes.",
                Controls.button(
                    "Allow writes…", () -> askToAllowWrites(window, tabs), Styles.SMALL));
          } else if (reason.isPresent()) {
            banner.show(Tone.INFO, reason.get() + " Only read requests are sent.", log);
          } else if (window.switchSource().isPresent()
              && plane.filter(own -> own.origin().type() == Origin.Type.SAMPLE).isPresent()) {
            banner.show(
                Tone.INFO,
                "This is a made-up company, and some of it is broken on purpose. Nothing here reaches a server.",
                Controls.link(
                    window.switchSource().get().title(), window.switchSource().get().action()));
          } else {
            banner.hide();
          }
        });
    return banner;
  }

  private static void askToAllowWrites(WindowContext window, Tabs tabs) {
    var settings = window.workbench().settings();
    new Sheet(
            window.overlay(),
            "Allow writes without your read-only settings?",
            "Stay read-only",
            Controls.wrapped(
                settings.whyWritesWait().orElse("")
                    + " A context that you marked read-only in that file may become writable. Mark it read-only again in the context's settings."),
            Controls.wrapped(
                "If the settings file is damaged, it is kept as settings.damaged.json. Otherwise the file is left unchanged, and you are asked again at the next start.",
                "muted"))
        .action(
            "Allow writes",
            Styles.DANGER,
            () -> {
              settings.allowWrites();
              tabs.rebuildAll();
            })
        .open();
  }
}
