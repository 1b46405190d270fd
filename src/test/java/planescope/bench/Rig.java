package planescope.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import planescope.testing.Kubeconfigs;
import planescope.testing.Unchecked;

/**
 * What every measurement needs.
 *
 * @param classes where the probe's classes are
 * @param runs how often a measurement is repeated
 */
record Rig(Image image, Path classes, Path scratch, int runs) {
  Path newFolder() {
    return Unchecked.get(() -> Files.createTempDirectory(scratch, "run"));
  }

  /**
   * Starts from an empty home, so that nothing is remembered and nothing of the user's is touched.
   */
  ProcessBuilder process(List<String> command) {
    var builder = new ProcessBuilder(command);
    builder
        .environment()
        .keySet()
        .removeIf(name -> name.matches("(?i)XDG_.*|KUBECONFIG|K9S_.*|PLANESCOPE_.*|TMUX|.*_PROXY"));
    builder.environment().put("HOME", newFolder().toString());
    return builder;
  }

  String kubeconfig(String url, String token) {
    return Kubeconfigs.write(newFolder(), url, token).toString();
  }

  static double millisOf(Runnable work) {
    long started = System.nanoTime();
    work.run();
    return (System.nanoTime() - started) / 1e6;
  }
}
