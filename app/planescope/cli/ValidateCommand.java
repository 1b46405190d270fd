package planescope.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import planescope.model.ApiVersion;
import planescope.model.Kind;
import planescope.plane.Discovery;
import planescope.schema.KindSchema;
import planescope.schema.SchemaSet;
import planescope.validation.FileCheck;

/** Checks manifests as the API server would, without sending them. */
@Command(
    name = "validate",
    sortOptions = false,
    description =
        "Check manifests as the API server would, without sending them. Exits 1 if an object is invalid.")
final class ValidateCommand implements Callable<Integer> {

  private record KnownSchemas(
      BiFunction<ApiVersion, String, Optional<KindSchema>> lookup, Supplier<List<Kind>> known)
      implements FileCheck.Schemas {
    @Override
    public Optional<KindSchema> find(ApiVersion version, String kind) {
      return lookup.apply(version, kind);
    }

    @Override
    public List<Kind> kinds() {
      return known.get();
    }
  }

  private final Host host;
  private final Inputs inputs;

  @Mixin private final SourceOptions source = new SourceOptions();

  @Option(
      names = "--schemas",
      paramLabel = "PATH",
      description =
          "Take schemas from these CRDs, APIResourceSchemas or OpenAPI v3 files, not from a server.")
  private List<String> schemaPaths = new ArrayList<>();

  @Option(
      names = "--previous",
      paramLabel = "PATH",
      description =
          "The stored objects. A manifest with the same kind and name as a stored object is checked as an update.")
  private List<String> previousPaths = new ArrayList<>();

  @Mixin private final JsonOption output = new JsonOption();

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
    if (!schemaPaths.isEmpty()) {
      return validate(schemasFromFiles());
    }
    try (var planes =
        source.openForCommand(
            host, "there is no kubeconfig to take schemas from; give --schemas")) {
      var catalog = Wiring.planes(planes, host).open(source.top(planes));
      return validate(
          new KnownSchemas(
              catalog::schema, () -> catalog.known().map(Discovery::kinds).orElse(List.of())));
    }
  }

  private FileCheck.Schemas schemasFromFiles() {
    var set = new SchemaSet();
    inputs.forEach(schemaPaths, input -> input.objects().forEach(object -> set.add(object.json())));
    if (set.isEmpty()) {
      throw new CannotRun(
          "no CRD, APIResourceSchema or OpenAPI v3 document in " + String.join(", ", schemaPaths));
    }
    return new KnownSchemas(
        (version, kind) -> set.find(version, kind).map(schema -> schema.forServer("")), set::kinds);
  }

  private int validate(FileCheck.Schemas schemas) {
    var check = new FileCheck(schemas);
    inputs.forEach(previousPaths, input -> input.objects().forEach(check::addStored));
    var results = new ArrayList<FileCheck.Result>();
    inputs.forEach(files, input -> results.addAll(check.check(input.name(), input.text())));
    if (results.isEmpty()) {
      throw new CannotRun("no documents in " + String.join(", ", files));
    }
    host.out()
        .println(output.isJson() ? ValidationReport.json(results) : ValidationReport.text(results));
    return results.stream().allMatch(FileCheck.Result::isValid) ? 0 : 1;
  }
}
