package planescope.plane.archive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.security.DigestOutputStream;
import java.util.HexFormat;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import planescope.model.Json;
import planescope.plane.PlanePath;
import planescope.plane.SnapshotInfo;
import planescope.support.AtomicFile;
import tools.jackson.databind.JsonNode;

/** Writes a snapshot's zip. Several threads may add to it. */
public final class ArchiveWriter {
  private final ZipOutputStream zip;
  private final SortedMap<String, String> checksums = new TreeMap<>();

  public ArchiveWriter(OutputStream out) {
    this.zip = new ZipOutputStream(out);
  }

  /** Names the file by its content, so that planes share it. */
  public String addSchema(JsonNode schema) {
    var bytes = schema.toString().getBytes(UTF_8);
    var name =
        "schemas/" + HexFormat.of().formatHex(Archive.newDigest().digest(bytes), 0, 12) + ".json";
    add(name, out -> out.write(bytes));
    return name;
  }

  public void addIndex(List<PlanePath.Step> steps, PlaneIndex index) {
    addText(PlaneIndex.folderOf(steps) + PlaneIndex.FILE, index.toJson().toPrettyString());
  }

  private void addText(String name, String text) {
    add(name, out -> out.write((text + "\n").getBytes(UTF_8)));
  }

  /** The first file of a name stays. */
  public synchronized void add(String name, AtomicFile.Content content) {
    if (checksums.containsKey(name)) {
      return;
    }
    try {
      var digest = Archive.newDigest();
      zip.putNextEntry(new ZipEntry(name));
      content.writeTo(new DigestOutputStream(zip, digest));
      zip.closeEntry();
      checksums.put(name, HexFormat.of().formatHex(digest.digest()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public synchronized void finish(SnapshotInfo capture, JsonNode contents) throws IOException {
    var manifest =
        Json.object()
            .put("format", Archive.FORMAT)
            .put("time", capture.time().toString())
            .put("context", capture.context())
            .put("address", capture.address())
            .put("user", capture.user())
            .put("blanksConfig", capture.blanksConfig());
    capture.namespaces().forEach(manifest.putArray("namespaces")::add);
    capture.leftOut().forEach(manifest.putArray("leftOut")::add);
    addText(Archive.MANIFEST, manifest.set("holds", contents).toPrettyString());
    addText(
        Archive.CHECKSUMS,
        checksums.entrySet().stream()
            .map(entry -> entry.getValue() + "  " + entry.getKey())
            .collect(joining("\n")));
    zip.finish();
  }
}
