package planescope.apply;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import planescope.action.ObjectAction;
import planescope.action.Plan;
import planescope.action.Question;
import planescope.action.Step;
import planescope.edit.Edit;
import planescope.edit.Marker;
import planescope.edit.Outcome;
import planescope.model.FieldPath;
import planescope.model.Kind;
import planescope.model.Problem;
import planescope.model.Resource;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import planescope.plane.live.net.Request;
import planescope.support.Words;
import planescope.versions.DraftMigration;
import planescope.versions.Migration;
import planescope.yaml.Lines;
import planescope.yaml.Manifests;
import planescope.yaml.TextFiles;
import planescope.yaml.YamlDocument;
import planescope.yaml.YamlException;
import planescope.yaml.YamlReader;

/** Applies each object of a file server-side, in the file's order. */
public final class ApplyFileAction implements ObjectAction {
  public static final String FILE = "apply-file";

  @Override
  public Label label() {
    return new Label("Apply", "Applied", "to", "upload", false);
  }

  @Override
  public boolean appliesTo(Kind kind) {
    return false;
  }

  @Override
  public Optional<String> titleOnPlane() {
    return Optional.of("Apply a file");
  }

  @Override
  public List<Question> questions() {
    return List.of(
        new Question.File(FILE, "Path of a YAML or JSON file"),
        new Question.Text(Question.NAMESPACE, "Namespace", "default"));
  }

  @Override
  public void plan(Request request, Plan plan) {
    var file = request.answer(FILE);
    var text = read(file);
    var lines = new Lines(text);
    var namespace =
        request.answer(Question.NAMESPACE).isEmpty()
            ? "default"
            : request.answer(Question.NAMESPACE);
    int stage = 0;
    var lastKind = "";
    for (var document : documentsIn(text, file)) {
      Function<Problem, Integer> lineOf =
          problem -> Marker.at(problem, document.spanOf(problem), lines).position().line();
      var title = "The document on line " + lineOf.apply(Problem.error(FieldPath.ROOT, ""));
      var object = new Resource(document.value());
      if (!document.value().isObject()) {
        plan.refuse(title, "An object must be a map of fields, such as apiVersion and kind.");
      } else if (!document.conflicts().isEmpty()) {
        var problem = document.conflicts().getFirst().problem();
        plan.refuse(
            object.toString(),
            "Line " + lineOf.apply(problem) + ", " + problem.path() + ": " + problem.message());
      } else {
        stage += object.kind().equals(lastKind) ? 0 : 1;
        lastKind = object.kind();
        var edit = new Edit.Apply(object, namespace, false);
        plan.edit(request.catalog(), edit)
            .inStage(stage)
            .locating(
                problem ->
                    "Line "
                        + lineOf.apply(problem)
                        + (problem.path().isRoot() ? "" : ", " + problem.path()))
            .offering(outcome -> alternatives(request.catalog(), edit, outcome));
      }
    }
  }

  private static String read(String file) {
    try {
      return TextFiles.read(Path.of(file));
    } catch (IOException e) {
      throw unusable(file + ": " + Words.reason(e));
    } catch (InvalidPathException _) {
      throw unusable(file + " is not a valid path.");
    }
  }

  private static List<YamlDocument> documentsIn(String text, String file) {
    try {
      var documents =
          YamlReader.read(text).stream()
              .flatMap(document -> Manifests.objectsIn(document).stream())
              .toList();
      if (documents.isEmpty()) {
        throw unusable(file + " holds no object.");
      }
      return documents;
    } catch (YamlException e) {
      throw unusable(file + ", " + e.describeIn(text));
    }
  }

  private static PlaneException unusable(String message) {
    return new PlaneException(PlaneException.Reason.INVALID, message);
  }

  private static List<Step.Alternative> alternatives(
      Catalog catalog, Edit.Apply edit, Outcome outcome) {
    if (outcome instanceof Outcome.Contested(var _, var contested)) {
      return List.of(
          new Step.Alternative(
              "Force: take these fields over…",
              true,
              () -> new Edit.Apply(contested.object(), edit.namespace(), true)));
    } else if (outcome instanceof Outcome.Refused refused && refused.safeVersion().isPresent()) {
      var version = refused.safeVersion().get();
      return List.of(
          new Step.Alternative(
              "Migrate to " + version + "…",
              false,
              () ->
                  new Edit.Apply(
                      migrated(catalog, edit.object(), version), edit.namespace(), false)));
    }
    return List.of();
  }

  /** Its fields are moved by inference. The file stays as it is. */
  private static Resource migrated(Catalog catalog, Resource object, String version) {
    var versions = DraftMigration.versionsOf(catalog, object);
    var migration =
        Migration.of(
            object, versions.map(object.apiVersion().version(), version), versions.schema(version));
    if (!migration.homeless().isEmpty()) {
      throw unusable(
          version
              + " has no field for "
              + Words.all(migration.homeless().stream().map(FieldPath::toString).toList())
              + ". Remove those values from the file first.");
    }
    return migration.object();
  }
}
