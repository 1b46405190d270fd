package planescope.plane.stored;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.plane.Discovery;
import planescope.plane.Qualifiers;
import planescope.schema.Definition;
import planescope.schema.OpenApi;
import planescope.support.Words;
import planescope.yaml.Lines;
import planescope.yaml.Manifests;
import planescope.yaml.TextFiles;
import planescope.yaml.YamlReader;
import tools.jackson.databind.JsonNode;

/** Collects the objects in files. A bad file or document costs only itself, and is named. */
final class ManifestFiles {
  private record Identity(String group, String kind, String cluster, ObjectName name) {}

  private final Path top;
  private final List<Resource> objects = new ArrayList<>();
  private final List<JsonNode> schemas = new ArrayList<>();
  private final List<Discovery.Gap> skipped = new ArrayList<>();
  private final Map<Identity, String> firstSeenIn = new HashMap<>();

  ManifestFiles(Path top) {
    this.top = top;
  }

  void add(Path file) {
    var name = String.valueOf(file.equals(top) ? file.getFileName() : top.relativize(file));
    if (!Manifests.isManifestName(file)) {
      skipped.add(
          new Discovery.Gap(
              name,
              Files.isReadable(file)
                  ? "It is not a .yaml, .yml or .json file."
                  : "It can't be read.",
              !Files.isReadable(file) || Files.isDirectory(file)));
      return;
    }
    try {
      add(name, TextFiles.read(file));
    } catch (IOException e) {
      skipped.add(new Discovery.Gap(name, "It can't be read: " + Words.reason(e) + "."));
    }
  }

  private void add(String file, String text) {
    var lines = new Lines(text);
    YamlReader.read(
        text,
        document -> {
          // A name may stand twice in one list, as a server sent it, but not in two documents.
          var lists = new HashMap<List<String>, Qualifiers>();
          for (var found : Manifests.objectsIn(document)) {
            var object = new Resource(found.value());
            var list =
                lists.computeIfAbsent(
                    List.of(
                        object.text("apiVersion"),
                        object.kind(),
                        object.annotation(Resource.CLUSTER_ANNOTATION)),
                    _ -> new Qualifiers(false));
            add(file + ":" + lines.at(found.root().span().start()).line(), list.of(object));
          }
        },
        error ->
            skipped.add(
                new Discovery.Gap(file + ":" + lines.at(error.offset()), error.getMessage())));
  }

  private void add(String place, Resource object) {
    if (OpenApi.isDocument(object.json()) || Definition.of(object).isPresent()) {
      schemas.add(object.json());
    }
    if (OpenApi.isDocument(object.json())) {
      return;
    } else if (object.text("apiVersion").isEmpty()
        || object.kind().isEmpty()
        || object.name().isEmpty()) {
      skipped.add(
          new Discovery.Gap(
              place, "It is not an object with an apiVersion, a kind and a metadata.name.", false));
      return;
    }
    var earlier =
        firstSeenIn.putIfAbsent(
            new Identity(
                object.apiVersion().group(),
                object.kind(),
                object.annotation(Resource.CLUSTER_ANNOTATION),
                object.objectName()),
            place);
    if (earlier == null) {
      objects.add(object);
    } else {
      skipped.add(new Discovery.Gap(place, object + " is already defined at " + earlier + "."));
    }
  }

  /** A dump of a wildcard gives itself away by one name in several logical clusters. */
  Folder.Contents contents() {
    long names =
        firstSeenIn.keySet().stream()
            .map(each -> List.of(each.group(), each.kind(), each.name()))
            .distinct()
            .count();
    var qualifiers = new Qualifiers(true);
    return new Folder.Contents(
        names == objects.size() ? objects : objects.stream().map(qualifiers::of).toList(),
        schemas,
        skipped);
  }
}
