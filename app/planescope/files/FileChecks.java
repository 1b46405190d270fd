package planescope.files;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import planescope.action.Concurrently;
import planescope.admission.ClusterAdmission;
import planescope.admission.OfflineAdmission;
import planescope.edit.assist.Analysis;
import planescope.edit.assist.Assistant;
import planescope.edit.assist.FileAnalysis;
import planescope.edit.assist.KnownNames;
import planescope.edit.assist.Reference;
import planescope.model.ApiVersion;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.model.Problem;
import planescope.model.Remedy;
import planescope.model.Resource;
import planescope.model.ResourceType;
import planescope.plane.Catalog;
import planescope.plane.Remembered;
import planescope.support.Words;
import planescope.validation.Admission;
import planescope.validation.FileCheck;
import planescope.validation.Validator;
import planescope.versions.KindVersions;
import planescope.yaml.Documents;

/** Checks files against one plane, or against none. Any thread may use it. */
public final class FileChecks {
  /** What a text holds, and what is wrong with it. */
  public static final class Result {
    private final List<Stored> objects = new ArrayList<>();
    private final List<Reference> references = new ArrayList<>();
    private KnownNames names = Assistant.NONE.names();
    private Analysis analysis = Analysis.EMPTY;
    private int count;
    private int updates;
    private int partial;
    private int unchecked;

    public Analysis analysis() {
      return analysis;
    }

    int unchecked() {
      return unchecked;
    }

    /** Such as "3 objects, 1 as an update. Checked in full." */
    public String summary() {
      if (count == 0) {
        return "Only the YAML is checked.";
      }
      var how =
          unchecked == count
              ? "Unchecked"
              : unchecked > 0
                  ? "Checked in part"
                  : partial > 0 ? "Checked by schema only" : "Checked in full";
      return how
          + ": "
          + Words.count(count, "object")
          + (updates == 0
              ? ""
              : updates == count
                  ? ", as " + (count == 1 ? "an update" : "updates")
                  : ", "
                      + Words.number(updates)
                      + " as "
                      + (updates == 1 ? "an update" : "updates"));
    }
  }

  private record Stored(ResourceType type, ObjectName name) {}

  /** {@code whyUnread} is empty unless the plane would not say. */
  private record Copy(Optional<Resource> object, String whyUnread) {}

  private static final Copy ABSENT = new Copy(Optional.empty(), "");

  private final Optional<Catalog> plane;
  private final String namespace;
  private final Admission admission;
  private final FileSchemas planeSchemas;
  private final KnownNames planeNames;
  private final Remembered<Stored, Copy> copies = new Remembered<>();
  private volatile FileSchemas schemas;
  private volatile KnownNames names;

  /** {@code namespace} is for the objects that name none. If it is empty, the context's own is. */
  public FileChecks(Optional<Catalog> plane, String namespace) {
    this.plane = plane;
    this.namespace =
        Stream.concat(
                Stream.of(namespace),
                plane.stream().map(catalog -> catalog.plane().defaultNamespace()))
            .filter(name -> !name.isEmpty())
            .findFirst()
            .orElse("default");
    this.admission = plane.<Admission>map(ClusterAdmission::new).orElseGet(OfflineAdmission::new);
    this.planeSchemas = new FileSchemas(plane);
    this.planeNames = new KnownNames(plane);
    this.schemas = planeSchemas;
    this.names = planeNames;
  }

  public Optional<Catalog> plane() {
    return plane;
  }

  public String namespace() {
    return namespace;
  }

  /** Takes the CRDs and the names of the other files in the folder. */
  void learn(List<Resource> objects) {
    schemas = planeSchemas.with(objects);
    names = planeNames.with(objects);
  }

  public Assistant assistant() {
    var known = schemas;
    return new Assistant(
        document ->
            Optional.of(Documents.topField(document, "kind"))
                .filter(kind -> !kind.isEmpty())
                .flatMap(
                    kind ->
                        known.find(
                            ApiVersion.parse(Documents.topField(document, "apiVersion")), kind)),
        names,
        namespace);
  }

  /** Empty for a kind that neither the files nor the plane define. Blocks. */
  Optional<KindVersions> versionsOf(Resource object, List<Resource> beside) {
    var group = object.apiVersion().group();
    return schemas
        .with(beside)
        .definitionOf(group, object.kind())
        .map(KindVersions::of)
        .or(
            () ->
                plane.flatMap(
                    catalog ->
                        catalog
                            .served(group, object.kind())
                            .map(kind -> KindVersions.of(catalog, kind))));
  }

  /**
   * Waits for schemas, but takes the plane's objects as {@link #lookUp} last found them. Of a file
   * that is no manifest, only the YAML is checked.
   */
  public Result check(String text, FileRole role) {
    var result = new Result();
    if (role == FileRole.TEMPLATE) {
      return result;
    }
    var file = new FileAnalysis(text);
    var known = schemas.with(file.objects());
    result.names = names.with(file.objects());
    result.unchecked = file.unreadable();
    result.count = file.unreadable();
    result.analysis =
        file.with(
            object ->
                role == FileRole.MANIFEST
                    ? judge(object, known, result)
                    : new FileAnalysis.Verdict(List.of(), Optional.empty()));
    return result;
  }

  private FileAnalysis.Verdict judge(Resource object, FileSchemas known, Result result) {
    result.count++;
    var kind =
        object.text("apiVersion").isEmpty() || object.kind().isEmpty()
            ? null
            : known.find(object.apiVersion(), object.kind()).orElse(null);
    var answering = known.answeringPlane();
    if (kind == null) {
      result.unchecked++;
      boolean mayExist =
          answering.filter(catalog -> catalog.plane().origin().isServer()).isEmpty()
              && !new KindId(object.apiVersion().group(), "").builtIn()
              && known.definitionOf(object.apiVersion().group(), object.kind()).isEmpty();
      var reasons = FileCheck.whyUnchecked(object, known, mayExist);
      boolean isUnserved =
          answering
              .filter(
                  catalog ->
                      catalog.plane().origin().isServer()
                          && !object.kind().isEmpty()
                          && !object.text("apiVersion").isEmpty()
                          && catalog.served(object.apiVersion().group(), object.kind()).isEmpty())
              .isPresent();
      return new FileAnalysis.Verdict(
          isUnserved ? reasons.stream().map(FileChecks::asUnserved).toList() : reasons,
          Optional.empty());
    }
    var stored =
        new Stored(
            kind.type(),
            new ObjectName(
                !kind.type().namespaced()
                    ? ""
                    : object.namespace().isEmpty() ? namespace : object.namespace(),
                object.name()));
    if (object.name().matches("[\\w.:-]+")) {
      result.objects.add(stored);
    }
    var copy = copies.last(stored).orElse(ABSENT);
    var policies =
        answering.equals(plane) ? inNamespace(stored.name().namespace()) : Admission.NONE;
    var problems =
        new ArrayList<>(
            copy.object()
                .map(live -> UpdateCheck.of(kind, object, live, policies))
                .orElseGet(() -> Validator.check(kind, object, Optional.empty(), policies)));
    if (!copy.whyUnread().isEmpty()) {
      problems.add(
          new Problem(
              Problem.Severity.INFO,
              FieldPath.ROOT.field("metadata").field("name"),
              "This is checked as a new object, because the plane's copy can't be read. "
                  + copy.whyUnread(),
              Remedy.NONE));
    }
    var references = Reference.allIn(kind, object, namespace);
    result.references.addAll(references);
    problems.addAll(result.names.check(references));
    result.updates += copy.object().isPresent() ? 1 : 0;
    result.partial += Validator.isFull(kind, problems) ? 0 : 1;
    return new FileAnalysis.Verdict(problems, copy.object().map(_ -> kind));
  }

  private static Problem asUnserved(Problem problem) {
    return new Problem(
        problem.severity(),
        problem.path(),
        "The plane does not serve this kind. " + problem.message(),
        problem.remedy());
  }

  /** Policies go by the namespace that the object would be applied to. */
  private Admission inNamespace(String name) {
    return (kind, object, stored) -> {
      var json = object.copy();
      Json.child(json, "metadata").put("namespace", name);
      return admission.check(kind, name.isEmpty() ? object : new Resource(json), stored);
    };
  }

  /**
   * Reads what a result needs from the plane, and says whether another check may find something
   * else. Blocks.
   */
  public boolean lookUp(Result result) {
    var catalog = schemas.answeringPlane().orElse(null);
    if (catalog == null) {
      return false;
    }
    var news =
        Concurrently.map(
            result.objects,
            4,
            stored -> {
              var before = copies.last(stored).orElse(ABSENT);
              return !copies
                  .get(
                      stored,
                      () -> copyIn(catalog, stored),
                      failure -> new Copy(Optional.empty(), String.valueOf(failure.getMessage())))
                  .equals(before);
            },
            _ -> {});
    return result.names.lookUp(result.references) || news.contains(true);
  }

  /** A snapshot leaves values out, so its copies would make changes of their own. */
  private static Copy copyIn(Catalog catalog, Stored stored) {
    boolean isServed =
        catalog.plane().capture().isEmpty()
            && catalog
                .served(stored.type().id())
                .filter(kind -> kind.versions().contains(stored.type().version()))
                .isPresent();
    return isServed ? new Copy(catalog.plane().find(stored.type(), stored.name()), "") : ABSENT;
  }
}
