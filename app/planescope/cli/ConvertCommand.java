package planescope.cli;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.schema.KindSchema;
import planescope.support.Words;
import planescope.versions.KindVersions;
import planescope.versions.Migration;
import planescope.versions.map.SchemaMap;
import planescope.yaml.Manifests;
import planescope.yaml.YamlDocument;
import planescope.yaml.YamlReader;
import planescope.yaml.YamlWriter;

/** Rewrites manifests into another version. */
@Command(
    name = "convert",
    sortOptions = false,
    description =
        "Convert manifests to another API version, inferring moved fields from the schemas. Exits 1 if a value has no field in that version, or a result is invalid.")
final class ConvertCommand implements Callable<Integer> {
  enum Output {
    YAML,
    JSON
  }

  private final Host host;
  private final Inputs inputs;
  private final Map<String, SchemaMap> maps = new HashMap<>();
  private final List<Resource> results = new ArrayList<>();
  private int converted;
  private boolean sawList;
  private boolean faulty;

  @Option(
      names = "--crd",
      required = true,
      paramLabel = "FILE",
      description = "The CRD or APIResourceSchema of the kind.")
  private String crd = "";

  @Option(
      names = "--kind",
      paramLabel = "KIND",
      description = "The kind to use if the file defines several.")
  private String kind = "";

  @Option(
      names = "--to",
      required = true,
      paramLabel = "V",
      description = "The version to convert to.")
  private String to = "";

  @Option(
      names = {"-o", "--output"},
      paramLabel = "json",
      description = "Print JSON instead of YAML.")
  private Output output = Output.YAML;

  @Mixin final HelpOption help = new HelpOption();

  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "Files or folders; - is standard input.")
  private List<String> files = new ArrayList<>();

  ConvertCommand(Host host) {
    this.host = host;
    this.inputs = new Inputs(host.in());
  }

  @Override
  public Integer call() {
    var versions = DefinitionFile.read(inputs, crd, kind);
    var target = versions.schema(DefinitionFile.version(versions, to));
    inputs.forEach(
        files,
        input ->
            YamlReader.read(
                input.text(),
                document -> {
                  var objects = Manifests.objectsIn(document);
                  sawList |= !objects.equals(List.of(document));
                  objects.forEach(object -> convert(input.name(), object, versions, target));
                },
                error -> complain(input.name() + ", " + error.describeIn(input.text()))));
    if (converted == 0 && !faulty) {
      throw new CannotRun(whyNothing(versions));
    } else if (!results.isEmpty()) {
      var result =
          results.size() == 1 && !sawList
              ? results.getFirst().json()
              : Json.object()
                  .put("apiVersion", "v1")
                  .put("kind", "List")
                  .set("items", Json.array().addAll(results.stream().map(Resource::json).toList()));
      host.out()
          .print(
              output == Output.JSON
                  ? Json.pretty(result) + System.lineSeparator()
                  : YamlWriter.write(result));
    }
    return faulty ? 1 : 0;
  }

  /** Naming what is there shows a misspelt kind or group. */
  private String whyNothing(KindVersions versions) {
    var where = " in " + String.join(", ", files);
    var found =
        results.stream()
            .map(object -> object.kind() + " of " + object.apiVersion())
            .distinct()
            .toList();
    return found.isEmpty()
        ? "no documents" + where
        : "no %s of %s%s, only %s"
            .formatted(
                versions.kind().name(), versions.kind().id().group(), where, Words.all(found));
  }

  private void convert(
      String file, YamlDocument document, KindVersions versions, KindSchema target) {
    var object = new Resource(document.value());
    var from = object.apiVersion().version();
    var about = file + ": " + object + ": ";
    if (object.kind().isEmpty() || from.isEmpty()) {
      complain(file + ": a document has no apiVersion or no kind, and is left out");
      return;
    }
    document
        .duplicates()
        .forEach(
            duplicate ->
                complain(about + duplicate.path() + " is given twice, and only the last is kept"));
    if (!object.kind().equals(versions.kind().name())
        || !object.apiVersion().group().equals(versions.kind().id().group())) {
      results.add(object);
    } else if (!versions.schemas().containsKey(from)) {
      complain(about + "there is no schema for " + from + ", so it is left as it is");
      results.add(object);
    } else {
      var migration =
          Migration.of(
              object,
              maps.computeIfAbsent(from, _ -> versions.map(from, target.type().version())),
              target);
      migration.remarks().forEach(remark -> host.err().println(Words.oneLine(about + remark)));
      faulty |= !migration.homeless().isEmpty() || !migration.isValid();
      results.add(migration.object());
      converted++;
    }
  }

  private void complain(String message) {
    faulty = true;
    host.err().println(Words.oneLine(message));
  }
}
