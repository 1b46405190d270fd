package planescope.plane.stored;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import planescope.plane.Origin;
import planescope.plane.Plane;
import planescope.plane.PlanePath;
import planescope.plane.source.LoginListener;
import planescope.plane.source.PlaneSource;

/** A folder of manifests, a snapshot or the sample, as a source with one top-level plane. */
public final class StoredSource implements PlaneSource {
  private static final String SAMPLE = "/planescope/sample/planescope.yaml";

  private final Plane plane;

  private final Runnable onClose;

  public StoredSource(Plane plane, Runnable onClose) {
    this.plane = plane;
    this.onClose = onClose;
  }

  private StoredSource(String name, Origin origin, Path path, boolean writable) {
    this(new StoredPlane(PlanePath.of(name), origin, Folder.top(path), writable), () -> {});
  }

  /** Always read-only. Throws a {@link PlaneException} if the path can't be such a source. */
  public static StoredSource folder(Path path) {
    var full = path.toAbsolutePath().normalize();
    return new StoredSource(
        requireNonNullElse(full.getFileName(), full).toString(),
        new Origin(Origin.Type.FILES, full.toString(), ""),
        full,
        false);
  }

  /** Each call starts from the bundled files; writes stay in that source's memory. */
  public static StoredSource sample(boolean readOnly) {
    return new StoredSource(
        "sample", new Origin(Origin.Type.SAMPLE, "Sample data", ""), sampleFolder(), !readOnly);
  }

  private static synchronized Path sampleFolder() {
    try {
      var marker = requireNonNull(StoredSource.class.getResource(SAMPLE)).toURI();
      try {
        return requireNonNull(Path.of(marker).getParent());
      } catch (FileSystemNotFoundException _) {
        // Inside a jar. The file system stays open for the rest of the run.
        return requireNonNull(
            FileSystems.newFileSystem(marker, Map.of()).getPath(SAMPLE).getParent());
      }
    } catch (IOException | URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public String key() {
    return plane.origin().type() == Origin.Type.SAMPLE
        ? "sample"
        : "files:" + plane.origin().address();
  }

  @Override
  public Contents contents() {
    var name = plane.path().root();
    return new Contents(List.of(new Root(name, plane.origin())), name, List.of());
  }

  @Override
  public Plane open(String root) {
    return plane;
  }

  @Override
  public void onChange(Runnable listener) {
    // The files are read once.
  }

  @Override
  public void onLogin(LoginListener listener) {
    // Files need no login.
  }

  @Override
  public void close() {
    onClose.run();
  }
}
