package planescope.settings;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Where each platform keeps an app's settings. */
public final class ConfigFolder {
  private ConfigFolder() {}

  public static Path locate(String osName, Map<String, String> environment, Path home) {
    Function<String, Optional<Path>> variable =
        name ->
            Optional.ofNullable(environment.get(name))
                .filter(value -> !value.isEmpty())
                .map(Path::of);
    return variable
        .apply("PLANESCOPE_CONFIG_DIR")
        .orElseGet(
            () -> {
              if (osName.startsWith("Mac")) {
                return home.resolve("Library", "Application Support", "Planescope");
              } else if (osName.startsWith("Windows")) {
                return variable
                    .apply("APPDATA")
                    .orElse(home.resolve("AppData", "Roaming"))
                    .resolve("Planescope");
              }
              return variable
                  .apply("XDG_CONFIG_HOME")
                  .filter(Path::isAbsolute)
                  .orElse(home.resolve(".config"))
                  .resolve("planescope");
            });
  }
}
