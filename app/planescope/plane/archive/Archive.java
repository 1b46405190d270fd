package planescope.plane.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.ref.SoftReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.plane.PlaneException;
import planescope.plane.SnapshotInfo;
import planescope.support.Words;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.JsonNode;

/** A snapshot's files, in a zip or unpacked. Opening it checks its version and every checksum. */
final class Archive implements AutoCloseable {
  static final int FORMAT = 1;
  static final String MANIFEST = "snapshot.json";
  static final String CHECKSUMS = "SHA256SUMS";

  private final Path path;
  private final @Nullable ZipFile zip;
  private final Map<String, String> checksums = new HashMap<>();
  private final JsonNode manifest;
  private volatile boolean isClosed;

  /**
   * By each plane's index file. The window asks for them on its own thread, which reads no file.
   */
  private final Map<String, String> addresses = new HashMap<>();

  private final Map<String, SoftReference<Object>> parsed = new ConcurrentHashMap<>();

  Archive(Path path) {
    this.path = path;
    try {
      this.zip = Files.isDirectory(path) ? null : new ZipFile(path.toFile());
    } catch (ZipException _) {
      throw damaged("it is not a complete zip file");
    } catch (IOException e) {
      throw new PlaneException(
          PlaneException.Reason.CONFIGURATION,
          path + ": " + (Files.exists(path) ? Words.reason(e) : "no such file or folder"));
    }
    try {
      if (zip != null && zip.getEntry(MANIFEST) == null) {
        throw new PlaneException(
            PlaneException.Reason.CONFIGURATION,
            path + " is not a snapshot, or is damaged: it has no " + MANIFEST);
      }
      this.manifest = json(MANIFEST);
      if (manifest.path("format").asInt(0) > FORMAT) {
        throw new PlaneException(
            PlaneException.Reason.CONFIGURATION,
            path
                + " has format version "
                + manifest.path("format")
                + ", and needs a newer Planescope. This one reads version "
                + FORMAT);
      }
      verify();
      for (var name : checksums.keySet()) {
        if (("/" + name).endsWith("/" + PlaneIndex.FILE)) {
          addresses.put(name, Json.text(json(name), "address"));
        }
      }
    } catch (PlaneException e) {
      close();
      throw e;
    }
  }

  private void verify() {
    read(CHECKSUMS, in -> new String(in.readAllBytes(), UTF_8))
        .lines()
        .filter(line -> !line.isBlank())
        .forEach(
            line -> {
              if (!line.matches("[0-9a-f]{64}  [^/\\\\].*")
                  || line.matches(".*[ /\\\\]\\.\\.[/\\\\].*")) {
                throw damaged(CHECKSUMS + " can't be read");
              }
              checksums.put(line.substring(66), line.substring(0, 64));
            });
    checksums.forEach(
        (name, expected) -> {
          var digest = newDigest();
          read(
              name,
              in -> in.transferTo(new DigestOutputStream(OutputStream.nullOutputStream(), digest)));
          if (!HexFormat.of().formatHex(digest.digest()).equals(expected)) {
            throw damaged(name + " does not match its checksum");
          }
        });
    Stream.concat(
            Stream.of(MANIFEST, PlaneIndex.FILE),
            zip == null
                ? Stream.empty()
                : zip.stream().filter(entry -> !entry.isDirectory()).map(ZipEntry::getName))
        .filter(name -> !name.equals(CHECKSUMS) && !has(name))
        .findFirst()
        .ifPresent(
            name -> {
              throw damaged(name + " has no checksum");
            });
    if (manifest.path("format").asInt(0) != FORMAT || Json.instant(manifest, "time").isEmpty()) {
      throw damaged(MANIFEST + " lacks its format or its time");
    }
  }

  static MessageDigest newDigest() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  SnapshotInfo capture(String indexFile) {
    return new SnapshotInfo(
        Json.instant(manifest, "time").orElseThrow(),
        Json.text(manifest, "context"),
        addresses.getOrDefault(indexFile, ""),
        Json.text(manifest, "user"),
        Json.isTrue(manifest, "blanksConfig"),
        namespaces(),
        Json.texts(manifest, "leftOut"));
  }

  /** Empty if it holds all. */
  List<String> namespaces() {
    return Json.texts(manifest, "namespaces");
  }

  boolean has(String name) {
    return checksums.containsKey(name);
  }

  private JsonNode json(String name) {
    return read(
        name,
        in -> {
          try (var parser = Json.parser(in)) {
            parser.nextToken();
            return Json.read(parser);
          }
        });
  }

  /** Keeps the result for as long as memory allows. */
  <T> T parsed(String name, Class<T> type, Function<JsonNode, T> meaning) {
    if (!has(name)) {
      throw damaged(name + " has no checksum");
    }
    return Optional.ofNullable(parsed.get(name))
        .map(SoftReference::get)
        .filter(type::isInstance)
        .map(type::cast)
        .orElseGet(
            () -> {
              var value = meaning.apply(json(name));
              parsed.put(name, new SoftReference<>(value));
              return value;
            });
  }

  /** Streams the items of a List, one in memory at a time. */
  void forEachItem(String name, Consumer<Resource> action) {
    if (!has(name)) {
      throw damaged(name + " has no checksum");
    }
    read(
        name,
        in -> {
          try (var parser = Json.parser(in)) {
            var token = parser.nextToken();
            while (token != null && token != JsonToken.START_ARRAY) {
              token = parser.nextToken();
            }
            while (parser.nextToken() == JsonToken.START_OBJECT) {
              if (Thread.currentThread().isInterrupted()) {
                throw PlaneException.cancelled();
              }
              action.accept(new Resource(Json.read(parser)));
            }
            return name;
          }
        });
  }

  private interface Reading<T> {
    T from(InputStream in) throws IOException;
  }

  private <T> T read(String name, Reading<T> reading) {
    try {
      return readWhileOpen(name, reading);
    } catch (IllegalStateException e) {
      // A discovery runs on by itself, and can outlast the comparison that opened the snapshot.
      if (isClosed) {
        throw new PlaneException(PlaneException.Reason.CANCELLED, "The snapshot was closed.");
      }
      throw e;
    }
  }

  private <T> T readWhileOpen(String name, Reading<T> reading) {
    var entry = zip == null ? null : zip.getEntry(name);
    if (zip == null ? !path.resolve(name).toFile().isFile() : entry == null) {
      throw damaged(name + " is missing");
    }
    try (var in =
        zip == null
            ? new FileInputStream(path.resolve(name).toFile())
            : zip.getInputStream(entry)) {
      return reading.from(in);
    } catch (IOException | JacksonException _) {
      throw damaged(name + " can't be read");
    }
  }

  private PlaneException damaged(String how) {
    return new PlaneException(
        PlaneException.Reason.CONFIGURATION, path + " is a damaged snapshot: " + how);
  }

  @Override
  public void close() {
    isClosed = true;
    try {
      if (zip != null) {
        zip.close();
      }
    } catch (IOException _) {
      // It was only read.
    }
  }
}
