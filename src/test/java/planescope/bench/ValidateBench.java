package planescope.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import planescope.testing.Values;

/** Checks 50,000 ServiceImports in 500 files, beside kubeconform with the same schema. */
record ValidateBench(Rig rig, Figures figures) {
  private static final int OBJECTS = 50_000;

  void run() {
    var folder = rig.newFolder();
    var files = Imports.writeTo(folder.resolve("files"), OBJECTS, text -> text).toString();
    var crd = Values.write(folder.resolve("crd.yaml"), Imports.CRD).toString();
    var schema =
        Values.write(
                folder.resolve("serviceimport.json"),
                Values.yaml(Imports.CRD).at("/spec/versions/0/schema/openAPIV3Schema").toString())
            .resolveSibling("{{.ResourceKind}}.json")
            .toString();
    boolean hasPeer =
        Stream.of(System.getenv("PATH").split(":", -1))
            .anyMatch(entry -> Files.isExecutable(Path.of(entry, "kubeconform")));
    for (int run = 0; run < rig.runs(); run++) {
      System.err.printf("validate, run %d%n", run + 1);
      measure(
          "validate_50000",
          List.of(rig.image().launcher().toString(), "validate", "--schemas", crd, files),
          "50,000 objects checked");
      if (hasPeer) {
        measure(
            "kubeconform",
            List.of("kubeconform", "-summary", "-schema-location", schema, files),
            "Valid: 50000");
      }
    }
    if (hasPeer) {
      figures.addRatio("validate_vs_kubeconform", "validate_50000_ms", "kubeconform_ms");
    } else {
      System.err.println(
          "validate_vs_kubeconform is left out, because kubeconform is not on the PATH.");
    }
  }

  private void measure(String key, List<String> command, String summary) {
    var output = rig.newFolder().resolve("output");
    var run = Peers.measure(rig.process(command), output, 0);
    assertThat(output).content().contains(summary);
    figures.add(key + "_ms", run.millis());
    figures.add(key + "_rss_mib", run.peakMebibytes());
  }
}
