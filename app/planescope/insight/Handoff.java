package planescope.insight;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import planescope.model.Json;
import planescope.model.Words;
import planescope.plane.Catalog;
import planescope.plane.Plane;
import planescope.plane.PlanePath;
import planescope.plane.PlaneSource;
import planescope.plane.PlaneTree;
import planescope.yaml.YamlWriter;

/** Text that takes another tool to a plane. None of it holds a credential. */
public record Handoff(PlaneTree planes) {
  /** Empty for stored data. */
  public List<Action> actions(PlanePath path) {
    return planes.tryOpen(path).stream()
        .map(Catalog::plane)
        .flatMap(
            plane ->
                planes.source().access(path.root()).stream()
                    .flatMap(
                        access ->
                            Stream.of(
                                new Action(
                                    "Copy kubectl command",
                                    new Intent.Copy(kubectl(plane, access) + " api-resources")),
                                new Action(
                                    "Copy kubeconfig context",
                                    new Intent.Copy(context(plane, access))))))
        .toList();
  }

  private static String kubectl(Plane plane, PlaneSource.Access access) {
    var files = access.files().stream().map(Path::toString).collect(joining(File.pathSeparator));
    return (access.files().size() == 1
            ? "kubectl --kubeconfig=" + Words.shellWord(files)
            : "KUBECONFIG=" + Words.shellWord(files) + " kubectl")
        + " --context="
        + Words.shellWord(plane.path().root())
        + (plane.path().steps().isEmpty()
            ? ""
            : " --server=" + Words.shellWord(plane.origin().address()));
  }

  /** It names the user of the kubeconfig that it is merged with. */
  private static String context(Plane plane, PlaneSource.Access access) {
    var name = plane.path().toString();
    var config = Json.object().put("apiVersion", "v1").put("kind", "Config");
    var cluster =
        config
            .putArray("clusters")
            .addObject()
            .put("name", name)
            .putObject("cluster")
            .put("server", plane.origin().address());
    access
        .cluster()
        .properties()
        .forEach(setting -> cluster.set(setting.getKey(), setting.getValue()));
    config
        .putArray("contexts")
        .addObject()
        .put("name", name)
        .putObject("context")
        .put("cluster", name)
        .put("user", access.user());
    return YamlWriter.write(config);
  }
}
