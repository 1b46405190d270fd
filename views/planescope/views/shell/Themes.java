package planescope.views.shell;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.List;
import java.util.Objects;
import javafx.application.Application;
import javafx.application.ColorScheme;
import javafx.application.Platform;
import javafx.scene.text.Font;
import planescope.async.Lifetime;
import planescope.settings.Settings;
import planescope.settings.SettingsFile;

/** Light, dark, or whichever the desktop uses. */
final class Themes {
  private static final List<String> FONTS =
      List.of(
          "inter/Inter-Regular.otf",
          "inter/Inter-SemiBold.otf",
          "jetbrains_mono/JetBrainsMono-Regular.ttf");

  private static boolean hasFonts;

  private final SettingsFile settings;

  Themes(SettingsFile settings, Lifetime lifetime) {
    this.settings = settings;
    loadFonts();
    lifetime.onClose(
        Platform.getPreferences().colorSchemeProperty().subscribe(_ -> apply())::unsubscribe);
  }

  private static void loadFonts() {
    if (!hasFonts) {
      hasFonts = true;
      FONTS.forEach(
          file ->
              Font.loadFont(
                  Themes.class.getResourceAsStream("/com/formdev/flatlaf/fonts/" + file), 13));
    }
  }

  /** Before the settings are known, the desktop's theme is the best guess. */
  static void prepare() {
    loadFonts();
    use(Platform.getPreferences().getColorScheme() == ColorScheme.DARK);
  }

  private boolean isDark() {
    var theme = settings.current().theme();
    return theme == Settings.Theme.DARK
        || (theme == Settings.Theme.SYSTEM
            && Platform.getPreferences().getColorScheme() == ColorScheme.DARK);
  }

  void choose(Settings.Theme theme) {
    settings.update(all -> all.with(theme));
    apply();
  }

  void toggle() {
    choose(isDark() ? Settings.Theme.LIGHT : Settings.Theme.DARK);
  }

  private void apply() {
    use(isDark());
  }

  private static void use(boolean dark) {
    var stylesheet = (dark ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheetBSS();
    if (!Objects.equals(stylesheet, Application.getUserAgentStylesheet())) {
      Application.setUserAgentStylesheet(stylesheet);
    }
  }
}
