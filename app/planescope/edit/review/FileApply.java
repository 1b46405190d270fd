package planescope.edit.review;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import planescope.edit.Edit;
import planescope.edit.Marker;
import planescope.edit.Outcome;
import planescope.edit.Review;
import planescope.edit.WritePath;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.Problem;
import planescope.model.Resource;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import planescope.support.Words;
import planescope.yaml.Lines;
import planescope.yaml.Manifests;
import planescope.yaml.TextFiles;
import planescope.yaml.YamlDocument;
import planescope.yaml.YamlException;
import planescope.yaml.YamlNode;
import planescope.yaml.YamlReader;

/** Takes each object of a file through the write path as a server-side apply. Its methods block. */
public final class FileApply {
  /**
   * One object of the file, and how far it has come. {@code explanation} is there while it is in
   * review.
   */
  public record Item(
      YamlDocument document,
      Lines lines,
      String namespace,
      boolean force,
      Outcome outcome,
      Optional<Explanation> explanation) {
    public String title() {
      var object =
          switch (outcome) {
            case Review review -> review.write().object();
            case Outcome.Saved saved -> saved.object();
            default -> new Resource(document.value().isObject() ? document.value() : Json.object());
          };
      return object.kind().isEmpty()
          ? "The document on line " + lineOf(Problem.error(FieldPath.ROOT, ""))
          : object.kind() + " " + object.objectName();
    }

    /** What stands in the way, each with its line in the file. */
    public List<String> problems() {
      var problems =
          switch (outcome) {
            case Outcome.Refused refused -> refused.problems();
            case Outcome.Contested contested -> contested.fields();
            default -> List.<Problem>of();
          };
      return problems.stream()
          .map(
              problem ->
                  "Line "
                      + lineOf(problem)
                      + (problem.path().isRoot() ? "" : ", " + problem.path())
                      + ": "
                      + problem.message())
          .toList();
    }

    private int lineOf(Problem problem) {
      return Marker.at(problem, document.spanOf(problem), lines).position().line();
    }

    /** Leaves out the content, which may be a Secret's. */
    @Override
    public String toString() {
      return title();
    }
  }

  private final WritePath writes;
  private final Catalog catalog;

  public FileApply(WritePath writes, Catalog catalog) {
    this.writes = writes;
    this.catalog = catalog;
  }

  /** Dry-runs every object. {@code namespace} is for those that need one and name none. */
  public List<Item> check(String file, String namespace) {
    String text;
    try {
      text = TextFiles.read(Path.of(file));
    } catch (IOException e) {
      throw unusable(file + ": " + Words.reason(e));
    } catch (InvalidPathException _) {
      throw unusable(file + " is not a valid path.");
    }
    try {
      var lines = new Lines(text);
      var documents =
          YamlReader.read(text).stream()
              .flatMap(document -> Manifests.objectsIn(document).stream())
              .toList();
      if (documents.isEmpty()) {
        throw unusable(file + " holds no object.");
      }
      return documents.stream().map(document -> review(document, lines, namespace, false)).toList();
    } catch (YamlException e) {
      throw unusable(file + ", " + e.describeIn(text));
    }
  }

  private static PlaneException unusable(String message) {
    return new PlaneException(PlaneException.Reason.INVALID, message);
  }

  /** Reviews the object again, this time taking its fields over from their managers. */
  public Item force(Item item) {
    return review(item.document(), item.lines(), item.namespace(), true);
  }

  /**
   * Sends what is in review, in the file's order. What had been refused is then checked again,
   * since its namespace or its kind may now exist, but it is not sent unseen.
   */
  public List<Item> apply(List<Item> items) {
    var sent =
        items.stream()
            .map(
                item ->
                    item.outcome() instanceof Review review
                        ? itemOf(
                            item.document(),
                            item.lines(),
                            item.namespace(),
                            item.force(),
                            writes.send(review))
                        : item)
            .toList();
    return IntStream.range(0, items.size())
        .mapToObj(
            i -> {
              var item = items.get(i);
              return item.outcome() instanceof Outcome.Refused
                  ? review(item.document(), item.lines(), item.namespace(), item.force())
                  : sent.get(i);
            })
        .toList();
  }

  private Item review(YamlDocument document, Lines lines, String namespace, boolean force) {
    Outcome outcome;
    if (!document.value().isObject()) {
      outcome =
          new Outcome.Refused(
              "An object is a map of fields, such as apiVersion and kind.", List.of());
    } else if (!document.duplicates().isEmpty()) {
      outcome =
          new Outcome.Refused(
              "A key is given twice.",
              document.duplicates().stream().map(YamlDocument.Duplicate::problem).toList());
    } else {
      outcome =
          writes.review(catalog, new Edit.Apply(new Resource(document.value()), namespace, force));
    }
    return itemOf(document, lines, namespace, force, outcome);
  }

  private static Item itemOf(
      YamlDocument document, Lines lines, String namespace, boolean force, Outcome outcome) {
    return new Item(
        document,
        lines,
        namespace,
        force,
        outcome,
        outcome instanceof Review review
            ? Optional.of(Explanation.of(review, false))
            : Optional.empty());
  }

  /** Reviews a variant of the object's edit. */
  public Item review(Item item, Edit edit) {
    return itemOf(
        item.document(),
        item.lines(),
        item.namespace(),
        item.force(),
        writes.review(catalog, edit));
  }

  /** Reviews another object in this one's place. */
  public Item replace(Item item, Resource object) {
    return review(
        new YamlDocument(
            new YamlNode.Mapping(item.document().root().span(), object.json(), Map.of(), false),
            List.of()),
        item.lines(),
        item.namespace(),
        false);
  }
}
