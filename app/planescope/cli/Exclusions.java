package planescope.cli;

import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.PatternSyntaxException;

/**
 * The globs of --exclude. One matches any run of a path's names, so that a folder's name leaves out
 * all below it.
 */
record Exclusions(List<PathMatcher> globs) {
  static Exclusions of(List<String> globs) {
    var matchers = new ArrayList<PathMatcher>();
    for (var glob : globs) {
      try {
        // In Java's globs, these would each need one more name before or after them.
        matchers.add(
            FileSystems.getDefault()
                .getPathMatcher(
                    "glob:"
                        + glob.replaceAll("^(\\./|\\*\\*/)++|/$", "").replace("/**/", "/{**/,}")));
      } catch (PatternSyntaxException e) {
        throw new CannotRun("--exclude " + glob + " is not a glob: " + e.getDescription());
      }
    }
    return new Exclusions(matchers);
  }

  /**
   * A run may start at the path's own start, or anywhere in {@code below}, its part under the named
   * folder.
   */
  boolean cover(Path file, Path below) {
    var path = file.normalize();
    var starts = new ArrayList<>(List.of(path));
    for (int i = 0; i < below.getNameCount(); i++) {
      starts.add(below.subpath(i, below.getNameCount()));
    }
    for (var start : globs.isEmpty() ? List.<Path>of() : starts) {
      for (var run = start; run != null; run = run.getParent()) {
        var candidate = run;
        if (globs.stream().anyMatch(glob -> glob.matches(candidate))) {
          return true;
        }
      }
    }
    return false;
  }
}
