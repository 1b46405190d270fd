package planescope.audit;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import planescope.model.Json;
import planescope.testing.Cli;
import planescope.testing.Values;

/** Runs the audit as a pipeline does, on files below {@code home}. */
public record Pipeline(Path home) {
  static final String TERMS =
      "reason: It moves in March., owner: platform-team, expires: 2999-03-31";

  public Cli audit(Object... args) {
    return Cli.run(
        home,
        Map.of(),
        "",
        Stream.concat(Stream.of("audit"), Arrays.stream(args).map(Object::toString))
            .toArray(String[]::new));
  }

  Path dump(String folder, String... names) {
    return Values.write(
            home.resolve(folder + "/exports.yaml"),
            Stream.of(names)
                .map(
                    name ->
                        "---\n{apiVersion: multicluster.x-k8s.io/v1alpha1, kind: ServiceExport, metadata: {name: %s, namespace: %s}, status: {conditions: [{type: Conflict, status: 'True', message: Ports differ.}]}}\n"
                            .formatted(name.split("/", -1)[1], name.split("/", -1)[0]))
                .collect(joining()))
        .getParent();
  }

  Path waivers(String... entries) {
    return Values.write(
        home.resolve("waivers.yaml"),
        "version: 1\nwaivers:\n"
            + Stream.of(entries).map(entry -> "- {" + entry + "}\n").collect(joining()));
  }

  static List<String> listed(Cli result, String key) {
    return Json.items(Json.parse(result.out()), key).stream()
        .filter(entry -> !Json.text(entry, "rule").equals("not-ready"))
        .map(
            entry ->
                Json.text(entry, "rule")
                    + " "
                    + Json.text(entry, "name")
                    + (Json.isTrue(entry, "new") ? " new" : ""))
        .toList();
  }
}
