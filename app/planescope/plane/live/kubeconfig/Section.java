package planescope.plane.live.kubeconfig;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Base64;
import planescope.model.Json;
import planescope.plane.PlaneException;
import planescope.support.Words;
import planescope.yaml.TextFiles;
import tools.jackson.databind.JsonNode;

/**
 * One named cluster, user or context.
 *
 * @param folder where its file lies, which relative paths start from
 */
public record Section(JsonNode json, Path folder) {
  public String text(String... names) {
    return Json.text(json, names);
  }

  public boolean has(String name) {
    var value = json.path(name);
    return value.isContainer() || !text(name).isEmpty();
  }

  public Section below(String... names) {
    return new Section(Json.at(json, names), folder);
  }

  /** The content of {@code NAME-data}, or of the file that {@code NAME} names; else empty. */
  public String inlineOrFile(String name) {
    if (!has(name + "-data")) {
      return has(name) ? file(name) : "";
    }
    try {
      return new String(
          Base64.getDecoder().decode(text(name + "-data").replaceAll("\\s", "")), UTF_8);
    } catch (IllegalArgumentException _) {
      throw refusal(name + "-data is not valid base64.");
    }
  }

  public String file(String name) {
    try {
      var path = folder.resolve(text(name)).normalize();
      try {
        return TextFiles.read(path);
      } catch (IOException e) {
        throw refusal("The " + name + " file " + path + " can't be read: " + Words.reason(e) + ".");
      }
    } catch (InvalidPathException _) {
      throw refusal(name + " is not a valid path.");
    }
  }

  public static PlaneException refusal(String message) {
    return new PlaneException(PlaneException.Reason.CONFIGURATION, message);
  }

  /** Leaves the content out, since it holds credentials. */
  @Override
  public String toString() {
    return "a section of a kubeconfig in " + folder;
  }
}
