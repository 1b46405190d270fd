package planescope.cli;

import java.util.ArrayList;
import java.util.List;
import planescope.schema.Definition;
import planescope.support.Words;
import planescope.versions.KindVersions;

/** Reads the one kind that --crd and --kind name. */
final class DefinitionFile {
  private DefinitionFile() {}

  static KindVersions read(Inputs inputs, String file, String kind) {
    var all = new ArrayList<Definition>();
    inputs.forEach(
        List.of(file),
        input -> input.objects().forEach(object -> Definition.of(object).ifPresent(all::add)));
    var chosen =
        all.stream()
            .filter(
                definition ->
                    kind.isEmpty()
                        || definition.kind().answersTo(kind)
                        || definition.name().equals(kind))
            .distinct()
            .toList();
    var names =
        (chosen.isEmpty() ? all : chosen).stream().map(Definition::name).distinct().toList();
    if (all.isEmpty()) {
      throw new CannotRun("no CRD or APIResourceSchema in " + file);
    } else if (chosen.isEmpty()) {
      throw new CannotRun(file + " does not define " + kind + "; it has " + Words.all(names));
    } else if (chosen.size() > 1 && names.size() == 1) {
      throw new CannotRun(
          file + " has differing definitions of " + names.getFirst() + "; give only one");
    } else if (chosen.size() > 1) {
      throw new CannotRun(
          file + " defines several kinds; choose " + Words.either(names) + " with --kind");
    }
    return KindVersions.of(chosen.getFirst());
  }

  /** A version may be given with its group, as in a manifest. */
  static String version(KindVersions versions, String given) {
    var prefix = versions.kind().id().group() + "/";
    return given.startsWith(prefix) ? given.substring(prefix.length()) : given;
  }
}
