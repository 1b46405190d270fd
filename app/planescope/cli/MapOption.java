package planescope.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Option;
import planescope.plane.Plane;
import planescope.plane.PlaneException;
import planescope.support.Words;
import planescope.versions.KindVersions;
import planescope.versions.MappingFile;
import planescope.versions.ServerMapping;
import planescope.versions.map.Mapping;
import planescope.versions.map.SchemaMap;

/** The flag that gives mappings, and the map that they make together with a server's answers. */
final class MapOption {
  @Option(
      names = "--map",
      paramLabel = "FILE",
      description = "Move fields as this mapping says, before anything is observed or inferred.")
  private List<String> paths = new ArrayList<>();

  private final Map<MappingFile, String> unused = new LinkedHashMap<>();

  void read(Inputs inputs) {
    inputs.forEach(
        paths,
        input -> {
          var documents = input.objects();
          if (documents.isEmpty()) {
            throw new CannotRun("no mapping in " + input.name());
          }
          for (var document : documents) {
            try {
              unused.put(MappingFile.fromJson(document.json()), input.name());
            } catch (PlaneException e) {
              throw new CannotRun(input.name() + ": " + e.getMessage());
            }
          }
        });
  }

  /** Blocks. Without a plane, or where its objects can't be read, nothing is observed. */
  SchemaMap map(Host host, Optional<Plane> plane, KindVersions versions, String from, String to) {
    var mapping = Mapping.NONE;
    for (var file : List.copyOf(unused.keySet())) {
      if (file.isFor(versions.kind(), from, to)) {
        var name = unused.remove(file);
        try {
          var _ = versions.map(from, to, file.mapping());
        } catch (PlaneException e) {
          throw new CannotRun(name + ": " + e.getMessage());
        }
        mapping = file.mapping().over(mapping);
      }
    }
    try {
      if (plane.isPresent()) {
        mapping = mapping.withObserved(ServerMapping.observe(plane.get(), versions, from, to));
      }
    } catch (PlaneException e) {
      e.rethrowIfCancelled();
      host.err()
          .println(
              Words.oneLine(
                  "planescope: the moves of %s are only inferred, because its objects can't be read in both versions. %s"
                      .formatted(versions.kind().name(), e.getMessage())));
    }
    return versions.map(from, to, mapping);
  }

  /** A mapping for other versions would otherwise be ignored without a word. */
  void warnOfUnused(Host host) {
    unused.forEach(
        (file, name) ->
            host.err()
                .println(
                    Words.oneLine(
                        "planescope: " + name + " was not used. It maps " + file.subject() + ".")));
  }
}
