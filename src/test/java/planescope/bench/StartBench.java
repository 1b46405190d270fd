package planescope.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import planescope.testing.Unchecked;
import planescope.testing.Values;

/** The time to a first screen, and to a verdict on one file. */
record StartBench(Rig rig, Figures figures) {
  void run() {
    var bare =
        rig.image().command(Stream.of(rig.classes())).stream()
            .filter(word -> !word.startsWith("-XX:AOTCache="))
            .toList();
    var folder = rig.newFolder();
    var crd =
        Values.write(
            folder.resolve("crd.yaml"),
            Values.file("/planescope/sample/schemas/controlplanes.yaml"));
    var manifest =
        Values.write(
            folder.resolve("one.yaml"),
            "{apiVersion: spaces.upbound.io/v1beta1, kind: ControlPlane, metadata: {name: one}, spec: {class: default}}");
    var validate =
        List.of(
            rig.image().launcher().toString(),
            "validate",
            "--schemas",
            crd.toString(),
            manifest.toString());
    for (int run = 0; run < rig.runs() + 2; run++) {
      figures.add("bare_window_ms", millisToScreen(() -> new Subject(rig, bare, BareWindow.class)));
      figures.add("start_ms", millisToScreen(() -> new Subject(rig, "--sample")));
      figures.add("floor.start_ms", millisToScreen(() -> Subject.floor(rig, "start")));
      figures.add(
          "validate_ms",
          Rig.millisOf(
              () ->
                  assertThat(Unchecked.get(() -> rig.process(validate).start().waitFor()))
                      .isZero()));
    }
    figures.addRatio("start_vs_bare", "start_ms", "bare_window_ms");
    figures.addRatio("floor.start_vs_bare", "floor.start_ms", "bare_window_ms");
  }

  private static double millisToScreen(Supplier<Subject> launch) {
    long started = System.nanoTime();
    try (var window = launch.get()) {
      window.ask("start", 0);
      return (System.nanoTime() - started) / 1e6;
    }
  }
}
