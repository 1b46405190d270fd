package planescope.apply;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import planescope.action.ObjectAction;
import planescope.action.Plan;
import planescope.action.Question;
import planescope.action.Step;
import planescope.edit.Edit;
import planescope.edit.Outcome;
import planescope.model.FieldPath;
import planescope.model.Kind;
import planescope.model.KindId;
import planescope.model.Problem;
import planescope.model.Resource;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import planescope.plane.live.net.Request;
import planescope.schema.Definition;
import planescope.support.Words;
import planescope.versions.DraftMigration;
import planescope.versions.Migration;

/**
 * Applies each object of a file, a folder or a kustomization server-side. What others need goes
 * first.
 */
public record ApplyFileAction(Kustomize kustomize) implements ObjectAction {
  private static final List<String> FIRST = List.of("Namespace", "CustomResourceDefinition");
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
        new Question.File(FILE, "Path of a file, a folder or a kustomization"),
        new Question.Text(Question.NAMESPACE, "Namespace", "default"));
  }

  @Override
  public void plan(Request request, Plan plan) {
    var files = read(request.answer(FILE), plan);
    boolean hasSeveralFiles = files.stream().map(ManifestSet.Manifest::file).distinct().count() > 1;
    var namespace =
        request.answer(Question.NAMESPACE).isEmpty()
            ? "default"
            : request.answer(Question.NAMESPACE);
    var catalog = request.catalog();
    if (files.stream().anyMatch(each -> each.object().kind().equals("CustomResourceDefinition"))) {
      catalog.all();
    }
    var newNamespaces = new HashSet<String>();
    var newKinds = new HashSet<List<String>>();
    int stage = 0;
    var lastKind = "";
    for (var manifest : files) {
      Function<Problem, String> lineOf =
          problem -> manifest.lineOf(problem) + (hasSeveralFiles ? " of " + manifest.file() : "");
      var object = manifest.object();
      var fault = manifest.fault();
      if (fault.isPresent()) {
        plan.refuse(
            object.json().isObject()
                ? object.toString()
                : "The document on line " + lineOf.apply(Problem.error(FieldPath.ROOT, "")),
            fault.get());
      } else {
        stage += object.kind().equals(lastKind) ? 0 : 1;
        lastKind = object.kind();
        var edit = new Edit.Apply(object, namespace, false);
        var step =
            plan.edit(catalog, edit)
                .inStage(stage)
                .locating(
                    problem ->
                        "Line "
                            + lineOf.apply(problem)
                            + (problem.path().isRoot() ? "" : ", " + problem.path()))
                .offering(outcome -> alternatives(catalog, edit, outcome));
        var group = object.apiVersion().group();
        if (newKinds.contains(List.of(group, object.kind()))) {
          step.afterTheOthers(
              "It is checked once its CRD has been created.",
              () -> catalog.findFresh(kinds -> kinds.find(group, object.kind())).isPresent());
        } else if (newNamespaces.contains(
                object.namespace().isEmpty() ? namespace : object.namespace())
            && catalog.served(group, object.kind()).filter(Kind::namespaced).isPresent()) {
          step.afterTheOthers("It is checked once its namespace has been created.");
        } else if (object.kind().equals("Namespace")
            && !object.name().isEmpty()
            && PlaneException.unlessDenied(
                    () -> catalog.object(KindId.NAMESPACES, object.objectName()).isEmpty())
                .orElse(false)) {
          newNamespaces.add(object.name());
        }
        Definition.of(object)
            .map(Definition::kind)
            .filter(
                kind ->
                    object.kind().equals("CustomResourceDefinition")
                        && catalog.known().flatMap(kinds -> kinds.find(kind.id())).isEmpty())
            .ifPresent(kind -> newKinds.add(List.of(kind.id().group(), kind.name())));
      }
    }
  }

  private List<ManifestSet.Manifest> read(String path, Plan plan) {
    var files = new ManifestSet();
    try {
      files.add(Path.of(path), kustomize);
    } catch (InvalidPathException _) {
      throw unusable(path + " is not a valid path.");
    }
    // Applying the rest of a set without one of its files could do harm.
    if (!files.unread().isEmpty()) {
      var first = files.unread().getFirst();
      throw unusable(first.file() + (first.why().startsWith("line ") ? ", " : ": ") + first.why());
    } else if (files.manifests().isEmpty()) {
      throw unusable(path + " holds no object.");
    }
    if (!files.skipped().isEmpty()) {
      var first = files.skipped().getFirst().file();
      plan.note(
          Words.count(files.skipped().size(), "file")
              + " in the folder "
              + (files.skipped().size() == 1
                  ? "is no manifest, and is left out: "
                  : "are no manifests, and are left out, such as ")
              + first
              + ".");
    }
    files.skipped().stream()
        .map(note -> Path.of(note.file()))
        .filter(file -> Kustomize.at(file).isPresent())
        .findFirst()
        .ifPresent(
            file ->
                plan.note(
                    "The kustomization in "
                        + file.getParent()
                        + " is not rendered, so its files would be applied as they are. Choose that folder to apply what it renders."));
    return files.manifests().stream()
        .sorted(
            Comparator.comparingInt(
                manifest ->
                    Math.floorMod(FIRST.indexOf(manifest.object().kind()), FIRST.size() + 1)))
        .toList();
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
