package planescope.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import planescope.testing.Unchecked;

/** The app as the installers hold it, which packaging/image builds. */
record Image(Path root) {
  private Path named(String fileName) {
    return Unchecked.get(
        () -> {
          try (var files = Files.walk(root)) {
            return files
                .filter(
                    file ->
                        file.getFileName().toString().matches(fileName)
                            && Files.isRegularFile(file))
                .findFirst()
                .orElseThrow();
          }
        });
  }

  Path java() {
    return named("java(\\.exe)?");
  }

  Path launcher() {
    return named("planescope-cli(\\.exe)?");
  }

  Path cache() {
    return named("planescope-cli\\.cfg").resolveSibling("planescope.aot");
  }

  private Stream<String> settings(String key) {
    var file = named("planescope-cli\\.cfg");
    return Unchecked.get(() -> Files.readAllLines(file)).stream()
        .filter(line -> line.startsWith(key + "="))
        .map(
            line ->
                line.substring(key.length() + 1).replace("$APPDIR", file.getParent().toString()));
  }

  /** The launcher's own options and class path, to which {@code more} is added. */
  List<String> command(Stream<Path> more) {
    var command = new ArrayList<>(List.of(java().toString()));
    settings("java-options").forEach(command::add);
    command.addAll(chosenForTheWindow());
    command.addAll(
        List.of(
            "-cp",
            Stream.concat(settings("app.classpath"), more.map(Path::toString))
                .collect(joining(File.pathSeparator))));
    return command;
  }

  /** Only the Linux launcher chooses options. */
  private List<String> chosenForTheWindow() {
    var script = cache().resolveSibling("choose-options.sh");
    if (!Files.exists(script)) {
      return List.of();
    }
    var shell =
        new ProcessBuilder(
            "/bin/sh", "-c", ". \"$0\"; choose_options; echo $chosen_options", script.toString());
    return Stream.of(
            Unchecked.get(() -> shell.start().inputReader(UTF_8).readLine()).split(" ", -1))
        .filter(option -> !option.isEmpty())
        .toList();
  }
}
