package planescope.snapshot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import planescope.edit.ServerOwned;
import planescope.model.ApiVersion;
import planescope.model.Json;
import planescope.model.Kind;
import planescope.model.KindId;
import planescope.model.ResourceType;
import planescope.plane.Catalog;
import planescope.plane.Discovery;
import planescope.plane.Plane;
import planescope.plane.PlaneException;
import planescope.plane.PlanePath;
import planescope.plane.SnapshotInfo;
import planescope.plane.Urls;
import planescope.plane.archive.ArchiveWriter;
import planescope.plane.archive.PlaneIndex;
import planescope.plane.query.Query;
import planescope.plane.tree.Coverage;
import planescope.plane.tree.PlaneTree;
import planescope.plane.tree.PlaneWalk;
import planescope.schema.OpenApi;
import planescope.support.AtomicFile;
import planescope.support.Words;
import planescope.versions.HiddenValues;

/** Saves a plane and all below it into one zip. Objects pass through one at a time. */
public final class Snapshot {
  /** What was saved. */
  public record Summary(
      Coverage coverage,
      long objects,
      long kinds,
      List<String> leftOut,
      List<String> emptyNamespaces) {
    public String describe() {
      return "The snapshot holds "
          + Words.count(objects, "object")
          + " of "
          + Words.count(kinds, "kind")
          + " in "
          + coverage.describeRead("plane")
          + ". Left out: "
          + String.join("; ", leftOut)
          + "."
          + (emptyNamespaces.isEmpty()
              ? ""
              : " The snapshot holds nothing from the namespace "
                  + Words.either(emptyNamespaces)
                  + ".")
          + (coverage.unread().isEmpty()
              ? ""
              : " " + Words.count(coverage.unread().size(), "part") + " could not be read.");
    }
  }

  private final PlaneTree planes;
  private final PlanePath top;
  private final SnapshotLimits limits;
  private final ArchiveWriter archive;
  private final Path spoolFolder;
  private final AtomicLong objects = new AtomicLong();
  private final Set<KindId> kindsHeld = ConcurrentHashMap.newKeySet();
  private final Set<String> namespacesHeld = ConcurrentHashMap.newKeySet();
  private final Set<String> wordsMatched = ConcurrentHashMap.newKeySet();
  private final Set<PlanePath> saved = ConcurrentHashMap.newKeySet();
  private final Queue<Coverage.Unread> unread = new ConcurrentLinkedQueue<>();
  private final Map<OpenApi, String> documents = Collections.synchronizedMap(new WeakHashMap<>());
  private final AtomicReference<@Nullable IOException> diskFailure = new AtomicReference<>();

  private Snapshot(
      PlaneTree planes,
      PlanePath top,
      SnapshotLimits limits,
      ArchiveWriter archive,
      Path spoolFolder) {
    this.planes = planes;
    this.top = top;
    this.limits = planes.open(top).plane().capture().map(limits::within).orElse(limits);
    this.archive = archive;
    this.spoolFolder = spoolFolder;
  }

  /** Blocks. If it fails or is interrupted, {@code file} is as it was. */
  public static Summary take(
      PlaneTree planes, PlanePath top, SnapshotLimits limits, Path file, Consumer<String> progress)
      throws IOException {
    var summary = new AtomicReference<Summary>();
    planes.open(top).all();
    try {
      AtomicFile.write(
          file,
          out ->
              summary.set(
                  new Snapshot(
                          planes,
                          top,
                          limits,
                          new ArchiveWriter(out),
                          requireNonNull(file.toAbsolutePath().getParent()))
                      .run(progress)));
    } catch (UncheckedIOException e) {
      throw requireNonNull(e.getCause());
    }
    return requireNonNull(summary.get());
  }

  private Summary run(Consumer<String> progress) throws IOException {
    var plane = planes.open(top).plane();
    var time = plane.now().truncatedTo(ChronoUnit.SECONDS);
    var coverage =
        new PlaneWalk(planes, false, this::enters)
            .run(top, catalog -> save(catalog, progress), _ -> {})
            .with(unread);
    var failure = diskFailure.get();
    if (failure != null) {
      throw failure;
    }
    var unmatched = limits.kinds().stream().filter(word -> !wordsMatched.contains(word)).toList();
    if (!unmatched.isEmpty()) {
      throw new PlaneException(
          PlaneException.Reason.NOT_FOUND,
          "No plane that could be read serves " + Words.either(unmatched) + ".");
    }
    coverage.unread().stream()
        .filter(part -> saved.add(part.plane()))
        .forEach(
            part ->
                archive.addIndex(
                    stepsTo(part.plane()),
                    PlaneIndex.failed(
                        new PlaneException(PlaneException.Reason.UNAVAILABLE, part.why()))));
    var contents =
        Json.object()
            .put("planes", coverage.planes().size())
            .put("kinds", kindsHeld.size())
            .put("objects", objects.get())
            .put("unread", coverage.unread().size());

    archive.finish(
        new SnapshotInfo(
            time,
            plane.capture().map(SnapshotInfo::context).orElse(top.toString()),
            addressOf(plane),
            plane.user(),
            limits.redaction().blanksConfig(),
            limits.namespaces(),
            limits.describe()),
        contents);
    return new Summary(
        coverage,
        objects.get(),
        kindsHeld.size(),
        limits.describe(),
        limits.namespaces().stream().filter(name -> !namespacesHeld.contains(name)).toList());
  }

  /** A control plane whose object is left out could not be reached in the snapshot. */
  private boolean enters(PlanePath plane) {
    return !plane.isOutside(limits.namespaces()) && planes.includes(plane);
  }

  private static String addressOf(Plane plane) {
    return plane.server().orElse(plane.origin().address());
  }

  private List<PlanePath.Step> stepsTo(PlanePath plane) {
    return plane.steps().subList(top.steps().size(), plane.steps().size());
  }

  private void save(Catalog catalog, Consumer<String> progress) {
    var plane = catalog.plane();
    var kinds = catalog.all();
    // The kinds that make up the tree are always kept, or the planes below could not be reached.
    var structural = planes.typesOfChildren(catalog).stream().map(ResourceType::id).toList();
    var chosen = limits.chosenFrom(kinds);
    var gaps = new ArrayList<Discovery.Gap>();
    for (var gap : kinds.gaps()) {
      boolean matters = gap.isFailure() && limits.isAffectedBy(gap, kinds);
      gaps.add(new Discovery.Gap(gap.what(), gap.why(), matters));
      if (matters) {
        unread.add(new Coverage.Unread(plane.path(), gap.what(), gap.why()));
      }
    }
    if (!limits.namespaces().isEmpty()) {
      gaps.add(
          new Discovery.Gap(
              SnapshotLimits.OTHER_NAMESPACES,
              "This snapshot holds only " + String.join(", ", limits.namespaces()) + "."));
    }
    try {
      var entries =
          kinds.kinds().stream()
              .map(
                  kind -> {
                    progress.accept(
                        "Saved "
                            + Words.count(objects.get(), "object")
                            + ". Reading "
                            + kind.id()
                            + " in "
                            + plane.path()
                            + "…");
                    limits.kinds().stream().filter(kind::answersTo).forEach(wordsMatched::add);
                    return chosen.contains(kind) || structural.contains(kind.id())
                        ? entry(catalog, kind)
                        : missing(kind, SnapshotLimits.leavingOut(kind.id()));
                  })
              .toList();
      archive.addIndex(
          stepsTo(plane.path()),
          new PlaneIndex(
              addressOf(plane),
              orElse(plane, "its version", plane::serverVersion, ""),
              entries,
              gaps.stream().distinct().toList(),
              Optional.empty()));
      saved.add(plane.path());
    } catch (UncheckedIOException e) {
      diskFailure.set(e.getCause());
    }
  }

  private static PlaneIndex.Entry missing(Kind kind, PlaneException why) {
    return new PlaneIndex.Entry(
        kind, Optional.empty(), "", 0, Map.of(), "", Map.of(), Optional.of(why));
  }

  private <T> T orElse(Plane plane, String what, Supplier<T> read, T fallback) {
    try {
      return PlaneException.unlessDenied(read).orElse(fallback);
    } catch (PlaneException e) {
      note(plane, what, e);
      return fallback;
    }
  }

  private void note(Plane plane, String what, PlaneException failure) {
    failure.rethrowIfCancelled();
    unread.add(new Coverage.Unread(plane.path(), what, failure.getMessage()));
  }

  private PlaneIndex.Entry entry(Catalog catalog, Kind kind) {
    var plane = catalog.plane();
    if (!kind.can("list")) {
      return missing(
          kind,
          new PlaneException(PlaneException.Reason.UNSUPPORTED, kind.id() + " can't be listed."));
    }
    var about = "the schema of " + kind.id();
    var definition =
        kind.id().builtIn()
            ? ""
            : orElse(
                plane,
                about,
                () ->
                    catalog
                        .definition(kind)
                        .map(
                            known ->
                                archive.addSchema(
                                    limits
                                        .redaction()
                                        .of(ServerOwned.strip(known.resource()))
                                        .json()))
                        .orElse(""),
                "");
    var openApi = new HashMap<String, String>();
    for (var version : definition.isEmpty() ? kind.versions() : List.<String>of()) {
      orElse(
              plane,
              about,
              () -> plane.openApi(new ApiVersion(kind.id().group(), version), kind.name()),
              Optional.<OpenApi>empty())
          .ifPresent(
              document ->
                  openApi.put(
                      version,
                      documents.computeIfAbsent(
                          document, _ -> archive.addSchema(document.json()))));
    }
    var storage = Optional.<String>empty();
    var file = fileOf(plane, "objects/", kind);
    try {
      storage = catalog.storageVersion(kind);
      // These come first: a write between the two lists would drop the values that they are for.
      var earlier = saveEarlierVersions(catalog, kind);
      int count = saveObjects(plane, storage.map(kind::in).orElseGet(kind::preferred), file);
      if (count > 0) {
        objects.addAndGet(count);
        kindsHeld.add(kind.id());
      }
      return new PlaneIndex.Entry(
          kind,
          storage,
          count == 0 ? "" : file,
          count,
          earlier,
          definition,
          openApi,
          Optional.empty());
    } catch (PlaneException e) {
      note(plane, kind.id().toString(), e);
      return new PlaneIndex.Entry(
          kind, storage, "", 0, Map.of(), definition, openApi, Optional.of(e));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private String fileOf(Plane plane, String folder, Kind kind) {
    return PlaneIndex.folderOf(stepsTo(plane.path()))
        + folder
        + Urls.fileName(kind.id().toString())
        + ".json";
  }

  /** Keeps the values that the storage version hides. */
  private Map<String, String> saveEarlierVersions(Catalog catalog, Kind kind) throws IOException {
    var plane = catalog.plane();
    var files = new HashMap<String, String>();
    var finder =
        kind.versions().size() > 1
            ? orElse(
                plane,
                "the versions of " + kind.id(),
                () -> HiddenValues.of(catalog, kind),
                Optional.<HiddenValues>empty())
            : Optional.<HiddenValues>empty();
    for (var version : finder.map(HiddenValues::readableVersions).orElse(List.of())) {
      var file = fileOf(plane, "versions/" + Urls.fileName(version) + "/", kind);
      try {
        if (saveObjects(plane, kind.in(version), file) > 0) {
          files.put(version, file);
        }
      } catch (PlaneException e) {
        e.rethrowIfCancelled();
        // A kind that may not be listed at all is reported once, by its main list.
        if (!e.is(PlaneException.Reason.FORBIDDEN)) {
          note(plane, kind.id() + " in " + version, e);
        }
      }
    }
    return files;
  }

  /**
   * The list goes to a file of its own first, so that one which breaks off leaves nothing in the
   * zip.
   */
  private int saveObjects(Plane plane, ResourceType type, String name) throws IOException {
    var spool = Files.createTempFile(spoolFolder, ".planescope", ".tmp");
    try (var channel =
        FileChannel.open(
            spool,
            StandardOpenOption.READ,
            StandardOpenOption.WRITE,
            StandardOpenOption.DELETE_ON_CLOSE)) {
      var out = new BufferedWriter(Channels.newWriter(channel, UTF_8));
      var count = new AtomicInteger();
      out.write("{\"apiVersion\":\"v1\",\"kind\":\"List\",\"items\":[");
      for (var namespace :
          type.namespaced() && !limits.namespaces().isEmpty() ? limits.namespaces() : List.of("")) {
        plane.list(
            Query.of(type, Query.Form.OBJECTS).inNamespace(namespace),
            item -> {
              namespacesHeld.add(namespace);
              try {
                out.write(
                    (count.getAndIncrement() == 0 ? "\n" : ",\n")
                        + limits.redaction().of(item.object()).json());
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
            });
      }
      out.write("\n]}\n");
      out.flush();
      if (count.get() > 0) {
        archive.add(name, zip -> Channels.newInputStream(channel.position(0)).transferTo(zip));
      }
      return count.get();
    }
  }
}
