package planescope.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Supplier;
import planescope.model.Resource;
import planescope.support.Words;
import planescope.yaml.Manifests;
import planescope.yaml.TextFiles;
import planescope.yaml.YamlException;
import planescope.yaml.YamlReader;

/** Reads the files, folders and standard input that a command is given. */
final class Inputs {
  /** One file's text. */
  record Input(String name, String text) {
    /** Its objects, with Lists unpacked. Throws at the first syntax error. */
    List<Resource> objects() {
      try {
        return YamlReader.read(text).stream()
            .flatMap(document -> Manifests.objectsIn(document).stream())
            .map(document -> new Resource(document.value()))
            .toList();
      } catch (YamlException e) {
        throw new CannotRun(name + ", " + e.describeIn(text));
      }
    }

    /** Leaves out the text, which may hold Secrets. */
    @Override
    public String toString() {
      return name;
    }
  }

  private final InputStream standardInput;
  private boolean standardInputTaken;

  Inputs(InputStream standardInput) {
    this.standardInput = standardInput;
  }

  /** A folder stands for the .yaml, .yml and .json files below it. Files are read one at a time. */
  void forEach(List<String> arguments, Consumer<Input> action) {
    for (var argument : arguments) {
      if (argument.equals("-")) {
        action.accept(readStandardInput());
      } else {
        filesOf(argument).forEach(file -> action.accept(read(file)));
      }
    }
  }

  /** A file that is not checked, and why. */
  record Skipped(String file, String why) {}

  /**
   * The inputs that the arguments stand for, each of which can be read more than once.
   *
   * @param isExcluded is given a file's path as it is printed, and its path below the named folder
   */
  List<Listed> list(
      List<String> arguments, BiPredicate<Path, Path> isExcluded, Consumer<Skipped> skipped) {
    var listed = new ArrayList<Listed>();
    for (var argument : arguments) {
      if (argument.equals("-")) {
        var input = readStandardInput();
        listed.add(new Listed(() -> input, Optional.empty()));
        continue;
      }
      for (var file : filesOf(argument)) {
        var named = Path.of(argument);
        var found = Optional.of(file).filter(_ -> !file.equals(named));
        if (isExcluded.test(file, found.map(named::relativize).orElse(file))) {
          skipped.accept(new Skipped(file.toString(), "It is excluded."));
        } else if (Files.isRegularFile(file)) {
          listed.add(new Listed(() -> read(file), found));
        } else {
          // A pipe gives its text only once.
          var input = read(file);
          listed.add(new Listed(() -> input, found));
        }
      }
    }
    return listed;
  }

  /** {@code inFolder} is its path if it was found in a folder, and empty if it was named. */
  record Listed(Supplier<Input> input, Optional<Path> inFolder) {}

  private Input readStandardInput() {
    if (standardInputTaken) {
      throw new CannotRun("standard input can be named only once");
    }
    standardInputTaken = true;
    try {
      return new Input("-", TextFiles.read(standardInput));
    } catch (IOException e) {
      throw new CannotRun("standard input: " + Words.reason(e));
    }
  }

  private static List<Path> filesOf(String argument) {
    try {
      var path = Path.of(argument);
      // A folder that could not be entered is in the list too, and must not pass unnoticed.
      return Files.isDirectory(path)
          ? Manifests.filesBelow(path, _ -> false).stream()
              .filter(file -> Manifests.isManifestName(file) || Files.isDirectory(file))
              .toList()
          : List.of(path);
    } catch (IOException e) {
      throw new CannotRun(argument + ": " + Words.reason(e));
    } catch (InvalidPathException _) {
      throw new CannotRun(argument + " is not a valid path");
    }
  }

  private static Input read(Path file) {
    try {
      return new Input(file.toString(), TextFiles.read(file));
    } catch (IOException e) {
      throw new CannotRun(file + ": " + Words.reason(e));
    }
  }
}
