package planescope.files;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import planescope.convert.BuiltInConversion;
import planescope.convert.Converted;
import planescope.convert.ConvertedText;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.plane.PlaneException;
import planescope.versions.KindVersions;
import planescope.yaml.Manifests;
import planescope.yaml.YamlDocument;
import planescope.yaml.YamlException;
import planescope.yaml.YamlReader;

/**
 * Moves the objects of a file to another version: the one at the caret, and the others of its kind
 * and version.
 */
public final class FileMigration {
  /** The whole text afterwards, and what the user should know of it. */
  public record Result(String text, List<String> remarks) {
    /** Leaves out the text, which may hold Secrets. */
    @Override
    public String toString() {
      return remarks.toString();
    }
  }

  private final String text;
  private final List<YamlDocument> documents;
  private final Resource chosen;
  private final Optional<BuiltInConversion> builtIn;
  private final Optional<KindVersions> versions;

  /** Blocks. */
  public FileMigration(FileChecks checks, String text, int caret) {
    this.text = text;
    try {
      this.documents =
          YamlReader.read(text).stream()
              .flatMap(document -> Manifests.objectsIn(document).stream())
              .toList();
    } catch (YamlException _) {
      throw refusal("The YAML has an error. Fix it first.");
    }
    if (documents.isEmpty()
        || documents.stream().anyMatch(document -> !document.conflicts().isEmpty())) {
      throw refusal(
          documents.isEmpty()
              ? "There is no object here."
              : "A key is given twice. Fix that first.");
    }
    this.chosen =
        new Resource(
            documents.reversed().stream()
                .filter(document -> document.root().span().start() <= caret)
                .findFirst()
                .orElse(documents.getFirst())
                .value());
    this.builtIn = BuiltInConversion.of(chosen);
    boolean isBuiltIn = new KindId(chosen.apiVersion().group(), "").builtIn();
    this.versions =
        isBuiltIn
            ? Optional.empty()
            : checks.versionsOf(
                chosen,
                documents.stream().map(document -> new Resource(document.value())).toList());
    if (!isBuiltIn
        && versions
            .filter(known -> known.schemas().containsKey(chosen.apiVersion().version()))
            .isEmpty()) {
      throw refusal(
          "There is no schema for "
              + chosen.kind()
              + " in "
              + chosen.apiVersion()
              + ". Choose a plane that has it, or open a folder that holds its CRD.");
    }
  }

  public String kind() {
    return chosen.kind();
  }

  public List<String> targets() {
    return builtIn
        .map(known -> List.of(known.to().version()))
        .or(() -> versions.map(KindVersions::served))
        .orElse(List.of())
        .stream()
        .filter(version -> !version.equals(chosen.apiVersion().version()))
        .toList();
  }

  public Result to(String version) {
    var convert =
        builtIn
            .map(BuiltInConversion::convert)
            .orElseGet(
                () -> {
                  var map = versions.orElseThrow().map(chosen.apiVersion().version(), version);
                  return object ->
                      Converted.by(map, object, versions.orElseThrow().schema(version));
                });
    var rewritten = new ConvertedText(text);
    var remarks = new ArrayList<String>();
    for (var document : documents) {
      var object = new Resource(document.value());
      if (object.kind().equals(chosen.kind()) && object.apiVersion().equals(chosen.apiVersion())) {
        var converted = convert.apply(object);
        converted.remarks().forEach(remark -> remarks.add(object.name() + ": " + remark));
        rewritten.replace(document, converted);
      } else {
        rewritten.keep(document);
      }
    }
    return new Result(
        rewritten
            .result()
            .orElseThrow(
                () ->
                    refusal(
                        "The file can't be rewritten with its layout, as can happen with anchors and aliases.")),
        remarks);
  }

  private static PlaneException refusal(String message) {
    return new PlaneException(PlaneException.Reason.INVALID, message);
  }
}
