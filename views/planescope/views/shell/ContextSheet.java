package planescope.views.shell;

import atlantafx.base.theme.Styles;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicReference;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import planescope.settings.Settings;
import planescope.views.common.Banner;
import planescope.views.common.Controls;
import planescope.views.common.Sheet;
import planescope.views.common.Tone;
import planescope.views.core.WindowContext;

/** Marks a context read-only, and gives it a colour. */
final class ContextSheet {
  private static final Duration FOLLOW_INTERVAL = Duration.ofMillis(250);

  private ContextSheet() {}

  static void open(WindowContext window, String context, Runnable onChanged) {
    var settings = window.workbench().settings();
    var marking = settings.current().markingOf(context);
    var stored = new AtomicReference<>(marking);
    var readOnly = new CheckBox("Read-only: send only read requests to this context");
    readOnly.setSelected(marking.readOnly());
    ComboBox<Settings.Colour> colour =
        Controls.choice(
            "context-colour",
            choice ->
                choice.name().charAt(0) + choice.name().substring(1).toLowerCase(Locale.ROOT));
    colour.getItems().setAll(Settings.Colour.values());
    colour.setValue(marking.colour());
    var sheet =
        new Sheet(
            window.overlay(),
            "Settings of " + context,
            "Cancel",
            readOnly,
            Controls.labelled("Colour of the top bar", colour));
    // Another window may change the marks while this sheet is open.
    sheet
        .lifetime()
        .every(
            FOLLOW_INTERVAL,
            () -> {
              var now = settings.current().markingOf(context);
              var before = stored.getAndSet(now);
              if (now.readOnly() != before.readOnly()) {
                readOnly.setSelected(now.readOnly());
              }
              if (now.colour() != before.colour()) {
                colour.setValue(now.colour());
              }
            });
    if (window.workbench().readOnly()) {
      sheet.add(
          new Banner()
              .show(
                  Tone.INFO,
                  "Planescope was started in read-only mode, which overrides this setting."));
    }
    sheet
        .action(
            "Save",
            Styles.ACCENT,
            () -> {
              // Only what was changed here is saved: another window may have changed the rest.
              boolean marks = readOnly.isSelected();
              var shade = colour.getValue();
              var shown = stored.get();
              settings.update(
                  all -> {
                    var now = all.markingOf(context);
                    return all.with(
                        context,
                        new Settings.Marking(
                            marks == shown.readOnly() ? now.readOnly() : marks,
                            shade == shown.colour() ? now.colour() : shade));
                  });
              onChanged.run();
            })
        .open();
  }
}
