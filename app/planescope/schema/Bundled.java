package planescope.schema;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import planescope.model.Json;
import planescope.yaml.TextFiles;
import planescope.yaml.YamlException;
import planescope.yaml.YamlReader;
import tools.jackson.databind.JsonNode;

/** Reads the data files that lie beside a class. */
public final class Bundled {
  private Bundled() {}

  static JsonNode read(String name) {
    return read(Bundled.class, name);
  }

  public static JsonNode read(Class<?> neighbour, String name) {
    try (var in = requireNonNull(neighbour.getResourceAsStream(name))) {
      return YamlReader.read(TextFiles.read(in)).getFirst().value();
    } catch (IOException | YamlException e) {
      throw new IllegalStateException(name, e);
    }
  }

  static JsonNode readJson(String name) {
    try (var in = requireNonNull(Bundled.class.getResourceAsStream(name))) {
      return Json.parse(TextFiles.read(in));
    } catch (IOException e) {
      throw new IllegalStateException(name, e);
    }
  }
}
