package planescope.yaml;

import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.Resource;

/** Finds manifest files, and the objects in them. */
public final class Manifests {
  private static final Pattern FILE_NAME = Pattern.compile("(?i).*\\.(ya?ml|json)");

  private Manifests() {}

  public static boolean isManifestName(Path file) {
    return FILE_NAME.matcher(String.valueOf(file.getFileName())).matches();
  }

  /** Every file below {@code folder} in a stable order, without hidden ones such as .git. */
  public static List<Path> filesBelow(Path folder, Predicate<Path> skipFolder) throws IOException {
    var files = new ArrayList<Path>();
    Files.walkFileTree(
        folder,
        Set.of(FileVisitOption.FOLLOW_LINKS),
        Integer.MAX_VALUE,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
            return !inner.equals(folder) && (isHidden(inner) || skipFolder.test(inner))
                ? FileVisitResult.SKIP_SUBTREE
                : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (!isHidden(file) && !attributes.isOther()) {
              files.add(file);
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException failure)
              throws IOException {
            if (file.equals(folder)) {
              throw failure;
            } else if (!(failure instanceof FileSystemLoopException)) {
              // Kept, so that whoever reads it reports the failure under its name.
              files.add(file);
            }
            return FileVisitResult.CONTINUE;
          }
        });
    Collections.sort(files);
    return files;
  }

  private static boolean isHidden(Path path) {
    return String.valueOf(path.getFileName()).startsWith(".");
  }

  /** The document itself, or the items of a List, each as a document of its own. */
  public static List<YamlDocument> objectsIn(YamlDocument document) {
    var list = new Resource(document.value());
    var found = document.locate(FieldPath.ROOT.field("items"));
    if (!list.kind().endsWith("List") || !list.name().isEmpty() || !found.exact()) {
      return List.of(document);
    }
    if (!(found.node() instanceof YamlNode.Sequence items)) {
      return found.node().value().isNull() ? List.of() : List.of(document);
    }
    var objects = new ArrayList<YamlDocument>();
    for (int i = 0; i < items.items().size(); i++) {
      var item = new YamlDocument(typed(items.items().get(i), list), duplicatesOfItem(document, i));
      objects.addAll(objectsIn(item));
    }
    return objects;
  }

  /** The server leaves the kind out of the items of a typed list, such as a PodList. */
  private static YamlNode typed(YamlNode item, Resource list) {
    if (!(item instanceof YamlNode.Mapping map)
        || map.value().has("kind")
        || list.kind().equals("List")) {
      return item;
    }
    var value =
        Json.object()
            .put("apiVersion", list.text("apiVersion"))
            .put("kind", list.kind().replaceFirst("List$", ""));
    map.value().properties().forEach(entry -> value.set(entry.getKey(), entry.getValue()));
    return new YamlNode.Mapping(map.span(), value, map.entries(), map.flow());
  }

  /** A key repeated in the List itself is counted against its first item. */
  private static List<YamlDocument.Duplicate> duplicatesOfItem(YamlDocument list, int index) {
    var own = new ArrayList<YamlDocument.Duplicate>();
    for (var duplicate : list.duplicates()) {
      var steps = duplicate.path().steps();
      if (steps.size() > 2 && steps.get(1) instanceof FieldPath.Index(int item)) {
        if (item == index) {
          own.add(
              new YamlDocument.Duplicate(
                  new FieldPath(steps.subList(2, steps.size())),
                  duplicate.key(),
                  duplicate.losesValue()));
        }
      } else if (index == 0) {
        own.add(duplicate);
      }
    }
    return own;
  }
}
