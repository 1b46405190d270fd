package planescope.cli;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import planescope.impact.ImpactScan;
import planescope.plane.PlanePath;
import planescope.plane.tree.Coverage;
import planescope.plane.tree.PlaneTree;
import planescope.plane.tree.PlaneWalk;
import planescope.schema.Definition;

/** Says what new definitions would do to the objects in a context and the planes below it. */
@Command(
    name = "impact",
    sortOptions = false,
    description =
        "Show what new CRDs would do to the objects that exist. Exits 1 if the server would refuse one, an object would become invalid or have a value hidden, or anything can't be read.")
final class ImpactCommand implements Callable<Integer> {
  private final Host host;

  @Mixin private final TreeOptions tree = new TreeOptions();
  @Mixin private final JsonOption output = new JsonOption();
  @Mixin final HelpOption help = new HelpOption();

  @Parameters(
      arity = "1..*",
      paramLabel = "CRD_FILE",
      description = "Files or folders with CRDs or APIResourceSchemas; - is standard input.")
  private List<String> files = new ArrayList<>();

  ImpactCommand(Host host) {
    this.host = host;
  }

  @Override
  public Integer call() {
    var definitions = definitions();
    return tree.run(host, (planes, top) -> report(planes, top, definitions));
  }

  private List<Definition> definitions() {
    var all = new ArrayList<Definition>();
    new Inputs(host.in())
        .forEach(
            files,
            input -> {
              for (var object : input.objects()) {
                var definition = Definition.of(object);
                if (definition.isEmpty()
                    && Set.of("CustomResourceDefinition", "APIResourceSchema")
                        .contains(object.kind())) {
                  throw new CannotRun(
                      input.name()
                          + ": "
                          + object
                          + " is no whole definition. It needs a current apiVersion, spec.names.kind, spec.names.plural and spec.versions.");
                }
                definition.ifPresent(all::add);
              }
            });
    if (all.isEmpty()) {
      throw new CannotRun("no CRD or APIResourceSchema in " + String.join(", ", files));
    }
    return all.stream().distinct().toList();
  }

  private int report(PlaneTree planes, PlanePath top, List<Definition> definitions) {
    var walk = PlaneWalk.everywhere(planes);
    var found = walk.run(top, _ -> {}, _ -> {});
    var silent =
        found.unread().stream()
            .filter(Coverage.Unread::isWholePlane)
            .map(Coverage.Unread::plane)
            .collect(toSet());
    var answering = found.planes().stream().filter(plane -> !silent.contains(plane)).toList();
    var unread = new ArrayList<>(found.unread());
    boolean fails = false;
    var report =
        output.isJson() ? new ImpactReport.AsJson(host.out()) : new ImpactReport.AsText(host);
    for (var definition : definitions) {
      var scan = new ImpactScan(definition, report.begin(definition));
      scan.cannotRead(walk.runOver(answering, scan::scan, _ -> {}).unread());
      var impact = scan.result();
      report.end(impact);
      unread.addAll(impact.unread());
      fails |= impact.harmsObjects() || !impact.problems().isEmpty();
    }
    report.finish(unread.stream().distinct().toList());
    return fails || !unread.isEmpty() ? 1 : 0;
  }
}
