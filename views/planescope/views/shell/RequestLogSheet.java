package planescope.views.shell;

import atlantafx.base.theme.Styles;
import planescope.plane.source.RequestLog;
import planescope.support.Ages;
import planescope.views.common.Controls;
import planescope.views.common.SaveSheet;
import planescope.views.common.Sheet;
import planescope.views.common.SheetList;
import planescope.views.common.Tone;
import planescope.views.core.WindowContext;

/** Every request that this run has made, the newest first. */
public final class RequestLogSheet {
  private RequestLogSheet() {}

  public static void open(WindowContext window) {
    var log = window.workbench().planes().source().requests();
    var list =
        new SheetList<RequestLog.Entry>(
            "requests",
            "Requests",
            entry -> entry.isRead() ? Tone.NEUTRAL : Tone.WARNING,
            entry ->
                String.join(
                    "  ",
                    Ages.timeOfDay(entry.time()),
                    entry.outcome(),
                    entry.method(),
                    entry.url()),
            13);
    var summary = Controls.wrapped("");
    Runnable refresh =
        () -> {
          summary.setText(log.summary());
          list.getItems().setAll(log.entries().reversed());
          Controls.show(list, !list.getItems().isEmpty());
        };
    refresh.run();
    new Sheet(
            window.overlay(),
            "Request log",
            "Close",
            summary,
            list,
            Controls.wrapped(
                "The log keeps no headers or bodies, so it contains no credentials. Exec plugins and OIDC refreshes are not listed.",
                "muted"))
        .wide()
        .with(Controls.button("Refresh", refresh))
        .action(
            "Export…",
            Styles.ACCENT,
            () ->
                SaveSheet.ofText(
                        window.overlay(), "Export the request log", "requests.csv", log::csv)
                    .open())
        .open();
  }
}
