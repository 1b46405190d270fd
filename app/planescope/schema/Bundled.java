package planescope.schema;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import planescope.yaml.TextFiles;
import planescope.yaml.YamlException;
import planescope.yaml.YamlReader;
import tools.jackson.databind.JsonNode;

/** Reads the data files beside these classes. */
final class Bundled {
  private Bundled() {}

  static JsonNode read(String name) {
    try (var in = requireNonNull(Bundled.class.getResourceAsStream(name))) {
      return YamlReader.read(TextFiles.read(in)).getFirst().value();
    } catch (IOException | YamlException e) {
      throw new IllegalStateException(name, e);
    }
  }
}
