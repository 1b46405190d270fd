package planescope.apply;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import planescope.model.Problem;
import planescope.model.Resource;
import planescope.support.Words;
import planescope.yaml.Lines;
import planescope.yaml.Manifests;
import planescope.yaml.NonManifests;
import planescope.yaml.TextFiles;
import planescope.yaml.YamlDocument;
import planescope.yaml.YamlReader;

/**
 * The documents of files, folders and kustomizations, in their order.
 *
 * @param skipped files in a folder that are no manifests
 * @param unread files that could not be read, in whole or in part
 */
public record ManifestSet(List<Manifest> manifests, List<Note> skipped, List<Note> unread) {
  /** One document, and where it stands. */
  public record Manifest(String file, YamlDocument document, Lines lines) {
    public Resource object() {
      return new Resource(document.value());
    }

    /** Whether it comes from a kustomization, and so stands in no file as it is. Blocks. */
    public boolean isRendered() {
      return Kustomize.at(Path.of(file)).isPresent();
    }

    public int lineOf(Problem problem) {
      return lines.at(document.spanOf(problem).start()).line();
    }

    /** Why it can't stand for an object; empty if it can. */
    public Optional<String> fault() {
      if (!document.value().isObject()) {
        return Optional.of("An object must be a map of fields, such as apiVersion and kind.");
      }
      return document.conflicts().stream()
          .findFirst()
          .map(YamlDocument.Duplicate::problem)
          .map(
              problem ->
                  "Line " + lineOf(problem) + ", " + problem.path() + ": " + problem.message());
    }

    /** Leaves out the text, which may hold Secrets. */
    @Override
    public String toString() {
      return file;
    }
  }

  public record Note(String file, String why) {}

  public ManifestSet() {
    this(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
  }

  /**
   * Blocks. Only a kustomization that is named is rendered, since an overlay repeats its base's
   * objects.
   */
  public void add(Path path, Kustomize kustomize) {
    add(path, kustomize, Map.of());
  }

  /**
   * {@code unsaved} stands in for the text of some files. A kustomization is rendered from the
   * disk.
   */
  public void add(Path path, Kustomize kustomize, Map<Path, String> unsaved) {
    try {
      var kustomization = Kustomize.at(path);
      if (kustomization.isPresent()) {
        add(path.toString(), kustomize.render(kustomization.get()));
      } else if (Files.isDirectory(path)) {
        var others = new NonManifests();
        Manifests.filesBelow(path, _ -> false).stream()
            .filter(file -> Manifests.isManifestName(file) || Files.isDirectory(file))
            .forEach(file -> addFound(file, others, unsaved));
      } else {
        add(path.toString(), unsaved.containsKey(path) ? unsaved.get(path) : TextFiles.read(path));
      }
    } catch (IOException e) {
      unread.add(new Note(path.toString(), Words.reason(e)));
    }
  }

  private void addFound(Path file, NonManifests others, Map<Path, String> unsaved) {
    try {
      var text = unsaved.containsKey(file) ? unsaved.get(file) : TextFiles.read(file);
      others
          .whyNot(file, text)
          .ifPresentOrElse(
              why -> skipped.add(new Note(file.toString(), why)), () -> add(file.toString(), text));
    } catch (IOException e) {
      unread.add(new Note(file.toString(), Words.reason(e)));
    }
  }

  public void add(String file, String text) {
    var lines = new Lines(text);
    YamlReader.read(
        text,
        document ->
            Manifests.objectsIn(document)
                .forEach(each -> manifests.add(new Manifest(file, each, lines))),
        error -> unread.add(new Note(file, error.describeIn(text))));
  }
}
