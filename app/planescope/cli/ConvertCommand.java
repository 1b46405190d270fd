package planescope.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import planescope.convert.Converted;
import planescope.convert.ConvertedText;
import planescope.model.ApiVersion;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.support.Words;
import planescope.versions.KindVersions;
import planescope.yaml.Manifests;
import planescope.yaml.TextFiles;
import planescope.yaml.YamlDocument;
import planescope.yaml.YamlException;
import planescope.yaml.YamlReader;
import planescope.yaml.YamlWriter;

/** Rewrites manifests into another version. */
@Command(
    name = "convert",
    sortOptions = false,
    description =
        "Convert manifests to another API version, by moves that are observed on a server or inferred from the schemas. Exits 1 if a value has no field in that version, or a result is invalid.")
final class ConvertCommand implements Callable<Integer> {
  enum Output {
    YAML,
    JSON
  }

  private final Host host;
  private final Inputs inputs;
  private final Map<Path, String> rewrites = new LinkedHashMap<>();
  private final Set<String> kindsSeen = new LinkedHashSet<>();
  private final List<Resource> results = new ArrayList<>();
  private int converted;
  private boolean sawList;
  private boolean faulty;

  private boolean sawBuiltIn;

  @Mixin private final SourceOptions source = new SourceOptions();

  @Option(
      names = "--crd",
      paramLabel = "FILE",
      description = "Take the kind from this CRD or APIResourceSchema, not from a server.")
  private String crd = "";

  @Option(names = "--kind", paramLabel = "KIND", description = "Convert only this kind.")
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

  @Option(names = "--in-place", description = "Rewrite the files, keeping comments and order.")
  private boolean inPlace;

  @Mixin private final MapOption mappings = new MapOption();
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
    if (!crd.isEmpty() && source.isGiven()) {
      throw new CannotRun("give --crd or a source, not both");
    } else if (inPlace && (files.contains("-") || output == Output.JSON)) {
      throw new CannotRun(
          "--in-place rewrites files in their own format, so it takes neither - nor -o");
    }
    mappings.read(inputs);
    var fromFile =
        Optional.of(crd)
            .filter(file -> !file.isEmpty())
            .map(file -> DefinitionFile.read(inputs, file, kind));
    var target =
        fromFile
            .map(
                versions ->
                    ApiVersion.parse(
                        versions.schema(DefinitionFile.version(versions, to)).type().apiVersion()))
            .orElse(ApiVersion.parse(to));
    try (var converters = new Converters(host, source, mappings, fromFile, kind, target)) {
      inputs.forEach(files, input -> convert(input, converters));
      if (converted == 0 && !faulty) {
        throw new CannotRun(whyNothing(fromFile));
      }
      converters.hints().forEach(host.err()::println);
    }
    mappings.warnOfUnused(host);
    // Nothing is written until all is read, so that a run that can't finish changes no file.
    rewrites.forEach(this::write);
    if (!results.isEmpty()) {
      print();
    }
    return faulty ? 1 : 0;
  }

  private void print() {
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

  private void write(Path file, String text) {
    try {
      TextFiles.rewrite(file, text);
      host.out().println(Words.oneLine("Rewrote " + file + "."));
    } catch (IOException e) {
      complain(file + " can't be written: " + Words.reason(e));
    }
  }

  /** Naming what is there shows a misspelt kind or group. */
  private String whyNothing(Optional<KindVersions> fromFile) {
    var where = " in " + String.join(", ", files);
    var found = Words.all(List.copyOf(kindsSeen));
    if (kindsSeen.isEmpty()) {
      return "no documents" + where;
    } else if (fromFile.isPresent()) {
      var wanted = fromFile.get().kind();
      return "no %s of %s%s, only %s".formatted(wanted.name(), wanted.id().group(), where, found);
    }
    return "nothing%s can be converted to %s; it has %s%s"
        .formatted(
            where,
            to,
            found,
            sawBuiltIn
                ? ". For built-in kinds other than HorizontalPodAutoscaler and Ingress, use kubectl-convert"
                : "");
  }

  private void convert(Inputs.Input input, Converters converters) {
    var text = new ConvertedText(input.text());
    var errors = new ArrayList<YamlException>();
    YamlReader.read(
        input.text(),
        document -> {
          var objects = Manifests.objectsIn(document);
          sawList |= !objects.equals(List.of(document));
          for (var object : objects) {
            convert(input.name(), object, converters)
                .filter(_ -> inPlace)
                .ifPresentOrElse(result -> text.replace(object, result), () -> text.keep(object));
          }
        },
        errors::add);
    var untouched = inPlace ? " The file is left as it is." : "";
    errors.forEach(
        error -> complain(input.name() + ", " + error.describeIn(input.text()) + untouched));
    if (inPlace && errors.isEmpty()) {
      var result = text.result();
      if (result.isEmpty()) {
        complain(
            input.name()
                + " can't be rewritten with its layout, as can happen with anchors and aliases."
                + untouched);
      } else if (!result.get().equals(input.text())) {
        rewrites.put(Path.of(input.name()), result.get());
      }
    }
  }

  /** Empty where the object stays as it is. */
  private Optional<Converted> convert(String file, YamlDocument document, Converters converters) {
    var object = new Resource(document.value());
    var about = file + ": " + object + ": ";
    if (object.kind().isEmpty() || object.apiVersion().version().isEmpty()) {
      // In place nothing is left out, and a folder often holds such files as Helm's values.
      if (!inPlace || !object.apiVersion().group().isEmpty()) {
        complain(
            file
                + ": a document has no apiVersion or no kind, and is left "
                + (inPlace ? "as it is" : "out"));
      }
      return Optional.empty();
    }
    kindsSeen.add(object.kind() + " of " + object.apiVersion());
    sawBuiltIn |= new KindId(object.apiVersion().group(), "").builtIn();
    var verdict = converters.convert(object);
    if (!inPlace || verdict instanceof Converters.Done) {
      document
          .conflicts()
          .forEach(
              duplicate ->
                  complain(
                      about + duplicate.path() + " is given twice, and only the last is kept"));
    }
    if (verdict instanceof Converters.Refused(var why)) {
      complain(about + why);
    }
    if (!inPlace) {
      results.add(verdict instanceof Converters.Done(var result) ? result.object() : object);
    }
    if (!(verdict instanceof Converters.Done(var result))) {
      return Optional.empty();
    }
    converted++;
    result.remarks().forEach(remark -> host.err().println(Words.oneLine(about + remark)));
    faulty |= result.losesValues() || !result.isValid();
    if (inPlace && (result.losesValues() || !document.duplicates().isEmpty())) {
      complain(
          about
              + "converting would lose a value, so the object is left as it is. A --map can move a value or give it up.");
      return Optional.empty();
    }
    return Optional.of(result);
  }

  private void complain(String message) {
    faulty = true;
    host.err().println(Words.oneLine(message));
  }
}
