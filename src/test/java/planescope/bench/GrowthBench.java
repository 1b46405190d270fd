package planescope.bench;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import planescope.testing.Values;

/** Runs each command on an input of a usual size, and on one ten times as large. */
record GrowthBench(Rig rig, Figures figures) {
  private static final int USUAL = 5_000;

  void run() {
    var small = measure(USUAL);
    measure(10 * USUAL)
        .forEach(
            (command, large) -> {
              figures.add("growth." + command + ".large_ms", large.millis());
              figures.add(
                  "growth." + command + ".time", large.millis() / small.get(command).millis());
              figures.add(
                  "growth." + command + ".rss",
                  large.peakMebibytes() / small.get(command).peakMebibytes());
            });
  }

  private Map<String, Peers.Run> measure(int size) {
    System.err.printf("commands, %,d objects%n", size);
    var folder = rig.newFolder();
    Imports.writeTo(folder.resolve("old"), size, text -> text);
    Imports.writeTo(folder.resolve("new"), size, text -> text.replace("9090", "9091"));
    Stream.of("crd.yaml", "old/crd.yaml")
        .forEach(name -> Values.write(folder.resolve(name), Imports.CRD));
    Values.write(
        folder.resolve("strict.yaml"),
        Imports.CRD.replace("port: {type: integer,", "port: {maximum: 1000, type: integer,"));
    for (var side : List.of("old", "new")) {
      Values.write(
          folder.resolve(side + "-text.yaml"),
          IntStream.range(0, size * 2 / 5)
              .mapToObj(i -> "    " + side + " line " + i + "\n")
              .collect(
                  joining(
                      "",
                      "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: long, namespace: a}\ndata:\n  text: |\n",
                      "")));
      Values.write(folder.resolve(side + "-crd.yaml"), wideCrd(size / 25));
    }
    var runs = new LinkedHashMap<String, Peers.Run>();
    runs.put("validate", run(folder, 0, "validate --schemas crd.yaml -o json new"));
    runs.put("convert", run(folder, 0, "convert --crd crd.yaml --to v1alpha1 new"));
    runs.put("diff", run(folder, 1, "diff --open old new"));
    runs.put("impact", run(folder, 1, "impact --open old -o json strict.yaml"));
    runs.put("audit", run(folder, 0, "audit --open old -o json"));
    runs.put("snapshot", run(folder, 0, "snapshot --open old old.zip"));
    runs.put("compare", run(folder, 1, "compare old.zip --open new"));
    runs.put("compare_lines", run(folder, 1, "compare old-text.yaml new-text.yaml"));
    runs.put("versions", run(folder, 1, "versions --crd new-crd.yaml --from v1 --to v2"));
    return runs;
  }

  /** Every field is renamed from one version to the next. */
  private static String wideCrd(int fields) {
    UnaryOperator<String> version =
        name ->
            IntStream.range(0, fields)
                .mapToObj(
                    i ->
                        "%sField%d: {type: string, description: Sets part %d of the whole.}"
                            .formatted(name, i, i))
                .collect(
                    joining(
                        ", ",
                        "{name: %s, served: true, storage: %b, schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object, properties: {"
                            .formatted(name, name.equals("v1")),
                        "}}}}}}"));
    return "{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: wides.demo.test}, spec: {group: demo.test, scope: Cluster, names: {kind: Wide, plural: wides}, versions: [%s, %s]}}"
        .formatted(version.apply("v1"), version.apply("v2"));
  }

  private Peers.Run run(Path folder, int exitCode, String arguments) {
    var command =
        Stream.concat(
                Stream.of(rig.image().launcher().toString()), Stream.of(arguments.split(" ", -1)))
            .toList();
    return Peers.measure(
        rig.process(command).directory(folder.toFile()), folder.resolve("output"), exitCode);
  }
}
