package planescope.edit.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import planescope.model.Json;
import planescope.support.AtomicFile;
import planescope.support.Words;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Versioned JSON files that only the user can read. None is ever half-written. */
public final class PrivateFolder {

  private final Path path;
  private final Consumer<String> onWarning;

  private final int version;

  /** Files are written in format {@code version}, and read up to it. */
  public PrivateFolder(Path path, int version, Consumer<String> onWarning) {
    this.version = version;
    this.path = path;
    this.onWarning = onWarning;
  }

  /** Returns false, and reports why, if the file could not be written. */
  boolean write(String id, ObjectNode content) {
    try {
      writeOrThrow(id, content);
      return true;
    } catch (IOException e) {
      onWarning.accept("Files can't be saved in " + path + ": " + Words.reason(e) + ".");
      return false;
    }
  }

  public void writeOrThrow(String id, ObjectNode content) throws IOException {
    create();
    AtomicFile.write(file(id), Json.object().put("version", version).setAll(content).toString());
  }

  /** Returns the folder, for files that go with the JSON ones. */
  public Path create() throws IOException {
    Files.createDirectories(path);
    if (path.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwx------"));
    }
    return path;
  }

  public void delete(String id) {
    try {
      Files.deleteIfExists(file(id));
    } catch (IOException e) {
      onWarning.accept(file(id) + " can't be removed: " + Words.reason(e) + ".");
    }
  }

  /** In the order of their names. */
  List<String> ids() {
    try (var files = Files.list(path)) {
      return files
          .map(file -> String.valueOf(file.getFileName()))
          .filter(name -> name.endsWith(".json"))
          .map(name -> name.replaceFirst("\\.json$", ""))
          .sorted()
          .toList();
    } catch (NoSuchFileException _) {
      return List.of();
    } catch (IOException e) {
      onWarning.accept(path + " can't be read: " + Words.reason(e) + ".");
      return List.of();
    }
  }

  /** A file that is damaged, or from a newer release, is reported and left as it is. */
  public <T> List<T> readAll(BiFunction<String, JsonNode, T> decode) {
    var all = new ArrayList<T>();
    ids().forEach(id -> read(id, decode).ifPresent(all::add));
    return all;
  }

  public <T> Optional<T> read(String id, BiFunction<String, JsonNode, T> decode) {
    try {
      var json = Json.parse(Files.readString(file(id)));
      if (json.path("version").asInt(0) <= version) {
        return Optional.of(decode.apply(id, json));
      }
      onWarning.accept(file(id) + " comes from a newer Planescope, and is left as it is.");
    } catch (NoSuchFileException _) {
      // Another window has just removed it.
    } catch (IOException | RuntimeException _) {
      onWarning.accept(file(id) + " can't be read, and is left as it is.");
    }
    return Optional.empty();
  }

  private Path file(String id) {
    return path.resolve(id + ".json");
  }
}
