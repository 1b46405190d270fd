package planescope.yaml;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import planescope.model.Json;
import tools.jackson.databind.JsonNode;

/** Tells the files of a repository that are not for a server from those that are. */
public final class NonManifests {
  public static final List<String> KUSTOMIZATIONS =
      List.of("kustomization.yaml", "kustomization.yml", "Kustomization");
  public static final String TEMPLATE = "It is a Helm template. Check what helm template prints.";
  private static final Pattern TYPE_KEY =
      Pattern.compile("(?m)^[\\s{\"'-]*+(apiVersion|kind)[\"']?\\s*:");

  private final Set<Path> visited = new HashSet<>();
  private final Set<Path> patches = ConcurrentHashMap.newKeySet();

  /** Why a file that was found in a folder is left alone; empty for a manifest. */
  public Optional<String> whyNot(Path file, String text) {
    var path = file.toAbsolutePath().normalize();
    var name = String.valueOf(path.getFileName());
    boolean isTemplate = false;
    for (var folder = path.getParent(); folder != null; folder = folder.getParent()) {
      notePatches(folder);
      isTemplate |=
          folder.endsWith("templates")
              && text.contains("{{")
              && Files.exists(folder.resolveSibling("Chart.yaml"));
    }
    if (isTemplate) {
      return Optional.of(TEMPLATE);
    } else if (KUSTOMIZATIONS.contains(name) && !text.contains("kustomize.toolkit.fluxcd.io")) {
      return Optional.of("It is a kustomization. Check what kubectl kustomize prints.");
    } else if (patches.contains(path)) {
      return Optional.of("It is a patch of a kustomization.");
    } else if (name.equals("Chart.yaml")) {
      return Optional.of("It describes a Helm chart.");
    }
    return holdsManifest(text)
        ? Optional.empty()
        : Optional.of("It holds no object with an apiVersion and a kind.");
  }

  /** Errs toward yes, so that a broken manifest is reported and not passed over. */
  private static boolean holdsManifest(String text) {
    // Nearly every manifest starts both keys on a line of their own, and need not be read twice.
    if (Stream.of("apiVersion:", "kind:")
            .allMatch(key -> text.startsWith(key) || text.contains("\n" + key))
        && !text.contains("config.k8s.io/")) {
      return true;
    }
    try {
      return YamlReader.read(text).stream()
          .map(YamlDocument::value)
          .anyMatch(NonManifests::isManifest);
    } catch (YamlException _) {
      return TYPE_KEY.matcher(text).find();
    }
  }

  private static boolean isManifest(JsonNode json) {
    return Stream.of("apiVersion", "kind", "metadata").filter(json::has).count() >= 2
        && !Json.text(json, "apiVersion").startsWith("kustomize.config.k8s.io/");
  }

  private synchronized void notePatches(Path folder) {
    if (!visited.add(folder)) {
      return;
    }
    for (var file :
        KUSTOMIZATIONS.stream().map(folder::resolve).filter(Files::isRegularFile).toList()) {
      try {
        for (var document : YamlReader.read(TextFiles.read(file))) {
          for (var list : List.of("patches", "patchesStrategicMerge", "patchesJson6902")) {
            Json.items(document.value(), list).stream()
                .map(patch -> patch.isObject() ? Json.text(patch, "path") : Json.text(patch))
                .filter(name -> !name.isEmpty() && !name.contains("\n"))
                .forEach(name -> patches.add(folder.resolve(name).normalize()));
          }
        }
      } catch (IOException | YamlException | InvalidPathException _) {
        // Its patches are then checked as manifests, which errs toward a report.
      }
    }
  }
}
