package planescope.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import planescope.edit.assist.FileAnalysis;
import planescope.edit.assist.KnownNames;
import planescope.model.Json;
import planescope.model.Problem;
import planescope.model.Resource;
import planescope.plane.PlaneException;
import planescope.support.Throttle;
import planescope.support.Words;
import planescope.yaml.Manifests;
import planescope.yaml.NonManifests;

/**
 * Lists the files of a folder, and counts the problems of each. It reads again only what has
 * changed.
 */
public final class FolderScan {
  private static final int MAX_FILES = 20_000;

  /**
   * {@code problems} is empty until the file has been checked. {@code remark} says why it is not a
   * manifest, or can't be read.
   */
  public record Entry(Path file, FileRole role, String remark, Optional<Count> problems) {}

  /** A file's problems, and how many of its objects have no schema. Notes are not counted. */
  public record Count(int errors, int warnings, int unchecked) {
    public static final Count NONE = new Count(0, 0, 0);
    private static final Count UNREADABLE = new Count(1, 0, 0);

    public static Count of(FileChecks.Result result) {
      var all =
          result.analysis().markers().stream().map(marker -> marker.problem().severity()).toList();
      int errors = Collections.frequency(all, Problem.Severity.ERROR);
      return new Count(
          errors,
          Collections.frequency(all, Problem.Severity.WARNING),
          errors > 0 ? 0 : result.unchecked());
    }

    public Count plus(Count other) {
      return new Count(
          errors + other.errors, warnings + other.warnings, unchecked + other.unchecked);
    }
  }

  /** {@code offers} are the file's definitions, and its other objects without their values. */
  private record Known(FileStamp stamp, Entry entry, List<Resource> offers) {}

  private final Path root;
  private final FileChecks checks;
  private Map<Path, Known> known = Map.of();
  private List<Resource> learned = List.of();

  /** {@code root} may be one file. */
  public FolderScan(Path root, FileChecks checks) {
    this.root = root;
    this.checks = checks;
  }

  /**
   * Blocks. {@code onNews} hears of the list, and then of the counts as they come. It hears nothing
   * if nothing has changed.
   */
  public synchronized void run(Consumer<List<Entry>> onNews) {
    var stamps = list().stream().map(FileStamp::of).toList();
    if (!known.isEmpty()
        && stamps.equals(known.values().stream().map(Known::stamp).toList())
        && entries().stream().allMatch(entry -> entry.problems().isPresent())) {
      return;
    }
    var others = new NonManifests();
    var next = new LinkedHashMap<Path, Known>();
    for (var stamp : stamps) {
      var before = known.get(stamp.file());
      next.put(
          stamp.file(),
          before != null && before.stamp().equals(stamp) ? before : read(stamp, others));
    }
    known = next;
    var offers = next.values().stream().flatMap(each -> each.offers().stream()).toList();
    if (!offers.equals(learned)) {
      learned = offers;
      checks.learn(offers);
      next.replaceAll(
          (_, each) ->
              each.entry().role() == FileRole.MANIFEST ? counted(each, Optional.empty()) : each);
    }
    onNews.accept(entries());
    try (var throttle = new Throttle(Duration.ofMillis(300))) {
      for (var each : List.copyOf(next.values())) {
        if (each.entry().problems().isEmpty()) {
          next.put(each.entry().file(), counted(each, Optional.of(count(each.entry()))));
          throttle.run(() -> onNews.accept(entries()));
        }
      }
    }
    onNews.accept(entries());
  }

  private List<Entry> entries() {
    return known.values().stream().map(Known::entry).toList();
  }

  private static Known counted(Known file, Optional<Count> count) {
    var entry = file.entry();
    return new Known(
        file.stamp(), new Entry(entry.file(), entry.role(), entry.remark(), count), file.offers());
  }

  private List<Path> list() {
    if (!Files.isDirectory(root)) {
      return List.of(root);
    }
    try {
      var files =
          Manifests.filesBelow(root, folder -> folder.endsWith("node_modules")).stream()
              .filter(file -> Manifests.isManifestName(file) || file.endsWith("Kustomization"))
              .toList();
      if (files.size() > MAX_FILES) {
        throw new IOException(
            "it has more than "
                + Words.number(MAX_FILES)
                + " YAML and JSON files, so open a folder in it");
      }
      return files;
    } catch (IOException e) {
      throw new PlaneException(
          PlaneException.Reason.INVALID, root + " can't be opened: " + Words.reason(e) + ".");
    }
  }

  private static Known read(FileStamp stamp, NonManifests others) {
    var file = stamp.file();
    try {
      var text = FileDraft.read(file);
      var why = text.isBlank() ? "" : others.whyNot(file, text).orElse("");
      var role =
          why.isEmpty()
              ? FileRole.MANIFEST
              : why.equals(NonManifests.TEMPLATE) ? FileRole.TEMPLATE : FileRole.OTHER;
      return new Known(
          stamp,
          new Entry(file, role, why, Optional.empty()),
          why.isEmpty()
              ? new FileAnalysis(text).objects().stream().map(FolderScan::offerOf).toList()
              : List.of());
    } catch (PlaneException e) {
      e.rethrowIfCancelled();
      return new Known(
          stamp,
          new Entry(
              file, FileRole.OTHER, String.valueOf(e.getMessage()), Optional.of(Count.UNREADABLE)),
          List.of());
    }
  }

  private static Resource offerOf(Resource object) {
    if (FileSchemas.isDefinition(object)) {
      return object;
    }
    var json = Json.object().put("kind", object.kind());
    json.putObject("metadata").put("name", object.name());
    KnownNames.keysOf(object).forEach(key -> Json.child(json, "data").put(key, ""));
    return new Resource(json);
  }

  private Count count(Entry entry) {
    try {
      var text = FileDraft.read(entry.file());
      var result = checks.check(text, entry.role());
      return Count.of(checks.lookUp(result) ? checks.check(text, entry.role()) : result);
    } catch (PlaneException e) {
      e.rethrowIfCancelled();
      return Count.UNREADABLE;
    }
  }
}
