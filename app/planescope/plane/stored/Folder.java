package planescope.plane.stored;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.plane.Discovery;
import planescope.plane.PlaneException;
import planescope.plane.PlanePath;
import planescope.support.Words;
import planescope.yaml.Manifests;
import planescope.yaml.TextFiles;
import planescope.yaml.YamlDocument;
import planescope.yaml.YamlException;
import planescope.yaml.YamlReader;
import tools.jackson.databind.JsonNode;

/**
 * One plane's files. Any folder of manifests will do; a {@code planescope.yaml} at the top gives
 * {@code planes/} and {@code schemas/} their meaning. docs/sources.md describes the layout.
 *
 * @param above the folders of the planes above this one, whose schemas apply here too
 */
record Folder(Path path, boolean laidOut, List<Path> above, Map<Path, Contents> schemasByFolder) {
  private static final String MARKER = "planescope.yaml";
  private static final String PLANES = "planes";
  private static final String SCHEMAS = "schemas";
  private static final int LAYOUT_VERSION = 1;

  /**
   * The objects in some files, the schemas among them, and the files or documents that were passed
   * over.
   */
  record Contents(List<Resource> objects, List<JsonNode> schemas, List<Discovery.Gap> skipped) {}

  /** {@code path} may also be a single file. */
  static Folder top(Path path) {
    if (!Files.exists(path)) {
      throw refusal(path + ": no such file or folder");
    } else if (!Files.isReadable(path)) {
      throw refusal(path + ": permission denied");
    } else if (!Files.isDirectory(path) && !Manifests.isManifestName(path)) {
      throw refusal(path + " is neither a folder nor a .yaml, .yml or .json file");
    }
    var marker = marker(path);
    if (marker.has("layout")
        && !Json.text(marker, "layout").equals(Integer.toString(LAYOUT_VERSION))) {
      throw refusal(
          path
              + " has layout version "
              + marker.path("layout")
              + ", and this Planescope reads version "
              + LAYOUT_VERSION);
    }
    return new Folder(path, marker.has("layout"), List.of(), new ConcurrentHashMap<>());
  }

  private static JsonNode marker(Path folder) {
    var file = folder.resolve(MARKER);
    var text = "";
    try {
      text = Files.isRegularFile(file) ? TextFiles.read(file) : "";
      return YamlReader.read(text).stream()
          .findFirst()
          .map(YamlDocument::value)
          .orElseGet(Json::object);
    } catch (IOException e) {
      throw refusal(file + ": " + Words.reason(e));
    } catch (YamlException e) {
      throw refusal(file + ", " + e.describeIn(text));
    }
  }

  private static PlaneException refusal(String message) {
    return new PlaneException(PlaneException.Reason.CONFIGURATION, message);
  }

  Folder child(PlanePath.Step step) {
    var below = path.resolve(step.folder());
    return new Folder(
        below, laidOut, Stream.concat(above.stream(), Stream.of(path)).toList(), schemasByFolder);
  }

  String serverVersion() {
    return outwards()
        .map(folder -> Json.text(marker(folder), "serverVersion"))
        .filter(version -> !version.isEmpty())
        .findFirst()
        .orElse("");
  }

  private Stream<Path> outwards() {
    return laidOut ? Stream.concat(Stream.of(path), above.reversed().stream()) : Stream.empty();
  }

  boolean exists() {
    return above.isEmpty() || (laidOut && Files.isDirectory(path));
  }

  Contents objects() {
    if (!exists()) {
      throw new PlaneException(
          PlaneException.Reason.NOT_FOUND,
          "This source has no objects for this plane, and no controller is running to create any.");
    }
    var reserved =
        laidOut
            ? Set.of(path.resolve(PLANES), path.resolve(SCHEMAS), path.resolve(MARKER))
            : Set.<Path>of();
    return read(List.of(path), reserved);
  }

  /** The nearest plane's come first. */
  Contents schemas() {
    // Each folder is read once, however many planes lie below it.
    var all =
        outwards()
            .map(folder -> folder.resolve(SCHEMAS))
            .filter(Files::isDirectory)
            .map(
                folder ->
                    schemasByFolder.computeIfAbsent(folder, _ -> read(List.of(folder), Set.of())))
            .toList();
    return new Contents(
        List.of(),
        all.stream().flatMap(each -> each.schemas().stream()).toList(),
        all.stream().flatMap(each -> each.skipped().stream()).toList());
  }

  private Contents read(List<Path> roots, Set<Path> reserved) {
    var reader = new ManifestFiles(above.isEmpty() ? path : above.getFirst());
    for (var root : roots) {
      try {
        var files =
            Files.isDirectory(root)
                ? Manifests.filesBelow(root, reserved::contains)
                : List.of(root);
        files.stream().filter(file -> !reserved.contains(file)).forEach(reader::add);
      } catch (IOException e) {
        throw new PlaneException(PlaneException.Reason.UNAVAILABLE, root + ": " + Words.reason(e));
      }
    }
    return reader.contents();
  }
}
