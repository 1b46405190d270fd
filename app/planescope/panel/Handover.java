package planescope.panel;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import planescope.model.Json;
import planescope.model.ObjectName;
import planescope.model.ResourceType;
import planescope.plane.Catalog;
import planescope.plane.Origin;
import planescope.plane.Plane;
import planescope.plane.PlanePath;
import planescope.plane.source.PlaneSource;
import planescope.plane.tree.PlaneAddress;
import planescope.plane.tree.PlaneTree;
import planescope.support.Words;
import planescope.yaml.YamlWriter;

/** Text that takes another tool to a plane. None of it holds a credential. */
public record Handover(PlaneTree planes) {
  /** Empty for stored data, and for a plane whose address is not known. */
  public List<PanelButton> actions(PlanePath path) {
    return planes.tryOpen(path).stream()
        .map(Catalog::plane)
        .filter(Plane::knowsAddress)
        .flatMap(
            plane ->
                planes.source().access(path.root()).stream()
                    .flatMap(
                        access ->
                            Stream.of(
                                new PanelButton(
                                    "Copy kubectl command",
                                    new Intent.Copy(kubectl(plane, access) + " api-resources")),
                                new PanelButton(
                                    "Copy kubeconfig context",
                                    new Intent.Copy(context(plane, access))))))
        .toList();
  }

  /**
   * Commands for a POSIX shell that lead to one object. Stored data has none for kubectl, and a
   * plane that no kubeconfig names has none at all.
   */
  public List<PanelButton> actions(Plane plane, ResourceType type, ObjectName name) {
    var access = planes.source().access(plane.path().root());
    if (access.isEmpty() && plane.origin().isServer()) {
      return List.of();
    }
    var namespace =
        name.namespace().isEmpty() ? "" : " --namespace=" + Words.shellWord(name.namespace());
    var address = PlaneAddress.of(plane.path());
    var own =
        access
                .map(
                    found ->
                        inContext("planescope", plane, found)
                            + (plane.writer().isEmpty() ? " --read-only" : ""))
                .orElseGet(
                    () ->
                        plane.origin().type() == Origin.Type.SAMPLE
                            ? "planescope --sample"
                            : "planescope --open="
                                + Words.shellWord(
                                    planes.source().open(plane.path().root()).origin().address()))
            + (address.isEmpty() ? "" : " --plane=" + Words.shellWord(address))
            + namespace
            + " "
            + Words.shellWord(type.id().qualified() + "/" + name.name());
    var resource = type.id().plural() + "." + type.version() + "." + type.id().group();
    return Stream.concat(
            Stream.of(
                new PanelButton("Copy planescope command for this object", new Intent.Copy(own))),
            access.stream()
                .filter(_ -> plane.knowsAddress())
                .map(
                    found ->
                        new PanelButton(
                            "Copy kubectl command for this object",
                            new Intent.Copy(
                                kubectl(plane, found)
                                    + namespace
                                    + " get "
                                    + Words.shellWord(resource + "/" + name.name())
                                    + " -o yaml"))))
        .toList();
  }

  private static String inContext(String program, Plane plane, PlaneSource.Access access) {
    var files =
        Words.shellWord(
            access.files().stream().map(Path::toString).collect(joining(File.pathSeparator)));
    return (access.files().size() == 1
            ? program + " --kubeconfig=" + files
            : "KUBECONFIG=" + files + " " + program)
        + " --context="
        + Words.shellWord(plane.path().root());
  }

  private static String kubectl(Plane plane, PlaneSource.Access access) {
    return inContext("kubectl", plane, access)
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
