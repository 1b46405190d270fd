package planescope.cli;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import planescope.apply.Kustomize;
import planescope.apply.ManifestSet;
import planescope.drift.Drift;
import planescope.model.FieldManagers;
import planescope.model.Json;
import planescope.plane.PlanePath;
import planescope.support.Ages;
import planescope.support.Words;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.NullNode;

/** Shows how a plane differs from files. Scripts depend on the JSON's keys. */
@Command(
    name = "diff",
    sortOptions = false,
    description =
        "Show the fields that files set and the plane has otherwise. Exits 1 if an object differs, is missing or can't be read.")
final class DiffCommand implements Callable<Integer> {
  private final Host host;

  @Mixin private final SourceOptions source = new SourceOptions();

  @Option(
      names = {"-n", "--namespace"},
      paramLabel = "NAMESPACE",
      description = "The namespace of objects that name none, instead of the context's.")
  private String namespace = "";

  @Mixin private final JsonOption output = new JsonOption();

  @Mixin final HelpOption help = new HelpOption();

  @Parameters(
      arity = "1..*",
      paramLabel = "PATH",
      description = "Files, folders or kustomizations; - is standard input.")
  private List<String> paths = new ArrayList<>();

  DiffCommand(Host host) {
    this.host = host;
  }

  @Override
  public Integer call() {
    var files = read();
    try (var planes =
        source.openForCommand(host, "there is no kubeconfig to compare the files with")) {
      var catalog = Wiring.planes(planes, host).open(source.top(planes));
      var own = namespace.isEmpty() ? catalog.plane().defaultNamespace() : namespace;
      var drift = Drift.of(catalog, files, own.isEmpty() ? "default" : own);
      host.out()
          .println(
              output.isJson()
                  ? json(drift, catalog.plane().path())
                  : text(drift, renderedIn(files), catalog.plane().now()));
      return drift.changes().isEmpty() && drift.unread().isEmpty() ? 0 : 1;
    }
  }

  private List<String> renderedIn(ManifestSet files) {
    var named =
        paths.stream()
            .map(path -> new File(path).getPath())
            .collect(Collectors.toCollection(HashSet::new));
    // Each name is looked up once, however many objects came from it.
    return files.manifests().stream()
        .filter(each -> named.remove(each.file()) && each.isRendered())
        .map(ManifestSet.Manifest::file)
        .toList();
  }

  private ManifestSet read() {
    var files = new ManifestSet();
    var inputs = new Inputs(host.in());
    for (var path : paths) {
      if (!path.equals("-") && new File(path).exists()) {
        files.add(Path.of(path), new Kustomize(host::environment));
      } else {
        inputs.forEach(List.of(path), input -> files.add(input.name(), input.text()));
      }
    }
    if (files.manifests().isEmpty()) {
      throw new CannotRun(
          files.unread().isEmpty()
              ? "no documents in " + String.join(", ", paths)
              : files.unread().getFirst().file() + ": " + files.unread().getFirst().why());
    }
    return files;
  }

  private static String text(Drift drift, List<String> rendered, Instant now) {
    var lines = new ArrayList<String>();
    for (var change : drift.changes()) {
      lines.add(
          change.manifest().file()
              + ": "
              + change.manifest().object().kind()
              + " "
              + change.name()
              + (change.isMissing() ? " is missing" : " differs"));
      for (var field : change.fields()) {
        lines.add(
            "  "
                + field.path()
                + ": the file has "
                + shown(field.wanted())
                + ", and the plane has "
                + shown(field.live())
                + field
                    .manager()
                    .map(
                        manager ->
                            " ("
                                + manager.name()
                                + manager
                                    .since()
                                    .map(time -> ", " + Ages.stamp(time, now))
                                    .orElse("")
                                + ")")
                    .orElse(""));
      }
    }
    rendered.forEach(path -> lines.add(path + ": rendered as a kustomization"));
    drift.unread().forEach(note -> lines.add(note.file() + ": not read: " + note.why()));
    drift.skipped().forEach(note -> lines.add(note.file() + ": skipped: " + note.why()));
    long missing = drift.changes().stream().filter(Drift.Change::isMissing).count();
    lines.add(
        Words.count(drift.compared(), "object")
            + " compared: "
            + Words.number(drift.changes().size() - missing)
            + " changed, "
            + Words.number(missing)
            + " missing"
            + (drift.unread().isEmpty()
                ? ""
                : "; " + Words.count(drift.unread().size(), "part") + " not read"));
    return lines.stream().map(Words::oneLine).collect(joining(System.lineSeparator()));
  }

  private static String shown(JsonNode value) {
    return value.isMissingNode() ? "nothing" : Words.shorten(value.toString(), 200);
  }

  private static String json(Drift drift, PlanePath plane) {
    var report = Json.object();
    var changes = report.putArray("changes");
    for (var change : drift.changes()) {
      var object = change.manifest().object();
      var fields =
          changes
              .addObject()
              .put("change", change.isMissing() ? "missing" : "changed")
              .put("file", change.manifest().file())
              .put("apiVersion", object.text("apiVersion"))
              .put("kind", object.kind())
              .put(
                  "namespace",
                  change.name().namespace().isEmpty() ? null : change.name().namespace())
              .put("name", object.name())
              .putArray("fields");
      for (var field : change.fields()) {
        fields
            .addObject()
            .put("path", field.path().toString())
            .set("wanted", orNull(field.wanted()))
            .set("live", orNull(field.live()))
            .put("manager", field.manager().map(FieldManagers.Manager::name).orElse(null))
            .put(
                "time",
                field
                    .manager()
                    .flatMap(FieldManagers.Manager::since)
                    .map(Instant::toString)
                    .orElse(null));
      }
    }
    var unread = report.putArray("unread");
    drift
        .unread()
        .forEach(
            note ->
                unread
                    .addObject()
                    .put("plane", plane.toString())
                    .put("what", note.file())
                    .put("why", note.why()));
    var skipped = report.putArray("skipped");
    drift
        .skipped()
        .forEach(note -> skipped.addObject().put("what", note.file()).put("why", note.why()));
    return Json.pretty(report);
  }

  private static JsonNode orNull(JsonNode value) {
    return value.isMissingNode() ? NullNode.getInstance() : value;
  }
}
