package planescope.cli;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import planescope.admission.ClusterAdmission;
import planescope.admission.OfflineAdmission;
import planescope.model.Resource;
import planescope.plane.Catalog;
import planescope.plane.source.PlaneSource;
import planescope.schema.Definition;
import planescope.schema.SchemaSet;
import planescope.support.InParallel;
import planescope.support.Words;
import planescope.validation.FileCheck;
import planescope.yaml.Manifests;
import planescope.yaml.NonManifests;
import planescope.yaml.YamlReader;

/** Checks manifests as the API server would, without sending them. */
@Command(
    name = "validate",
    sortOptions = false,
    description =
        "Check manifests as the API server would, without sending them. Exits 1 if an object is invalid.")
final class ValidateCommand implements Callable<Integer> {
  private static final String SCENE_KINDS = "CustomResourceDefinition|APIResourceSchema|Namespace";

  /** Finds the few files that bear on the others, without parsing all of them twice. */
  private static final Pattern SETS_THE_SCENE =
      Pattern.compile("kind[\"']?\\s*:\\s*[\"']?(" + SCENE_KINDS + ")");

  /** A first look at a file. {@code scene} are its objects that bear on other files. */
  private record Skimmed(
      Inputs.Listed listed, Optional<Inputs.Skipped> skipped, List<Resource> scene) {}

  private final Host host;
  private final Inputs inputs;

  @Mixin private final SourceOptions source = new SourceOptions();

  @Option(
      names = "--schemas",
      paramLabel = "PATH",
      description =
          "Take schemas from these CRDs, APIResourceSchemas or OpenAPI v3 files. No server is asked unless one is named too.")
  private List<String> schemaPaths = new ArrayList<>();

  @Option(
      names = "--previous",
      paramLabel = "PATH",
      description =
          "The stored objects. A manifest with the same kind and name as a stored object is checked as an update. Without it, each is checked as new, even with a server.")
  private List<String> previousPaths = new ArrayList<>();

  @Option(
      names = "--exclude",
      paramLabel = "GLOB",
      description = "Skip the files and folders that match this glob.")
  private List<String> excluded = new ArrayList<>();

  @Option(
      names = "--skip-missing-schemas",
      description = "Do not count an object as invalid because its kind has no schema.")
  private boolean skipsMissingSchemas;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "json|sarif|junit",
      description = "Print this format instead of text.")
  private ValidationReport.Format format = ValidationReport.Format.TEXT;

  @Mixin final HelpOption help = new HelpOption();

  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "Files or folders; - is standard input.")
  private List<String> files = new ArrayList<>();

  ValidateCommand(Host host) {
    this.host = host;
    this.inputs = new Inputs(host.in());
  }

  @Override
  public Integer call() {
    var given = schemasFromFiles();
    var opened =
        schemaPaths.isEmpty() || source.isGiven()
            ? source.open(host, true)
            : Optional.<PlaneSource>empty();
    if (opened.isEmpty()) {
      if (source.isGiven()) {
        throw new CannotRun("there is no kubeconfig for --plane to start from");
      }
      return validate(given, Optional.empty());
    }
    try (var planes = opened.get()) {
      SourceOptions.talkOnTheTerminal(planes, host);
      return validate(given, Optional.of(Wiring.planes(planes, host).open(source.top(planes))));
    }
  }

  private SchemaSet schemasFromFiles() {
    var set = new SchemaSet();
    inputs.forEach(schemaPaths, input -> input.objects().forEach(object -> set.add(object.json())));
    if (set.isEmpty() && !schemaPaths.isEmpty()) {
      throw new CannotRun(
          "no CRD, APIResourceSchema or OpenAPI v3 document in " + String.join(", ", schemaPaths));
    }
    return set;
  }

  private int validate(SchemaSet given, Optional<Catalog> plane) {
    var own = new SchemaSet();
    var cluster = plane.map(ClusterAdmission::new);
    var check =
        new FileCheck(
            new LayeredSchemas(own, given, plane),
            cluster.isPresent() ? cluster.get()::checkWithNamespace : new OfflineAdmission(),
            skipsMissingSchemas);
    inputs.forEach(previousPaths, input -> input.objects().forEach(check::addStored));

    var skipped = new ArrayList<Inputs.Skipped>();
    var manifests = new ArrayList<Inputs.Listed>();
    var others = new NonManifests();
    var results = new ArrayList<FileCheck.Result>();
    try (var progress = ProgressLine.of(host)) {
      progress.show(() -> "Reading the files…");
      InParallel.map(
          inputs.list(files, Exclusions.of(excluded)::cover, skipped::add),
          listed -> skim(listed, others),
          skimmed -> {
            skimmed.skipped().ifPresentOrElse(skipped::add, () -> manifests.add(skimmed.listed()));
            skimmed.scene().forEach(object -> learnFrom(object, own, cluster));
          });
      var done = new AtomicInteger();
      InParallel.map(
          manifests,
          listed -> {
            var input = listed.input().get();
            return check.check(input.name(), input.text());
          },
          ofFile -> {
            results.addAll(ofFile);
            done.incrementAndGet();
            progress.show(
                () ->
                    "Checked "
                        + Words.number(done.get())
                        + " of "
                        + Words.count(manifests.size(), "file")
                        + "…");
          });
    }
    if (results.isEmpty()) {
      throw new CannotRun(
          "no documents in "
              + String.join(", ", files)
              + (skipped.isEmpty()
                  ? ""
                  : "; skipped "
                      + Words.count(skipped.size(), "file")
                      + ", such as "
                      + skipped.getFirst().file()));
    }
    var unread = cluster.map(ClusterAdmission::unread).orElse(List.of());
    unread.forEach(note -> host.err().println(Words.oneLine("planescope: " + note)));
    skipped.sort(Comparator.comparing(Inputs.Skipped::file));
    host.out().println(new ValidationReport(results, skipped).as(format));
    return results.stream().allMatch(FileCheck.Result::isValid) ? 0 : 1;
  }

  /** A syntax error is reported when the file is checked. */
  private static Skimmed skim(Inputs.Listed listed, NonManifests others) {
    var input = listed.input().get();
    var skipped =
        listed
            .inFolder()
            .flatMap(file -> others.whyNot(file, input.text()))
            .map(why -> new Inputs.Skipped(input.name(), why));
    var scene = new ArrayList<Resource>();
    if (skipped.isEmpty() && SETS_THE_SCENE.matcher(input.text()).find()) {
      YamlReader.read(
          input.text(),
          document ->
              Manifests.objectsIn(document).stream()
                  .map(each -> new Resource(each.value()))
                  .filter(object -> object.kind().matches(SCENE_KINDS))
                  .forEach(scene::add),
          _ -> {});
    }
    return new Skimmed(listed, skipped, scene);
  }

  private static void learnFrom(
      Resource object, SchemaSet own, Optional<ClusterAdmission> cluster) {
    if (object.kind().equals("Namespace") && object.text("apiVersion").equals("v1")) {
      cluster.ifPresent(admission -> admission.expect(object));
    } else if (Definition.of(object)
        .filter(definition -> !definition.kind().id().builtIn())
        .isPresent()) {
      own.add(object.json());
    }
  }
}
